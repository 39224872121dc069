#pragma once

#include <chrono>

#include "game/client/app/backdrop.hpp"
#include "game/client/console/console.hpp"
#include "game/client/menus/epilogue_screen.hpp"
#include "game/client/menus/map_chooser.hpp"
#include "game/client/menus/photo_mode.hpp"
#include "game/client/menus/screens.hpp"
#include "game/client/menus/settings_menu.hpp"
#include "game/client/menus/town_screen.hpp"
#include "game/client/modes/modes.hpp"
#include "game/client/network/screens/chat_box.hpp"
#include "game/client/network/screens/host_screen.hpp"
#include "game/client/network/screens/join_screen.hpp"
#include "game/client/replay/replay_list.hpp"
#include "game/client/replay/replay_screen.hpp"
#include "platform/launched_program.hpp"

namespace scorchcore::client {

/// The game in a window: its main loop, and which screen shows.
class Shell {
public:
    /// In the editor there are no title and no maps, no records are kept, and Esc leaves.
    Shell(Game& game, bool in_editor);
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;
    /// Gives back the mouse and the UI as they were.
    ~Shell();

    /// Loads it behind a progress bar. Throws Error.
    void start(SessionConfig config);
    /// Opens the maps with the campaign's next level chosen.
    void show_campaign(const Campaign& campaign);
    /// Opens a lobby for that game. Throws Error, as do the next four.
    void host(HostOptions options, SessionConfig config);
    /// The same, after asking for a name, a password and a port.
    void offer_to_host(SessionConfig config);
    void join(JoinOptions options);
    void watch(const std::filesystem::path& replay);
    /// Plays a game that needs no person, after the commands of `script`, and then opens it as a replay.
    void watch_bots(const SessionConfig& config, const std::vector<Command>& script, int most_ticks);
    /// Plays until the player leaves; at the title if nothing has been started. Returns true if they closed the window.
    /// Throws Error if the script fails.
    bool run(const std::vector<Command>& script = {});
    /// run() in pieces, for a caller that may not wait: begin(), and then step() for each frame until it gives false.
    void begin(const std::vector<Command>& script);
    bool step();

private:
    enum class Screen : std::uint8_t {
        title,
        maps,
        town,
        setup,
        settings,
        briefing,
        play,
        pause,
        photo,
        leaving,
        end,
        epilogue,
        host,
        join,
        lobby,
        parting,
        replays,
        replay
    };

    // shell.cpp
    void frame(double seconds);
    void advance(double seconds);
    void draw_picture();
    Backdrop& backdrop();
    void measure_quality();
    void draw_loading(const std::string& name, float share, const std::string& doing);
    void build_ui();
    /// Lets a line of text that has just appeared take the keyboard.
    void settle_ui();
    void act_on(MenuChoice choice);
    void start_map(const std::filesystem::path& file);
    void show(Screen screen);
    /// Shows it for a while.
    void tell(const std::string& message);
    /// The same, and logs it.
    void warn(const std::string& message);
    static std::uint64_t fresh_seed();
    // shell_campaigns.cpp
    void finish_match();
    void show_epilogue();
    std::optional<std::filesystem::path> next_map();
    /// Those won on the levels before this one in its campaign.
    std::vector<std::string> weapons_won_before(const std::filesystem::path& file);
    void take_dropped(const std::filesystem::path& file);

    // shell_editor.cpp
    void open_editor();
    /// Once a frame: reports an editor that has failed, and lets the menus rest while it has the focus.
    void watch_editor();

    // shell_modes.cpp
    void list_modes();
    /// The chosen mode's set-up screen, or else the maps.
    Screen new_game_screen() const { return mode_->about.has_setup_screen ? Screen::setup : Screen::maps; }
    void start_from_setup();
    void continue_autosave();
    void autosave();
    /// Call it before the game in play goes.
    void save_on_leaving();
    void return_to_checkpoint();
    Keeping keeping() const {
        return in_editor_ || !game_.session() ? Keeping::never : game_.session()->mode().keeping();
    }

