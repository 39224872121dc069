#include "game/client/settings/records.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "formats/asset_paths.hpp"
#include "formats/file.hpp"
#include "formats/json_reader.hpp"
#include "game/client/settings/settings.hpp"
#include "platform/os.hpp"

namespace scorchcore::client {
namespace {

constexpr const char* records_format = "scorchcore-records";

Json read_document(const std::filesystem::path& file) {
    if (std::error_code unreadable; !std::filesystem::exists(file, unreadable)) {
        return Json::Object{{"format", records_format}, {"version", 1}};
    }
    Json document = read_json(file);
    JsonReader(document, file).expect_format(records_format, 1);
    return document;
}

Medal medal_under(const Json& document, const std::filesystem::path& file, const std::string& key) {
    const JsonReader root(document, file);
    for (const auto& [name, entry] : root["medals"].members()) {
        if (name != key) continue;
        // A medal from a later release is passed over.
        const auto known = std::ranges::find(medal_names, entry.as<std::string>());
        if (known != medal_names.end()) return static_cast<Medal>(known - medal_names.begin());
    }
    const Json* const wins = document.find("best");
    return wins && wins->find(key) ? Medal::bronze : Medal::none;
}

}  // namespace

std::filesystem::path user_records_file() {
    return os::data_folder() / "records.json";
}

std::string record_key(const std::filesystem::path& level_file, const std::string& difficulty) {
    std::error_code unreadable;
    const std::filesystem::path level = std::filesystem::weakly_canonical(level_file, unreadable);
    const bool shipped = std::filesystem::equivalent(level.parent_path(), shipped_assets() / "levels", unreadable);
    return fmt::format("{}:{}", difficulty, (shipped ? level.filename() : level).generic_string());
}

std::optional<Record> read_record(const std::filesystem::path& file, const std::string& key) {
    const Json document = read_document(file);
    for (const auto& [name, entry] : JsonReader(document, file)["best"].members()) {
        if (name == key) return Record{entry.at("seconds").within(0, 1e9), entry.at("accuracy").within(0, 1)};
    }
    return std::nullopt;
}

void offer_record(const std::filesystem::path& file, const std::string& key, const Record& result) {
    if (const auto best = read_record(file, key); best && best->seconds <= result.seconds) return;
    Json document = read_document(file);
    document["best"][key]["seconds"] = result.seconds;
    document["best"][key]["accuracy"] = result.accuracy;
    write_file(file, json_text(document));
}

int read_score(const std::filesystem::path& file, const std::string& key) {
    const Json document = read_document(file);
    for (const auto& [name, entry] : JsonReader(document, file)["scores"].members()) {
        if (name == key) return static_cast<int>(entry.within(0, 2e9));
    }
    return 0;
}

void offer_score(const std::filesystem::path& file, const std::string& key, int score) {
    if (score <= read_score(file, key)) return;
    Json document = read_document(file);
    document["scores"][key] = score;
    write_file(file, json_text(document));
}

Medal read_medal(const std::filesystem::path& file, const std::filesystem::path& level_file,
                 const std::string& difficulty) {
    const Json document = read_document(file);
    Medal best = Medal::none;
    for (auto name = std::ranges::find(difficulty_names, difficulty); name != difficulty_names.end(); ++name)
        best = std::max(best, medal_under(document, file, record_key(level_file, *name)));
    return best;
}

void offer_medal(const std::filesystem::path& file, const std::string& key, Medal medal) {
    Json document = read_document(file);
    if (medal <= medal_under(document, file, key)) return;
    document["medals"][key] = medal_names.at(static_cast<std::size_t>(medal));
    write_file(file, json_text(document));
}

std::vector<std::string> read_weapons(const std::filesystem::path& file, const std::filesystem::path& level_file) {
    const Json document = read_document(file);
    const std::string key = record_key(level_file, "any");
    std::vector<std::string> weapons;
    for (const auto& [name, entry] : JsonReader(document, file)["weapons"].members()) {
        if (name != key) continue;
        for (const JsonReader& weapon : entry.items()) weapons.push_back(weapon.as<std::string>());
    }
    return weapons;
}

void keep_weapons(const std::filesystem::path& file, const std::filesystem::path& level_file,
                  const std::vector<std::string>& weapons) {
    if (weapons.empty()) return;
    std::vector<std::string> all = read_weapons(file, level_file);
    for (const std::string& weapon : weapons) {
        if (std::ranges::count(all, weapon) == 0) all.push_back(weapon);
    }
    Json document = read_document(file);
    document["weapons"][record_key(level_file, "any")] = all;
    write_file(file, json_text(document));
}

std::string time_text(double seconds) {
    const long tenths = std::lround(seconds * 10);
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

}  // namespace scorchcore::client
