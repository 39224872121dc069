#include "game/client/app/shell.hpp"

#include <chrono>

#include <SDL.h>
#include <fmt/core.h>

#include "platform/browser.hpp"

namespace scorchcore::client {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

/// After a longer stall play resumes where it was, instead of racing to catch up.
constexpr double longest_frame = 0.25;
constexpr int ticks_before_end_screen = 150;

}  // namespace

Shell::Shell(Game& game, bool in_editor)
    : game_(game),
      in_editor_(in_editor),
      ui_flags_before_(ImGui::GetIO().ConfigFlags),
      ui_scale_before_(game.display().ui.scale()) {
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard | ImGuiConfigFlags_NavEnableGamepad;
    game.display().ui.release_all();
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_AddEventWatch(watch_for_typing_keys, this);
    if (!game.audio().problem().empty()) console_.warn("playing without sound: " + game.audio().problem());
    if (!game.settings_store().problem().empty()) warn(game.settings_store().problem());
}

Shell::~Shell() {
    SDL_DelEventWatch(watch_for_typing_keys, this);
    SDL_StartTextInput();
    grab_mouse(false);
    gamepads_.clear();
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    ImGui::GetIO().ConfigFlags = ui_flags_before_;
    game_.display().ui.release_all();
    if (ui_scale_before_ > 0) game_.display().ui.set_scale(ui_scale_before_);
}

std::uint64_t Shell::fresh_seed() {
    return static_cast<std::uint64_t>(Clock::now().time_since_epoch().count());
}

void Shell::tell(const std::string& message) {
    notice_ = message;
    notice_until_ = clock_ + 10;
}

void Shell::warn(const std::string& message) {
    console_.warn(message);
    tell(message);
}

void Shell::draw_loading(const std::string& name, float share, const std::string& doing) {
    SDL_PumpEvents();
    game_.fit_ui();
    game_.display().ui.begin_frame();
    loading_screen(game_, name, share, doing);
    game_.display().ui.end_frame();
    game_.display().window.present();
}

void Shell::start(SessionConfig config) {
    const Display display = game_.display();
    mode_ = config.mode;
    const std::string name = config.generated ? mode_->about.title : config.level.name;
    Clock::time_point drawn;
    backdrop_.reset();
    photo_.reset();
    ending_ = {};
    game_.start(std::move(config), [&](float share, const std::string& doing) {
        if (Clock::now() - drawn < Seconds(0.08)) return;
        draw_loading(name, share, doing);
        drawn = Clock::now();
    });
    if (!in_editor_) display.window.set_title(name.empty() ? "Scorchcore" : name + " - Scorchcore");
    Session& session = *game_.session();
    const bool is_briefed = in_editor_ || is_scripted_ || game_.driver || !session.config().saved.is_null() ||
                            session.mode().briefing().empty();
    show(is_briefed ? Screen::play : Screen::briefing);
}

void Shell::start_map(const std::filesystem::path& file) {
    Json setup;
    if (map_rules_ != MapRules::mission) setup["rules"] = map_rules_ == MapRules::siege ? "siege" : "versus";
    if (const std::vector<std::string> weapons = weapons_won_before(file); !weapons.empty()) setup["weapons"] = weapons;
    try {
        launch({.mode = mode_->about.has_setup_screen ? &default_mode() : mode_,
                .level = read_level(file),
                .file = file,
                .seed = fresh_seed(),
                .setup = setup});
    } catch (const Error& error) {
        show(Screen::maps);
        warn(error.what());
    }
}

