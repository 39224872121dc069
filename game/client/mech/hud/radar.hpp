#pragma once

#include "game/mech/arena.hpp"

namespace scorchcore::client {

class Hud;

/// What the radar shows, on a disc of radius 1 with y down and the player's heading up.
struct RadarPicture {
    struct Patch {
        std::vector<glm::vec2> corners;  ///< Convex.
        float brightness = 1;            ///< 1 well above the player, 0 well below.
    };
    struct Blip {
        glm::vec2 position{0};  ///< On the rim for one that is out of range.
        float brightness = 1;
        bool in_range = true;
        float size = 3;  ///< Its radius on the HUD.
        bool is_ally = false;
        std::optional<glm::vec3> color;  ///< A player's own.
    };
    /// A place that matters to the mission.
    struct Mark {
        glm::vec2 position{0};  ///< On the rim for one that is out of range.
        glm::vec3 color{1};
        float size = 1;
    };

    std::vector<Patch> water;
    std::vector<Patch> rubble;
    std::vector<Patch> buildings;  ///< With the decks of bridges; low before high.
    std::vector<Blip> enemies;
    std::vector<Mark> marks;
    std::vector<std::pair<glm::vec2, glm::vec2>> barrier;
    glm::vec2 north{0, -1};
};

class Radar {
public:
    explicit Radar(const Level& level);

    /// As seen from `eye`, facing `yaw`.
    RadarPicture scan(const mech::Arena& arena, const mech::State& state, glm::vec3 eye, float yaw,
                      mech::Actor own = mech::first_player) const;

private:
    const Level& level_;
    /// Each building's footprint, cut into triangles when it first comes into range.
    mutable std::vector<std::vector<glm::dvec2>> triangles_;
    std::vector<glm::dvec2> water_;  ///< The triangles of all lakes and rivers.
};

void draw_radar(const RadarPicture& picture, Hud& hud, glm::vec3 hud_color, glm::vec3 enemy_color);

}  // namespace scorchcore::client
