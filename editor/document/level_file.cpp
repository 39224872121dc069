#include "editor/document/level_file.hpp"

#include "editor/document/own_files.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "formats/limits.hpp"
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

std::optional<std::uint64_t> hash_of(const fs::path& file) {
    try {
        return content_hash(read_file(file, limits::level_bytes));
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace

LevelFile::LevelFile() : path_(scratch_root() / fresh_object_id() / "untitled.level.json") {}

LevelFile::LevelFile(const fs::path& path) : path_(fs::absolute(path).lexically_normal()), hash_(hash_of(path)) {
    if (is_below(path_, shipped_assets())) path_ = LevelFile().folder() / path.filename();
}

bool LevelFile::needs_name() const {
    return is_below(path_, scratch_root());
}

bool LevelFile::changed_on_disk() const {
    const auto now = hash_of(path_);
    return now && now != hash_;
}

std::vector<std::string> LevelFile::save(LevelDocument& document, const fs::path& path) {
    const fs::path target = fs::absolute(path).lexically_normal();
    FileCarrier carrier(folder(), target.parent_path());
    // Names that change in the new folder change in the document too, as a step that can be undone.
    document.edit("Save to another folder", [&] {
        for (ObjectKey key = 0; target.parent_path() != folder() && key < document.objects().size(); ++key) {
            if (!document.objects()[key]) continue;
            LevelObject object = document.object(key);
            carrier.carry(object);
            document.replace(key, std::move(object));
        }
        LevelSettings settings = document.settings();
        carrier.carry(settings);
        document.set_settings(settings);
        Level level = document.level();
        write_level(target, level);
    });
    document.history().mark_saved();
    *this = LevelFile(target);
    return carrier.clashes();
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

}  // namespace scorchcore
