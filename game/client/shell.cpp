#include "game/client/shell.hpp"

#include <chrono>
#include <thread>

#include <SDL.h>
#include <fmt/core.h>

#include "game/client/artillery/saved_match.hpp"

namespace scorchcore::client {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

/// After a longer stall play resumes where it was, instead of racing to catch up.
constexpr double longest_frame = 0.25;
constexpr int ticks_before_end_screen = 150;

std::uint64_t fresh_seed() {
    return static_cast<std::uint64_t>(Clock::now().time_since_epoch().count());
}

}  // namespace

Shell::Shell(Game& game, bool in_editor)
    : game_(game),
      in_editor_(in_editor),
      ui_flags_before_(ImGui::GetIO().ConfigFlags),
      ui_scale_before_(game.display().ui.scale()) {
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard | ImGuiConfigFlags_NavEnableGamepad;
    game.display().ui.release_all();
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    if (!game.audio().problem().empty()) console_.warn("playing without sound: " + game.audio().problem());
    if (!game.settings_store().problem().empty()) warn(game.settings_store().problem());
}

Shell::~Shell() {
    grab_mouse(false);
    gamepads_.clear();
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    ImGui::GetIO().ConfigFlags = ui_flags_before_;
    game_.display().ui.release_all();
    if (ui_scale_before_ > 0) game_.display().ui.set_scale(ui_scale_before_);
}

void Shell::warn(const std::string& message) {
    console_.warn(message);
    notice_ = message;
    notice_until_ = clock_ + 10;
}

void Shell::start(Match match) {
    const Display display = game_.display();
    const std::string name = match.generated ? "Artillery" : match.level.name;
    Clock::time_point drawn;
    backdrop_.reset();
    game_.start(std::move(match), [&](float share, const std::string& doing) {
        if (Clock::now() - drawn < Seconds(0.08)) return;
        SDL_PumpEvents();
        game_.fit_ui();
        display.ui.begin_frame();
        loading_screen(game_, name, share, doing);
        display.ui.end_frame();
        display.window.present();
        drawn = Clock::now();
    });
    if (!in_editor_) display.window.set_title(name.empty() ? "Scorchcore" : name + " - Scorchcore");
    show(Screen::play);
}

void Shell::start_map(const std::filesystem::path& file) {
    try {
        start({.level = read_level(file), .file = file, .seed = fresh_seed()});
    } catch (const Error& error) {
        show(Screen::maps);
        warn(error.what());
    }
}

void Shell::show(Screen screen) {
    if (screen == Screen::settings) before_settings_ = screen_;
    if ((screen == Screen::setup) != (screen_ == Screen::setup)) backdrop_.reset();
    screen_ = screen;
    if (is_outside_play()) {
        game_.stop();
        has_saved_match_ = has_saved_match();
        game_.audio().load(AssetPaths::for_level());
        game_.audio().play_music("menu");
        game_.display().window.set_title("Scorchcore");
    }
    if (screen == Screen::maps) {
        map_chooser_.emplace();
    } else {
        map_chooser_.reset();
    }
    if (screen == Screen::setup) setup_menu_.emplace();
    if (game_.session()) game_.session()->input().release_controls();
    game_.display().ui.release_all();
    const std::string problem = game_.settings_store().problem();
    game_.settings_store().save();
    if (game_.settings_store().problem() != problem) warn(game_.settings_store().problem());
}

void Shell::finish_match() {
    Session& session = *game_.session();
    ending_ = {session.mode().summary(), session.mode().outcome() == Outcome::won, {}, !in_editor_ && next_map()};
    if (in_editor_) return;
    if (std::error_code gone; plays_artillery()) {
        std::filesystem::remove(saved_match_file(), gone);
        return;
    }
    try {
        const std::string key = record_key(session.match().file, game_.settings().difficulty);
        ending_.best_before = read_record(user_records_file(), key);
        if (ending_.summary.record) offer_record(user_records_file(), key, *ending_.summary.record);
    } catch (const Error& error) {
        warn(fmt::format("Best results cannot be kept: {}", error.what()));
    }
}

