#pragma once

#include "game/mech/arena.hpp"

// A mission, as the mech's rules play it.
namespace scorchcore::mech {

/// Answers a mission's questions about a fight. The arena must have a script.
class FightFacts final : public MissionFacts {
public:
    FightFacts(const Arena& arena, const State& state) : arena_(arena), state_(state) {}

    bool is_inside(const Named* who, const ZoneShape& zone) const override;
    Tally tally(const Named& named) const override;

private:
    const Arena& arena_;
    const State& state_;
};

/// The rules with one of them changed, as a mission's `set` does it. Throws Error for a rule that does not exist, that
/// names a file or that shapes a body, and for a value that does not fit.
Rules with_rule_set(const Rules& rules, const std::string& name, const Json& value);

/// Makes the state's `arena` anew, from its `settings`.
void apply_settings(const Arena& arena, State& state);

/// For a fight that has just begun.
void skip_to_objective(const Arena& arena, State& state, std::size_t objective);

/// The point of a building, a prop or a bridge that still stands and is nearest to `from`, a little inside it, and
/// about `above` metres up.
std::optional<glm::vec3> nearest_standing(const World& world, const MissionScript::Role& role, glm::vec3 from,
                                          float above);

/// Why the fight was lost, in the mission's words; empty if the players were destroyed.
std::string cause_of_loss(const Arena& arena, const State& state);

/// Calls `visit(actor)` for the enemies and allies that have a name, whether or not they are alive.
template <typename Visit>
void each_actor(const Arena& arena, const Named& named, Visit visit) {
    for (const std::uint32_t spawn : named.spawns) {
        if (arena.slots[spawn].kind == SpawnSlot::Kind::actor) visit(static_cast<Actor>(arena.slots[spawn].index));
    }
}

}  // namespace scorchcore::mech
