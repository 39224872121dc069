#pragma once

#include <filesystem>
#include <optional>
#include <string>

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

/// "1:07.5".
std::string time_text(double seconds);

}  // namespace scorchcore::client
