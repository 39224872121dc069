#pragma once

#include <string>

#include "formats/level.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {

/// The frozen sample that uses every key of a mission.
inline std::filesystem::path town_hall_file() {
    return source_folder() / "tests/samples/level-2-mission/town-hall.level.json";
}

/// A flat level 800 m across with those keys. It has the zones "west" and "east", 100 m to either side of the origin.
inline Level mission_level(const std::string& keys) {
    return parse_level(
        R"({"format": "scorchcore-level", "version": 2, "bounds": {"min": [-400, -400, 0], "max": [400, 400, 200]},
        "zones": [{"id": "west", "outline": [[-120, -20], [-80, -20], [-80, 20], [-120, 20]]},
                  {"id": "east", "outline": [[80, -20], [120, -20], [120, 20], [80, 20]]}], )" +
            keys + "}",
        {});
}

}  // namespace scorchcore::test
