find_package(SDL2 REQUIRED)
pkg_check_modules(mixer REQUIRED IMPORTED_TARGET SDL2_mixer)
# Debian describes Dear ImGui to pkg-config; conda-forge and vcpkg describe it to CMake.
find_package(imgui CONFIG QUIET)
if(imgui_FOUND)
  set(imgui_target imgui::imgui)
else()
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
  set(imgui_target PkgConfig::imgui)
endif()
find_path(IMGUI_BACKENDS_DIR imgui_impl_opengl3.h HINTS ${imgui_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)
find_program(GLAD glad REQUIRED)

set(glad_dir ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
  COMMAND ${GLAD} --api gl:core=3.3 --extensions= --reproducible --quiet --out-path ${glad_dir} c
  COMMENT "Generating the OpenGL loader" VERBATIM)
add_library(scorchcore_glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(scorchcore_glad SYSTEM PUBLIC ${glad_dir}/include)

scorchcore_library(engine
  PUBLIC scorchcore::formats SDL2::SDL2 ${imgui_target}
  PRIVATE PkgConfig::mixer scorchcore_glad fmt::fmt ${CMAKE_DL_LIBS})
target_include_directories(scorchcore_engine SYSTEM PRIVATE ${IMGUI_BACKENDS_DIR})
# SDL's headers would pull in every vector intrinsic, a second of compile time for each file.
target_compile_definitions(scorchcore_engine PUBLIC SDL_DISABLE_IMMINTRIN_H)
