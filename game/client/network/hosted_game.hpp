#pragma once

#include "game/client/network/network_game.hpp"
#include "game/net/host.hpp"

namespace scorchcore::client {

struct HostOptions {
    net::Address address;
    std::string name;  ///< Empty for a server, which has no player of its own.
    std::string password;
    /// Play starts by itself when so many people are in, the host included; 0 leaves it to the lobby.
    int people = 0;
    bool plays_for_ever = false;  ///< The game starts again after it ends, and when everybody has long gone.
};

class HostedGame final : public NetworkGame {
public:
    enum class Seats : std::uint8_t { anew, as_they_are };

    /// It listens from now on. Throws Error.
    HostedGame(Game& game, HostOptions options);

    /// Ends any game in play, and offers that one in the lobby. Throws Error, and then changes nothing.
    void make_offer(SessionConfig config, Seats seats = Seats::anew);
    /// The same with the last offer, and a new seed.
    void return_to_lobby();
    /// At the next poll() at which everybody has the level.
    void start_soon() { starts_soon_ = true; }
    /// At the next poll(). Those who lack the level join later.
    void start_now() { starts_now_ = true; }
    void remove(net::PersonId id) { host_->remove(id); }
    /// The level that was offered, where the host keeps it. A copy is played.
    const std::filesystem::path& chosen_file() const { return chosen_file_; }
    const HostOptions& options() const { return options_; }

    bool is_host() const override { return true; }
    const net::Roster& roster() const override { return host_->roster(); }
    const net::Offer& offer() const override { return host_->offer(); }
    net::PersonId self() const override { return net::host_person; }
    void request(const net::Request& request) override { host_->request(request); }
    void say(const std::string& text) override { host_->say(text); }
    bool has_begun() const override { return roster().is_in_play && has_begun_; }
    std::string hold_up() const override;

    void poll() override;
    void tick(Session& session) override;
    void check_loading(const SavedGame& saved) const override;
    std::optional<std::string> run(const Command& command) override;

private:
    net::Traffic traffic() const override { return host_->traffic(); }
    bool is_due_to_start() const;
    bool is_due_to_restart();
    void start_play();
    /// Tells the rules of names and teams that have changed, and of new seats.
    void follow_roster(Session& session);
    void share(const Session& session, bool is_jump);
    void play_tick(Session& session);

    HostOptions options_;
    std::optional<net::Host> host_;
    SessionConfig config_;  ///< With the level as the others get it.
    std::filesystem::path chosen_file_;
    std::string pack_;
    bool starts_soon_ = false;
    bool starts_now_ = false;
    bool has_begun_ = false;
    double loaded_at_ = 0;
    double peopled_at_ = 0;                         ///< When somebody was last there.
    int edition_ = 0;                               ///< The session's, when `seated_` was true of it.
    std::vector<std::vector<std::string>> seated_;  ///< The last order for each seat.
};

}  // namespace scorchcore::client
