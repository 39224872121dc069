#pragma once

// One function for each thing that can be wrong with a level, each with its quick fix.

#include <map>
#include <unordered_map>

#include "editor/document/level_document.hpp"
#include "editor/document/spawn_kinds.hpp"
#include "game/world/grid.hpp"

namespace scorchcore {

enum class Severity : std::uint8_t { error, warning };

struct Problem {
    Severity severity = Severity::error;
    std::string message;
    std::string fix_label;                    ///< empty if there is no quick fix
    std::function<void(LevelDocument&)> fix;  ///< to be called within a step
    std::optional<ObjectKey> key;             ///< none for a problem of the whole level
};

/// What is wrong with the files that a level names, read once for each name.
class AssetFaults {
public:
    struct Fault {
        std::string error;  ///< why the file itself cannot be used
        std::vector<std::string> missing_textures;
    };

    explicit AssetFaults(AssetPaths paths) : paths_(std::move(paths)) {}
    const AssetPaths& paths() const { return paths_; }
    const Fault& model(const std::string& name);
    /// `folder` is "styles", "skies" or "palettes".
    const Fault& look(const std::string& folder, const std::string& name);

private:
    AssetPaths paths_;
    std::map<std::string, Fault> models_;
    std::map<std::pair<std::string, std::string>, Fault> looks_;
};

struct CheckContext {
    const LevelDocument& document;
    const SpawnKinds& kinds;
    AssetFaults& assets;
    /// Buildings, by key.
    const Grid& buildings;
    const std::unordered_map<std::string, std::set<ObjectKey>>& keys_by_id;
    std::size_t players;
};

std::vector<Problem> check_object(const CheckContext& context, ObjectKey key);
std::vector<Problem> check_level(const CheckContext& context);

}  // namespace scorchcore
