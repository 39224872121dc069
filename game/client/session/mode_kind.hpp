#pragma once

#include "game/client/session/mode.hpp"
#include "game/content/spawn_role.hpp"
#include "game/net/roster.hpp"

namespace scorchcore::client {

/// A mode's own menu before play, in place of the map chooser.
class SetupScreen {
public:
    enum class Choice : std::uint8_t { none, start, back };

    virtual ~SetupScreen() = default;

    /// Draws any pictures that it shows. Call it between frames of the UI.
    virtual void prepare(Game& /*game*/) {}
    /// Call it within a frame of the UI. `notice` tells of something that went wrong, and may be empty.
    virtual Choice draw(Game& game, const std::string& notice) = 0;
    /// Keeps the choices for the next time. Throws Error.
    virtual void remember() const = 0;
    /// Throws Error if the chosen level cannot be read.
    virtual SessionConfig config(std::uint64_t seed) const = 0;
};

/// A command-line flag that only one mode takes: one of some words, or else a number in a range.
struct ModeFlag {
    std::string name;  ///< Without its dashes.
    std::string help;
    std::vector<std::string> choices;
    double low = 0;
    double high = 0;
    bool whole = true;
};

/// All that the menus, the command line and the editor know of a mode before it is in play. game/client/modes lists
/// the kinds that there are.
class ModeKind {
public:
    struct Description {
        std::string name;       ///< In flags and files, such as "mech".
        std::string title;      ///< In menus, such as "Mech".
        SpawnRole player_role;  ///< The spawns that its players start from.
        std::string backdrop;   ///< The shipped level that is shown behind its menus.
        bool keeps_records = false;
        bool has_setup_screen = false;
        std::vector<ModeFlag> flags;
        std::string unfinished = "match";  ///< What the title menu offers to continue.
    };

    explicit ModeKind(Description description) : about(std::move(description)) {}
    virtual ~ModeKind() = default;

    /// The mode refers to `config`, which must outlive it. Throws Error.
    virtual std::unique_ptr<Mode> start(const SessionConfig& config, const Settings& settings) const = 0;
    virtual std::unique_ptr<SetupScreen> make_setup_screen() const { return nullptr; }

    /// Applies those of its flags that were given, by name, to a config whose level has been named but not yet read.
    /// In a hosted game "seats" is among them.
    /// Throws Error for flags that contradict each other.
    virtual void apply_flags(const Json& /*flags*/, SessionConfig& /*config*/) const {}
    enum class Company : std::uint8_t { computers, friends };
    /// The set-up with which the editor tries a level.
    virtual Json setup_for(const Level& /*level*/, Company /*company*/) const { return {}; }
    /// Whether a level that has spawns of these roles looks made for this mode and no other.
    virtual bool suits(const std::vector<SpawnRole>& /*roles*/) const { return false; }

    /// The seats that a game with others starts with. Throws Error.
    virtual net::Table table_of(const SessionConfig& config) const = 0;
    /// How it is played, in a few words. Throws Error.
    virtual std::string rules_of(const SessionConfig& config, const Settings& settings) const = 0;

    /// Where an unfinished game is kept for the title menu to continue; empty if the mode keeps none.
    virtual std::filesystem::path autosave_file() const { return {}; }
    /// A game in that file, with its level. Throws Error.
    virtual SessionConfig resume(const SavedGame& /*saved*/) const { return {this}; }
    /// Reads a saved game of any version. Throws Error.
    virtual SavedGame read_saved(const std::filesystem::path& file) const {
        return parse_saved_game(read_json(file), file);
    }

    const Description about;
};

inline bool has_autosave(const ModeKind& mode) {
    std::error_code unreadable;
    return std::filesystem::exists(mode.autosave_file(), unreadable);
}

}  // namespace scorchcore::client
