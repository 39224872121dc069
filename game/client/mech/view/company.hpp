#pragma once

#include <deque>

#include "game/client/effects/effects.hpp"
#include "game/engine/audio.hpp"
#include "game/mech/state.hpp"

namespace scorchcore::client {

/// The mech's seats begin with blue, since red is the enemy's.
inline constexpr std::size_t first_mech_style = 1;

inline const SeatStyle& mech_style(std::size_t seat) {
    return seat_styles.at((first_mech_style + seat) % most_seats);
}

/// Their team's, or else their seat's.
glm::vec3 color_of(const mech::State& state, std::size_t seat);

/// What the view remembers of all the players in a fight.
class Company {
public:
    struct Member {
        std::string name;
        float legs = 0;    ///< The yaw that they face.
        float stride = 0;  ///< Loops of the walk so far.
        float pace = 0;    ///< Loops in the last tick.
        int fired_at = mech::long_ago;
        int hit_at = mech::long_ago;
    };

    /// A line of who fell, or came back.
    struct News {
        std::string text;
        int tick = 0;
    };

    /// Names that it has not been given are their seats' own.
    std::string name_of(std::size_t seat) const {
        return members[seat].name.empty() ? mech_style(seat).name : members[seat].name;
    }
    /// The last that was played.
    int tick() const { return tick_; }
    /// After each tick: moves the legs, and adds the thrusters and the steps of all but the one whose cockpit is shown.
    void follow(const mech::State& state, mech::Actor shown, Effects& effects, Audio& audio);
    void note(const mech::State& state, const mech::Event& event);

    std::array<Member, most_seats> members;
    std::deque<News> news;

private:
    int tick_ = 0;
};

}  // namespace scorchcore::client
