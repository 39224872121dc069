include(GoogleTest)

scorchcore_libraries("tests/support|tests/game/fights|tests/game/soak|tests/game/balance|tests/game/mech_balance|tests/game/net_soak")
scorchcore_program(pinned-fights tests/game/fights)
scorchcore_program(destruction-soak tests/game/soak)
scorchcore_program(network-soak tests/game/net_soak)
scorchcore_program(artillery-balance tests/game/balance)
scorchcore_program(mech-balance tests/game/mech_balance)
# In a file of its own, so that the rest is the same for every clone's compiler cache.
file(CONFIGURE OUTPUT source_folder.cpp
  CONTENT "extern const char* const scorchcore_source_folder = R\"(@PROJECT_SOURCE_DIR@)\";\n" @ONLY)
target_sources(scorchcore_tests_support PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/source_folder.cpp)

# Each folder of tests is one program: tests/game/mech gives mech_test, whose tests are named mech.*.
foreach(folder IN LISTS all_folders)
  file(GLOB suites CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*_test.cpp)
  # The tests from end to end use a shell and an X server. tools/windows/try does their job for Windows.
  if(NOT suites OR (WIN32 AND folder MATCHES "^tests/e2e/"))
    continue()
  endif()
  cmake_path(GET folder FILENAME name)
  scorchcore_batches(sources ${folder})
  scorchcore_links(links ${folder})
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE ${links} GTest::gtest_main)
  # Tests that share another folder's header link what that folder does.
  scorchcore_target_name(target ${folder})
  add_library(${target} INTERFACE)
  target_link_libraries(${target} INTERFACE ${links})
  # The code under test keeps its optimisation; the tests themselves compile sooner with less.
  scorchcore_optimise_little(${name}_test)
  scorchcore_use_precompiled_header(${name}_test)
  add_dependencies(${name}_test assets modelconv)
  if(WIN32)
    scorchcore_add_resources(${name}_test)
  endif()
  # The threads preset leaves out the tests that run the game or the editor.
  if(NOT SCORCHCORE_SANITIZERS STREQUAL thread)
    add_dependencies(${name}_test scorchcore scorchcore-editor)
  endif()
  gtest_discover_tests(${name}_test TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
    PROPERTIES ENVIRONMENT SCORCHCORE_FULL_ASSERTS=1 ENVIRONMENT_MODIFICATION XDG_DATA_HOME=set:${CMAKE_CURRENT_BINARY_DIR}/data)
endforeach()

foreach(test export_test modelconv_test)
  scorchcore_link_zip_first(${test})
endforeach()

if(NOT WIN32)
  add_subdirectory(packaging)
  add_subdirectory(fuzz)
endif()
if(SCORCHCORE_BENCHMARKS)
  add_subdirectory(bench)
endif()
