#pragma once

#include <filesystem>
#include <functional>
#include <vector>

namespace scorchcore {

/// Work that an editor had not saved when it was killed.
struct Recovery {
    std::filesystem::path original;
    std::filesystem::path backup;
    std::filesystem::path marker;

    /// Stops it being offered. The backup itself stays until it is rotated out.
    void dismiss() const;
};

/// Rotating copies of one document, each in a numbered folder. Anything else in their folder is left alone.
class Backups {
public:
    static constexpr int kept = 10;

    /// `root` holds a folder for each document.
    Backups(const std::filesystem::path& root, std::filesystem::path original);

    /// Calls `write` with the path for a new copy, under the original's file name, and notes that there is unsaved
    /// work. With `replace_last`, the last copy that this object made goes, so that the others span more time.
    void store(const std::function<void(const std::filesystem::path&)>& write, bool replace_last = false);
    /// The work is saved, or was given up on purpose.
    void settle();

    const std::filesystem::path& folder() const { return folder_; }
    /// What editors that are no longer running have left unsettled below `root`, newest first.
    static std::vector<Recovery> recoveries(const std::filesystem::path& root);

private:
    std::filesystem::path marker() const;

    std::filesystem::path original_;
    std::filesystem::path folder_;
    std::filesystem::path last_;
};

}  // namespace scorchcore
