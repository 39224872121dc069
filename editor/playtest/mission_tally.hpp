#pragma once

#include "editor/playtest/playtest.hpp"
#include "game/mech/arena.hpp"

namespace scorchcore {

/// How far the runs of a playtest came with a mission.
class MissionTally {
public:
    /// Without a script it does nothing. The script must outlive it.
    explicit MissionTally(const MissionScript* script);

    /// `has_died` tells a death from a mission that failed.
    void add(const MissionProgress& progress, Outcome outcome, bool has_died, glm::vec3 last_place);
    void report(Playtest& test) const;

private:
    struct Stage {
        ObjectiveTimeline timeline;
        std::vector<float> starts;
        std::vector<float> lengths;
        std::vector<glm::vec3> deaths;
        std::vector<glm::vec3> stalls;
    };

    const MissionScript* script_;
    std::vector<Stage> stages_;
    std::vector<bool> has_fired_;
};

}  // namespace scorchcore
