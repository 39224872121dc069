#pragma once

#include <filesystem>
#include <string>

#include "game/content/file_list.hpp"

namespace scorchcore {

/// Whether the file is named as that kind of asset is, and reads as one.
bool is_checked_asset(const std::filesystem::path& file, FileRole role);

/// Puts files into a level's folder. Their names may come from a stranger, so they go only below the folders that hold
/// assets, and nothing that is there is ever overwritten.
class AssetCopier {
public:
    /// A file that has a shipped one's name takes its place in every level of the folder, so that needs
    /// `may_replace_shipped`.
    AssetCopier(std::filesystem::path folder, bool may_replace_shipped)
        : folder_(std::move(folder)), may_replace_shipped_(may_replace_shipped) {}

    const std::filesystem::path& folder() const { return folder_; }
    bool may_replace_shipped() const { return may_replace_shipped_; }

    /// Whether the folder has these bytes under that name.
    bool has(const std::string& name, const std::string& bytes) const;
    /// Whether it has them, or could be given them.
    bool fits(const std::string& name, const std::string& bytes) const;
    /// Writes them if they fit, and says whether they did. Throws Error.
    bool put(const std::string& name, const std::string& bytes) const;

private:
    std::filesystem::path folder_;
    bool may_replace_shipped_;
};

/// With forward slashes, and without the steps that cancel out.
std::filesystem::path plain_path(std::string name);
/// Whether a step of the path is a name that starts with a dot.
bool has_hidden_step(const std::filesystem::path& path);

}  // namespace scorchcore
