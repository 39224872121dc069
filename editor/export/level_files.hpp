#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace scorchcore {

/// The files of their own that levels in one folder use: all but the shipped assets.
class LevelFiles {
public:
    explicit LevelFiles(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// The level and all that it leads to. Throws Error for a missing model, and for a path that no pack can hold.
    void add_level(const std::filesystem::path& level);
    /// The folder's rules and sounds, and the files with which it replaces shipped ones that every level uses.
    void add_overrides();

    const std::filesystem::path& folder() const { return folder_; }
    /// From the folder. Those in a library beside it start with "..".
    const std::set<std::filesystem::path>& files() const { return files_; }
    /// How many folders up the highest path climbs.
    int climb() const { return climb_; }
    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    /// `below` is where the name is read from, as a path from the folder. False if there is no such file there.
    bool add(const std::filesystem::path& below, const std::string& name, const std::filesystem::path& named_in);
    void add_model(const std::filesystem::path& smf);
    void add_data(const std::filesystem::path& file);

    std::filesystem::path folder_;
    std::set<std::filesystem::path> files_;
    std::set<std::filesystem::path> followed_;
    int climb_ = 0;
    std::vector<std::string> warnings_;
};

}  // namespace scorchcore
