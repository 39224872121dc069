# One line a benchmark: scorchcore_benchmark(NAME LIBRARIES...) builds NAME_bench.cpp.
scorchcore_benchmark(tick scorchcore::mech)

pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)
find_library(EMBREE embree3 REQUIRED)
scorchcore_benchmark(segment scorchcore::world PkgConfig::bullet ${EMBREE})
scorchcore_benchmark(editor scorchcore::document scorchcore::scene nlohmann_json::nlohmann_json)

add_executable(make-torus make_torus.cpp)
target_link_libraries(make-torus PRIVATE scorchcore::formats fmt::fmt)
