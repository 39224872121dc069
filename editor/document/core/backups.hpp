#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "platform/os.hpp"

namespace scorchcore {

/// In the user's data folder.
std::filesystem::path backups_folder();

/// Work that an editor had not saved when it was killed.
struct Recovery {
    std::filesystem::path original;
    std::filesystem::path backup;
    std::filesystem::path marker;
    /// What the original held when the work began, as LevelFile::stamp() gave it. Version 0.1 did not note it.
    std::string based_on;

    /// Stops it being offered. The backup itself stays until it is rotated out.
    void dismiss() const;
};

/// Rotating copies of one document, each in a numbered folder. Anything else in their folder is left alone, and so is
/// a copy that is waiting to be recovered.
class Backups {
public:
    static constexpr int kept = 10;
    /// Is called with the path for a new copy, under the original's file name.
    using Write = std::function<void(const std::filesystem::path&)>;

    /// `root` holds a folder for each document. Each `series` of one document rotates by itself.
    Backups(const std::filesystem::path& root, std::filesystem::path original, const std::string& series = "");

    /// Makes a copy, and notes that there is unsaved work. With `replace_last`, the last copy that this object made
    /// goes, so that the others span more time.
    void store(const Write& write, bool replace_last = false, const std::string& based_on = "");
    /// Makes a copy that is never offered for recovery, and returns its path.
    std::filesystem::path keep(const Write& write);
    /// The work is saved, or was given up on purpose.
    void settle();
    const std::filesystem::path& folder() const { return folder_; }

    /// What editors that are no longer running have left unsettled below `root`, newest first.
    static std::vector<Recovery> recoveries(const std::filesystem::path& root);

private:
    std::filesystem::path write_copy(const Write& write) const;
    void rotate() const;

    std::filesystem::path original_;
    std::filesystem::path folder_;
    std::filesystem::path marker_;
    std::filesystem::path last_;
    /// Tells other editors that this one is running. A process id could be another program's by then.
    std::unique_ptr<os::FileLock> lock_;
};

}  // namespace scorchcore
