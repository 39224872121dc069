#pragma once

#include "game/mech/arena.hpp"

// What a player must do next for an objective. The HUD marks it, and the bot does it.
namespace scorchcore::mech {

struct Task {
    enum class Kind : std::uint8_t { go, kill, demolish, escort, defend };

    Kind kind = Kind::go;
    std::uint32_t subject = no_subject;  ///< An index into the script's cast.
    glm::vec3 position{0};
};

/// For a player at `from`. Where an objective waits for a trigger, it is what that waits for. Nothing for one that is
/// over, or only needs time.
std::optional<Task> task_for(const Arena& arena, const State& state, std::size_t objective, glm::vec3 from);

/// What an objective fails by losing: its index in the script's cast.
std::optional<std::uint32_t> ward_of(const MissionScript& script, std::size_t objective);

/// The task that leads on to winning.
std::optional<Task> next_task(const Arena& arena, const State& state, glm::vec3 from);

}  // namespace scorchcore::mech
