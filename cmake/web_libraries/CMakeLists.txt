# The libraries that the game links, built for the web from Debian's sources by tools/web/toolchain.sh. Their own build
# scripts would spend minutes on probing a system that is always the same, so the answers are given here.
cmake_minimum_required(VERSION 3.25)
project(ScorchcoreWebLibraries LANGUAGES C CXX)

set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
# libpng jumps out of errors, which must be done in the way that the game's exceptions are.
add_compile_options(-w -fwasm-exceptions -sSUPPORT_LONGJMP=wasm)
set(made ${PROJECT_BINARY_DIR}/made)

# library(NAME PACKAGE SOURCES pattern... [BUT regex] [INCLUDES folder...] [DEFINES macro...] [HEADERS pattern...])
function(library name package)
  cmake_parse_arguments(arg "" "BUT" "SOURCES;INCLUDES;DEFINES;HEADERS" ${ARGN})
  foreach(list SOURCES INCLUDES HEADERS)
    list(TRANSFORM arg_${list} PREPEND ${SOURCES}/${package}/ REGEX "^[^/]")
  endforeach()
  file(GLOB sources ${arg_SOURCES})
  if(arg_BUT)
    list(FILTER sources EXCLUDE REGEX "(${arg_BUT})[^/]*$")
  endif()
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${arg_INCLUDES})
  target_compile_definitions(${name} PRIVATE ${arg_DEFINES})
  install(TARGETS ${name})
  if(arg_HEADERS)
    file(GLOB headers ${arg_HEADERS})
    install(FILES ${headers} DESTINATION include)
  endif()
  install(FILES ${SOURCES}/${package}/debian/copyright DESTINATION licences RENAME ${package}.txt)
endfunction()

set(sdl_folders . atomic audio audio/emscripten audio/disk audio/dummy cpuinfo events file filesystem/emscripten haptic
  haptic/dummy joystick joystick/emscripten loadso/dlopen locale locale/emscripten misc misc/emscripten power
  power/emscripten render sensor sensor/dummy stdlib thread thread/generic timer timer/unix video video/dummy
  video/emscripten video/yuv2rgb)
