"""Photos, benchmark splits and batches. Importing this package registers the benchmarks with Detectron2."""

from deco.d2.data.benchmarks import register_benchmarks
from deco.d2.data.shapes import register_shapes

register_benchmarks()
register_shapes()
