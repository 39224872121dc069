#pragma once

#include "game/client/network/network_game.hpp"
#include "game/net/client.hpp"
#include "game/net/slack.hpp"

namespace scorchcore::client {

struct JoinOptions {
    net::Address address;
    std::string name;
    std::string password;
    bool only_watches = false;
};

class JoinedGame final : public NetworkGame {
public:
    /// Throws Error for an address that names no machine. Any other failure shows in parting().
    JoinedGame(Game& game, JoinOptions options);

    /// From 0 to 1, while the level is on its way.
    std::optional<double> level_share() const;
    /// Why the connection has ended, once all that came over it has been played; empty until then.
    const std::string& parting() const { return parting_; }
    /// Whether an unfinished game was saved then.
    bool has_kept_save() const { return has_kept_save_; }
    const JoinOptions& options() const { return options_; }

    bool is_host() const override { return false; }
    const net::Roster& roster() const override { return roster_; }
    const net::Offer& offer() const override { return client_->offer(); }
    net::PersonId self() const override { return self_; }
    void request(const net::Request& request) override { client_->post(request); }
    void say(const std::string& text) override { client_->post(net::Chat{"", text}); }
    bool has_begun() const override { return has_begun_; }
    std::string hold_up() const override;

    void poll() override;
    void tick(Session& session) override;
    std::string ending() const override;
    std::string refusal() const override { return "only the host may do that in a network game"; }
    std::optional<std::string> run(const Command& command) override;

private:
    net::Traffic traffic() const override { return client_->traffic(); }
    void connect(double patience);
    void receive();
    void fetch_level();
    void enter_game();
    /// Loads the snapshot that is due, if there is one.
    void take_snapshot(Session& session);
    /// False if it has not arrived.
    bool play_next(Session& session, Session::Hearing hearing);
    void play_ticks(Session& session);
    void part_if_over();

    JoinOptions options_;
    std::optional<net::Client> client_;
    net::Roster roster_;  ///< It outlasts a connection.
    net::PersonId self_ = net::no_person;
    bool is_reconnecting_ = false;
    std::string parting_;
    bool has_kept_save_ = false;

    std::uint32_t offer_seen_ = 0;
    std::optional<std::filesystem::path> level_;  ///< Of that offer, once it is here. Empty for a mode's own ground.
    std::optional<std::uint32_t> game_number_;
    bool is_in_game_ = false;  ///< Over this connection.
    bool has_begun_ = false;
    net::Slack slack_;
    int ticks_dry_ = 0;
    bool is_catching_up_ = false;

    int differed_at_ = 0;                            ///< The tick of the rules at which the hashes first differed.
    std::map<net::Serial, std::string> own_states_;  ///< While a repair is awaited, wherever the host took a snapshot.
};

}  // namespace scorchcore::client
