#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/client/settings/medals.hpp"

namespace scorchcore::client {

/// The quickest win of a level at one difficulty.
struct Record {
    double seconds = 0;
    double accuracy = 0;  ///< 0 to 1.
};

std::filesystem::path user_records_file();

/// Names a level in the records: shipped ones by their file's name, so that the game can be moved.
std::string record_key(const std::filesystem::path& level_file, const std::string& difficulty);

/// Throws Error for a damaged file; a missing one holds no records.
std::optional<Record> read_record(const std::filesystem::path& file, const std::string& key);
/// Keeps `result` if it is the best so far. Throws Error, and leaves the file alone, if that is damaged.
void offer_record(const std::filesystem::path& file, const std::string& key, const Record& result);

/// The highest score of a siege; 0 if there is none. These throw as the two above do.
int read_score(const std::filesystem::path& file, const std::string& key);
void offer_score(const std::filesystem::path& file, const std::string& key, int score);
/// The best medal that a level has given at that difficulty or a harder one. A win from before there were medals is a
/// bronze.
Medal read_medal(const std::filesystem::path& file, const std::filesystem::path& level_file,
                 const std::string& difficulty);
void offer_medal(const std::filesystem::path& file, const std::string& key, Medal medal);
/// The weapons that have been won on a level, at any difficulty.
std::vector<std::string> read_weapons(const std::filesystem::path& file, const std::filesystem::path& level_file);
void keep_weapons(const std::filesystem::path& file, const std::filesystem::path& level_file,
                  const std::vector<std::string>& weapons);

/// "1:07.5".
std::string time_text(double seconds);

}  // namespace scorchcore::client
