#include "game/client/session/recording.hpp"

#include <ctime>

#include <fmt/chrono.h>

#include "formats/file.hpp"
#include "game/client/session/session.hpp"
#include "platform/os.hpp"

namespace scorchcore::client {
namespace {

constexpr int aftermath_ticks = 3 * ticks_per_second;
constexpr std::size_t replays_kept = 12;
/// The end of the names that the game gives. A replay that the user has renamed is theirs, and stays.
constexpr const char* automatic_ending = ".auto.replay";

}  // namespace

Recording::Recording(const Session& session, std::string pack, Aftermath aftermath)
    : pack_(std::move(pack)), aftermath_(aftermath) {
    add_state(session, true);
}

void Recording::add_state(const Session& session, bool is_jump) {
    recorder_.add_state(session.snapshot(), session.mode().rules_tick(), session.mode().hash(), is_jump);
}

void Recording::note_jump(const Session& session) {
    if (recorder_.is_full()) return;
    add_state(session, true);
    is_resting_ = false;
    last_kill_.reset();
}

void Recording::note_tick(const Session& session, const net::SeatInputs& inputs,
                          const std::vector<net::Order>& orders) {
    if (is_resting_ || recorder_.is_full()) return;
    if (const auto place = session.mode().kill_place(); place && session.ticks_since_end() == 0)
        last_kill_ = {recorder_.ticks(), *place};
    recorder_.add_tick(inputs, orders);
    is_resting_ = aftermath_ == Aftermath::a_moment && session.ticks_since_end() >= aftermath_ticks;
    if (is_resting_ || recorder_.wants_state()) add_state(session, false);
}

net::Replay Recording::finish(const Session& session) {
    // Orders that no tick has followed are in the state already.
    if (recorder_.is_in_stretch()) add_state(session, session.has_changed_since_tick());
    const Mode& mode = session.mode();
    return recorder_.replay({.mode = session.kind().about.name,
                             .title = title_of(session.config()),
                             .result = mode.outcome() == Outcome::playing ? "" : mode.summary().title,
                             .seat = mode.shown_seat(),
                             .last_kill = mode.outcome() == Outcome::won ? last_kill_ : std::nullopt},
                            pack_);
}

std::filesystem::path replays_folder() {
    return os::data_folder() / "replays";
}

std::vector<std::filesystem::path> kept_replays() {
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> found;
    std::error_code unreadable;
    for (const std::filesystem::directory_entry& entry :
         std::filesystem::directory_iterator(replays_folder(), unreadable)) {
        if (has_suffix(entry.path(), ".replay")) found.emplace_back(entry.last_write_time(unreadable), entry.path());
    }
    std::ranges::sort(found, std::greater());
    std::vector<std::filesystem::path> files(found.size());
    std::ranges::transform(found, files.begin(), [](const auto& entry) { return entry.second; });
    return files;
}

void keep_replay(const net::Replay& replay) {
    write_file(dated_file(replays_folder(), automatic_ending), net::replay_bytes(replay));
    std::size_t count = 0;
    for (const std::filesystem::path& file : kept_replays()) {
        if (std::error_code gone; has_suffix(file, automatic_ending) && ++count > replays_kept)
            std::filesystem::remove(file, gone);
    }
}

std::filesystem::path dated_file(const std::filesystem::path& folder, const std::string& ending) {
    const std::time_t now = std::time(nullptr);
    const std::string moment = fmt::format("{:%Y-%m-%d %H.%M.%S}", *std::localtime(&now));
    for (int number = 1;; ++number) {
        std::filesystem::path file =
            folder / fmt::format("{}{}{}", moment, number > 1 ? fmt::format(" ({})", number) : "", ending);
        if (std::error_code unreadable; !std::filesystem::exists(file, unreadable)) return file;
    }
}

}  // namespace scorchcore::client
