#pragma once

#include "game/content/file_list.hpp"

namespace scorchcore {

/// What a pack takes from one folder: some of its levels, and the files of their own that they use.
class PackContents {
public:
    explicit PackContents(std::filesystem::path folder)
        : folder_(std::move(folder)), list_({{folder_, shipped_assets()}}) {}

    /// Throws Error for a path that no pack can hold.
    void add_level(const Level& level, const std::filesystem::path& file);

    const std::filesystem::path& folder() const { return folder_; }
    /// By their paths from the folder. Those in a library beside it start with "..".
    const std::set<std::filesystem::path>& files() const { return files_; }
    /// How many folders up the highest path climbs.
    int climb() const { return climb_; }
    /// Where the folder lies in a pack, so that its paths with ".." end inside it, unchanged. Throws Error.
    std::filesystem::path place() const;

private:
    void add(const FileUse& use);

    std::filesystem::path folder_;
    FileList list_;
    std::set<std::filesystem::path> files_;
    int climb_ = 0;
};

}  // namespace scorchcore
