// Writes the maps for artillery. The mech's missions have no other source than their level files.

#include <cstdio>

#include "assets/source/maps/battlefields.hpp"

int main(int argc, char** argv) {
    using namespace scorchcore;
    if (argc != 2) {
        std::fputs("usage: make-maps ASSETS_FOLDER\n", stderr);
        return 2;
    }
    try {
        const std::filesystem::path assets = argv[1];
        for (maps::Map& map : maps::shipped_battlefields()) {
            write_level(assets / "battlefields" / (map.stem + ".level.json"), map.level);
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "make-maps: %s\n", error.what());
        return 1;
    }
}
