// Writes the shipped maps: districts from the editor's generator, on ground and with enemies laid out in maps.cpp.

#include <cstdio>

#include "assets/source/maps/garrison.hpp"
#include "editor/playtest/survey/survey.hpp"

int main(int argc, char** argv) {
    using namespace scorchcore;
    if (argc != 2) {
        std::fputs("usage: make-maps ASSETS_FOLDER\n", stderr);
        return 2;
    }
    try {
        const std::filesystem::path assets = argv[1];
        for (maps::Map& map : maps::shipped_maps(rigs_from({{assets}}))) {
            mend_tactical_faults(map.level);
            write_level(assets / "levels" / (map.stem + ".level.json"), map.level);
        }
        for (maps::Map& map : maps::shipped_battlefields()) {
            write_level(assets / "battlefields" / (map.stem + ".level.json"), map.level);
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "make-maps: %s\n", error.what());
        return 1;
    }
}
