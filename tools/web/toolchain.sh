# shellcheck shell=bash
# Sourced by the scripts beside it: gets Emscripten and the web's libraries into the user's cache, and sets them up.

web_cache=${XDG_CACHE_HOME:-$HOME/.cache}/scorchcore/web
emscripten_version=4.0.9

# conda_package NAME VERSION: installs it in a folder of its own.
conda_package() {
    local installer
    ! compgen -G "$web_cache/$1/conda-meta/$1-$2*" >/dev/null || return 0
    if ! installer=$(command -v micromamba || command -v mamba || command -v conda); then
        echo "The web needs a newer Emscripten than Debian's, from conda-forge: install micromamba, mamba or conda." >&2
        exit 1
    fi
    echo "Installing $1 $2 in $web_cache"
    rm -rf "${web_cache:?}/$1"
    "$installer" create -y -q -p "$web_cache/$1" --override-channels -c conda-forge "$1=$2" >/dev/null
}

# debian_sources FOLDER PACKAGE...: unpacks and patches each below FOLDER. The system's own lists stay as they are.
debian_sources() {
    local folder=$1 state=$1/apt package archive patch codename
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state" -o APT::Sandbox::User=root)
    mkdir -p "$state/lists"
    codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016  # the fields are apt's
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Identifier: Packages' "Codename: $codename" 'Component: main' | sort -u >"$state/sources.list"
    [ -s "$state/sources.list" ] || { echo "apt knows no mirror of Debian $codename: run apt-get update." >&2; exit 1; }
    "${apt[@]}" update
    for package in "${@:2}"; do
        mkdir -p "$folder/$package" "$state/$package"
        # Not the whole package: some mirrors leave out the authors' signatures, and apt has checked the files anyway.
        (cd "$state/$package" && "${apt[@]}" source --print-uris "$package" | tr -d "'" | while read -r address file _ hash; do
            [[ $file != *.tar.* || $file == *.asc ]] || /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User=root \
                download-file "$address" "$PWD/$file" "$hash"
        done)
        for archive in "$state/$package"/*.orig.tar.*; do tar -xf "$archive" -C "$folder/$package" --strip-components 1; done
        tar -xf "$state/$package"/*.debian.tar.* -C "$folder/$package"
        [ -e "$folder/$package/debian/patches/series" ] || continue
        while read -r patch _; do
            [[ -z $patch || $patch == \#* ]] || patch -s -p1 -d "$folder/$package" -i "debian/patches/$patch"
        done <"$folder/$package/debian/patches/series"
    done
    rm -rf "$state"
}

conda_package emscripten $emscripten_version
# The one that comes with that Emscripten fails on optimised code.
conda_package binaryen 121
export EM_BINARYEN_ROOT=$web_cache/binaryen
# Only this folder: the package's bin/ would give the native compiler another linker.
PATH=$web_cache/emscripten/lib/emscripten-$emscripten_version:$PATH

# Checkouts whose recipes differ keep their libraries apart.
web_libraries=$web_cache/libraries-$(cat cmake/web_libraries/* | cksum | cut -d' ' -f1)
# Another recipe may need other packages.
[ -e "$web_libraries/done" ] || rm -rf "$web_cache/sources"

if [ ! -d "$web_cache/sources" ]; then
    echo "Fetching the sources of the game's libraries"
    rm -rf "$web_cache/fetching"
    debian_sources "$web_cache/fetching" libsdl2 libsdl2-mixer mpg123 imgui zlib libpng1.6 libzip libzstd fmtlib
    mv "$web_cache/fetching" "$web_cache/sources"
fi

if [ ! -e "$web_libraries/done" ]; then
    echo "Building them for the web, once"
    # From a copy, since CMake ties a build to the place of its recipe.
    mkdir -p "$web_cache/recipe" && cp cmake/web_libraries/* "$web_cache/recipe"
    emcmake cmake -S "$web_cache/recipe" -B "$web_cache/building" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
        -DSOURCES="$web_cache/sources" -DCMAKE_INSTALL_PREFIX="$web_libraries" >/dev/null
    cmake --build "$web_cache/building"
    cmake --install "$web_cache/building" >/dev/null
    touch "$web_libraries/done"
fi
