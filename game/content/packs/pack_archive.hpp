#pragma once

// A pack's files on their way into a zip, or out of a stranger's zip or folder.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <string>

namespace scorchcore {

/// Why a pack may hold no file of this name, on any system; empty if it may. The name has '/' between its folders.
std::string pack_name_fault(std::string_view name);

/// These throw Error for a total that is above a pack's limit.
void refuse_pack_json(std::uintmax_t bytes, const std::filesystem::path& pack);
void refuse_pack_pixels(std::uint64_t pixels, const std::filesystem::path& pack);

/// Copies a pack, which is a folder or a zip, into a folder that is new. Throws Error for a name that is not safe, for
/// what is no plain file, and past a pack's limits; the caller then removes the folder.
void unpack(const std::filesystem::path& pack, const std::filesystem::path& folder);

/// Zips the files, each under the name that is its key. An empty manifest is left out. The same files give the same
/// bytes. `report` hears the share that is done, and may throw to stop it. The old zip stays until the new one is
/// whole.
void write_zip(const std::filesystem::path& zip, const std::map<std::string, std::filesystem::path>& files,
               const std::string& manifest, const std::function<void(double)>& report);

/// A hidden folder in `parent`, to be filled and then to take the place of another there. One that never does is
/// removed.
class StagingFolder {
public:
    explicit StagingFolder(const std::filesystem::path& parent);
    StagingFolder(const StagingFolder&) = delete;
    StagingFolder& operator=(const StagingFolder&) = delete;
    ~StagingFolder();

    const std::filesystem::path& path() const { return path_; }
    void replace(const std::filesystem::path& target);

private:
    std::filesystem::path path_;
};

}  // namespace scorchcore
