#include "game/client/network/network_game.hpp"

#include <chrono>
#include <thread>

#include <fmt/ranges.h>

#include "formats/file.hpp"
#include "game/client/modes/modes.hpp"
#include "platform/os.hpp"
#include "platform/terminal.hpp"

namespace scorchcore::client {
namespace {

/// After a longer stall of this program, play resumes where it was instead of racing to catch up.
constexpr double longest_debt = 1;
constexpr std::size_t chat_lines_kept = 100;

}  // namespace

NetworkGame::NetworkGame(Game& game)
    : start([&game](SessionConfig config) { game.start(std::move(config)); }), game_(game), played_to_(now()) {}

double NetworkGame::now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double NetworkGame::pass_time(double /*seconds*/) {
    const double moment = now();
    return std::clamp(moment - std::exchange(played_to_, moment), 0.0, longest_debt);
}

void NetworkGame::await_tick() {
    if (is_interrupted && is_interrupted()) game_.quit_requested = true;
    played_to_ = std::max(played_to_, now() - longest_debt) + 1.0 / ticks_per_second;
    std::this_thread::sleep_for(std::chrono::duration<double>(played_to_ - now()));
}

void NetworkGame::reset_clock() {
    played_to_ = now();
    ticked_at_.reset();
}

void NetworkGame::note_tick() {
    const double moment = now();
    longest_stall_ = std::max(longest_stall_, moment - ticked_at_.value_or(moment));
    ticked_at_ = moment;
}

void NetworkGame::hear(std::vector<net::Chat> lines) {
    for (net::Chat& line : lines) {
        if (prints_chat)
            print_message(line.speaker.empty() ? line.text : fmt::format("<{}> {}", line.speaker, line.text));
        chat_.push_back({std::move(line), now()});
        if (chat_.size() > chat_lines_kept) chat_.pop_front();
    }
}

bool NetworkGame::keep_save() {
    Session* const session = game_.session();
    if (!session || session->mode().outcome() != Outcome::playing || session->mode().rules_tick() == 0) return false;
    if (saved_tick_ == session->mode().rules_tick()) return true;
    Json play = session->mode().save();
    if (!session->config().generated) play["level"] = level_reference(session->config().file);
    try {
        write_saved_game(network_save_file(), session->save(std::move(play)));
    } catch (const Error& error) {
        game_.warn(std::string("the game cannot be saved: ") + error.what());
        return false;
    }
    saved_tick_ = session->mode().rules_tick();
    return true;
}

void NetworkGame::leave() {
    keep_save();
}

std::optional<std::string> NetworkGame::run(const Command& command) {
    const std::string name = lower_case(command.words[0]);
    if (name == "say") {
        say(fmt::format("{}", fmt::join(command.words.begin() + 1, command.words.end(), " ")));
        return "";
    }
    if (name != "network") throw Error(is_host() ? "it is only for a client" : "only the host may do that");
    Json::Array people;
    for (const net::Person& person : roster().people) {
        Json::Array seats;
        for (std::size_t seat = 0; seat < most_seats; ++seat) {
            if (roster().seats_of(person.id)[seat]) seats.emplace_back(seat);
        }
        people.emplace_back(Json::Object{{"name", person.name},
                                         {"seats", std::move(seats)},
                                         {"away", person.is_away},
                                         {"round_trip_ms", person.round_trip}});
    }
    return json_line(Json::Object{{"people", std::move(people)},
                                  {"bytes_sent", traffic().sent},
                                  {"bytes_received", traffic().received},
                                  {"longest_stall_ms", std::round(longest_stall_ * 1000)},
                                  {"resyncs", resyncs_}});
}

void NetworkGame::report(Json& state) const {
    const net::SeatSet own = roster().seats_of(self());
    std::size_t seat = 0;
    while (seat < most_seats && !own[seat]) ++seat;
    state["seat"] = own.any() ? Json(seat) : Json();
    state["resyncs"] = resyncs_;
}

std::filesystem::path network_save_file() {
    return os::data_folder() / "network-game.json";
}

SessionConfig read_network_save() {
    const std::filesystem::path file = network_save_file();
    const SavedGame saved = parse_saved_game(read_json(file), file);
    SessionConfig config{.mode = &mode_named(saved.mode),
                         .seed = saved.seed,
                         .setup = saved.setup,
                         .generated = !saved.level,
                         .saved = saved.play,
                         .saved_file = file};
    if (config.generated) return config;
    config.file = shipped_assets() / JsonReader(saved.play, file).at("level").as<std::string>();
    config.level = read_level(config.file);
    return config;
}

}  // namespace scorchcore::client
