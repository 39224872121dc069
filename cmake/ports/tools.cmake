# What the editor and the converter link, but for reading maps.

set(CMAKE_CXX_STANDARD 17)

# The large C++ libraries spend most of their time on the standard headers, and little in running.
function(compile_quickly target)
  target_compile_options(${target} PRIVATE -O1)
  list(TRANSFORM ARGN REPLACE "(.+)" "<\\1>" OUTPUT_VARIABLE headers)
  list(APPEND headers <algorithm> <cmath> <functional> <iostream> <map> <memory> <set> <sstream> <string> <unordered_map> <vector>)
  list(TRANSFORM headers REPLACE "<(.+)>" "$<$<COMPILE_LANGUAGE:CXX>:<\\1$<ANGLE-R>>")
  target_precompile_headers(${target} PRIVATE ${headers})
endfunction()

library(meshoptimizer meshoptimizer SOURCES src/*.cpp HEADERS src/meshoptimizer.h)
library(pugixml pugixml SOURCES src/*.cpp INCLUDES src HEADERS src/*.hpp)
library(squish libsquish SOURCES *.cpp INCLUDES . HEADERS squish.h)

library(webp libwebp SOURCES src/dec/*.c src/dsp/*.c src/utils/*.c BUT "enc|cost|ssim|writer|/quant_levels_utils" INCLUDES .)
install(FILES ${SOURCES}/libwebp/src/webp/decode.h ${SOURCES}/libwebp/src/webp/types.h DESTINATION include/webp)

file(CONFIGURE OUTPUT ${made}/draco/draco_features.h CONTENT "#define DRACO_MESH_COMPRESSION_SUPPORTED
#define DRACO_NORMAL_ENCODING_SUPPORTED
#define DRACO_STANDARD_EDGEBREAKER_SUPPORTED
#define DRACO_PREDICTIVE_EDGEBREAKER_SUPPORTED
#define DRACO_POINT_CLOUD_COMPRESSION_SUPPORTED
#define DRACO_BACKWARDS_COMPATIBILITY_SUPPORTED\n")
set(draco_folders attributes compression core mesh metadata point_cloud)
list(TRANSFORM draco_folders REPLACE "(.+)" "src/draco/\\1/*.cc")
library(draco draco TREES ${draco_folders} INCLUDES src ${made}
  BUT "_test|test_|/encode\\.|expert_|[a-z]_encod|_builder|splitter|cleanup|equivalent|stripifier")
compile_quickly(draco)
install(DIRECTORY ${SOURCES}/draco/src/draco DESTINATION include FILES_MATCHING PATTERN *.h)
install(FILES ${made}/draco/draco_features.h DESTINATION include/draco)

# IFC alone would double the time. Cinema 4D and M3D are off in Debian's build too.
set(GIT_COMMIT_HASH 0)
set(ASSIMP_VERSION_MAJOR 5)
set(ASSIMP_VERSION_MINOR 2)
set(ASSIMP_VERSION_PATCH 5)
set(ASSIMP_PACKAGE_VERSION 0)
configure_file(${SOURCES}/assimp/revision.h.in ${made}/assimp/revision.h)
configure_file(${SOURCES}/assimp/include/assimp/config.h.in ${made}/assimp/assimp/config.h)
file(COPY ${system_headers}/utf8cpp/ ${system_headers}/stb DESTINATION ${made}/assimp)
library(assimp assimp TREES code/*.cpp
  SOURCES contrib/openddlparser/code/*.cpp ${SOURCES}/zlib/contrib/minizip/unzip.c ${SOURCES}/zlib/contrib/minizip/ioapi.c
  BUT "/(IFC|C4D|M3D|STEPParser|Step|Pbrt|Assjson|Assxml)/|Exporter|CExport|FBXExport|FileWriter"
  INCLUDES ${made}/assimp . include code contrib contrib/rapidjson/include contrib/openddlparser/include
           ${SOURCES}/zlib/contrib/minizip
  DEFINES ASSIMP_BUILD_NO_EXPORT ASSIMP_USE_STB_IMAGE_STATIC ASSIMP_BUILD_NO_OWN_ZLIB ASSIMP_BUILD_NO_IFC_IMPORTER ASSIMP_BUILD_NO_C4D_IMPORTER
          ASSIMP_BUILD_NO_M3D_IMPORTER ASSIMP_BUILD_NO_M3D_EXPORTER OPENDDL_STATIC_LIBS RAPIDJSON_HAS_STDSTRING=1
          RAPIDJSON_NOMEMBERITERATORCLASS)
target_link_libraries(assimp z pugixml)
target_compile_options(assimp PRIVATE -fno-strict-aliasing -Wa,-mbig-obj)
compile_quickly(assimp)
install(DIRECTORY ${SOURCES}/assimp/include/assimp ${made}/assimp/assimp DESTINATION include)

block()
  set(VERSION_MAJOR 3)
  set(VERSION_MINOR 11)
  set(VERSION_PATCH 1)
  set(VERSION 3.11.1)
  set(CAPI_VERSION_MAJOR 1)
  set(CAPI_VERSION_MINOR 17)
  set(CAPI_VERSION_PATCH 1)
  set(CAPI_VERSION 1.17.1)
  configure_file(${SOURCES}/geos/capi/geos_c.h.in ${made}/geos/geos_c.h @ONLY)
  configure_file(${SOURCES}/geos/include/geos/version.h.in ${made}/geos/geos/version.h @ONLY)
endblock()
library(geos geos TREES src/*.cpp src/deps/*.c SOURCES capi/geos_ts_c.cpp INCLUDES ${made}/geos include src/deps
  HEADERS ${made}/geos/geos_c.h DEFINES USE_UNSTABLE_GEOS_CPP_API)
compile_quickly(geos geos/geom/GeometryFactory.h)
target_compile_options(geos PRIVATE -ffp-contract=off)
install(FILES ${SOURCES}/geos/include/geos/export.h DESTINATION include/geos)
