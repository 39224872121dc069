#include "game/client/menus/town_import.hpp"

#include <algorithm>
#include <array>
#include <system_error>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/json_reader.hpp"
#include "platform/terminal.hpp"

namespace scorchcore::client {
namespace {

namespace fs = std::filesystem;

constexpr std::array map_suffixes{".gz", ".bz2", ".zip", ".pbf", ".xml", ".json", ".osm", ".geojson", ".shp", ".gpkg"};

/// What openstreetmap.org and Overpass call every download, and a browser a second copy of one.
bool is_default_download(const std::string& stem) {
    const std::string name = lower_case(stem.substr(0, stem.find_last_not_of(" ()0123456789") + 1));
    return name == "map" || name == "export" || name == "interpreter";
}

/// Safe as a file's name on any system. Letters with accents stay.
std::string file_stem_for(const std::string& name) {
    std::string stem;
    for (const char letter : lower_case(name)) {
        const bool is_kept =
            (letter & 0x80) != 0 || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (is_kept || (!stem.empty() && stem.back() != '-')) stem += is_kept ? letter : '-';
    }
    if (stem.ends_with('-')) stem.pop_back();
    return stem.empty() ? "town" : stem;
}

/// With a number after it if need be, so that no earlier town is replaced.
std::string unused_name(const std::string& wanted, const fs::path& levels) {
    std::string name = wanted;
    std::error_code unreadable;
    for (int number = 2; fs::exists(fs::symlink_status(levels / file_stem_for(name), unreadable)); ++number)
        name = fmt::format("{} {}", wanted, number);
    return name;
}

}  // namespace

bool looks_like_map(const fs::path& file) {
    if (has_suffix(file, ".level.json") || has_suffix(file, ".model.json")) return false;
    return is_default_download(file.filename().string()) ||
           std::ranges::any_of(map_suffixes, [&](const char* suffix) { return has_suffix(file, suffix); });
}

std::string town_name(const fs::path& map) {
    constexpr std::size_t longest = 60;
    std::string stem = map.filename().string();
    for (const std::string_view suffix : map_suffixes) {
        if (has_suffix(stem, suffix)) stem.erase(stem.size() - suffix.size());
    }
    if (is_default_download(stem)) stem.clear();
    std::string name;
    for (std::string_view rest = stem; !rest.empty() && name.size() < longest;) {
        const std::size_t length = printing_length(rest);
        const bool is_gap = length == 0 || rest[0] == '-' || rest[0] == '_' || rest[0] == ' ';
        if (!is_gap || (!name.empty() && name.back() != ' ')) name += is_gap ? " " : rest.substr(0, length);
        rest.remove_prefix(std::max<std::size_t>(length, 1));
    }
    if (name.ends_with(' ')) name.pop_back();
    if (name.empty()) return "My town";
    if (name[0] >= 'a' && name[0] <= 'z') name[0] -= 'a' - 'A';
    return name;
}

TownImport::TownImport(const fs::path& map, const fs::path& levels)
    : map_(fs::absolute(map)),
      levels_(levels),
      name_(unused_name(town_name(map), levels)),
      stem_(file_stem_for(name_)),
      // Beside the levels and not among them, where one that a crash had left would be listed.
      staging_(levels.parent_path()) {
    const fs::path editor = os::sibling_program("scorchcore-editor");
    try {
        importer_.emplace(std::vector<std::string>{editor.string(), "import", map_.string(), "--progress",
                                                   "--name=" + name_, "--output",
                                                   (staging_.path() / (stem_ + ".level.json")).string()});
    } catch (const std::system_error& error) {
        throw Error(fmt::format("The importer is part of the editor, and {} cannot be started: {}.", editor.string(),
                                error.code().message()));
    }
}

void TownImport::read_messages(const std::string& messages) {
    constexpr std::string_view error_prefix = "scorchcore-editor: error: ";
    for (std::size_t end = 0; (end = messages.find('\n', read_)) != std::string::npos; read_ = end + 1) {
        const std::string line = messages.substr(read_, end - read_);
        if (line.starts_with(R"({"progress")") && complaint_.empty()) {
            const Json report = parse_json(line, "the importer's progress");
            const JsonReader fields(report, map_);
            fields["progress"].read(share_, 0, 1);
            if (const auto stage = fields.at("stage").as<std::string>(); !stage.empty()) stage_ = stage;
        } else if (line.starts_with(error_prefix)) {
            complaint_ = line.substr(error_prefix.size());
        } else if (!complaint_.empty()) {
            complaint_ += " " + line;
        }
    }
}

std::optional<fs::path> TownImport::poll() {
    const std::optional<os::ProcessResult> result = importer_->poll();
    read_messages(importer_->output().err);
    if (!result) return std::nullopt;
    if (result->exit_code != 0) {
        if (const std::string path = map_.string() + ": "; complaint_.starts_with(path))
            complaint_.erase(0, path.size());
        if (result->signal != 0)
            complaint_ = "the importer was stopped, perhaps for lack of memory: try a smaller area";
        if (complaint_.empty()) complaint_ = "the importer failed: " + result->err.substr(0, 300);
        throw Error(printable(map_.filename().string()), complaint_);
    }
    std::error_code failure;
    fs::create_directories(levels_, failure);
    const fs::path folder = levels_ / file_stem_for(unused_name(name_, levels_));
    // The levels may be a link to another disk, which a rename cannot cross.
    if (!failure) os::rename(staging_.path(), folder, failure);
    if (failure == std::errc::cross_device_link) fs::copy(staging_.path(), folder, failure);
    if (failure) throw Error(levels_, "the town cannot be kept here: " + failure.message());
    return folder / (stem_ + ".level.json");
}

}  // namespace scorchcore::client
