#include "formats/src/level/old_heightmaps.hpp"

#include <map>

#include <fmt/core.h>

#include "formats/asset_paths.hpp"
#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "formats/json.hpp"
#include "formats/level.hpp"
#include "formats/limits.hpp"
#include "platform/input_guard.hpp"
#include "platform/os.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

/// Looks for a level that uses a heightmap: in and below its folder, and then further and further up.
class HeightmapUsers {
public:
    explicit HeightmapUsers(const fs::path& heightmap)
        : heightmap_(fs::canonical(heightmap)), name_(heightmap.filename().string()) {}

    bool any() {
        fs::path searched;
        for (fs::path folder = heightmap_.parent_path(); entries_left_ > 0; folder = folder.parent_path()) {
            if (any_below(folder, searched)) return true;
            searched = folder;
            // Above the home folder, or directly below the root, are other people's files.
            if (folder == os::home_folder() || !folder.parent_path().parent_path().has_relative_path()) break;
        }
        return false;
    }

private:
    /// Nearest first, so that a huge subfolder cannot use up the search.
    bool any_below(const fs::path& top, const fs::path& searched) {
        std::vector<fs::path> folders{top};
        for (std::size_t next = 0; next < folders.size() && entries_left_ > 0; ++next) {
            const bool is_home = searched.empty() && next == 0;
            std::error_code unreadable;
            for (const fs::directory_entry& entry : fs::directory_iterator(folders[next], unreadable)) {
                if (--entries_left_ <= 0 && !is_home) break;
                const std::string name = lower_case(entry.path().filename().string());
                if (entry.is_directory(unreadable)) {
                    if (!entry.is_symlink(unreadable) && !name.starts_with('.') && entry.path() != searched)
                        folders.push_back(entry.path());
                    continue;
                }
                const bool may_be_level = name.find(searched.empty() ? ".json" : ".level.json") != name.npos;
                if (may_be_level && entry.is_regular_file(unreadable) && is_named_in(entry.path(), searched.empty()))
                    return true;
            }
        }
        return false;
    }

    /// It goes by the text and the hash, which no way of escaping disguises, so a level that is damaged counts too.
    /// One that is `nearby` may be a copy made by hand, and counts even if the name does not lead here from there.
    bool is_named_in(const fs::path& file, bool nearby) {
        constexpr std::size_t bytes_per_entry = 8192;
        const std::string hashed = name_.substr(name_.size() - heightmap_suffix.size() - 8);
        const std::string text = read_file(file, limits::level_bytes);
        entries_left_ -= static_cast<std::ptrdiff_t>(text.size() / bytes_per_entry);
        for (std::size_t at = text.find(hashed); at != text.npos; at = text.find(hashed, at + 1)) {
            const std::size_t quote = text.rfind('"', at);
            const std::string written = text.substr(quote + 1, at - quote - 1) + hashed;
            if (written.find('\\') != written.npos) return true;
            // Another level may hold the same heights under its own name, or in a copy of its own.
            if (lower_case(fs::path(written).filename().string()) != lower_case(name_)) continue;
            const auto found = find_file(file.parent_path(), written);
            if (found ? fs::equivalent(*found, heightmap_) : nearby) return true;
        }
        return false;
    }

    fs::path heightmap_;
    std::string name_;
    std::ptrdiff_t entries_left_ = 20'000;
};

void drop_oldest_retired(const fs::path& folder) {
    constexpr std::uintmax_t most_bytes = std::uintmax_t{256} << 20;
    constexpr std::size_t most_files = 1000;
    std::multimap<fs::file_time_type, fs::directory_entry, std::greater<>> newest_first;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (has_suffix(entry.path(), heightmap_suffix)) newest_first.emplace(entry.last_write_time(), entry);
    }
    std::uintmax_t bytes = 0;
    std::size_t files = 0;
    for (const auto& [time, entry] : newest_first) {
        const std::uintmax_t size = entry.file_size();
        if (bytes > most_bytes || ++files > most_files) fs::remove(entry);
        bytes += size;
    }
}

}  // namespace

std::string hashed_suffix(std::string_view png) {
    return fmt::format(".{}{}", hash_text(content_hash(png)).substr(0, 8), heightmap_suffix);
}

bool is_our_heightmap(const fs::path& file) {
    return has_suffix(file, heightmap_suffix) && has_suffix(file, hashed_suffix(read_file(file, limits::image_bytes)));
}

fs::path retired_heightmap_path(const fs::path& name) {
    return os::data_folder() / "old-heightmaps" / name.filename();
}

void retire_heightmap(const fs::path& file) noexcept {
    try {
        if (fs::is_symlink(file) || InputGuard::is_input(file) || !is_our_heightmap(file) || HeightmapUsers(file).any())
            return;
        // No search finds every level on the disk, so a copy is kept.
        const fs::path kept = retired_heightmap_path(file);
        write_file(kept, read_file(file, limits::image_bytes));
        fs::remove(file);
        drop_oldest_retired(kept.parent_path());
    } catch (const std::exception&) {
        // Tidying is optional: whatever cannot be established leaves the file where it is.
        return;
    }
}

}  // namespace scorchcore