list(TRANSFORM sdl_folders REPLACE "(.+)" "src/\\1/*.c")
library(sdl libsdl2 SOURCES ${sdl_folders} INCLUDES include HEADERS include/*.h
  DEFINES SDL_RENDER_DISABLED=1 SDL_LEAN_AND_MEAN=1)
target_compile_options(sdl PRIVATE -fwrapv-pointer -Wno-incompatible-pointer-types)

library(mixer libsdl2-mixer SOURCES src/*.c src/codecs/load_*.c src/codecs/mp3utils.c src/codecs/music_wav.c
  src/codecs/music_drflac.c src/codecs/music_mpg123.c src/codecs/music_ogg_stb.c
  INCLUDES include src src/codecs HEADERS include/*.h
  DEFINES MUSIC_WAV MUSIC_FLAC_DRFLAC MUSIC_MP3_MPG123 MUSIC_OGG OGG_USE_STB)
target_link_libraries(mixer sdl mpg123)

set(API_VERSION 47)
set(INCLUDE_STDLIB_H "#include <stdlib.h>")
set(INCLUDE_SYS_TYPE_H "#include <sys/types.h>")
set(BUILD_NO_LARGENAME 1)
configure_file(${SOURCES}/mpg123/src/libmpg123/mpg123.h.in ${made}/mpg123/mpg123.h @ONLY)
file(CONFIGURE OUTPUT ${made}/mpg123/config.h CONTENT "#include \"intsym.h\"\n")
set(mpg123_files parse frame format dct64 equalizer id3 optimize readers tabinit libmpg123 index layer1 layer2 layer3 ntom
  synth synth_s32 synth_real stringbuf feature)
list(TRANSFORM mpg123_files REPLACE "(.+)" "src/libmpg123/\\1.c")
set(mpg123_has STDIO_H STDINT_H STDLIB_H STRING_H STRINGS_H INTTYPES_H LIMITS_H UNISTD_H SYS_TYPES_H SYS_STAT_H SYS_TIME_H
  DIRENT_H SIGNAL_H STRERROR ATOLL)
list(TRANSFORM mpg123_has PREPEND HAVE_)
library(mpg123 mpg123 SOURCES ${mpg123_files} src/compat/compat.c src/compat/compat_str.c
  INCLUDES ${made}/mpg123 src src/compat src/libmpg123 HEADERS ${made}/mpg123/mpg123.h src/libmpg123/fmt123.h
  DEFINES ${mpg123_has} OPT_GENERIC REAL_IS_FLOAT IEEE_FLOAT GAPLESS FRAME_INDEX INDEX_SIZE=1000 NO_8BIT NO_ICY
          USE_NEW_HUFFTABLE SIZEOF_LONG=4 SIZEOF_OFF_T=8 lfs_alias_t=off_t)

library(imgui imgui SOURCES imgui*.cpp backends/imgui_impl_opengl3.cpp backends/imgui_impl_sdl.cpp misc/cpp/*.cpp BUT _demo
  INCLUDES . DEFINES IMGUI_IMPL_OPENGL_ES3
  HEADERS *.h backends/imgui_impl_opengl3.h backends/imgui_impl_sdl.h misc/cpp/*.h)
target_link_libraries(imgui sdl)

library(z zlib SOURCES *.c BUT gz INCLUDES .)

configure_file(${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt ${made}/png/pnglibconf.h COPYONLY)
library(png libpng1.6 SOURCES png*.c BUT pngtest INCLUDES . ${made}/png HEADERS png.h pngconf.h ${made}/png/pnglibconf.h)
target_link_libraries(png z)

# libzip makes its table of messages from the comments in its header.
file(READ ${SOURCES}/libzip/lib/zip.h zip_header)
string(REGEX MATCHALL "#define ZIP_ER_[A-Z_]+ [0-9]+[ \t]+/\\* [NSZ] [^*]* \\*/" zip_errors "${zip_header}")
list(TRANSFORM zip_errors REPLACE ".*/\\* . (.*) \\*/" "\"\\1\"," OUTPUT_VARIABLE messages)
list(TRANSFORM zip_errors REPLACE ".*/\\* (.) .*" "\\1," OUTPUT_VARIABLE kinds)
list(LENGTH zip_errors count)
string(JOIN "" messages ${messages})
string(JOIN "" kinds ${kinds})
file(CONFIGURE OUTPUT ${made}/zip/errors.c CONTENT "#include \"zipint.h\"
enum { N = ZIP_ET_NONE, S = ZIP_ET_SYS, Z = ZIP_ET_ZLIB };
const char* const _zip_err_str[] = {${messages}};
const int _zip_err_type[] = {${kinds}};
const int _zip_nerr_str = ${count};\n")
set(LIBZIP_TYPES_INCLUDE "#include <inttypes.h>")
foreach(bits 8 16 32 64)
  set(ZIP_INT${bits}_T int${bits}_t)
  set(ZIP_UINT${bits}_T uint${bits}_t)
endforeach()
set(ZIP_NULLABLE_DEFINES "#define _Nullable\n#define _Nonnull")
set(libzip_VERSION 1)
configure_file(${SOURCES}/libzip/cmake-zipconf.h.in ${made}/zip/zipconf.h)
foreach(feature FILENO FSEEKO FTELLO LOCALTIME_R MKSTEMP SNPRINTF STRCASECMP STRDUP STRTOLL STRTOULL STDBOOL_H STRINGS_H
                UNISTD_H DIRENT_H)
  set(HAVE_${feature} 1)
endforeach()
set(SIZEOF_OFF_T 8)
set(SIZEOF_SIZE_T 4)
configure_file(${SOURCES}/libzip/cmake-config.h.in ${made}/zip/config.h)
library(zip libzip SOURCES lib/*.c ${made}/zip/errors.c BUT "win32|uwp|crypto|_aes|bzip2|_xz"
  INCLUDES ${made}/zip lib HEADERS lib/zip.h ${made}/zip/zipconf.h)
target_link_libraries(zip z)

library(zstd libzstd SOURCES lib/common/*.c lib/compress/*.c lib/decompress/*.c INCLUDES lib HEADERS lib/zstd.h
  DEFINES ZSTD_NO_INLINE HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)
target_compile_options(zstd PRIVATE -Os)

library(fmt fmtlib SOURCES src/format.cc INCLUDES include)
install(DIRECTORY ${SOURCES}/fmtlib/include/fmt DESTINATION include)

# These are only headers, so the system's own serve. Its whole folder would hide Emscripten's C library.
find_path(system_headers glm/glm.hpp NO_CMAKE_FIND_ROOT_PATH PATHS /usr/include REQUIRED)
foreach(folder glm CLI nlohmann fast_float)
  install(DIRECTORY ${system_headers}/${folder} DESTINATION include)
endforeach()
file(GLOB stb_headers ${system_headers}/stb/stb_*.h)
install(FILES ${system_headers}/xxhash.h ${stb_headers} DESTINATION include)
file(CONFIGURE OUTPUT ${made}/stb.c CONTENT "#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#define STB_PERLIN_IMPLEMENTATION
#include \"${system_headers}/stb/stb_image.h\"
#include \"${system_headers}/stb/stb_image_resize.h\"
#include \"${system_headers}/stb/stb_perlin.h\"\n")
add_library(stb STATIC ${made}/stb.c)
install(TARGETS stb)
