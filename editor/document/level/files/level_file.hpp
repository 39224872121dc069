#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "editor/document/level/level_document.hpp"
#include "formats/asset_paths.hpp"

namespace scorchcore {

/// Where an open level is kept, and what was there when it was last read or saved.
class LevelFile {
public:
    /// For a level that has never been saved. Models that it imports wait in a scratch folder.
    LevelFile();
    explicit LevelFile(const std::filesystem::path& path);

    /// Always a path, so that backups and play have one; it is no choice of the user's while needs_name().
    const std::filesystem::path& path() const { return path_; }
    /// Of the level itself, if the path is a link.
    std::filesystem::path folder() const { return assets().roots.front(); }
    AssetPaths assets() const { return AssetPaths::for_level(path_); }
    /// New levels and shipped ones: saving must ask where.
    bool needs_name() const;

    /// Notes that the file holds this level, which was read after this object was made.
    /// Changes to the file or its heightmap are measured from here.
    void note_contents(const Level& level);
    /// That level; none if it is not known.
    std::optional<Level> contents() const;
    bool knows_contents() const { return !known_text_.empty(); }
    /// Names what the file and its heightmap held then, and what they hold now.
    const std::string& stamp() const { return stamp_; }
    std::string stamp_on_disk() const;
    /// For recovered work, which began from what had that stamp.
    void assume_stamp(std::string stamp);
    bool changed_on_disk() const;

    /// The sounds and replaced models that saving at `path` would have to leave behind, because they would change the
    /// other levels there.
    std::vector<std::string> left_behind(const std::filesystem::path& path) const;
    /// Saves the document and its edited styles at `path`, with the files and the rules that it needs from its present
    /// folder, and returns notices. On failure it throws Error, and the document stays unsaved.
    std::vector<std::string> save(LevelDocument& document, const std::filesystem::path& path);

private:
    /// Reading a large level twice a second would be slow, so its hash is kept while its time and size stay.
    struct WatchedFile {
        std::filesystem::path path;
        std::filesystem::file_time_type written;
        std::uintmax_t size = 0;
        std::string hash;

        /// The last hash if the file is gone: that loses nobody's work.
        const std::string& current_hash();
    };

    std::filesystem::path path_;
    mutable WatchedFile text_;
    mutable WatchedFile heightmap_;
    std::string stamp_;
    std::string known_text_;
    Heightmap known_heights_;
};

/// A level that can be mended even if its heightmap is lost: that becomes `warning`, and the ground flat.
Level read_level_leniently(const std::filesystem::path& path, std::string& warning);

/// Copies the file at `path`, whatever it holds, among the backups, with its heightmap if it is a level. Returns the
/// copy's path, or nothing if there is no such file. Throws Error.
std::optional<std::filesystem::path> back_up_replaced(const std::filesystem::path& path);

}  // namespace scorchcore
