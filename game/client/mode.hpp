#pragma once

#include <memory>

#include "formats/level.hpp"
#include "game/artillery/setup.hpp"
#include "game/client/ground.hpp"
#include "game/client/records.hpp"
#include "game/client/script.hpp"
#include "game/client/settings.hpp"
#include "game/engine/audio.hpp"
#include "game/world/outcome.hpp"

namespace scorchcore {
class SceneAssets;
}

namespace scorchcore::client {

class Game;
class Hud;

/// Tells how far loading has come, from 0 to 1, and what is next.
using Progress = std::function<void(float share, const std::string& doing)>;

/// What to play.
struct Match {
    std::string mode = "mech";
    Level level;
    std::filesystem::path file;  ///< Where the level's own assets are looked up; empty for one never saved.
    std::uint64_t seed = 1;

    // For artillery.
    artillery::MatchSetup setup = artillery::default_setup(2, 0);
    bool generated = false;  ///< Each round has new terrain, in place of `level`.
    Json saved;              ///< The saved match to go on from, or null.
    std::filesystem::path saved_file;
};

/// One moment of drawing.
struct Frame {
    const Settings& settings;
    float blend = 1;                ///< 0 shows the state before the last tick, and 1 the state after it.
    std::vector<glm::ivec2> mouse;  ///< Movements that no tick has taken yet.
    bool gamepad = false;           ///< The player last used one.
    float aspect = 16.0f / 9;       ///< Of the view: its width over its height.
};

/// A table of players.
struct Standings {
    struct Row {
        glm::vec3 color{1};
        std::vector<std::string> cells;
    };

    std::vector<std::string> columns;
    std::vector<Row> rows;
};

/// For the end screen.
struct Summary {
    std::string title;
    std::vector<std::pair<std::string, std::string>> figures;
    std::optional<Record> record;  ///< Set for a win that may count as a best result.
    Standings standings;
};

/// A game mode in play: its rules, with their view and their sound. The shell knows modes only through this.
class Mode {
public:
    virtual ~Mode() = default;

    virtual const ActionSet& actions() const = 0;
    virtual void tick(const TickInput& input, const Settings& settings, Audio& audio) = 0;
    virtual Outcome outcome() const = 0;
    virtual Summary summary() const = 0;

    /// What the `state` command prints.
    virtual Json state() const = 0;
    /// Runs a command that only a mode can (aim, power, weapon, give, hit, bot). False if this one has no use for it.
    virtual bool run(const Command& command, Audio& audio) = 0;
    virtual std::vector<std::string> weapon_names() const = 0;
    virtual Json rules() const = 0;
    /// Takes effect at once. Throws Error, and changes nothing, if they do not make sense.
    virtual void set_rules(const Json& rules, const std::string& difficulty) = 0;
    /// Reads its models again, after they have changed on the disk. Throws Error, and changes nothing.
    virtual void reload_models() = 0;

    /// The models that it may draw, to be loaded before play.
    virtual std::vector<std::string> models() const = 0;
    virtual Camera camera(const Frame& frame) const = 0;
    /// Adds all that moves to a list that holds the scenery.
    virtual void draw(SceneAssets& assets, const Frame& frame, const Camera& camera, DrawList& list) const = 0;
    virtual void draw_hud(Hud& hud, const Frame& frame) const = 0;
    /// Once a frame while play runs: places the listener and keeps up the loops.
    virtual void sound(Audio& audio) const = 0;

    /// Null where play leaves the match's level as it is.
    virtual const Ground* ground() const { return nullptr; }
    virtual bool captures_mouse() const { return true; }
    /// While it does, the keys and the mouse go to draw_menu(), which is called within a frame of the UI.
    virtual bool shows_menu() const { return false; }
    virtual void draw_menu(Game& /*game*/) {}
    /// A saved match, once for each moment that is worth keeping; else null. Throws Error.
    virtual Json take_checkpoint() { return {}; }
};

/// Loads the mode that the match names. It refers to the match, which must outlive it. Throws Error.
std::unique_ptr<Mode> make_mode(const Match& match, const Settings& settings);

}  // namespace scorchcore::client
