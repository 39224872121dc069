# The folder's own sources: every .cpp but main.cpp, in subfolders too with RECURSE.
function(scorchcore_glob out recurse)
  if(recurse)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  else()
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  endif()
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  set(${out} ${sources} PARENT_SCOPE)
endfunction()

# scorchcore_library(NAME [RECURSE] [PUBLIC ...] [PRIVATE ...]) makes scorchcore::NAME of this folder.
function(scorchcore_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "RECURSE" "" "PUBLIC;PRIVATE")
  scorchcore_glob(sources ${arg_RECURSE})
  add_library(scorchcore_${name} STATIC ${sources})
  add_library(scorchcore::${name} ALIAS scorchcore_${name})
  set_target_properties(scorchcore_${name} PROPERTIES EXPORT_NAME ${name})
  target_include_directories(scorchcore_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_link_libraries(scorchcore_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# scorchcore_program(NAME LIBRARIES...) makes and installs a program of this folder's main.cpp.
function(scorchcore_program name)
  add_executable(${name} main.cpp)
  target_compile_definitions(${name} PRIVATE SCORCHCORE_VERSION="${PROJECT_VERSION}")
  target_link_libraries(${name} PRIVATE ${ARGN})
  add_dependencies(${name} assets)
  install(TARGETS ${name})
endfunction()

# scorchcore_test(NAME [LINKS ...] [NEEDS programs...]) makes NAME_test of this folder.
function(scorchcore_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINKS;NEEDS")
  scorchcore_glob(sources FALSE)
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE ${arg_LINKS} scorchcore::test_support GTest::gtest_main)
  if(SCORCHCORE_SANITIZERS STREQUAL thread)
    set(arg_NEEDS "")  # The threads preset leaves out the tests that run the game or the editor.
  endif()
  add_dependencies(${name}_test assets ${arg_NEEDS})
  gtest_discover_tests(${name}_test TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    NO_PRETTY_VALUES)
endfunction()

# scorchcore_benchmark(NAME LIBRARIES...) makes NAME_bench of NAME_bench.cpp.
function(scorchcore_benchmark name)
  add_executable(${name}_bench ${name}_bench.cpp)
  target_link_libraries(${name}_bench PRIVATE ${ARGN} scorchcore::test_support benchmark::benchmark)
  add_dependencies(${name}_bench assets)
endfunction()
