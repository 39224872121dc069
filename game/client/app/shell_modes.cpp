// Choosing a mode, and keeping and continuing its unfinished game.

#include "formats/error.hpp"
#include "game/client/app/shell.hpp"

namespace scorchcore::client {

void Shell::list_modes() {
    mode_entries_.clear();
    for (const ModeKind* mode : all_modes()) mode_entries_.push_back({mode->about.title, MenuChoice::new_game, mode});
    for (const ModeKind* mode : all_modes()) {
        if (has_autosave(*mode))
            mode_entries_.push_back({"Continue the " + mode->about.unfinished, MenuChoice::carry_on, mode});
    }
}

void Shell::start_from_setup() {
    try {
        setup_screen_->remember();
    } catch (const Error& error) {
        warn(std::string("The set-up cannot be remembered: ") + error.what());
    }
    try {
        launch(setup_screen_->config(fresh_seed()));
    } catch (const Error& error) {
        warn(error.what());
    }
}

void Shell::continue_autosave() {
    try {
        start(mode_->resume(mode_->read_saved(mode_->autosave_file())));
    } catch (const Error& error) {
        show(Screen::title);
        warn("The " + mode_->about.unfinished + " cannot be continued: " + error.what());
    }
}

void Shell::autosave() {
    if (keeping() == Keeping::never || (is_scripted_ && keeping() == Keeping::on_leaving)) return;
    Session& session = *game_.session();
    try {
        write_saved_game(session.kind().autosave_file(), session.save(session.mode().autosave()));
    } catch (const Error& error) {
        warn("The " + session.kind().about.unfinished + " cannot be saved: " + error.what());
    }
}

void Shell::save_on_leaving() {
    if (keeping() != Keeping::on_leaving) return;
    const Mode& mode = game_.session()->mode();
    if (mode.outcome() == Outcome::playing && mode.rules_tick() > 0) autosave();
}

void Shell::return_to_checkpoint() {
    Session& session = *game_.session();
    try {
        game_.load(session.save(session.mode().checkpoint()));
        show(Screen::play);
    } catch (const Error& error) {
        warn(std::string("The checkpoint cannot be loaded: ") + error.what());
        show(session.mode().outcome() == Outcome::playing ? Screen::play : Screen::end);
    }
}

}  // namespace scorchcore::client
