#pragma once

#include "game/client/session/session.hpp"
#include "game/client/session/stage.hpp"
#include "game/client/settings/frame_rate.hpp"

namespace scorchcore::client {

enum class WindowMode : std::uint8_t { headless, windowed };

/// What the console's commands and the menus act on: the settings, the devices and the match in play.
class Game {
public:
    enum class Sound : std::uint8_t { on, off };

    /// A headless game opens a hidden window only when something must be drawn. Throws Error.
    Game(SettingsStore settings, WindowMode window_mode);
    /// In a window that belongs to someone else, who keeps its size.
    Game(SettingsStore settings, Display borrowed, Sound sound = Sound::on);
    ~Game();

    const Settings& settings() const { return settings_.get(); }
    SettingsStore& settings_store() { return settings_; }
    /// Changes a setting, and whatever depends on it, at once. Throws Error.
    void change_setting(const std::string& name, const Json& value);
    Audio& audio() { return audio_; }
    Display display();

    /// Loads all that the match needs. On an Error, there is no match.
    void start(SessionConfig config, const LoadProgress& progress = {});
    /// Also writes its replay. A failure to do that is a warning.
    void stop();
    /// As stop(), and ends the driver too.
    void leave();
    /// Writes the replay of the match so far, and records no more of it. Throws Error.
    void finish_recording();
    /// Goes on from a saved game of the mode and the level that are in play. Throws Error, and then changes nothing.
    void load(const std::filesystem::path& file);
    void load(const SavedGame& saved);
    /// Null in the menus.
    Session* session() const { return session_.get(); }
    /// Throws Error in the menus.
    Session& require_session();
    /// Shows and plays any model of the match that has been saved since. Call it about once a second.
    void reload_changed_files();
    /// Once a frame while play runs: keeps up the match's loops, its ambience and the music that suits it.
    void keep_up_sound(double seconds);
    void warn(std::string message) { warnings_.push_back(std::move(message)); }
    /// Each is handed out once.
    std::vector<std::string> take_warnings();

    /// The free camera, or else the mode's.
    Camera view_camera();
    /// Draws the match, without its HUD, into the window.
    DrawStats draw_view();
    /// The view alone, at the window's full size. It has antialiasing and bloom whatever the quality in play.
    Image take_photo();
    /// Within a frame of the UI.
    void draw_hud();
    /// The view and the HUD, as a whole frame of the UI.
    DrawStats draw_play();
    /// Scales the UI to the window. Call it between frames.
    void fit_ui();

    /// While a script waits, play runs until this holds.
    std::function<bool()> wait_ends;
    bool quit_requested = false;
    /// For the sessions that are started from now on; null for play on this machine alone. Only leave() takes it away.
    std::unique_ptr<Driver> driver;
    /// Whether matches are recorded into the folder of replays.
    bool keeps_replays = false;
    /// A file that each match is recorded into, if it is not empty.
    std::filesystem::path replay_file;
    /// While it is set, the match is seen from there, with no cockpit and no HUD.
    std::optional<Camera> free_camera;
    DynamicResolution resolution;

private:
    struct OwnDisplay;

    void apply_settings();
    /// The moment to draw, with the view's shape.
    Frame frame_in_window();
    DrawStats draw_view(Renderer& renderer, float scale);
    /// A level's own sounds give way to the shipped ones, with a warning, if they cannot be played.
    void load_sounds();
    void use_shipped_sounds(const Error& cause);
    void choose_ambience();
    void begin_recording();
    Stage& stage(const LoadProgress& progress = {});

    SettingsStore settings_;
    WindowMode window_mode_ = WindowMode::windowed;
    std::unique_ptr<OwnDisplay> own_display_;
    std::optional<Display> display_;
    Audio audio_;
    Soundtrack soundtrack_;
    std::string music_;        ///< The piece that was last asked for.
    int ambience_round_ = -1;  ///< The round of a changing ground for which the ambience was chosen.
    std::unique_ptr<Session> session_;
    std::unique_ptr<Stage> stage_;
    int edition_shown_ = 0;  ///< The session's, when the stage last followed it.
    std::vector<std::string> warnings_;
};

}  // namespace scorchcore::client
