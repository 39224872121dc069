#include "editor/document/level/files/level_file.hpp"

#include <algorithm>
#include <chrono>

#include "editor/document/core/backups.hpp"
#include "editor/document/level/files/moved_rules.hpp"
#include "editor/document/level/files/own_files.hpp"
#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "formats/json_reader.hpp"
#include "formats/limits.hpp"
#include "formats/pack.hpp"
#include "platform/os.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

fs::path scratch_root() {
    return os::data_folder() / "unsaved";
}

bool is_below(const fs::path& file, const fs::path& folder) {
    std::error_code unreadable;
    const fs::path relative = fs::relative(file, folder, unreadable);
    return !relative.empty() && *relative.begin() != "..";
}

bool has_neighbours(const fs::path& level) {
    std::error_code missing;
    return std::ranges::any_of(
        fs::directory_iterator(level.parent_path(), missing), [&](const fs::directory_entry& entry) {
            return has_suffix(entry.path(), ".level.json") && entry.path().filename() != level.filename();
        });
}

bool is_same_folder(const fs::path& a, const fs::path& b) {
    return fs::weakly_canonical(a) == fs::weakly_canonical(b);
}

/// Brings the level's files and rules into the folder of `target`, and renames in it what has to be.
void carry_level(Level& level, const NamedStyles& edited, const AssetPaths& from, const fs::path& target,
                 std::set<std::string>& notices) {
    FileCarrier carrier(from.roots.front(), target.parent_path(), !has_neighbours(target));
    carrier.use_edited_styles(edited);
    level.rules = moved_rules(level.rules, from, AssetPaths::for_level(target), notices);
    carrier.carry_shared_files();
    carrier.carry(level);
    for_each_list(level, [&]<typename Kind>(std::vector<Kind>& list) {
        for (Kind& concrete : list) {
            LevelObject object = std::move(concrete);
            carrier.carry(object);
            concrete = std::get<Kind>(std::move(object));
        }
    });
    notices.insert(carrier.notices().begin(), carrier.notices().end());
}

/// Also of a level that is of a newer version.
std::string heightmap_named_in(const std::string& text) try {
    const Json document = parse_json(text, {});
    const Json* terrain = document.find("terrain");
    const Json* name = terrain ? terrain->find("heightmap") : nullptr;
    return name && name->get_if<std::string>() ? *name->get_if<std::string>() : "";
} catch (const Error&) {
    return "";
}

}  // namespace

const std::string& LevelFile::WatchedFile::current_hash() {
    std::error_code missing;
    const auto now = std::pair(fs::last_write_time(path, missing), fs::file_size(path, missing));
    // A second change within the file system's clock tick would look like none.
    const bool is_fresh = !missing && fs::file_time_type::clock::now() - now.first < std::chrono::seconds(2);
    if (missing || (now == std::pair(written, size) && !hash.empty())) return hash;
    try {
        hash = hash_text(content_hash(read_file(path, limits::image_bytes)));
        written = is_fresh ? fs::file_time_type() : now.first;
        size = now.second;
    } catch (const Error&) {
        return hash;
    }
    return hash;
}

LevelFile::LevelFile() : path_(scratch_root() / fresh_object_id() / "untitled.level.json") {}

LevelFile::LevelFile(const fs::path& path) : path_(fs::absolute(path).lexically_normal()) {
    if (is_below(path_, shipped_assets())) path_ = LevelFile().folder() / path.filename();
    text_.path = path_;
    stamp_ = stamp_on_disk();
}

bool LevelFile::needs_name() const {
    return is_below(path_, scratch_root());
}

void LevelFile::note_contents(const Level& level) {
    heightmap_ = {level.terrain ? assets().find(level.terrain->heightmap).value_or("") : ""};
    // The text's hash is the one from before it was read, so that a change since then is noticed.
    stamp_ = text_.hash + heightmap_.current_hash();
    known_text_ = level_text(level);
    known_heights_ = level.heights;
}

std::optional<Level> LevelFile::contents() const {
    if (known_text_.empty()) return std::nullopt;
    Level level = parse_level(known_text_, path_);
    level.heights = known_heights_;
    return level;
}

std::string LevelFile::stamp_on_disk() const {
    return text_.current_hash() + heightmap_.current_hash();
}

void LevelFile::assume_stamp(std::string stamp) {
    if (stamp != stamp_) known_text_.clear();
    stamp_ = std::move(stamp);
}

bool LevelFile::changed_on_disk() const {
    std::error_code missing;
    return fs::exists(path_, missing) && stamp_on_disk() != stamp_;
}

std::vector<std::string> LevelFile::left_behind(const fs::path& path) const {
    const fs::path target = fs::absolute(follow_links(path));
    std::vector<std::string> names;
    const bool crowded = has_neighbours(target);
    for (const FileUse& use : FileCarrier(folder(), target.parent_path()).shared_files()) {
        if (crowded || find_file(target.parent_path(), use.name)) names.push_back(use.name);
    }
    return names;
}

std::vector<std::string> LevelFile::save(LevelDocument& document, const fs::path& path) {
    const fs::path target = fs::absolute(follow_links(path)).lexically_normal();
    const bool moves = !is_same_folder(target.parent_path(), folder());
    std::set<std::string> notices;
    if (std::error_code missing; !fs::equivalent(target, path_, missing) || changed_on_disk() || known_text_.empty()) {
        if (const auto copy = back_up_replaced(target))
            notices.insert("what the file held before is kept as " + copy->string());
    }

    Level level = document.level();
    if (moves) carry_level(level, document.styles().unsaved(), assets(), target, notices);
    const std::vector<std::string> renamed =
        version_needed(level) >= 2 ? upgrade_own_keys(level) : std::vector<std::string>();
    notices.insert(renamed.begin(), renamed.end());
    // What changes for the file changes in the document too, as a step that can be undone.
    document.edit(moves ? "save to another folder" : "rename keys", [&] {
        if (moves || !renamed.empty()) document.assign(level);
        write_level(target, level);
        if (!moves) document.styles().save(assets());
    });
    if (moves) document.styles().mark_saved();
    document.history().mark_saved();
    *this = LevelFile(path);
    note_contents(level);
    return {notices.begin(), notices.end()};
}

Level read_level_leniently(const fs::path& path, std::string& warning) {
    try {
        return read_level(path);
    } catch (const Error& error) {
        if (error.place() != "terrain.heightmap") throw;
        Level level = parse_level(read_file(path, limits::level_bytes), path);
        warning = error.cause();
        return level;
    }
}

std::optional<fs::path> back_up_replaced(const fs::path& path) {
    const fs::path file = fs::absolute(follow_links(path)).lexically_normal();
    if (std::error_code missing; !fs::is_regular_file(file, missing) || fs::is_empty(file, missing))
        return std::nullopt;
    const std::string text = read_file(file, limits::model_bytes);
    return Backups(backups_folder(), file, "replaced").keep([&](const fs::path& copy) {
        const std::string name = heightmap_named_in(text);
        const auto heightmap = climbs_out(name) ? std::nullopt : find_file(file.parent_path(), name);
        if (heightmap) write_file(copy.parent_path() / plain_path(name), read_file(*heightmap, limits::image_bytes));
        write_file(copy, text);
    });
}

}  // namespace scorchcore
