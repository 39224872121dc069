#pragma once

#include "game/net/recorder.hpp"

namespace scorchcore::client {

class Session;

/// Makes a replay of a session as it is played.
class Recording {
public:
    /// What it keeps after the outcome is decided, while the end screen shows.
    enum class Aftermath : std::uint8_t { a_moment, all };

    /// `pack` is the session's level.
    Recording(const Session& session, std::string pack, Aftermath aftermath);

    /// The state has been replaced.
    void note_jump(const Session& session);
    /// After each tick of the rules.
    void note_tick(const Session& session, const net::SeatInputs& inputs, const std::vector<net::Order>& orders);
    net::Replay finish(const Session& session);

private:
    void add_state(const Session& session, bool is_jump);

    net::Recorder recorder_;
    std::string pack_;
    Aftermath aftermath_;
    bool is_resting_ = false;
    std::optional<net::LastKill> last_kill_;
};

/// Where the latest games' replays are kept.
std::filesystem::path replays_folder();
/// The newest first.
std::vector<std::filesystem::path> kept_replays();
/// Writes it there under its date, and removes the oldest of those that were named so. Throws Error.
void keep_replay(const net::Replay& replay);

/// A file in `folder` that is named for this moment and does not exist yet.
std::filesystem::path dated_file(const std::filesystem::path& folder, const std::string& ending);

}  // namespace scorchcore::client
