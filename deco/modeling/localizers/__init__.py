"""The localization stream: boxes and "object or not"."""
