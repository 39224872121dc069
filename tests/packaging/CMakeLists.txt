if(UNIX)
  add_test(NAME packaging.AMovedCopyConvertsAuthorsAndPlays
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/moved_copy.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
endif()

# Installs the formats library, then builds and runs another project against it.
if(NOT SCORCHCORE_SANITIZERS)
  add_test(NAME packaging.AnotherGameFindsTheLibraryAndLoadsFiles
    COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/work
            -DCOMPILER=${CMAKE_CXX_COMPILER} -DGENERATOR=${CMAKE_GENERATOR} -P ${CMAKE_CURRENT_SOURCE_DIR}/check.cmake)
endif()
