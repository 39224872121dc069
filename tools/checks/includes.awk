# Refuses each include that folders.txt does not allow.
# usage: awk -f includes.awk folders.txt SOURCE...

BEGIN {
    # The headers of each library that folders.txt can name.
    headers["assimp"] = "^assimp/"
    headers["benchmark"] = "^benchmark/"
    headers["bullet"] = "^bt[A-Z]"
    headers["bzip2"] = "^bzlib\\.h"
    headers["cli11"] = "^CLI/"
    headers["draco"] = "^draco/"
    headers["embree"] = "^embree3/"
    headers["enet"] = "^enet/"
    headers["expat"] = "^expat\\.h"
    headers["fast_float"] = "^fast_float/"
    headers["gdal"] = "^(gdal|ogr_|cpl_)"
    headers["geos"] = "^geos_c"
    headers["glad"] = "^glad/"
    headers["gtest"] = "^gtest/"
    headers["imgui"] = "^imgui"
    headers["meshoptimizer"] = "^meshoptimizer"
    headers["mixer"] = "^SDL_mixer"
    headers["nlohmann"] = "^nlohmann/"
    headers["os"] = "^(sys/|mach-o/|(unistd|fcntl|poll|spawn|malloc|crt_externs|windows|io|psapi|share|cxxabi)\\.h)"
    headers["png"] = "^png\\.h"
    headers["protozero"] = "^protozero/"
    headers["pugixml"] = "^pugixml"
    headers["rapidcheck"] = "^rapidcheck"
    headers["sdl"] = "^SDL(_[a-ln-z][a-z]*)?\\.h"
    headers["squish"] = "^squish"
    headers["stb"] = "^stb_"
    headers["webp"] = "^webp/"
    headers["xxhash"] = "^xxhash"
    headers["zip"] = "^zip\\.h"
    headers["zlib"] = "^zlib\\.h"
    headers["zstd"] = "^zstd\\.h"
}

function refuse(cause) {
    print FILENAME ":" FNR ": " cause
    failed = 1
}

function folder_of(path) {
    sub(/\/?[^\/]*$/, "", path)
    return path
}

FILENAME == "folders.txt" {
    if ($0 !~ /^[a-z]/) next
    split($0, columns, ":")
    libraries[$1] = columns[3]
    allowed[$1, $1] = 1
    count = split(columns[2], named, " ")
    for (i = 1; i <= count; i++) {
        if (!(named[i] in libraries)) refuse(named[i] " must stand above " $1)
        for (other in libraries) if ((named[i], other) in allowed) allowed[$1, other] = 1
    }
    next
}

FNR == 1 {
    folder = folder_of(FILENAME)
    if (folder != "formats" && !(folder in libraries)) refuse("its folder is not in folders.txt")
}

/^ *# *include "/ {
    split($0, quoted, "\"")
    other = folder_of(quoted[2])
    if (other != "formats" && !((folder, other) in allowed)) refuse("folders.txt does not let " folder " include " quoted[2])
}

/^ *# *include </ {
    split($0, bracketed, /[<>]/)
    header = bracketed[2]
    if (header ~ /^([a-z_]+$|glm\/|fmt\/|formats\/)/) next
    count = folder in libraries ? split(libraries[folder], named, " ") : 0
    for (i = 1; i <= count; i++) if (header ~ headers[named[i]]) next
    refuse("folders.txt does not let " folder " include <" header ">")
}

END { exit failed }
