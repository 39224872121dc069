#pragma once

#include <deque>
#include <memory>

#include "formats/level.hpp"
#include "game/client/session/ground.hpp"
#include "game/client/session/script.hpp"
#include "game/client/session/seating.hpp"
#include "game/client/session/soundtrack.hpp"
#include "game/client/settings/records.hpp"
#include "game/client/settings/settings.hpp"
#include "game/content/looks.hpp"
#include "game/destruction/destruction.hpp"
#include "game/engine/audio.hpp"
#include "game/engine/draw_list.hpp"
#include "game/scene/prop_clip.hpp"
#include "game/sim/outcome.hpp"
#include "game/sim/saved_game.hpp"
#include "game/world/world.hpp"

namespace scorchcore {
class SceneAssets;
}

namespace scorchcore::client {

class Game;
class Hud;
class ModeKind;

/// Tells how far loading has come, from 0 to 1, and what is next.
using LoadProgress = std::function<void(float share, const std::string& doing)>;

/// What to play.
struct SessionConfig {
    const ModeKind* mode = nullptr;
    Level level;
    std::filesystem::path file;  ///< Where the level's own assets are looked up; empty for one never saved.
    std::uint64_t seed = 1;
    Json setup;                        ///< What was chosen before play, in the mode's own terms; null for its defaults.
    bool generated = false;            ///< The mode makes its own ground, and `level` is empty.
    Json saved;                        ///< What Mode::save() gave, to go on from; null to start afresh.
    std::filesystem::path saved_file;  ///< Where `setup` and `saved` were read from, for messages.
    NamedStyles styles;                ///< Edits that the editor has not saved yet.
    bool is_edited = false;            ///< `level` may differ from its file.
    Role role = Role::alone;
};

/// One moment of drawing.
struct Frame {
    const Settings& settings;
    float blend = 1;                ///< 0 shows the state before the last tick, and 1 the state after it.
    std::vector<glm::ivec2> mouse;  ///< Movements that no tick has taken yet.
    bool gamepad = false;           ///< Whether the last control that the player used was on a gamepad.
    float aspect = 16.0f / 9;       ///< The view's width over its height.
    bool has_free_camera = false;   ///< The view is nobody's, so the player is seen too.
};

/// The mouse pointer moving, or one of its buttons going down or up.
struct PointerEvent {
    enum class Type : std::uint8_t { move, press, release };

    Type type = Type::move;
    glm::vec2 position{0};  ///< In the window's units, from its top left.
    bool is_left = false;   ///< Whether the button is the left one; in a move, whether that is down.
    bool any_down = false;  ///< In a move, whether any button is down.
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

/// What the end screen shows.
struct Summary {
    struct Goal {
        std::string text;
        bool is_optional = false;
        Outcome outcome = Outcome::playing;  ///< `playing` if it was left undone.
    };

    std::string title;
    std::vector<std::pair<std::string, std::string>> figures;
    std::optional<Record> record;  ///< Set for a win that may count as a best result.
    Standings standings;
    std::string remark;  ///< Why it was lost.
    std::vector<Goal> goals;
    std::vector<std::string> weapons;  ///< Those that were won.
    std::optional<int> score;          ///< Set where the best result is the highest score; 0 if it may not count.
    std::vector<Feat> feats;           ///< What counts towards a medal; empty where there are none to win.
    std::string story;                 ///< What a win has brought about.
    std::string last_words;            ///< For the ending, if this is a campaign's last level.
};

/// When a game is written to its mode's autosave.
enum class Keeping : std::uint8_t { never, at_cues, on_leaving };

/// How a saved game names a level: a shipped one relative to the assets, so that the game can be moved.
std::string level_reference(const std::filesystem::path& file);

/// The "names" of a saved game or a snapshot, one for each seat, as plain text; none if it has none. Throws Error.
std::vector<std::string> read_seat_names(const JsonReader& saved);

/// Adds how much of the town still stands, if it has buildings that can break.
void add_town_figure(Summary& summary, const Destruction* destruction);

/// A game mode in play: its rules, with their view and their sound. The shell and the editor know a mode only
/// through this, and through the ModeKind that starts it.
class Mode {
public:
    virtual ~Mode() = default;

