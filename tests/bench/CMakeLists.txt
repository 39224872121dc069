# One line a benchmark: scorchcore_benchmark(NAME LIBRARIES...) builds NAME_bench.cpp.
