# CPack runs this once it has installed what it will pack. The .deb names its libraries, and the archive carries them.
if(CPACK_GENERATOR STREQUAL TGZ AND EXISTS /etc/debian_version)
  execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/carry_libraries ${CPACK_TEMPORARY_INSTALL_DIRECTORY}
    COMMAND_ERROR_IS_FATAL ANY)
endif()
