#pragma once

#include "game/artillery/setup.hpp"
#include "game/client/session/mode.hpp"

// The user's last artillery set-up, and the match that they left unfinished. Each function throws Error.
namespace scorchcore::client {

struct MatchFeedback;

/// Reads the set-up's level, if it has one.
SessionConfig artillery_match(const artillery::MatchSetup& setup, std::uint64_t seed);

artillery::MatchSetup setup_of(const SessionConfig& config);

std::filesystem::path remembered_setup_file();
/// A set-up for a first match, if there is no file.
artillery::MatchSetup read_remembered_setup(const std::filesystem::path& file);
/// A file that cannot be read is first copied to artillery.damaged.json, so that it is not lost.
void remember_setup(const std::filesystem::path& file, const artillery::MatchSetup& setup);

/// Reads a saved game, or a "scorchcore-artillery-match" of version 1, whose whole document then becomes its `play`.
SavedGame read_saved_match(const std::filesystem::path& file);
bool is_match_v1(const JsonReader& play);
/// Reads the level that the match was played on. Its objects may have changed since, but not its ground.
SessionConfig resumed_match(const SavedGame& saved);

/// Lays a saved game's names and teams over the set-up's. False if it has none.
bool read_seats(const JsonReader& play, artillery::MatchSetup& setup);

/// The path of each player's last shot, to a tenth of a metre.
Json trails_json(const MatchFeedback& feedback, std::size_t players);
void read_trails(const JsonReader& trails, MatchFeedback& feedback);

}  // namespace scorchcore::client