    // shell_network.cpp
    /// Starts it, or offers it in the lobby if a game is being hosted. Throws Error.
    void launch(SessionConfig config);
    void adopt(std::unique_ptr<NetworkGame> network);
    /// Once a frame: lets a network game do its work, and shows the screen that suits it.
    void follow_network();
    MenuChoice draw_network_screen(const std::string& notice);
    /// False for a choice that means the same as in a game alone.
    bool act_as_host(MenuChoice choice);
    NetworkGame* network() const { return dynamic_cast<NetworkGame*>(game_.driver.get()); }
    HostedGame* hosted() const { return dynamic_cast<HostedGame*>(game_.driver.get()); }
    JoinedGame* joined() const { return dynamic_cast<JoinedGame*>(game_.driver.get()); }

    // shell_replays.cpp
    void start_replay(net::Replay replay, const std::filesystem::path& file, const SessionConfig* played);
    /// As watch(), but it only warns of a failure.
    void open_replay(const std::filesystem::path& file);
    void advance_replay(double seconds);

    // shell_events.cpp
    void pump_events();
    void handle_window_event(const SDL_Event& event);
    /// True if the event was a press of one of the shell's own controls.
    bool handle_shell_control(const SDL_Event& event);
    /// SDL calls this as each event arrives, so that what is typed straight after the key of the console or the chat
    /// is not lost.
    static int watch_for_typing_keys(void* shell, SDL_Event* event);
    /// Text input is off in play, or an input method would take the keys and a dead key would wait for a letter.
    void update_text_input();
    void go_back();
    void grab_mouse(bool grab);

    /// Whether the keys and the mouse go to the match.
    bool has_control() const {
        return screen_ == Screen::play && !console_.is_open() && !chat_.is_open() &&
               !game_.session()->mode().shows_menu();
    }
    bool is_outside_play() const {
        return screen_ == Screen::title || screen_ == Screen::maps || screen_ == Screen::town ||
               screen_ == Screen::setup || (screen_ >= Screen::host && screen_ <= Screen::replays);
    }

    Game& game_;
    bool in_editor_;
    ImGuiConfigFlags ui_flags_before_;
    float ui_scale_before_;
    Screen screen_ = Screen::title;
    Screen before_settings_ = Screen::title;
    Screen before_photo_ = Screen::play;
    std::optional<PhotoMode> photo_;
    Console console_;
    SettingsMenu settings_menu_;
    std::optional<MapChooser> map_chooser_;
    const ModeKind* mode_ = &default_mode();  ///< The one in play, or the one that the menus are for.
    std::vector<ModeEntry> mode_entries_;
    std::unique_ptr<SetupScreen> setup_screen_;
    std::optional<TownScreen> town_screen_;
    std::optional<HostScreen> host_screen_;
    std::optional<HostOptions> hosting_;         ///< Set from the host screen on, while a map is chosen.
    std::optional<SessionConfig> to_be_hosted_;  ///< The editor's level, while the host screen shows.
    std::optional<JoinScreen> join_screen_;
    std::optional<JoinOptions> last_joined_;
    ChatBox chat_;
    std::optional<ReplayList> replay_list_;
    std::optional<ReplayScreen> replay_screen_;
    std::function<void()> deferred_;  ///< What a menu has asked for, to be done between frames of the UI.
    std::optional<Backdrop> backdrop_;
    std::optional<os::LaunchedProgram> editor_;
    Ending ending_;
    Epilogue epilogue_;
    MenuChoice choice_ = MenuChoice::none;   ///< Acted on between frames of the UI.
    MenuChoice leaving_ = MenuChoice::none;  ///< What the player is being asked about.
    std::optional<std::filesystem::path> chosen_map_;
    std::vector<std::shared_ptr<void>> gamepads_;
    std::string notice_;
    std::chrono::steady_clock::time_point last_frame_;
    double notice_until_ = 0;
    double clock_ = 0;             ///< Seconds since the shell began.
    double shown_at_ = 0;          ///< When the screen last changed, on that clock.
    double frame_seconds_ = 0.02;  ///< The length of a frame, smoothed.
    bool mouse_grabbed_ = false;
    bool had_mode_menu_ = false;
    bool is_resting_ = false;  ///< The user is in the editor, so the menus are silent and hardly drawn.

    bool skip_text_ = false;  ///< The key that opened the console must not be typed into it.
    bool closed_ = false;
    MapRules map_rules_ = MapRules::mission;
    bool is_scripted_ = false;  ///< A script needs no briefing, and must not replace the mission that the user left.
};

}  // namespace scorchcore::client
