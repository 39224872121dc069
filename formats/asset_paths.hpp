#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace scorchcore {

/// `relative` below `folder`, accepting backslashes and another letter case, as files from Windows have.
std::optional<std::filesystem::path> find_file(const std::filesystem::path& folder, std::string_view relative);

/// ../share/scorchcore, seen from the running program.
std::filesystem::path shipped_assets();

/// Where a level's relative paths are looked up.
struct AssetPaths {
    /// In the order of search: the level's own folder, then the shipped assets.
    std::vector<std::filesystem::path> roots;

    /// For the level at `level_file`; only the shipped assets if that is empty. A link's own folder comes second.
    static AssetPaths for_level(const std::filesystem::path& level_file = {});

    std::optional<std::filesystem::path> find(std::string_view relative) const;
    /// As find(), but throws an Error that says where it looked.
    std::filesystem::path require(std::string_view relative) const;
    /// Every root's copy of a data file, shipped first: read each over the last to let a level override single keys.
    std::vector<std::filesystem::path> layers(std::string_view relative) const;
    /// Sorted relative paths of the files in and below `folder`, in any root, whose names end in `suffix`.
    std::vector<std::string> list(std::string_view folder, std::string_view suffix) const;

    bool operator==(const AssetPaths&) const = default;
};

}  // namespace scorchcore
