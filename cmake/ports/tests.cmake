# What only the tests link.

library(gtest googletest SOURCES googletest/src/gtest-all.cc googlemock/src/gmock-all.cc
  INCLUDES googletest googletest/include googlemock googlemock/include)
library(gtest_main googletest SOURCES googletest/src/gtest_main.cc INCLUDES googletest/include)
library(rapidcheck rapidcheck TREES src/*.cpp INCLUDES include)
compile_quickly(rapidcheck)
target_compile_options(gtest PRIVATE -O1)
install(DIRECTORY ${SOURCES}/googletest/googletest/include ${SOURCES}/googletest/googlemock/include
  ${SOURCES}/rapidcheck/include ${SOURCES}/rapidcheck/extras/gtest/include DESTINATION .)
