# In place of Dependencies.cmake when MinGW builds for Windows on Debian. tools/windows/build sets it up.
include(${CMAKE_CURRENT_LIST_DIR}/PortLibraries.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Glad.cmake)
enable_language(RC)

add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN SDL_MAIN_HANDLED SDL_DISABLE_IMMINTRIN_H XML_STATIC BZ_EXPORT)
# A batch has more sections than the ordinary object format holds.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
# Nothing is to be installed beside a program. Its stack is as large as on Linux.
add_link_options(-static LINKER:--stack,8388608)
# See platform/windows/utf8_paths.cpp.
add_link_options(LINKER:--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)

foreach(name enet meshoptimizer pugixml squish webp draco geos bzip2 expat rapidcheck)
  scorchcore_port_library(library::${name} ${name})
endforeach()
scorchcore_port_library(library::protozero)
scorchcore_port_library(library::assimp assimp pugixml z)
scorchcore_port_library(library::gdal gdal proj sqlite png zstd z)
scorchcore_port_library(library::gtest gtest)
scorchcore_port_library(GTest::gtest_main gtest_main gtest)
scorchcore_generate_glad()
target_link_libraries(library::glad INTERFACE scorchcore_glad)
target_link_libraries(library::sdl INTERFACE imm32 setupapi version winmm dinput8)
target_link_libraries(library::mixer INTERFACE library::sdl library::mpg123)
target_link_libraries(library::imgui INTERFACE library::sdl)
target_link_libraries(library::mpg123 INTERFACE shlwapi)
target_link_libraries(library::enet INTERFACE ws2_32 winmm)
target_link_libraries(library::gdal INTERFACE ws2_32 psapi wbemuuid)

function(scorchcore_link_zip_first target)
endfunction()

set(icon ${PROJECT_BINARY_DIR}/icon/scorchcore.ico)
set(icon_sizes 16 20 24 32 48 64 256)
set(icon_commands "")
foreach(size IN LISTS icon_sizes)
  list(APPEND icon_commands COMMAND rsvg-convert --width ${size} ${PROJECT_SOURCE_DIR}/packaging/scorchcore.svg -o ${size}.png)
endforeach()
list(TRANSFORM icon_sizes APPEND .png)
list(TRANSFORM icon_sizes PREPEND --raw= REGEX 256)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/icon)
add_custom_command(OUTPUT ${icon} ${icon_commands} COMMAND icotool --create -o ${icon} ${icon_sizes}
  WORKING_DIRECTORY ${PROJECT_BINARY_DIR}/icon DEPENDS packaging/scorchcore.svg VERBATIM)
add_custom_target(icon DEPENDS ${icon})

# Gives a program the icon, the version and the manifest, which selects UTF-8.
function(scorchcore_add_resources program)
  set(description_of_scorchcore "Scorchcore")
  set(description_of_scorchcore-editor "Scorchcore editor")
  set(description_of_modelconv "Scorchcore model converter")
  set(description "${description_of_${program}}")
  set(manifest ${PROJECT_SOURCE_DIR}/packaging/windows/program.manifest)
  set(script ${PROJECT_BINARY_DIR}/resources/${program}.rc)
  configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/program.rc ${script} @ONLY)
  set_source_files_properties(${script} PROPERTIES OBJECT_DEPENDS ${manifest})
  target_sources(${program} PRIVATE ${script})
  add_dependencies(${program} icon)
endfunction()

# The tables of coordinate systems, from the same release of PROJ.
file(COPY /usr/share/proj/proj.db /usr/share/proj/proj.ini DESTINATION ${share_folder}/scorchcore-proj)
install(DIRECTORY ${share_folder}/scorchcore-proj DESTINATION share)
