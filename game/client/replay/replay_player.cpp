#include "game/client/replay/replay_player.hpp"

#include <fmt/core.h>

#include "game/client/modes/modes.hpp"
#include "game/content/packs/packed_level.hpp"

namespace scorchcore::client {

ReplayPlayer::ReplayPlayer(Game& game, net::Replay replay, std::filesystem::path file)
    : game_(game), replay_(std::move(replay)), file_(std::move(file)), stretch_(first_stretch()) {}

std::size_t ReplayPlayer::first_stretch() const {
    std::size_t stretch = 0;
    while (replay_.stretches[stretch].ticks == 0 && stretch + 1 < replay_.stretches.size()) ++stretch;
    return stretch;
}

SessionConfig ReplayPlayer::config() const try {
    const std::filesystem::path level = replay_.pack.empty() ? "" : unpack_level(replay_.pack, file_);
    SessionConfig config =
        config_at_snapshot(mode_named(heading().mode), level, replay_.state_of(first_stretch()), file_);
    config.role = Role::audience;
    return config;
} catch (const Error& error) {
    throw Error(error.file().empty() ? file_ : error.file(), error.place(), error.cause());
}

SessionConfig ReplayPlayer::config(SessionConfig played) const {
    played.saved = config_at_snapshot(*played.mode, {}, replay_.state_of(first_stretch()), file_).saved;
    played.role = Role::audience;
    return played;
}

void ReplayPlayer::poll() {
    if (game_.session() && !std::exchange(has_chosen_seat_, true)) game_.session()->mode().watch(heading().seat);
}

void ReplayPlayer::enter(std::size_t stretch, bool restores) {
    if (restores) {
        Session& session = *game_.session();
        const std::size_t seat = session.mode().shown_seat();
        session.restore(replay_.state_of(stretch), file_);
        if (seat < session.mode().seat_count()) session.mode().watch(seat);
    }
    stretch_ = stretch;
    played_ = 0;
    records_.reset();
}

void ReplayPlayer::play_next(Session::Hearing hearing) {
    Session& session = *game_.session();
    // A jump is made only when play goes on, so that the state before it can be looked at.
    while (played_ == replay_.stretches[stretch_].ticks) enter(stretch_ + 1, true);
    if (!records_) records_ = replay_.records_of(stretch_);
    session.play((*records_)[static_cast<std::size_t>(played_++)], hearing);
    if (played_ < replay_.stretches[stretch_].ticks || stretch_ + 1 == replay_.stretches.size()) return;
    if (const net::Stretch& next = replay_.stretches[stretch_ + 1]; !next.is_jump)
        enter(stretch_ + 1, next.hash != session.mode().hash());
}

void ReplayPlayer::tick(Session& session) {
    // They move the camera.
    session.read_controls();
    if (!is_at_end()) play_next(speed > 2 ? Session::Hearing::silent : Session::Hearing::heard);
}

void ReplayPlayer::go_to(std::size_t stretch, int ticks) {
    if (stretch != stretch_ || ticks < played_) enter(stretch, true);
    for (int left = ticks - played_; left > 0; --left) play_next(Session::Hearing::silent);
}

void ReplayPlayer::go_to(net::Serial position) {
    position = std::min(position, heading().ticks);
    const auto after = std::ranges::upper_bound(replay_.stretches, position, {}, &net::Stretch::first);
    go_to(static_cast<std::size_t>(after - replay_.stretches.begin()) - 1,
          static_cast<int>(position - std::prev(after)->first));
}

bool ReplayPlayer::seek(int rules_tick) {
    if (rules_tick == game_.session()->mode().rules_tick()) return true;
    // After a `load` a tick may come twice. The next one is meant, or else the last.
    std::optional<std::size_t> found;
    int last = 0;
    for (std::size_t index = first_stretch(); index < replay_.stretches.size(); ++index) {
        const net::Stretch& stretch = replay_.stretches[index];
        const int ticks = rules_tick - stretch.rules_tick;
        last = stretch.rules_tick;
        const bool is_ahead = index > stretch_ || (index == stretch_ && ticks > played_);
        if (ticks < 0 || ticks > stretch.ticks || (ticks == 0 && found == index - 1 && stretch.is_jump)) continue;
        found = index;
        if (is_ahead) break;
    }
    if (!found)
        throw Error(
            fmt::format("the replay runs from tick {} to {}", replay_.stretches[first_stretch()].rules_tick, last));
    go_to(*found, rules_tick - replay_.stretches[*found].rules_tick);
    return true;
}

net::Replay record_bots(Game& game, int most_ticks, const std::function<bool(int)>& keeps_on) {
    constexpr int aftermath = 3 * ticks_per_second;
    Session& session = game.require_session();
    Recording& recording = session.recording.emplace(session, "", Recording::Aftermath::all);
    while (session.ticks() < most_ticks && session.ticks_since_end() < aftermath && keeps_on(session.ticks()))
        session.play(session.read_controls(), Session::Hearing::silent);
    net::Replay replay = recording.finish(session);
    session.recording.reset();
    return replay;
}

}  // namespace scorchcore::client
