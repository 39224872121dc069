#pragma once

#include <deque>
#include <map>

#include <glm/vec2.hpp>

#include "game/engine/input_controls.hpp"

namespace scorchcore {

/// The controls of each of a mode's actions, by the action's index.
using Bindings = std::vector<std::vector<Control>>;

/// What the player did during one tick.
struct TickInput {
    struct Action {
        float value = 0;       ///< 0 to 1. A press that is already over still counts for one tick.
        bool pressed = false;  ///< It began in this tick.

        bool held() const { return value >= 0.5f; }
    };

    std::vector<Action> actions;
    std::vector<glm::ivec2> mouse;  ///< Each movement, in raw counts; y is down.
};

/// Turns events into actions tick by tick, by the time at which they happened, so that neither the frame rate nor the
/// length of a press changes what the rules are given.
class InputTimeline {
public:
    /// Also releases every control.
    void bind(Bindings bindings);
    /// `time` is in ticks of play, and never falls.
    void feed(const SDL_Event& event, double time);
    /// Holds an action down or lets it go, whatever the controls do.
    void force(std::size_t action, bool down);
    /// For a pause or a loss of focus, after which releases would not arrive.
    void release_controls();

    /// Takes what happened up to `time`. A second press of one action waits for the next tick.
    TickInput take(double time);
    /// Movements that no tick has taken yet. The view can show them at once.
    std::vector<glm::ivec2> pending_mouse() const;

private:
    struct Entry {
        double time = 0;
        std::optional<ControlChange> change;
        glm::ivec2 mouse{0};
    };
    struct ActionState {
        bool forced = false;
        int presses = 0;  ///< Not yet taken.
    };

    float value_of(std::size_t action) const;
    void apply(ControlChange change);

    Bindings bindings_;
    std::vector<ActionState> actions_;
    std::map<Control, float> controls_;
    std::deque<Entry> entries_;
};

}  // namespace scorchcore
