# Built only by tools/fuzz, which configures with Clang and the sanitizers.
if(SCORCHCORE_SANITIZERS MATCHES "fuzzer")
  scorchcore_links(links tests/fuzz)
  foreach(reader smf model level weights source collada zip)
    add_executable(${reader}_fuzzer ${reader}_fuzzer.cpp)
    target_link_libraries(${reader}_fuzzer PRIVATE ${links})
    target_link_options(${reader}_fuzzer PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
