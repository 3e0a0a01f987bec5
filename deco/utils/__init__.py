"""General code that knows nothing of detection: errors, limits, files, the cache, devices and processes."""
