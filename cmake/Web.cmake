# In place of Dependencies.cmake when Emscripten builds the game for a browser. tools/web/build sets it up.
include(${CMAKE_CURRENT_LIST_DIR}/PortLibraries.cmake)

add_compile_options(-fwasm-exceptions)
# The program is the largest part of what a visitor waits for.
string(REPLACE "-O2" "-Os" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
# Binaryen is older than Emscripten expects, on purpose.
add_link_options(-Wno-version-check)
add_link_options(-fwasm-exceptions -sSUPPORT_LONGJMP=wasm -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sMODULARIZE -sEXPORT_ES6
  -sENVIRONMENT=web -sINVOKE_RUN=0 -sFORCE_FILESYSTEM -sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain,ccall)
string(REPLACE "-O3" "-O2" CMAKE_EXE_LINKER_FLAGS_RELEASE "${CMAKE_EXE_LINKER_FLAGS_RELEASE}")

# WebGL2 needs no loader. GL_BGRA is only named, for software OpenGL.
file(CONFIGURE OUTPUT web_headers/glad/gl.h CONTENT "#include <GLES3/gl3.h>\n#define GL_BGRA 0x80E1\n")
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/web_headers)

# Makes the game, for the page in packaging/web, and pinned-fights, for the tests in tests/web.
function(scorchcore_web_programs)
  # A page has no sockets.
  list(REMOVE_ITEM all_folders game/net/enet)
  list(TRANSFORM folders_of_game/client/network REPLACE enet offline)
  scorchcore_libraries("game/.*|tests/game/fights")
  scorchcore_program(scorchcore game/client/app)
  scorchcore_program(pinned-fights tests/game/fights)
  set(calls _main _malloc _scorchcore_frame _scorchcore_drop _scorchcore_pointer_freed _scorchcore_hidden)
  list(JOIN calls , calls)
  target_link_options(scorchcore PRIVATE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sEXPORTED_FUNCTIONS=${calls}
    --js-library ${PROJECT_SOURCE_DIR}/platform/browser.js)
  set_target_properties(scorchcore PROPERTIES LINK_DEPENDS ${PROJECT_SOURCE_DIR}/platform/browser.js)
endfunction()