void Shell::act_on(MenuChoice choice) {
    const bool stays = choice == MenuChoice::none || choice == MenuChoice::resume || choice == MenuChoice::settings;
    if (screen_ == Screen::pause && plays_artillery() && !in_editor_ && !stays) {
        leaving_ = choice;
        return show(Screen::leaving);
    }
    switch (choice) {
        case MenuChoice::artillery:
            return show(Screen::setup);
        case MenuChoice::begin:
            return start_artillery(fresh_seed());
        case MenuChoice::carry_on:
            return continue_artillery();
        case MenuChoice::none:
            return;
        case MenuChoice::resume:
            return go_back();
        case MenuChoice::next_map:
            return start_map(next_map().value_or(""));
        case MenuChoice::maps:
            return show(Screen::maps);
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
    Match again = game_.session()->match();
    ++again.seed;
    again.saved = {};
    const Screen on_failure = plays_artillery() ? Screen::setup : Screen::maps;
    try {
        start(std::move(again));
    } catch (const Error& error) {
        if (in_editor_) throw;
        show(on_failure);
        warn(error.what());
    }
}

void Shell::advance(double seconds) {
    Session* const session = game_.session();
    if (!session) return;
    const bool runs =
        screen_ == Screen::end || (screen_ == Screen::play && (!console_.is_open() || game_.awaited_tick));
    if (runs) {
        session->advance(seconds, game_.awaited_tick.value_or(std::numeric_limits<int>::max()));
        session->mode().sound(game_.audio());
    }
    keep_checkpoint();
    if (std::exchange(had_mode_menu_, session->mode().shows_menu()) != session->mode().shows_menu()) {
        session->input().release_controls();
        game_.display().ui.release_all();
    }
    // The result is kept at once, so that leaving before the end screen does not lose it.
    if (session->mode().outcome() == Outcome::playing) {
        ending_ = {};
    } else if (ending_.summary.title.empty()) {
        finish_match();
    }
    if (screen_ == Screen::play && session->ticks_since_end() >= ticks_before_end_screen) show(Screen::end);
}

void Shell::draw_backdrop() {
    const Display display = game_.display();
    if (!backdrop_) {
        const char* name =
            screen_ == Screen::setup ? "battlefields/archipelago.level.json" : "levels/1-first-light.level.json";
        const auto file = AssetPaths::for_level().find(name);
        backdrop_ = std::make_unique<Stage>(file ? read_level(*file) : Level(), file.value_or(""));
    }
    const auto seconds = static_cast<float>(clock_);
    const Camera camera = backdrop_->tour_camera(seconds);
    display.renderer.draw(backdrop_->draw_list(camera, seconds, game_.settings().quality), camera,
                          display.window.framebuffer());
}

void Shell::build_ui() {
    game_.fit_ui();
    game_.display().ui.begin_frame();
    const std::string notice = clock_ < notice_until_ ? notice_ : "";
    MenuChoice choice = MenuChoice::none;
    if (game_.session() && (screen_ != Screen::end || plays_artillery())) game_.draw_hud();
    if (console_.is_open()) {
        console_.draw(game_);
    } else if (screen_ == Screen::title) {
        choice = title_screen(game_, notice, has_saved_match_);
    } else if (screen_ == Screen::setup) {
        choice = setup_menu_->draw(game_, notice);
    } else if (screen_ == Screen::leaving) {
        choice = leaving_screen(game_, leaving_);
    } else if (screen_ == Screen::play && game_.session()->mode().shows_menu()) {
        game_.session()->mode().draw_menu(game_);
    } else if (screen_ == Screen::maps) {
        const MapChooser::Choice chosen = map_chooser_->draw(game_, notice);
        if (chosen.map) chosen_map_ = chosen.map;
        if (chosen.back) choice = MenuChoice::title;
        if (chosen.is_stale) choice = MenuChoice::maps;
    } else if (screen_ == Screen::settings) {
        if (settings_menu_.draw(game_)) choice = MenuChoice::resume;
    } else if (screen_ == Screen::pause) {
        choice = pause_screen(game_, in_editor_);
    } else if (screen_ == Screen::end) {
        choice = end_screen(game_, ending_, in_editor_);
    }
    if (choice != MenuChoice::none) choice_ = choice;

    if (!notice.empty() && !is_outside_play()) {
        corner_note(game_, notice, theme::warning);
    } else if (game_.settings().show_fps) {
        corner_note(game_, fmt::format("{:.0f} fps", 1 / frame_seconds_), theme::text);
    }
}

void Shell::frame(double seconds) {
    if (std::floor(clock_ + seconds) > std::floor(clock_)) game_.reload_changed_files();
    clock_ += seconds;
    pump_events();
    act_on(std::exchange(choice_, MenuChoice::none));
    if (chosen_map_) start_map(*std::exchange(chosen_map_, std::nullopt));
    grab_mouse(has_control() && game_.session()->mode().captures_mouse());
    advance(seconds);
    console_.run_queued(game_);
    game_.audio().update();
    for (const std::string& warning : game_.take_warnings()) warn(warning);

    if (map_chooser_) map_chooser_->prepare_next(game_);
    if (game_.session()) {
        game_.draw_view();
    } else {
        draw_backdrop();
    }
    build_ui();
    game_.display().ui.end_frame();
    game_.display().window.present();
}

bool Shell::run(const std::vector<Command>& script) {
    if (!game_.session() && screen_ == Screen::title) show(Screen::title);
    console_.enqueue_script(script);
    console_.run_queued(game_);
    for (Clock::time_point last = Clock::now(); !game_.quit_requested;) {
        // Menus need no more than this, and would otherwise keep a processor busy.
        const int cap = screen_ == Screen::play || game_.settings().frame_cap > 0 ? game_.settings().frame_cap : 60;
        if (cap > 0) std::this_thread::sleep_until(last + Seconds(1.0 / cap));
        const Clock::time_point now = Clock::now();
        const double seconds = Seconds(now - std::exchange(last, now)).count();
        frame_seconds_ += (seconds - frame_seconds_) * 0.1;
        frame(std::min(seconds, longest_frame));
    }
    game_.settings_store().save();
    return closed_;
}

}  // namespace scorchcore::client
