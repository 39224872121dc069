# shellcheck shell=bash
# Sourced by the scripts that build for other systems: gets their compilers, and builds their libraries.

ports_cache=${XDG_CACHE_HOME:-$HOME/.cache}/scorchcore

# conda_package FOLDER NAME VERSION: installs it in FOLDER/NAME.
conda_package() {
    local installer prefix=$1/$2
    ! compgen -G "$prefix/conda-meta/$2-$3*" >/dev/null || return 0
    if ! installer=$(command -v micromamba || command -v mamba || command -v conda); then
        echo "This needs $2 $3, which Debian lacks and conda-forge has: install micromamba, mamba or conda." >&2
        exit 1
    fi
    echo "Installing $2 $3 in $1"
    rm -rf "$prefix"
    "$installer" create -y -q -p "$prefix" --override-channels -c conda-forge "$2=$3" >/dev/null
}

# unpack_source FOLDER: makes FOLDER/tree of the archives in FOLDER, with Debian's patches.
unpack_source() {
    local tree=$1/tree patch top
    mkdir "$1/top"
    tar -xf "$1"/*.orig.tar.* -C "$1/top" --no-same-owner
    # Most archives, but not all, have everything in one folder.
    top=("$1"/top/*)
    if [ ${#top[@]} = 1 ]; then mv "${top[0]}" "$tree"; else mv "$1/top" "$tree"; fi
    tar -xf "$1"/*.debian.tar.* -C "$tree" --no-same-owner
    [ -e "$tree/debian/patches/series" ] || return 0
    while read -r patch _; do
        [[ -z $patch || $patch == \#* ]] || patch --batch -s -p1 -d "$tree" -i "debian/patches/$patch"
    done <"$tree/debian/patches/series"
}

# debian_sources RELEASE PACKAGE...: fetches those that $sources lacks. The system's own lists stay as they are.
sources=$ports_cache/sources
debian_sources() {
    local state=$sources/.fetching package missing=()
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state" -o APT::Sandbox::User=root)
    for package in "${@:2}"; do [ -d "$sources/$package" ] || missing+=("$package"); done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Fetching the sources of: ${missing[*]}"
    rm -rf "$state"
    mkdir -p "$state/lists"
    apt-get indextargets --format "deb-src \$(REPO_URI) $1 main" 'Identifier: Packages' 'Label: Debian' 'Component: main' |
        sort -u | sed -n 1p >"$state/sources.list"
    [ -s "$state/sources.list" ] || { echo "apt knows no mirror of Debian: run apt-get update." >&2; exit 1; }
    "${apt[@]}" update
    for package in "${missing[@]}"; do
        mkdir "$state/$package"
        # Not the whole package: some mirrors leave out the authors' signatures, and apt has checked the files anyway.
        "${apt[@]}" source --print-uris "$package" | tr -d "'" | while read -r address file _ hash; do
            [[ $file != *.@(orig|debian).tar.* || $file == *.asc ]] || /usr/lib/apt/apt-helper -qq \
                -o APT::Sandbox::User=root download-file "$address" "$state/$package/$file" "$hash"
        done
        unpack_source "$state/$package"
        mv "$state/$package/tree" "$sources/$package"
    done
    rm -rf "$state"
}

# The libraries that the game links on every system.
game_sources() { debian_sources bookworm libsdl2 libsdl2-mixer mpg123 imgui zlib libpng1.6 libzip libzstd fmtlib; }

# build_libraries CACHE CONFIGURE...: builds cmake/ports into CACHE/libraries, with a command such as `cmake`.
build_libraries() {
    # From a copy, since CMake ties a build to the place of its recipe.
    mkdir -p "$1/recipe" && cp cmake/ports/* "$1/recipe"
    "${@:2}" -S "$1/recipe" -B "$1/building" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
        -DSOURCES="$sources" -DCMAKE_INSTALL_PREFIX="$1/libraries" >/dev/null
    cmake --build "$1/building" --parallel "$(getconf _NPROCESSORS_ONLN)"
    cmake --install "$1/building" >/dev/null
}

# recipe_mark FILE...: what tells whether a cache was made by this checkout's recipe.
recipe_mark() { cat cmake/ports/* "$@" | cksum; }
