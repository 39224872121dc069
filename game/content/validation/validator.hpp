#pragma once

// The one judge of whether a level and its files will play. The game, `check`, the editor's problem list, `pack` and
// installing a pack all ask it, so what one of them accepts the others accept too.

#include <map>

#include "game/content/file_list.hpp"
#include "game/content/validation/mission_faults.hpp"
#include "game/mech/rules.hpp"

namespace scorchcore {

enum class Severity : std::uint8_t { error, warning };

struct LevelFault {
    /// What an error stops. `check`, `pack` and installing refuse every error, even one that the game plays round.
    enum class Stops : std::uint8_t { every_mode, mech, artillery, nothing };

    Severity severity;
    Error error;
    Stops stops = Stops::nothing;
    /// The name that was asked about cannot be used as it stands. If false, only something in its file is amiss.
    bool spoils_name = true;
};

using LevelFaults = std::vector<LevelFault>;

inline Severity severity_of(const MissionFault& fault) {
    return fault.gravity == MissionFault::Gravity::odd ? Severity::warning : Severity::error;
}

/// Judges the files of the levels in one folder. It reads each once, so make a new one after they have changed.
class Validator {
public:
    explicit Validator(AssetPaths paths, const OwnRules& own = {});

    /// Goes on to another level's own rules. level() does so by itself.
    void use_rules(const OwnRules& own);

    const AssetPaths& paths() const { return paths_; }

    /// All of the checks below, for one level. A fault of a name is placed where the level first uses that name.
    LevelFaults level(const Level& level, const std::filesystem::path& file);

    /// The rules with the level's own, the sounds, and the files that replace shipped ones.
    const LevelFaults& folder();
    /// What a level holds besides its objects and looks: its hints, and keys that this release does not act on.
    static LevelFaults settings(const LevelSettings& settings, const std::filesystem::path& file);
    const LevelFaults& model(const std::string& name);
    /// `folder` is "styles", "skies" or "palettes".
    const LevelFaults& look(const std::string& folder, const std::string& name);
    const LevelFaults& spawn_kind(const std::string& name);
    /// None while the rules are broken.
    std::vector<MissionFault> mission(const Level& level) const;
    /// The limits on all of a level together: its bridges, its areas, and its own images by their headers.
    LevelFaults sizes(const Level& level, const std::filesystem::path& file);

    /// The pixels of the own textures and heightmaps that the levels so far use, each counted once.
    std::uint64_t pixels() const;

private:
    void load_rules();
    void check_sounds(const FileList& files, LevelFaults& faults) const;

    AssetPaths paths_;
    OwnRules own_rules_;

    std::map<std::filesystem::path, std::uint64_t> pixels_;
    std::optional<mech::Rules> mech_rules_;  ///< None if they are broken.
    LevelFaults rule_faults_;
    std::optional<LevelFaults> folder_;
    std::map<std::string, LevelFaults> models_;
    std::map<std::string, LevelFaults> looks_;
    std::map<std::string, LevelFaults> spawn_kinds_;
};

/// Throws the first error among the faults.
void refuse_errors(const LevelFaults& faults);

/// Throws Error if the level cannot be played in the mode of that name.
void require_playable(const Level& level, const std::filesystem::path& file, std::string_view mode);

}  // namespace scorchcore
