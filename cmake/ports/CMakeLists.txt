# The libraries that the programs link, built for the web or for Windows from Debian's sources by the toolchain.sh in
# tools/web and tools/windows. Their own build scripts would spend minutes on probing a system that is always the same,
# so the answers are given here.
cmake_minimum_required(VERSION 3.25)
project(ScorchcorePorts LANGUAGES C CXX)

set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
add_compile_options(-w)
if(EMSCRIPTEN)
  # libpng jumps out of errors, which must be done in the way that the game's exceptions are.
  add_compile_options(-fwasm-exceptions -sSUPPORT_LONGJMP=wasm)
endif()
set(made ${PROJECT_BINARY_DIR}/made)
# Libraries that are only headers are taken from the system. Its whole folder would hide the other C library.
find_path(system_headers glm/glm.hpp NO_CMAKE_FIND_ROOT_PATH PATHS /usr/include REQUIRED)

function(install_licence package)
  install(FILES ${SOURCES}/${package}/debian/copyright DESTINATION licences RENAME ${package}.txt)
endfunction()

# library(NAME PACKAGE [SOURCES pattern...] [TREES pattern...] [BUT regex] [INCLUDES folder...] [DEFINES macro...]
#         [HEADERS pattern...]). TREES match in subfolders too, and BUT matches within a file's name.
function(library name package)
  cmake_parse_arguments(arg "" "BUT" "SOURCES;TREES;INCLUDES;DEFINES;HEADERS" ${ARGN})
  foreach(list SOURCES TREES INCLUDES HEADERS)
    list(TRANSFORM arg_${list} PREPEND ${SOURCES}/${package}/ REGEX "^[^/]")
  endforeach()
  file(GLOB sources ${arg_SOURCES})
  if(arg_TREES)
    file(GLOB_RECURSE below ${arg_TREES})
    list(APPEND sources ${below})
  endif()
  if(arg_BUT)
    list(FILTER sources EXCLUDE REGEX "(${arg_BUT})[^/]*$")
  endif()
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${arg_INCLUDES})
  target_compile_definitions(${name} PRIVATE ${arg_DEFINES})
  install(TARGETS ${name})
  if(arg_HEADERS)
    file(GLOB headers ${arg_HEADERS})
    install(FILES ${headers} DESTINATION include)
  endif()
  install_licence(${package})
endfunction()

include(game.cmake)
if(WIN32)
  include(tools.cmake)
  include(maps.cmake)
  include(tests.cmake)
endif()
