cmake_minimum_required(VERSION 3.25)
project(Scorchcore VERSION 0.1.0 LANGUAGES C CXX)

option(SCORCHCORE_TESTS "Build the tests" ON)
option(SCORCHCORE_BENCHMARKS "Build the benchmarks, which need their peers installed" OFF)

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)
include(cmake/Assets.cmake)

foreach(folder
    platform formats modelconv
    game/rig game/world game/mech game/artillery game/campaign game/engine game/scene game/client
    editor assets/source packaging)
  add_subdirectory(${folder})
endforeach()

if(SCORCHCORE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
