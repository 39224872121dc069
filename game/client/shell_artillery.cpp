// Starting, saving and continuing artillery matches.

#include "formats/file.hpp"
#include "game/client/artillery/saved_match.hpp"
#include "game/client/shell.hpp"

namespace scorchcore::client {

void Shell::start_artillery(std::uint64_t seed) {
    const artillery::MatchSetup setup = setup_menu_->setup();
    try {
        remember_setup(remembered_setup_file(), setup);
    } catch (const Error& error) {
        warn(std::string("The set-up cannot be remembered: ") + error.what());
    }
    try {
        start(artillery_match(setup, seed));
    } catch (const Error& error) {
        warn(error.what());
    }
}

void Shell::continue_artillery() {
    try {
        start(read_saved_match(saved_match_file()));
    } catch (const Error& error) {
        show(Screen::title);
        warn(std::string("The match cannot be continued: ") + error.what());
    }
}

void Shell::keep_checkpoint() {
    if (in_editor_) return;
    try {
        const Json checkpoint = game_.session()->mode().take_checkpoint();
        if (checkpoint.is_null()) return;
        write_file(saved_match_file(), json_text(checkpoint, 3));
    } catch (const Error& error) {
        warn(std::string("The match cannot be saved: ") + error.what());
    }
}

bool Shell::plays_artillery() const {
    return game_.session() && game_.session()->match().mode == "artillery";
}

}  // namespace scorchcore::client
