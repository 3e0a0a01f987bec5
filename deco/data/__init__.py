"""Photos, benchmark splits and batches. Importing this package registers the benchmarks with Detectron2."""

from deco.data.benchmarks import register_benchmarks

register_benchmarks()
