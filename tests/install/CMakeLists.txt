if(UNIX)
  add_test(NAME install.AMovedCopyConvertsAuthorsAndPlays
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/moved_copy.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
endif()
