#pragma once

#include <deque>

#include "game/client/session/game.hpp"
#include "game/net/link.hpp"
#include "game/net/messages.hpp"

namespace scorchcore::client {

/// A game with other machines, from its lobby to its end, as the host or as a guest. It keeps real time.
class NetworkGame : public Driver {
public:
    struct ChatLine {
        net::Chat chat;
        double at = 0;  ///< On the clock of now().
    };

    explicit NetworkGame(Game& game);

    virtual bool is_host() const = 0;
    virtual const net::Roster& roster() const = 0;
    /// Its number is 0 until there is one.
    virtual const net::Offer& offer() const = 0;
    /// `no_person` for a guest that has yet to be let in.
    virtual net::PersonId self() const = 0;
    virtual void request(const net::Request& request) = 0;
    virtual void say(const std::string& text) = 0;
    /// Whether ticks are being played, or are about to be.
    virtual bool has_begun() const = 0;
    /// What it is waiting for, to be shown; empty if nothing.
    virtual std::string hold_up() const = 0;

    /// The latest lines, the oldest first.
    const std::deque<ChatLine>& chat() const { return chat_; }
    /// Seconds on a steady clock.
    static double now();

    double pass_time(double seconds) override;
    void await_tick() override;
    void leave() override;
    std::optional<std::string> run(const Command& command) override;
    void report(Json& state) const override;

    /// Loads a session into the game. A window does that behind its progress bar.
    std::function<void(SessionConfig)> start;
    /// Whether chat and news are printed too.
    bool prints_chat = false;
    /// If it is set, it is asked before each tick that is waited for, and ends the game.
    std::function<bool()> is_interrupted;

protected:
    void hear(std::vector<net::Chat> lines);
    /// After each tick of the rules.
    void note_tick();
    /// Time spent loading is neither played nor counted as a stall.
    void reset_clock();
    /// Saves an unfinished game, once. True if there is a save of it.
    bool keep_save();
    virtual net::Traffic traffic() const = 0;

    Game& game_;
    int resyncs_ = 0;

private:
    std::deque<ChatLine> chat_;
    double played_to_;
    std::optional<double> ticked_at_;
    double longest_stall_ = 0;
    std::optional<int> saved_tick_;
};

/// Where a network game is saved when it is left unfinished.
std::filesystem::path network_save_file();
/// That game, with its level. Throws Error.
SessionConfig read_network_save();

}  // namespace scorchcore::client