void Shell::show(Screen screen) {
    if (in_editor_ && (screen == Screen::title || screen == Screen::replays)) {
        game_.quit_requested = true;
        return;
    }
    if (screen != Screen::replay && screen != Screen::photo) replay_screen_.reset();
    chat_.set_open(false);
    if (screen == Screen::settings) before_settings_ = screen_;
    photo_.reset();
    if (screen == Screen::photo) {
        before_photo_ = screen_;
        photo_.emplace(game_);
    }
    screen_ = screen;
    shown_at_ = clock_;
    if (is_outside_play()) {
        save_on_leaving();
        if (screen == Screen::title || screen == Screen::join || screen == Screen::replays) {
            game_.leave();
            hosting_.reset();
        }
        game_.stop();
        list_modes();
        game_.audio().load(AssetPaths::for_level());
        game_.audio().play_music("menu");
        if (!in_editor_) game_.display().window.set_title("Scorchcore");
    }
    if (screen == Screen::maps) {
        if (mode_->about.has_setup_screen) mode_ = &default_mode();
        map_chooser_.emplace();
    } else {
        map_chooser_.reset();
    }
    town_screen_.reset();
    if (screen == Screen::town) town_screen_.emplace();
    if (screen == Screen::host)
        host_screen_.emplace(game_.settings(), to_be_hosted_ ? to_be_hosted_->mode : nullptr,
                             to_be_hosted_ ? title_of(*to_be_hosted_) : "");
    join_screen_.reset();
    if (screen == Screen::join) join_screen_.emplace(game_.settings(), last_joined_);
    if (screen == Screen::replays) replay_list_.emplace();
    if (screen == Screen::setup) setup_screen_ = mode_->make_setup_screen();
    if (game_.session()) game_.session()->input().release_controls();
    game_.display().ui.release_all();
    const std::string problem = game_.settings_store().problem();
    game_.settings_store().save();
    if (game_.settings_store().problem() != problem) warn(game_.settings_store().problem());
}

void Shell::act_on(MenuChoice choice) {
    if (hosted() && act_as_host(choice)) return;
    const bool stays = choice == MenuChoice::none || choice == MenuChoice::resume || choice == MenuChoice::settings ||
                       choice == MenuChoice::photo;
    if (screen_ == Screen::pause && keeping() == Keeping::at_cues && !stays) {
        leaving_ = choice;
        return show(Screen::leaving);
    }
    switch (choice) {
        case MenuChoice::new_game:
            return show(new_game_screen());
        case MenuChoice::begin:
            return start_from_setup();
        case MenuChoice::carry_on:
            return continue_autosave();
        case MenuChoice::none:
            return;
        case MenuChoice::resume:
            return go_back();
        case MenuChoice::checkpoint:
            return return_to_checkpoint();
        case MenuChoice::next_map:
            return start_map(next_map().value_or(""));
        case MenuChoice::epilogue:
            return show_epilogue();
        case MenuChoice::town:
            return show(Screen::town);
        case MenuChoice::host:
            return show(Screen::host);
        case MenuChoice::join:
            return show(Screen::join);
        case MenuChoice::lobby:
            return show(network() ? Screen::lobby : Screen::title);
        case MenuChoice::replays:
            return show(Screen::replays);
        case MenuChoice::editor:
            return open_editor();
        case MenuChoice::photo:
            return show(Screen::photo);
        case MenuChoice::settings:
            return show(Screen::settings);
        case MenuChoice::title:
            return show(Screen::title);
        case MenuChoice::quit:
            game_.quit_requested = true;
            return;
        case MenuChoice::restart:
            break;
    }
    SessionConfig again = game_.session()->config();
    ++again.seed;
    again.saved = {};

    try {
        start(std::move(again));
    } catch (const Error& error) {
        if (in_editor_) throw;
        show(new_game_screen());
        warn(error.what());
    }
}

void Shell::advance(double seconds) {
    Session* const session = game_.session();
    if (!session) return backdrop().advance(is_resting_ ? 0 : seconds);
    if (replay_screen_) return advance_replay(seconds);
    const bool runs =
        network() || screen_ == Screen::end || (screen_ == Screen::play && (!console_.is_open() || game_.wait_ends));
    if (runs) {
        session->advance(seconds, game_.wait_ends);
        game_.keep_up_sound(seconds);
    }
    if (session->mode().take_autosave_cue()) autosave();
    if (std::exchange(had_mode_menu_, session->mode().shows_menu()) != session->mode().shows_menu()) {
        session->input().release_controls();
        game_.display().ui.release_all();
    }
    // The result is kept at once, so that leaving before the end screen does not lose it.
    if (session->mode().outcome() == Outcome::playing) {
        ending_ = {};
        // A game that was loaded over a finished one.
        if (screen_ == Screen::end || screen_ == Screen::epilogue) show(Screen::play);
    } else if (ending_.summary.title.empty()) {
        finish_match();
    }
    if (screen_ != Screen::play || session->ticks_since_end() < ticks_before_end_screen) return;
    // A mission that has failed says why first.
    if (ending_.has_checkpoint && ending_.summary.remark.empty() && !is_scripted_ && !network())
        return return_to_checkpoint();
    show(Screen::end);
}

