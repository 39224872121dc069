#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "game/content/packs/pack_archive.hpp"
#include "platform/os.hpp"

namespace scorchcore::client {

/// By its name alone: a kind of file that the importer may read, or one of Overpass's downloads.
bool looks_like_map(const std::filesystem::path& file);
/// What to call the town in a map file: "Helsinki centre" for helsinki-centre.osm.pbf.
std::string town_name(const std::filesystem::path& map);

/// The editor's `import` at work on a map, as a child process, since the game has none of its libraries. Destroying it
/// before the end stops the child and leaves nothing behind.
class TownImport {
public:
    /// The town gets a new folder in `levels`. Throws Error.
    TownImport(const std::filesystem::path& map, const std::filesystem::path& levels);

    /// The level's file once it is made, after which the job is over. Never blocks. Throws Error with the importer's
    /// complaint.
    std::optional<std::filesystem::path> poll();

    const std::string& name() const { return name_; }
    /// From 0 to 1.
    float share() const { return share_; }
    const std::string& stage() const { return stage_; }

private:
    void read_messages(const std::string& messages);

    std::filesystem::path map_;
    std::filesystem::path levels_;
    std::string name_;
    std::string stem_;  ///< Of the level's file, and the name of its folder.
    StagingFolder staging_;
    std::optional<os::Process> importer_;  ///< After `staging_`, so that it has ended when that is removed.
    std::size_t read_ = 0;                 ///< Bytes of the importer's messages.
    float share_ = 0;
    std::string stage_ = "Starting the importer";
    std::string complaint_;
};

}  // namespace scorchcore::client
