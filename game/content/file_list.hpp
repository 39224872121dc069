#pragma once

// The one list of the files that a level uses. The validator, packing, installing a pack and Save As all read it, so a
// new way for a level to name a file is added here alone.

#include <set>
#include <tuple>

#include "formats/asset_paths.hpp"
#include "formats/error.hpp"
#include "game/content/level_object.hpp"

namespace scorchcore {

enum class FileRole : std::uint8_t {
    heightmap,
    model,
    model_part,  ///< Another of a model's files: its SMF, its model file, its source geometry, or weights.
    texture,
    look,  ///< A style, a sky or a palette.
    rules,
    sound_list,
    sound,
};

struct FileUse {
    FileRole role = FileRole::texture;
    std::string name;            ///< The path as it is written.
    std::filesystem::path base;  ///< The folder that the name is read from, as a path from the level's folder.
    std::filesystem::path named_in;
    std::string place;           ///< Where in `named_in`, as a JSON path.
    std::filesystem::path file;  ///< Where the game finds it; empty if it is missing.
    bool is_own = false;         ///< It is the level's own, and no shipped asset.
    std::optional<Error> fault;  ///< Why it could not be read for the files that it names in turn.
};

/// Each `add` lists a file and all that it leads to, unless that is listed already. None of them throws.
class FileList {
public:
    explicit FileList(AssetPaths paths) : paths_(std::move(paths)) {}

    /// Everything that the level in `file` uses, but for that file itself.
    void add_level(const Level& level, const std::filesystem::path& file);
    void add_model(const std::string& name, const std::filesystem::path& named_in = {}, const std::string& place = {});
    /// `folder` is "styles", "skies" or "palettes".
    void add_look(const std::string& folder, const std::string& name, const std::filesystem::path& named_in = {},
                  const std::string& place = {});
    /// The files that rules or a look name. `top` is the document's own JSON path within `file`.
    void add_named_in(const Json& document, const std::filesystem::path& file, const std::string& top);
    /// What every level in the folder uses: its rules and sounds, and its replacements for files that the game names.
    void add_folder();
    /// The folder's own models and looks, whether or not a level uses them.
    void add_unused();

    /// Each file comes before those that it leads to.
    const std::vector<FileUse>& uses() const { return uses_; }

private:
    std::optional<std::filesystem::path> find_own(const std::filesystem::path& base, const std::string& name) const;
    /// Finds the file and follows it.
    void add(FileUse use);
    void add_if_own(FileRole role, const std::string& name);
    void follow_model(const FileUse& model);
    void follow_data(const FileUse& data);

    AssetPaths paths_;
    std::vector<FileUse> uses_;
    std::set<std::tuple<FileRole, std::filesystem::path, std::string>> listed_;
};

/// Whether the name ends as that of a model, an image, a sound or a JSON file does.
bool is_asset_name(const std::filesystem::path& name);
/// Whether the file starts as an image does.
bool is_image(const std::filesystem::path& file);

}  // namespace scorchcore