void Shell::draw_picture() {
    if (!game_.session()) return backdrop().draw();
    try {
        if (photo_) photo_->save_if_asked();
    } catch (const Error& error) {
        warn(error.what());
    }
    game_.draw_view();
}

void Shell::measure_quality() {
    const Quality quality = pick_quality([&](Quality tried) {
        game_.change_setting("quality", settings_of(tried).name);
        // The quickest, since the first frames also compile shaders and draw the shadows.
        constexpr int frames = 5;
        double quickest = 1e9;
        for (int frame = 0; frame < frames; ++frame) {
            const Clock::time_point start = Clock::now();
            draw_picture();
            finish_drawing();
            quickest = std::min(quickest, Seconds(Clock::now() - start).count());
        }
        return quickest;
    });
    game_.change_setting("quality", settings_of(quality).name);
}

Backdrop& Shell::backdrop() {
    const ModeKind& mode = screen_ == Screen::setup ? *mode_ : default_mode();
    if (!backdrop_ || &backdrop_->mode() != &mode) backdrop_.emplace(mode, game_);
    return *backdrop_;
}

void Shell::build_ui() {
    game_.fit_ui();
    game_.display().ui.begin_frame();
    const std::string notice = clock_ < notice_until_ ? notice_ : "";
    MenuChoice choice = MenuChoice::none;
    if (backdrop_ && backdrop_->darkness() > 0) Widgets(game_).dim(backdrop_->darkness());
    if (game_.session() && screen_ != Screen::briefing && screen_ != Screen::epilogue &&
        (screen_ != Screen::end || !ending_.summary.standings.rows.empty()))
        game_.draw_hud();
    if (network() && (screen_ == Screen::play || screen_ == Screen::end)) chat_.draw_over_play(game_, *network());
    if (console_.is_open()) {
        console_.draw(game_);
    } else if ((screen_ >= Screen::host && screen_ <= Screen::parting) || (screen_ == Screen::pause && network())) {
        choice = draw_network_screen(notice);
    } else if (screen_ == Screen::replays) {
        const ReplayList::Choice chosen = replay_list_->draw(game_, notice);
        if (chosen.replay) deferred_ = [this, file = *chosen.replay] { open_replay(file); };
        if (chosen.back) choice = MenuChoice::title;
    } else if (screen_ == Screen::replay) {
        if (game_.session()->mode().shows_menu() && !game_.free_camera) game_.session()->mode().draw_menu(game_);
        if (replay_screen_->draw()) choice = MenuChoice::replays;
    } else if (screen_ == Screen::title) {
        const ModeEntry chosen = title_screen(game_, notice, mode_entries_);
        if (chosen.mode) mode_ = chosen.mode;
        choice = chosen.choice;
    } else if (screen_ == Screen::setup) {
        const SetupScreen::Choice chosen = setup_screen_->draw(game_, notice);
        if (chosen == SetupScreen::Choice::start) choice = MenuChoice::begin;
        if (chosen == SetupScreen::Choice::back) choice = MenuChoice::lobby;
    } else if (screen_ == Screen::leaving) {
        choice = leaving_screen(game_, leaving_);
    } else if (screen_ == Screen::play && game_.session()->mode().shows_menu()) {
        game_.session()->mode().draw_menu(game_);
    } else if (screen_ == Screen::maps) {
        const MapChooser::Choice chosen = map_chooser_->draw(game_, notice, map_rules_);
        if (chosen.map) chosen_map_ = chosen.map;
        if (chosen.back) choice = MenuChoice::lobby;
        if (chosen.is_stale) choice = MenuChoice::new_game;
    } else if (screen_ == Screen::town) {
        if (town_screen_->draw(game_)) choice = MenuChoice::title;
    } else if (screen_ == Screen::epilogue) {
        choice = epilogue_screen(game_, epilogue_, static_cast<float>(clock_ - shown_at_));
    } else if (screen_ == Screen::settings) {
        if (settings_menu_.draw(game_)) choice = MenuChoice::resume;
    } else if (photo_) {
        photo_->draw_help();
    } else if (screen_ == Screen::briefing) {
        choice = briefing_screen(game_);
    } else if (screen_ == Screen::pause) {
        choice = pause_screen(game_, in_editor_);
    } else if (screen_ == Screen::end) {
        choice = end_screen(game_, ending_, in_editor_);
    }
    if (choice != MenuChoice::none) choice_ = choice;

    if (!notice.empty() && !is_outside_play()) {
        corner_note(game_, notice, theme::warning);
    } else if (game_.settings().show_fps && !photo_) {
        const float scale = game_.resolution.scale();
        corner_note(
            game_,
            fmt::format("{:.0f} fps{}", 1 / frame_seconds_, scale < 1 ? fmt::format(" at {:.0f}%", scale * 100) : ""),
            theme::text);
    }
}

