#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "formats/level.hpp"
#include "game/sim/random.hpp"
#include "game/world/world.hpp"

namespace scorchcore {

/// A place in a town that a stage of a mission is about.
struct MissionSite {
    glm::vec3 spot{0};  ///< Open ground at it, or beside it.
    std::string name;   ///< As it reads in a sentence.
    std::string id;     ///< Of its building, if it is one.
};

/// Picks the places for one stage after another, on a tour round the town. It prefers what has a name.
class SiteFinder {
public:
    /// `spots` is open ground that is joined on foot, and is not empty. The level's buildings must have ids.
    SiteFinder(const Level& level, const World& world, std::span<const glm::vec3> spots, glm::vec2 start,
               Random& random);

    /// The far end of one.
    std::optional<MissionSite> bridge();
    MissionSite square();
    std::optional<MissionSite> landmark();
    /// One that a mech can bring down in a short while.
    std::optional<MissionSite> stronghold();
    /// Below 1 in a small level.
    float scale() const { return scale_; }

private:
    struct Candidate {
        glm::vec2 place;
        float worth = 0;  ///< In metres of detour.
        float reach = 0;  ///< How far from `place` open ground may be.
        std::string name;
        std::string id;
    };

    std::optional<MissionSite> choose(std::vector<Candidate> candidates);
    std::vector<Candidate> buildings(
        const std::function<std::optional<float>(const Building&, double area)>& worth) const;
    std::string street_near(glm::vec2 place) const;

    const Level& level_;
    const World& world_;
    std::span<const glm::vec3> spots_;
    glm::vec2 middle_{0};
    glm::vec2 radii_{0};
    float scale_ = 1;
    float bearing_ = 0;  ///< Of the last site, from the middle.
    float turn_ = 0;
    std::vector<glm::vec2> visited_;
    std::vector<std::string> used_names_;
};

}  // namespace scorchcore
