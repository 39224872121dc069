#pragma once

#include "formats/json.hpp"
#include "game/client/session/script.hpp"
#include "game/sim/saved_game.hpp"

namespace scorchcore::client {

class Session;

/// Where a session's ticks come from, when that is not this machine's controls alone: a network game, or a replay.
class Driver {
public:
    virtual ~Driver() = default;

    /// Between ticks, whether or not there is a session. It may start one. Throws Error.
    virtual void poll() {}
    /// The seconds of play that pass in a frame of that length.
    virtual double pass_time(double seconds) = 0;
    /// Returns when the next tick is due.
    virtual void await_tick() {}
    /// Called 60 times in a second of play. It may play no tick of the rules, or several.
    virtual void tick(Session& session) = 0;
    /// Why no more ticks will come; empty while they may.
    virtual std::string ending() const { return {}; }
    /// Before the game in play is left for good.
    virtual void leave() {}

    /// Why the state may not be changed from here; empty if it may.
    virtual std::string refusal() const { return {}; }
    /// Throws Error for a saved game that does not suit those who are playing.
    virtual void check_loading(const SavedGame& /*saved*/) const {}
    /// Goes straight to a tick of the rules. False if it cannot do that for any. Throws Error.
    virtual bool seek(int /*rules_tick*/) { return false; }
    /// Runs a console command of its own, and gives what that prints. Nothing for one that it has no use for.
    virtual std::optional<std::string> run(const Command& /*command*/) { return std::nullopt; }
    /// Adds to what the `state` command prints.
    virtual void report(Json& /*state*/) const {}
};

}  // namespace scorchcore::client
