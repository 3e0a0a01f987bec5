"""Photos, benchmark splits and batches. Importing this package registers the benchmarks with Detectron2."""

from deco.data.benchmarks import register_benchmarks
from deco.data.shapes import register_shapes

register_benchmarks()
register_shapes()
