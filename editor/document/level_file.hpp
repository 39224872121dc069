#pragma once

#include <filesystem>

#include "editor/document/level_document.hpp"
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
    std::filesystem::path folder() const { return path_.parent_path(); }
    AssetPaths assets() const { return AssetPaths::for_level(path_); }
    /// New levels and shipped ones: saving must ask where.
    bool needs_name() const;
    bool changed_on_disk() const;

    /// Saves the document at `path`, with the files that it needs from its present folder, and returns the names of
    /// any that could not go along. On failure it throws Error, and the document stays unsaved.
    std::vector<std::string> save(LevelDocument& document, const std::filesystem::path& path);

private:
    std::filesystem::path path_;
    std::optional<std::uint64_t> hash_;
};

/// A level that can be mended even if its heightmap is lost: that becomes `warning`, and the ground flat.
Level read_level_leniently(const std::filesystem::path& path, std::string& warning);

}  // namespace scorchcore
