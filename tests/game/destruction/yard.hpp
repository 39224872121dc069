#pragma once

#include <algorithm>

#include "game/destruction/destruction.hpp"
#include "game/world/probe.hpp"

namespace scorchcore::test {

/// Flat, empty and 400 m across.
inline Level yard_level() {
    Level level;
    level.destruction = true;
    return level;
}

inline Building& add_box(Level& level, const std::string& id, glm::dvec2 min, glm::dvec2 max, double height,
                         double base = 0) {
    return level.buildings.emplace_back(Building{.info = {id},
                                                 .footprint = {min, {max.x, min.y}, max, {min.x, max.y}},
                                                 .base = base,
                                                 .height = height,
                                                 .style = "brick"});
}

inline Prop& add_prop(Level& level, const std::string& id, const std::string& model, glm::dvec3 position) {
    return level.props.emplace_back(
        Prop{.info = {id}, .model = "models/props/" + model + ".smf", .position = position});
}

/// A bridge from west to east along y = 0, whose middle 120 m are 12 m up.
inline void add_viaduct(Level& level) {
    level.streets.push_back(
        {.path = {{-120, 0}, {-60, 0}, {60, 0}, {120, 0}}, .width = 14, .bridge = true, .rises = {0, 12, 12, 0}});
}

inline double standing_of(const Destruction& destruction, const std::string& id) {
    const Json damaged = damaged_json(destruction);
    for (const Json& entry : *damaged.get_if<Json::Array>()) {
        const std::filesystem::path no_file;
        const JsonReader reader(entry, no_file);
        if (reader["id"].as<std::string>() == id) return reader["standing"].as<double>();
    }
    return 1;
}

/// A level's destruction, without a mode.
struct Yard {
    RigSource rigs = rigs_from(AssetPaths::for_level());
    World world;
    Destruction destruction;
    std::vector<Crush> crushes;
    int explosions = 0;

    explicit Yard(const Level& level)
        : world(make_world(level, rigs)),
          destruction(start_destruction(
              make_breakables(std::make_shared<const World>(world), level, rigs, AssetPaths::for_level()), world)) {}

    void step() {
        const Aftermath aftermath = advance(destruction, world);
        crushes.insert(crushes.end(), aftermath.crushes.begin(), aftermath.crushes.end());
        explosions += static_cast<int>(aftermath.blasts.size());
    }

    /// Plays it out.
    void blast(glm::vec3 center, float radius, float damage) {
        set_off(destruction, world, {center, radius, damage}, Shielding::by_walls);
        while (!is_settled(destruction)) step();
    }

    float top_at(glm::vec2 point) const { return probe(world, point).floors.front(); }
    double standing(const std::string& id) const { return standing_of(destruction, id); }
};

}  // namespace scorchcore::test
