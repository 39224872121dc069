# What the game links.

set(sdl_folders . atomic audio audio/disk audio/dummy cpuinfo events file haptic joystick locale misc power render sensor
  stdlib thread timer video video/dummy video/yuv2rgb)
if(EMSCRIPTEN)
  list(APPEND sdl_folders audio/emscripten filesystem/emscripten haptic/dummy joystick/emscripten loadso/dlopen
    locale/emscripten misc/emscripten power/emscripten sensor/dummy thread/generic timer/unix video/emscripten)
else()
  list(APPEND sdl_folders audio/directsound audio/wasapi audio/winmm core/windows dynapi filesystem/windows
    haptic/windows hidapi joystick/hidapi joystick/virtual joystick/windows libm loadso/windows locale/windows
    misc/windows power/windows render/direct3d render/direct3d11 render/direct3d12 sensor/windows thread/windows
    timer/windows video/windows)
endif()
list(TRANSFORM sdl_folders REPLACE "(.+)" "src/\\1/*.c")
library(sdl libsdl2 SOURCES ${sdl_folders} INCLUDES include HEADERS include/*.h
  DEFINES SDL_RENDER_DISABLED=1 SDL_LEAN_AND_MEAN=1)
if(EMSCRIPTEN)
  target_compile_options(sdl PRIVATE -fwrapv-pointer -Wno-incompatible-pointer-types)
else()
  target_sources(sdl PRIVATE ${SOURCES}/libsdl2/src/thread/generic/SDL_syscond.c)
  target_include_directories(sdl PRIVATE ${SOURCES}/libsdl2/src/video/khronos)
  # MinGW lacks the header of Windows.Gaming.Input. A header that is read first hides the one that SDL ships.
  file(READ ${SOURCES}/libsdl2/include/SDL_config_windows.h config)
  string(REPLACE "#define HAVE_WINDOWS_GAMING_INPUT_H 1" "" config "${config}")
  file(CONFIGURE OUTPUT ${made}/sdl/config.h CONTENT "${config}" @ONLY)
  target_compile_options(sdl PRIVATE -include ${made}/sdl/config.h)
endif()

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
set(mpg123_sizes SIZEOF_LONG=4 SIZEOF_OFF_T=8)
if(WIN32)
  set(mpg123_sizes SIZEOF_LONG=4 SIZEOF_OFF_T=4)
endif()
library(mpg123 mpg123 SOURCES ${mpg123_files} src/compat/compat.c src/compat/compat_str.c
  INCLUDES ${made}/mpg123 src src/compat src/libmpg123 HEADERS ${made}/mpg123/mpg123.h src/libmpg123/fmt123.h
  DEFINES ${mpg123_has} OPT_GENERIC REAL_IS_FLOAT IEEE_FLOAT GAPLESS FRAME_INDEX INDEX_SIZE=1000 NO_8BIT NO_ICY
          USE_NEW_HUFFTABLE ${mpg123_sizes} lfs_alias_t=off_t)

library(imgui imgui SOURCES imgui*.cpp backends/imgui_impl_opengl3.cpp backends/imgui_impl_sdl.cpp misc/cpp/*.cpp BUT _demo
  INCLUDES . DEFINES $<$<PLATFORM_ID:Emscripten>:IMGUI_IMPL_OPENGL_ES3>
  HEADERS *.h backends/imgui_impl_opengl3.h backends/imgui_impl_sdl.h misc/cpp/*.h)
target_link_libraries(imgui sdl)

library(z zlib SOURCES *.c BUT /gz INCLUDES . HEADERS zlib.h zconf.h)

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
set(ZIP_STATIC 1)
set(ZIP_NULLABLE_DEFINES "#define _Nullable\n#define _Nonnull")
set(libzip_VERSION 1)
configure_file(${SOURCES}/libzip/cmake-zipconf.h.in ${made}/zip/zipconf.h)
set(zip_has FILENO SNPRINTF STRCASECMP STRDUP STRTOLL STRTOULL STDBOOL_H STRINGS_H UNISTD_H DIRENT_H FSEEKO FTELLO)
if(WIN32)
  list(APPEND zip_has _SETMODE _SNWPRINTF_S _STRDUP)
  set(zip_lacks "unix|uwp|stdio_named")
else()
  list(APPEND zip_has LOCALTIME_R MKSTEMP)
  set(zip_lacks "win32|uwp")
endif()
foreach(feature IN LISTS zip_has)
  set(HAVE_${feature} 1)
endforeach()
set(SIZEOF_OFF_T 8)
set(SIZEOF_SIZE_T ${CMAKE_SIZEOF_VOID_P})
configure_file(${SOURCES}/libzip/cmake-config.h.in ${made}/zip/config.h)
library(zip libzip SOURCES lib/*.c ${made}/zip/errors.c BUT "${zip_lacks}|crypto|_aes|bzip2|_xz"
  INCLUDES ${made}/zip lib HEADERS lib/zip.h ${made}/zip/zipconf.h DEFINES _FILE_OFFSET_BITS=64)
target_link_libraries(zip z)

library(zstd libzstd SOURCES lib/common/*.c lib/compress/*.c lib/decompress/*.c INCLUDES lib HEADERS lib/zstd.h
  DEFINES ZSTD_DISABLE_ASM)
if(EMSCRIPTEN)
  target_compile_definitions(zstd PRIVATE ZSTD_NO_INLINE HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)
  target_compile_options(zstd PRIVATE -Os)
else()
  library(enet enet SOURCES *.c INCLUDES include)
  install(DIRECTORY ${SOURCES}/enet/include/enet DESTINATION include)
endif()

library(fmt fmtlib SOURCES src/format.cc INCLUDES include)
install(DIRECTORY ${SOURCES}/fmtlib/include/fmt DESTINATION include)

foreach(folder glm CLI nlohmann fast_float)
  install(DIRECTORY ${system_headers}/${folder} DESTINATION include)
endforeach()
file(GLOB stb_headers ${system_headers}/stb/stb_*.h)
install(FILES ${system_headers}/xxhash.h ${stb_headers} DESTINATION include)
file(CONFIGURE OUTPUT ${made}/stb.c CONTENT "#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_PERLIN_IMPLEMENTATION
#include \"${system_headers}/stb/stb_image.h\"
#include \"${system_headers}/stb/stb_image_resize.h\"
#include \"${system_headers}/stb/stb_image_write.h\"
#include \"${system_headers}/stb/stb_perlin.h\"\n")
add_library(stb STATIC ${made}/stb.c)
install(TARGETS stb)
