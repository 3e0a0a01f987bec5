"""Tracing a model to one graph, and quantising it. `deco.export_formats` has the file formats."""