void Shell::settle_ui() {
    // It takes the focus a frame after it appears.
    for (int frame = 0; frame < 3; ++frame) {
        build_ui();
        game_.display().ui.skip_frame();
    }
}

void Shell::frame(double seconds) {
    if (std::floor(clock_ + seconds) > std::floor(clock_)) game_.reload_changed_files();
    clock_ += seconds;
    pump_events();
    act_on(std::exchange(choice_, MenuChoice::none));
    if (deferred_) std::exchange(deferred_, nullptr)();
    if (game_.quit_requested && in_editor_) return;
    follow_network();
    if (const auto town = town_screen_ ? town_screen_->poll() : std::nullopt) {
        mode_ = &default_mode();
        map_rules_ = MapRules::mission;
        chosen_map_ = town;
    }
    watch_editor();
    if (chosen_map_) start_map(*std::exchange(chosen_map_, std::nullopt));
    grab_mouse((has_control() && game_.session()->mode().captures_mouse()) || (photo_ && !console_.is_open()));
    update_text_input();
    advance(seconds);
    if (photo_) photo_->advance(seconds);
    if (!network() || network()->has_begun()) console_.run_queued(game_);
    game_.audio().update();
    for (const std::string& warning : game_.take_warnings()) warn(warning);

    if (map_chooser_) map_chooser_->prepare_next(game_);
    if (screen_ == Screen::setup) setup_screen_->prepare(game_);
    draw_picture();
    build_ui();
    game_.display().ui.end_frame();
    game_.display().window.present();
}

void Shell::begin(const std::vector<Command>& script) {
    if (!game_.session() && screen_ == Screen::title) show(Screen::title);
    is_scripted_ = !script.empty();
    if (is_scripted_ && screen_ == Screen::briefing) show(Screen::play);
    // A script must give the same pictures on any machine.
    if (!is_scripted_ && game_.settings_store().awaits_quality()) measure_quality();
    if (replay_screen_) replay_screen_->shows_finale = !is_scripted_;
    console_.enqueue_script(script);
    // In a network game the script begins with play.
    if (!network()) console_.run_queued(game_);
    last_frame_ = Clock::now();
}

bool Shell::step() {
    if (game_.quit_requested) {
        save_on_leaving();
        game_.settings_store().save();
        if (!game_.replay_file.empty()) game_.finish_recording();
        return false;
    }
    // Menus need no more than this, and would otherwise keep a processor busy.
    int cap = screen_ == Screen::play || screen_ == Screen::replay || game_.settings().frame_cap > 0
                  ? game_.settings().frame_cap
                  : 60;
    // Drawing in software would take the processors from the editor, or from its importer.
    if (is_resting_) cap = 2;
    if (town_screen_ && town_screen_->is_importing() && is_software_rendering()) cap = 10;
    if (cap > 0 && !os::wait_until(last_frame_ + Seconds(1.0 / cap))) return true;
    const Clock::time_point now = Clock::now();
    const double seconds = Seconds(now - std::exchange(last_frame_, now)).count();
    frame_seconds_ += (seconds - frame_seconds_) * 0.1;
    // A cap below the target is not the pixels' fault.
    const int target = game_.settings().target_frame_rate;
    if (screen_ == Screen::play) game_.resolution.note_frame(seconds, cap > 0 ? std::min(cap, target) : target);
    frame(std::min(seconds, longest_frame));
    return true;
}

bool Shell::run(const std::vector<Command>& script) {
    begin(script);
    while (step()) {
    }
    return closed_;
}

}  // namespace scorchcore::client
