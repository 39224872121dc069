#pragma once

// How far a mission has come. It is part of a mode's state, and knows the mode only as a MissionFacts and a
// MissionHands.

#include <array>
#include <vector>

#include "game/mission/script.hpp"
#include "game/sim/archive.hpp"
#include "game/sim/outcome.hpp"

namespace scorchcore {

enum class ObjectiveStatus : std::uint8_t { waiting, active, done, failed };
inline constexpr std::array objective_status_names{"waiting", "active", "done", "failed"};

/// Names that end in `_at` hold a value of `tick`, or -1 for never. A new field must also be handed over in transfer().
struct MissionProgress {
    struct Goal {
        ObjectiveStatus status = ObjectiveStatus::waiting;
        int shown_at = -1;
        int ended_at = -1;
    };
    struct Rule {
        bool was_true = false;
        bool is_spent = false;  ///< Its condition has been true, and it does not repeat.
        int fired_at = -1;      ///< For the first time.
    };
    struct Due {
        int at = 0;
        std::uint32_t trigger = 0;
    };
    /// A step that says something.
    struct Message {
        int at = 0;
        std::uint32_t step = 0;
    };

    int tick = 0;  ///< The mission's own clock, which starting at a later objective puts forward.
    std::vector<Goal> goals;
    std::vector<Rule> rules;
    std::vector<double> counters;
    std::vector<Due> due;           ///< Triggers that wait out their delay, the soonest first.
    std::vector<Message> messages;  ///< The last hundred.
    std::uint32_t next_judged = 0;  ///< The objective or trigger at which a tick's work ran out.
    int checkpoint_at = -1;
    int music = -1;  ///< The step that last chose it.
    Outcome outcome = Outcome::playing;
    int losing_step = -1;  ///< The `lose` that ended it.
};

/// What a mission asks of the game.
class MissionFacts {
public:
    struct Tally {
        bool is_dead = false;  ///< All of it has spawned and died, or been taken, or fallen.
        float standing = 1;    ///< The share of it that has not.
        float health = 1;      ///< The share of its health that is left.
    };

    virtual ~MissionFacts() = default;
    /// `who` is null for the players.
    virtual bool is_inside(const Named* who, const ZoneShape& zone) const = 0;
    virtual Tally tally(const Named& named) const = 0;
};

/// What a mission does to the game.
class MissionHands {
public:
    virtual ~MissionHands() = default;
    /// For the steps `spawn`, `order`, `clip`, `give`, `repair`, `destroy` and `set`, by their index.
    virtual void carry_out(std::uint32_t step) = 0;
    /// Makes a test of kind `enter`, `dead`, `destroyed` or `health` true by force.
    virtual void force(const MissionScript::Test& test) = 0;
};

MissionProgress start_mission(const MissionScript& script);

bool holds(const MissionScript& script, const MissionProgress& progress, const MissionFacts& facts,
           const MissionScript::Test& test);

/// Plays one tick: judges the objectives, and then the triggers in their order, each of which sees what the earlier
/// ones did. A tick does only so much, and the next goes on from there.
void advance(const MissionScript& script, MissionProgress& progress, const MissionFacts& facts, MissionHands& hands);

/// Brings a mission that has just begun to where that objective is shown, as if those before it had been done.
void skip_to(const MissionScript& script, MissionProgress& progress, const MissionFacts& facts, MissionHands& hands,
             std::size_t objective);

/// Whether a trigger has fired, and if not, what it waits for.
std::string explain_trigger(const MissionScript& script, const MissionProgress& progress, const MissionFacts& facts,
                            std::size_t trigger);

/// The ids of the triggers that have fired, in the order in which they first did.
std::vector<std::string> fired_triggers(const MissionScript& script, const MissionProgress& progress);

void transfer(Archive& archive, MissionProgress& progress, const MissionScript& script);

}  // namespace scorchcore
