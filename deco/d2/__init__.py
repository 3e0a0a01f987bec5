"""Everything that uses Detectron2. Importing this package registers the data sets."""

from deco.utils.extras import needs_detectron2

with needs_detectron2():
    import detectron2.engine  # noqa: F401  This fails if Detectron2 is missing or does not fit PyTorch.
    from detectron2.utils.file_io import PathManager

    from deco.d2.data.benchmarks import register_benchmarks
    from deco.d2.data.shapes import register_shapes

# iopath 0.1.9 prints a traceback from its telemetry when Detectron2 first opens a file.
PathManager.set_logging(False)
register_benchmarks()
register_shapes()
