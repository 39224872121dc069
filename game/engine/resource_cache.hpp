#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "formats/error.hpp"

namespace scorchcore {

/// Enough of a file's state to tell that it has changed. A missing file has a stamp too.
struct FileStamp {
    std::filesystem::path path;
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;

    static FileStamp of(const std::filesystem::path& path) {
        std::error_code missing;
        return {path, std::filesystem::last_write_time(path, missing), std::filesystem::file_size(path, missing)};
    }
    bool is_current() const { return *this == of(path); }
    bool operator==(const FileStamp&) const = default;
};

/// Loads each file once, however its path is spelled. A failure is remembered too.
template <typename Resource>
class ResourceCache {
public:
    struct Entry {
        std::unique_ptr<Resource> resource;  ///< null if it failed
        std::string error;
        std::vector<FileStamp> sources;
    };

    /// Calls `load(path)`, which may throw Error, unless that was done before. A change to one of the `companions`
    /// counts as a change to the file.
    template <typename Load>
    const Entry& get(const std::filesystem::path& path, Load load,
                     const std::vector<std::filesystem::path>& companions = {}) {
        std::error_code unreadable;
        const auto canonical = std::filesystem::weakly_canonical(path, unreadable);
        const auto [found, added] = entries_.try_emplace(unreadable ? path : canonical);
        Entry& entry = found->second;
        if (!added) return entry;
        entry.sources.push_back(FileStamp::of(path));
        for (const auto& companion : companions) entry.sources.push_back(FileStamp::of(companion));
        try {
            entry.resource = std::make_unique<Resource>(load(path));
        } catch (const Error& error) {
            entry.error = error.what();
        }
        return entry;
    }

    /// Forgets what has changed on the disk, and says whether anything has.
    bool drop_changed() {
        return 0 < std::erase_if(entries_, [](const auto& item) {
                   for (const FileStamp& source : item.second.sources) {
                       if (!source.is_current()) return true;
                   }
                   return false;
               });
    }

    void clear() { entries_.clear(); }

private:
    std::map<std::filesystem::path, Entry> entries_;
};

}  // namespace scorchcore
