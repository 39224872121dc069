#pragma once

#include "game/client/mode.hpp"

// The user's last artillery set-up, and the match that they left unfinished. Each function throws Error.
namespace scorchcore::client {

struct BattleMarks;

/// How a set-up names a level: a shipped one relative to the assets, so that the game can be moved.
std::string level_reference(const std::filesystem::path& file);
/// Reads the set-up's level, if it has one.
Match artillery_match(const artillery::MatchSetup& setup, std::uint64_t seed);

std::filesystem::path remembered_setup_file();
/// A set-up for a first match, if there is no file.
artillery::MatchSetup read_remembered_setup(const std::filesystem::path& file);
/// A file that cannot be read is first copied to artillery.damaged.json, so that it is not lost.
void remember_setup(const std::filesystem::path& file, const artillery::MatchSetup& setup);

std::filesystem::path saved_match_file();
bool has_saved_match();
Json saved_match_document(const Match& match, Json state, const BattleMarks& marks);
Match read_saved_match(const std::filesystem::path& file);
void read_trails(const JsonReader& trails, BattleMarks& marks);

}  // namespace scorchcore::client
