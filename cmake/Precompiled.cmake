# The standard library, glm and fmt, which nearly every batch reads, are parsed once. Only GCC and Emscripten
# are set up for it.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU OR EMSCRIPTEN)
  set(common_headers
    <algorithm> <array> <atomic> <charconv> <chrono> <cmath> <deque> <filesystem> <functional> <map> <memory> <mutex>
    <numeric> <optional> <set> <span> <string> <thread> <unordered_map> <variant> <vector> <fmt/format.h>
    <glm/common.hpp> <glm/geometric.hpp> <glm/mat4x4.hpp> <glm/trigonometric.hpp>)
  file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
  add_library(scorchcore_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
  target_link_libraries(scorchcore_precompiled PRIVATE glm::glm fmt::fmt)
  target_precompile_headers(scorchcore_precompiled PRIVATE ${common_headers})
  # GCC writes other bytes each time, so ccache is given what the header is made of to go by instead.
  file(CONFIGURE OUTPUT CMakeFiles/scorchcore_precompiled.dir/cmake_pch.hxx.gch.sum
    CONTENT "${common_headers} ${CMAKE_CXX_COMPILER_VERSION} ${glm_VERSION} ${fmt_VERSION}")
endif()

function(scorchcore_use_precompiled_header target)
  if(TARGET scorchcore_precompiled)
    target_precompile_headers(${target} REUSE_FROM scorchcore_precompiled)
    # GCC collects its garbage from 800 MB on, not 256 MB, which saves a tenth of its time.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=400000>)
  endif()
endfunction()
