#include "game/client/network/joined_game.hpp"

#include <fmt/core.h>

#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "game/client/modes/modes.hpp"
#include "game/client/network/desync_report.hpp"
#include "game/content/packs/packed_level.hpp"
#include "game/net/snapshot.hpp"

namespace scorchcore::client {
namespace {

using Status = net::Client::Status;

// Seconds that it tries to reach the host: at first, and after the connection has broken.
constexpr double first_patience = 10;
constexpr double second_patience = 3;

/// With more ticks waiting than this it is catching up, which it does in silence, and stops at the cushion.
constexpr std::size_t far_behind = 45;
constexpr std::size_t cushion = 4;
/// Seconds of catching up in one tick of the clock, so that the window stays alive.
constexpr double longest_effort = 0.02;

const std::filesystem::path hosts_state = "the host's state";

}  // namespace

JoinedGame::JoinedGame(Game& game, JoinOptions options) : NetworkGame(game), options_(std::move(options)) {
    if (options_.address.host.empty()) options_.address.host = "127.0.0.1";
    connect(first_patience);
}

void JoinedGame::connect(double patience) {
    auto link = net::connect_to(options_.address, patience);
    // The host may have put a number after the name, and knows this player by that too.
    const net::Person* const known = roster_.find(self_);
    client_.emplace(std::move(link), net::Hello{net::game_version(), known ? known->name : options_.name,
                                                options_.password, options_.only_watches});
    offer_seen_ = 0;
    is_in_game_ = false;
}

std::optional<double> JoinedGame::level_share() const {
    return offer_seen_ > 0 && !level_ ? std::optional(client_->level_share()) : std::nullopt;
}

std::string JoinedGame::hold_up() const {
    if (is_reconnecting_) return "The connection has broken. Trying to get back in";
    if (self_ == net::no_person) return "Connecting to " + options_.address.text();
    if (!roster_.is_in_play) return "";
    if (!is_in_game_) return level_ ? "Joining the game in play" : "";
    if (!has_begun_) return "Waiting for the others to load";
    return ticks_dry_ > ticks_per_second ? "Waiting for the host" : "";
}

std::string JoinedGame::ending() const {
    return parting_.empty() && !roster_.is_in_play ? "the host has gone back to the lobby" : parting_;
}

void JoinedGame::receive() {
    client_->receive();
    hear(client_->take_chat());
    if (client_->self() == net::no_person) return;
    self_ = client_->self();
    roster_ = client_->roster();
    is_reconnecting_ = false;
}

void JoinedGame::fetch_level() {
    const net::Offer& offered = offer();
    if (std::exchange(offer_seen_, offered.number) != offered.number) {
        is_in_game_ = false;
        level_ = offered.pack_size == 0 ? std::filesystem::path() : find_unpacked_level(offered.pack_hash);
        if (!level_) client_->post(net::Notice{net::Notice::Kind::wants_level, offered.number});
    } else if (const std::optional<std::string> pack = client_->take_level()) {
        level_ = unpack_level(*pack, "the host's level");
    } else {
        return;
    }
    if (level_) client_->post(net::Notice{net::Notice::Kind::has_level, offered.number});
}

void JoinedGame::enter_game() {
    const std::optional<net::Snapshot> snapshot = client_->take_snapshot();
    if (!snapshot || !level_) throw Error("its state came before its level");
    const std::string text = net::decompress(snapshot->bytes, net::largest_snapshot);
    if (std::exchange(game_number_, snapshot->game) == snapshot->game && game_.session()) {
        game_.session()->restore(text, hosts_state);
    } else {
        SessionConfig config = config_at_snapshot(mode_named(offer().mode), *level_, text, hosts_state);
        config.role = Role::guest;
        start(std::move(config));
    }
    game_.session()->mode().take_seats(roster_.seats_of(self_));
    client_->post(net::Notice{net::Notice::Kind::has_loaded, snapshot->game});
    is_in_game_ = true;
    has_begun_ = false;
    reset_clock();
}

void JoinedGame::part_if_over() {
    const Status status = client_->status();
    if (status <= Status::connected || !parting_.empty() || (is_in_game_ && game_.session() && client_->can_go_on()))
        return;
    if (status == Status::lost && self_ != net::no_person && !is_reconnecting_) {
        is_reconnecting_ = true;
        return connect(second_patience);
    }
    parting_ = status == Status::dismissed ? client_->reason()
               : self_ != net::no_person   ? "the host has left, or cannot be reached any more"
                                           : "no game answers at " + options_.address.text();
    has_kept_save_ = keep_save();
    if (prints_chat && self_ != net::no_person)
        hear({{"", fmt::format("The game is over: {}.{}", parting_,
                               has_kept_save_ ? " It is saved in " + network_save_file().string() : "")}});
}

void JoinedGame::poll() {
    receive();
    try {
        if (client_->status() == Status::connected) fetch_level();
        if (client_->has_new_game()) enter_game();
        has_begun_ |= is_in_game_ && client_->waiting() > 0;
        part_if_over();
    } catch (const Error& error) {
        is_in_game_ = false;
        client_->give_up(std::string("the host's game cannot be played: ") + error.what());
    }
    client_->flush();
}

void JoinedGame::take_snapshot(Session& session) {
    if (client_->has_new_game()) return;
    const bool is_repair = client_->awaits_repair();
    const net::Serial reached = client_->next_serial();
    const std::optional<net::Snapshot> snapshot = client_->take_snapshot();
    if (!snapshot) return;
    const std::string text = net::decompress(snapshot->bytes, net::largest_snapshot);
    if (is_repair) {
        ++resyncs_;
        game_.warn(report_desync(
            differed_at_, snapshot->serial == reached ? session.snapshot() : own_states_[snapshot->serial], text));
    }
    own_states_.clear();
    session.restore(text, hosts_state);
    session.mode().take_seats(roster_.seats_of(self_));
}

bool JoinedGame::play_next(Session& session, Session::Hearing hearing) {
    constexpr std::size_t most_own_states = 4;
    take_snapshot(session);
    // A snapshot may have brought the very tick that a script waits for.
    if (game_.wait_ends && game_.wait_ends()) return false;
    const net::Serial serial = client_->next_serial();
    const std::optional<net::TickRecord> record = client_->take_tick();
    if (!record) return false;
    if (client_->awaits_repair() && record->follows_snapshot && own_states_.size() < most_own_states)
        own_states_[serial] = session.snapshot();
    session.play(*record, hearing);
    note_tick();
    if (record->hash && !client_->awaits_repair() && record->hash != session.mode().hash()) {
        differed_at_ = session.mode().rules_tick();
        client_->ask_for_repair();
    }
    return !game_.wait_ends || !game_.wait_ends();
}

void JoinedGame::play_ticks(Session& session) {
    const std::size_t waiting = client_->waiting();
    ticks_dry_ = waiting == 0 ? ticks_dry_ + 1 : 0;
    if (waiting > far_behind || (is_catching_up_ && waiting > cushion)) {
        is_catching_up_ = true;
        for (const double deadline = now() + longest_effort; client_->waiting() > cushion && now() < deadline;) {
            if (!play_next(session, Session::Hearing::silent)) return;
        }
        is_catching_up_ = client_->waiting() > cushion;
    } else if (play_next(session, Session::Hearing::heard) && slack_.has_surplus(client_->waiting())) {
        slack_.note_gone();
        play_next(session, Session::Hearing::heard);
    }
}

void JoinedGame::tick(Session& session) {
    receive();
    if (is_in_game_ && has_begun_) {
        session.mode().take_seats(roster_.seats_of(self_));
        client_->add_input(session.read_controls());
        try {
            play_ticks(session);
        } catch (const Error& error) {
            is_in_game_ = false;
            client_->give_up(std::string("the host's game cannot be played: ") + error.what());
        }
        session.mode().predict(client_->unplayed(), game_.audio());
    }
    client_->send();
}

std::optional<std::string> JoinedGame::run(const Command& command) {
    if (lower_case(command.words[0]) != "corrupt") return NetworkGame::run(command);
    Session& session = game_.require_session();
    Json snapshot = parse_json(session.snapshot(), {});
    Json& random = snapshot["play"]["state"]["random"];
    random = hash_text(content_hash(json_line(random)));
    session.restore(json_line(snapshot), {});
    return "";
}

}  // namespace scorchcore::client
