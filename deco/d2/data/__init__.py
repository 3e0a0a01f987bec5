"""The benchmarks, and the batches that the recipes train on. Importing `deco.d2` registers the benchmarks."""
