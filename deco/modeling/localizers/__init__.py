"""The localization stream, which finds boxes and their objectness: the localizers, the matcher and the losses."""
