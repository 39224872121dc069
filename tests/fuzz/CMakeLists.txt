# Built only by tools/fuzz, which configures with Clang and the sanitizers.
if(SCORCHCORE_SANITIZERS MATCHES "fuzzer")
  foreach(reader smf model level source)
    add_executable(${reader}_fuzzer ${reader}_fuzzer.cpp)
    target_link_libraries(${reader}_fuzzer PRIVATE scorchcore::formats)
    target_link_options(${reader}_fuzzer PRIVATE -fsanitize=fuzzer)
  endforeach()
  target_link_libraries(source_fuzzer PRIVATE scorchcore::model_convert scorchcore::platform)
endif()
