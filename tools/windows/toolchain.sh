# shellcheck shell=bash
# Sourced by the scripts beside it: builds the libraries for Windows in the user's cache.

# shellcheck source=tools/ports/libraries.sh
source tools/ports/libraries.sh
windows_cache=$ports_cache/windows
windows_libraries=$windows_cache/libraries

# With only the drivers that editor/import/maps/gdal_access.cpp allows, and its own copies of libtiff and libgeotiff.
build_gdal() {
    local lib=$windows_libraries/lib include=$windows_libraries/include
    cmake -S "$sources/gdal" -B "$windows_cache/gdal" -G Ninja --toolchain "$windows_cache/recipe/mingw.cmake" \
        -DCMAKE_INSTALL_PREFIX="$windows_libraries" -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O1 -DNDEBUG -w" \
        -DBUILD_{SHARED_LIBS,APPS,TESTING,PYTHON_BINDINGS,JAVA_BINDINGS,CSHARP_BINDINGS}=OFF -DENABLE_GNM=OFF \
        -D{GDAL,OGR}_BUILD_OPTIONAL_DRIVERS=OFF -DGDAL_USE_EXTERNAL_LIBS=OFF \
        -DGDAL_ENABLE_DRIVER_{SRTMHGT,AAIGRID,PNG,RAW}=ON -DOGR_ENABLE_DRIVER_{SQLITE,GPKG}=ON \
        -DGDAL_USE_{ZLIB,PNG,ZSTD,SQLITE3}=ON -DGDAL_USE_{ZLIB,PNG,JPEG,JPEG12,GIF,QHULL,OPENCAD}_INTERNAL=OFF \
        -D{ZLIB,ZSTD,PROJ,SQLite3}_INCLUDE_DIR="$include" -DPNG_PNG_INCLUDE_DIR="$include" -DZLIB_LIBRARY="$lib/libz.a" \
        -DPNG_LIBRARY="$lib/libpng.a" -DZSTD_LIBRARY="$lib/libzstd.a" -DPROJ_LIBRARY="$lib/libproj.a" \
        -DSQLite3_LIBRARY="$lib/libsqlite.a" >"$windows_cache/gdal.log" 2>&1 || { cat "$windows_cache/gdal.log"; exit 1; }
    cmake --build "$windows_cache/gdal" --parallel "$(getconf _NPROCESSORS_ONLN)"
    cmake --install "$windows_cache/gdal" >/dev/null
}

if [ "$(cat "$windows_libraries/done" 2>/dev/null)" != "$(recipe_mark tools/windows/toolchain.sh)" ]; then
    game_sources
    debian_sources bookworm assimp bzip2 draco expat gdal geos googletest libsquish libwebp meshoptimizer proj pugixml sqlite3
    # Some mirrors of Debian 12 lack the sources of these two.
    debian_sources trixie enet rapidcheck
    echo "Building the libraries for Windows, once"
    build_libraries "$windows_cache" cmake --toolchain "$windows_cache/recipe/mingw.cmake"
    build_gdal
    recipe_mark tools/windows/toolchain.sh >"$windows_libraries/done"
fi
