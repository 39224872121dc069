# shellcheck shell=bash
# Sourced by the scripts beside it: gets Emscripten and the web's libraries into the user's cache, and sets them up.

# shellcheck source=tools/ports/libraries.sh
source tools/ports/libraries.sh
web_cache=$ports_cache/web
web_libraries=$web_cache/libraries
emscripten_version=4.0.9

conda_package "$web_cache" emscripten $emscripten_version
# The one that comes with that Emscripten fails on optimised code.
conda_package "$web_cache" binaryen 121
export EM_BINARYEN_ROOT=$web_cache/binaryen
# Only this folder: the package's bin/ would give the native compiler another linker.
PATH=$web_cache/emscripten/lib/emscripten-$emscripten_version:$PATH

if [ "$(cat "$web_libraries/done" 2>/dev/null)" != "$(recipe_mark)" ]; then
    game_sources
    echo "Building the game's libraries for the web, once"
    build_libraries "$web_cache" emcmake cmake
    recipe_mark >"$web_libraries/done"
fi
