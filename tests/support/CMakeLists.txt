scorchcore_library(test_support PUBLIC scorchcore::formats scorchcore::platform fmt::fmt GTest::gtest rapidcheck)
set_source_files_properties(files.cpp PROPERTIES COMPILE_DEFINITIONS SCORCHCORE_SOURCE="${PROJECT_SOURCE_DIR}")
