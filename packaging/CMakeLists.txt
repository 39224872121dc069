# What is installed besides the programs and their assets, and how CPack wraps it all.
set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/scorchcore)
install(FILES ../README.md ../NOTICES.md ../LICENSE DESTINATION ${doc_folder})
install(FILES ../LICENSE DESTINATION ${doc_folder} RENAME copyright)
install(DIRECTORY ../docs DESTINATION ${doc_folder})
# The web player, if ./run web has made it.
install(DIRECTORY ${share_folder}/scorchcore-web DESTINATION share OPTIONAL)

# These are compiled into the programs, so their licences must travel with them. Debian keeps them in these files.
foreach(package libimgui-dev libglm-dev libcli11-dev nlohmann-json3-dev libfast-float-dev libxxhash-dev libfmt-dev
                libprotozero-dev libstb-dev python3-glad)
  find_file(LICENCE_${package} copyright PATH_SUFFIXES share/doc/${package})
  if(LICENCE_${package})
    file(REAL_PATH ${LICENCE_${package}} licence)
    install(FILES ${licence} DESTINATION ${doc_folder}/licences RENAME ${package}.txt)
  endif()
endforeach()
find_file(LICENCE_apache Apache-2.0 PATH_SUFFIXES share/common-licenses)
if(LICENCE_apache)
  install(FILES ${LICENCE_apache} DESTINATION ${doc_folder}/licences RENAME apache-2.0.txt)
endif()

if(WIN32)
  install(FILES windows/read-me.txt DESTINATION . RENAME "Read me.txt")
  install(DIRECTORY ${SCORCHCORE_PORT_LIBRARIES}/licences DESTINATION ${doc_folder} REGEX "googletest|rapidcheck" EXCLUDE)
  foreach(package mingw-w64-common gcc-mingw-w64-base libutfcpp-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${doc_folder}/licences RENAME ${package}.txt)
  endforeach()
  install(FILES /usr/share/common-licenses/LGPL-2.1 DESTINATION ${doc_folder}/licences RENAME lgpl-2.1.txt)
endif()

function(scorchcore_man_page program section summary)
  set(page ${CMAKE_CURRENT_BINARY_DIR}/${program}.${section})
  add_custom_command(OUTPUT ${page}.gz
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DSECTION=${section} -DSUMMARY=${summary}
            -DVERSION=${PROJECT_VERSION} -DOUTPUT=${page} -P ${CMAKE_CURRENT_SOURCE_DIR}/man_page.cmake
    DEPENDS ${program} man_page.cmake VERBATIM)
  add_custom_target(${program}_man_page DEPENDS ${page}.gz)
  add_dependencies(man_pages ${program}_man_page)
  install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section})
endfunction()

add_custom_target(man_pages ALL)
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  scorchcore_man_page(scorchcore 6 "mech shooter in cities, and turn-based tank artillery")
  scorchcore_man_page(scorchcore-editor 1 "level editor and model builder for Scorchcore")
  scorchcore_man_page(modelconv 1 "convert 3D models to and from Scorchcore's SMF")
endif()
if(UNIX AND NOT APPLE)
  install(FILES scorchcore.desktop scorchcore-editor.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
  install(FILES scorchcore.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
  install(FILES scorchcore.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
endif()

set(CPACK_PACKAGE_NAME scorchcore)
set(CPACK_PACKAGE_CONTACT "The Scorchcore authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "mech and artillery game, with its level editor and model tools")
set(CPACK_PACKAGE_DESCRIPTION
  "Build a city or import a real one, and fight through it in a mech or take\n"
  "turns in tanks. With a level editor, a model builder and a model converter.")
string(JOIN "" CPACK_PACKAGE_DESCRIPTION ${CPACK_PACKAGE_DESCRIPTION})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
string(TOLOWER scorchcore-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
# The formats library, which is a component of its own, is for programmers and stays out.
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Scorchcore Unspecified /)
set(CPACK_GENERATOR TGZ)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
endif()
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/before_packing.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL loads OpenGL while it runs, so no program names these.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, libgl1-mesa-dri")
include(CPack)