    virtual const ActionSet& actions() const = 0;
    /// What the controls ask of this machine's seats, for one tick. They also move the camera.
    virtual net::SeatInputs read_controls(const TickInput& input, const Settings& settings) = 0;
    /// What a bot asks of a seat whose person is not there.
    virtual net::SeatInput stand_in(std::size_t seat) = 0;
    /// Plays one tick of the rules. All copies of a game are given the same inputs.
    virtual void tick(const net::SeatInputs& inputs, Audio& audio) = 0;
    /// For a guest, after each read_controls() and its ticks: shows what will come of the inputs that the host has yet
    /// to play.
    virtual void predict(const std::deque<net::SeatInputs>& unplayed, Audio& audio) = 0;
    /// Whether a player who is alone wants another tick at once, after that many.
    virtual bool hurries(int /*ticks*/) const { return false; }
    /// The ticks that the rules have played.
    virtual int rules_tick() const = 0;
    /// Hurrying stops at this tick of the rules, so that a script can reach it exactly.
    virtual void limit_hurry(std::optional<int> /*until_tick*/) {}
    virtual Outcome outcome() const = 0;
    virtual Summary summary() const = 0;

    /// What the `state` command prints.
    virtual Json state() const = 0;
    /// Equal in all copies of a game.
    virtual std::uint64_t hash() const = 0;
    /// Where something was destroyed in the last tick.
    virtual std::optional<glm::vec3> kill_place() const = 0;

    virtual std::size_t seat_count() const = 0;
    /// Names a seat, and gives it a team. A mode may add the seat after its last.
    virtual void seat_player(std::size_t seat, const std::string& name, int team) = 0;
    virtual void take_seats(net::SeatSet own) = 0;
    /// The seat from which the game is seen.
    virtual std::size_t shown_seat() const = 0;
    /// For somebody with no seat. A mode may choose for them instead.
    virtual void watch(std::size_t /*seat*/) {}

    /// The part of save() that all copies of a game share. It too will do for `SessionConfig::saved`.
    virtual Json snapshot() const = 0;
    /// Goes on from a snapshot of this game, without loading its level again. Throws Error.
    virtual void restore(const JsonReader& snapshot) = 0;
    /// All that the mode needs to play on from here, for `SessionConfig::saved`.
    virtual Json save() const = 0;
    /// True once for each moment that is worth keeping in the mode's autosave.
    virtual bool take_autosave_cue() { return false; }
    virtual Keeping keeping() const { return Keeping::at_cues; }
    /// As save(), with whatever else the title menu needs to continue it.
    virtual Json autosave() const { return save(); }
    /// What save() gave at the last checkpoint; null if there is none to go back to.
    virtual Json checkpoint() const { return {}; }
    virtual std::string briefing() const { return {}; }
    /// What the `triggers` command prints.
    virtual std::string triggers() const { return {}; }
    /// The props that play a clip in place of their usual one.
    virtual std::vector<PropClip> prop_clips(const Frame& /*frame*/) const { return {}; }

    /// The solids and the ground, as they are now.
    virtual const World& world() const = 0;
    /// Null where nothing breaks.
    virtual const Destruction* destruction() const = 0;
    /// Sets off an explosion at an absolute position, as that seat's doing. Here and below, a mode whose
    /// players take turns goes by the turn instead.
    virtual void blast(const Blast& blast, std::size_t seat, Audio& audio) = 0;
    /// Moves the player to an absolute position within the world's bounds. Throws Error if there is nothing to move.
    virtual void teleport(glm::vec3 position, std::size_t seat) = 0;
    /// Runs a command that changes the state in a way that only a mode can (aim, power, weapon, give, use, hit, kill).
    /// False if this one has no use for it.
    virtual bool run(const Command& command, std::size_t seat, Audio& audio) = 0;
    /// Takes a command that is only input for this machine's seat, such as `bot`. False for any other.
    virtual bool take_input(const Command& command) = 0;
    virtual std::vector<std::string> weapon_names() const = 0;
    virtual Json rules() const = 0;
    /// Takes effect at once. Throws Error, and changes nothing, if they do not make sense.
    virtual void set_rules(const Json& rules) = 0;
    virtual void set_difficulty(const std::string& /*difficulty*/) {}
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
    virtual MusicCue music() const { return {}; }

    /// Null where play leaves the match's level as it is.
    virtual const Ground* ground() const { return nullptr; }
    virtual bool captures_mouse() const { return true; }
    /// While it does, the keys and the mouse go to draw_menu(), which is called within a frame of the UI.
    virtual bool shows_menu() const { return false; }
    virtual void draw_menu(Game& /*game*/) {}
    /// Esc asks this first. False if it shows no menu that can be closed.
    virtual bool close_menu() { return false; }
    /// Told of the pointer during play, in order. True keeps the event from the actions, as for a click on the HUD.
    virtual bool take_pointer(const PointerEvent& /*event*/) { return false; }
};

}  // namespace scorchcore::client
