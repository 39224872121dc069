#include "game/client/network/hosted_game.hpp"

#include <fmt/core.h>

#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "game/content/packs/packed_level.hpp"
#include "game/net/snapshot.hpp"

namespace scorchcore::client {
namespace {

/// Ticks between two hashes.
constexpr net::Serial hash_interval = 20;
/// Seconds that the first tick waits for others to load. Slower ones catch up.
constexpr double longest_loading = 15;
/// Seconds that a server leaves a finished game on show, and keeps an empty one for those who may come back.
constexpr int seconds_after_end = 15;
constexpr double seconds_left_empty = 300;

}  // namespace

HostedGame::HostedGame(Game& game, HostOptions options) : NetworkGame(game), options_(std::move(options)) {
    host_.emplace(net::listen_on(options_.address),
                  net::Host::Options{options_.name, options_.password, options_.address.port});
}

void HostedGame::make_offer(SessionConfig config, Seats seats) {
    const std::filesystem::path chosen = config.file;
    std::string pack;
    if (!config.generated) {
        pack = pack_level(config.level, config.file, !config.is_edited, config.styles);
        if (pack.size() > net::largest_shared_pack)
            throw Error(config.file, fmt::format("with its files it is above the limit of {} MiB for a network game",
                                                 net::largest_shared_pack >> 20));
        // The host plays what it sends, so nothing that packing leaves out can make the games differ.
        config.file = unpack_level(pack, config.file.empty() ? "the level" : config.file.parent_path());
        config.level = read_level(config.file);
        config.styles.clear();
        config.is_edited = false;
    }
    config.role = Role::host;
    const net::Table table = config.mode->table_of(config);
    const std::string& briefing = config.level.mission.briefing;
    const bool has_mission = !config.setup.find("rules") && !config.mode->about.has_setup_screen;
    const net::Offer offer{.mode = config.mode->about.name,
                           .title = title_of(config),
                           .rules = config.mode->rules_of(config, game_.settings()),
                           .briefing = has_mission && !briefing.empty() ? briefing : config.level.description};
    config_ = std::move(config);
    chosen_file_ = chosen;
    pack_ = std::move(pack);
    host_->make_offer(offer, pack_, seats == Seats::anew ? std::optional(table) : std::nullopt);
}

void HostedGame::return_to_lobby() {
    if (config_.saved.is_null()) ++config_.seed;
    host_->make_offer(offer(), pack_, std::nullopt);
}

std::string HostedGame::hold_up() const {
    return roster().is_in_play && !has_begun_ ? "Waiting for the others to load" : "";
}

bool HostedGame::is_due_to_start() const {
    const std::vector<net::Person>& people = roster().people;
    if (roster().is_in_play || offer().number == 0 || roster().table.seats.empty() || !roster().has_opponents())
        return false;
    if (starts_now_) return true;
    const auto is_in = [](const net::Person& person) { return person.has_level() && !person.only_watches; };
    return starts_soon_ ? std::ranges::all_of(people, &net::Person::has_level)
                        : options_.people > 0 && std::ranges::count_if(people, is_in) >= options_.people;
}

bool HostedGame::is_due_to_restart() {
    if (std::ranges::count(roster().people, false, &net::Person::is_away) > 0) peopled_at_ = now();
    return options_.plays_for_ever && roster().is_in_play &&
           (game_.session()->ticks_since_end() > seconds_after_end * ticks_per_second ||
            now() - peopled_at_ > seconds_left_empty);
}

void HostedGame::poll() {
    host_->receive(now());
    if (is_due_to_restart()) {
        game_.stop();
        return_to_lobby();
        starts_soon_ = !roster().people.empty();
    }
    if (is_due_to_start()) start_play();
    host_->send();
    hear(host_->take_chat());
}

void HostedGame::start_play() {
    starts_soon_ = starts_now_ = has_begun_ = false;
    start(config_);
    Session& session = *game_.session();
    seated_.clear();
    edition_ = session.edition();
    follow_roster(session);
    session.note_jump();
    session.take_jump();
    host_->begin(static_cast<std::uint32_t>(content_hash(fmt::format("{}", now())) >> 33));
    share(session, true);
    loaded_at_ = now();
    reset_clock();
}

void HostedGame::check_loading(const SavedGame& saved) const {
    const net::Table table = config_.mode->table_of(
        {.mode = config_.mode, .setup = saved.setup, .saved = saved.play, .saved_file = saved.file});
    if (!table.grows && table.seats.size() != roster().table.seats.size())
        throw Error(saved.file, fmt::format("it has {} players, and this game has {}", table.seats.size(),
                                            roster().table.seats.size()));
}

void HostedGame::follow_roster(Session& session) {
    if (std::exchange(edition_, session.edition()) != session.edition()) {
        seated_.clear();
        if (session.mode().seat_count() > roster().table.seats.size())
            host_->add_seats(config_.mode->table_of(
                {.mode = config_.mode, .setup = session.config().setup, .saved = session.mode().snapshot()}));
    }
    seated_.resize(roster().table.seats.size());
    for (std::size_t seat = 0; seat < seated_.size(); ++seat) {
        const std::vector<std::string> words{"seat", roster().name_of(seat),
                                             std::to_string(roster().table.seats[seat].team)};
        if (std::exchange(seated_[seat], words) != words) session.give({seat, words});
    }
    session.mode().take_seats(roster().seats_of(self()));
}

void HostedGame::share(const Session& session, bool is_jump) {
    host_->share(net::compress(session.snapshot()), is_jump);
}

void HostedGame::play_tick(Session& session) {
    follow_roster(session);
    if (session.take_jump()) share(session, true);
    const net::SeatInputs own_inputs = session.read_controls();
    const net::SeatSet own = roster().seats_of(self());
    const net::Host::RemoteInputs remote = host_->take_inputs();
    net::TickRecord record{remote.inputs, session.orders()};
    for (std::size_t seat = 0; seat < session.mode().seat_count(); ++seat) {
        if (!remote.attended[seat])
            record.inputs.at(seat) = own[seat] ? own_inputs.at(seat) : session.mode().stand_in(seat);
    }
    session.play(record.inputs);
    if (host_->next_serial() % hash_interval == 0 && roster().people.size() > (options_.name.empty() ? 0U : 1U))
        record.hash = session.mode().hash();
    host_->publish(std::move(record));
    note_tick();
}

void HostedGame::tick(Session& session) {
    host_->receive(now());
    if (!roster().is_in_play) return;
    if (has_begun_) {
        play_tick(session);
    } else {
        // The first tick comes in the next call, so that a script sees the game before it.
        has_begun_ = host_->has_everybody_loaded() || now() - loaded_at_ > longest_loading;
    }
    if (host_->wants_snapshot() && !session.has_changed_since_tick()) share(session, false);
    host_->send();
}

std::optional<std::string> HostedGame::run(const Command& command) {
    if (lower_case(command.words[0]) != "kick") return NetworkGame::run(command);
    const auto person = std::ranges::find(roster().people, command.words[1], &net::Person::name);
    if (person == roster().people.end() || person->id == self()) throw Error("nobody else here has that name");
    remove(person->id);
    return "";
}

}  // namespace scorchcore::client
