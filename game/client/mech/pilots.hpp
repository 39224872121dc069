#pragma once

#include "game/client/mech/prediction.hpp"
#include "game/client/session/mode.hpp"
#include "game/mech/bot/bot.hpp"

namespace scorchcore::client {

/// Those who steer mechs from this machine: its own player, and the bots that hold seats.
class Pilots {
public:
    Pilots(Role role, std::uint64_t seed) : role_(role), seed_(seed) {}

    /// None for somebody who only watches.
    std::optional<std::size_t> seat() const { return seat_; }
    void take_seat(std::optional<std::size_t> seat, const mech::State& state);
    /// Yaw and pitch. They answer the mouse at once, and the state follows.
    glm::dvec2 view() const { return view_; }
    void look(glm::dvec2 view) { view_ = view; }
    /// For the next input.
    void select(mech::WeaponId weapon) { selected_ = weapon; }
    /// Whether the bot plays in the player's place.
    bool is_bot_on() const { return bot_.has_value(); }
    void set_bot(bool is_on, const mech::Arena& arena);

    /// The player's own, and in a fight without a network the bots' for all other seats. The state is left as it was.
    net::SeatInputs read(const TickInput& input, const Settings& settings, const mech::Arena& arena,
                         mech::State& state);
    net::SeatInput stand_in(std::size_t seat, const mech::Arena& arena, const mech::State& state);
    /// Works out the bots' routes now, which in a town would hold up the tick in which the first is needed.
    void prepare_bots(const mech::Arena& arena) { navigation_ = mech::player_navigation(arena); }
    /// For a state that does not follow from the last.
    void forget_plans();

    /// Hands over what decides the next inputs.
    void transfer(Archive& archive, const mech::State& state);

    Prediction prediction;

private:
    mech::Bot new_bot(std::size_t seat) const { return mech::Bot(seed_, navigation_, seat); }

    Role role_;
    std::uint64_t seed_;
    std::optional<std::size_t> seat_;
    glm::dvec2 view_{0};
    std::optional<mech::WeaponId> selected_;
    std::shared_ptr<const Navigation> navigation_;
    std::optional<mech::Bot> bot_;
    std::array<std::optional<mech::Bot>, most_seats> stand_ins_;
};

}  // namespace scorchcore::client
