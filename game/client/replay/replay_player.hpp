#pragma once

#include "game/client/session/game.hpp"

namespace scorchcore::client {

/// Plays a replay's inputs through the rules. Wherever those give another state than the one that was recorded, as
/// they do once they have been changed, it goes on from the recorded one.
class ReplayPlayer final : public Driver {
public:
    /// `file` names it in errors.
    ReplayPlayer(Game& game, net::Replay replay, std::filesystem::path file);

    /// What starts its session, on the level that it holds. Throws Error.
    SessionConfig config() const;
    /// The same on a level that is at hand.
    SessionConfig config(SessionConfig played) const;

    const net::ReplayHeading& heading() const { return replay_.heading; }
    /// The ticks before the one that is shown.
    net::Serial position() const { return replay_.stretches[stretch_].first + static_cast<net::Serial>(played_); }
    bool is_at_end() const { return position() == heading().ticks; }
    /// Throws Error, as does playing, where the replay is damaged.
    void go_to(net::Serial position);

    void poll() override;
    double pass_time(double seconds) override { return is_paused || is_at_end() ? 0 : seconds * speed; }
    void tick(Session& session) override;
    std::string ending() const override { return is_at_end() ? "the replay has ended" : ""; }
    std::string refusal() const override { return "a replay cannot be changed"; }
    bool seek(int rules_tick) override;

    bool is_paused = false;
    double speed = 1;

private:
    /// The first that has ticks.
    std::size_t first_stretch() const;
    void go_to(std::size_t stretch, int ticks);
    /// With `restores` false the session already has the stretch's state.
    void enter(std::size_t stretch, bool restores);
    void play_next(Session::Hearing hearing);

    Game& game_;
    net::Replay replay_;
    std::filesystem::path file_;
    std::size_t stretch_;
    int played_ = 0;                                       ///< Of its ticks.
    std::optional<std::vector<net::TickRecord>> records_;  ///< Of that stretch, once they are needed.
    bool has_chosen_seat_ = false;
};

/// Plays the bots' game that `game` has just started, as fast as it goes, until a moment after it is decided or for
/// `most_ticks`. `keeps_on` hears the ticks so far, and may cut it short.
net::Replay record_bots(Game& game, int most_ticks, const std::function<bool(int)>& keeps_on);

}  // namespace scorchcore::client
