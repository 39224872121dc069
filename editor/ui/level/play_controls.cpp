#include "editor/ui/level/play_controls.hpp"

#include <algorithm>

#include <SDL.h>
#include <fmt/core.h>

#include "editor/playtest/artillery_playtest.hpp"
#include "editor/ui/shell/icons.hpp"
#include "editor/ui/shell/widgets.hpp"
#include "formats/file.hpp"
#include "game/client/play.hpp"

namespace scorchcore {
namespace {

void play_in_window(LevelEditor& editor, const Level& level, const client::PlayOptions& options) {
    Shell& shell = editor.shell;
    shell.back_up();
    shell.ui.release_all();
    const client::PlayEnd end =
        client::play_level(shell.window, shell.ui, shell.renderer, level, editor.file.path(), options);
    shell.ui.release_all();
    if (SDL_Event quit{SDL_QUIT}; end == client::PlayEnd::window_closed) SDL_PushEvent(&quit);
}

}  // namespace

void PlayControls::add_commands(Commands& commands) {
    commands.add("Play", "Play from the start", "F5", [this] { play(false); });
    commands.add("Play", "Play from the cursor", "Shift+F5", [this] { play(true); });
    commands.add("Play", "Switch between mech and artillery", "Ctrl+F5",
                 [this] { chosen_artillery_ = !plays_artillery(); });
}

void PlayControls::draw_buttons() {
    ImGui::SameLine(std::max(ImGui::GetItemRectMax().x + px(8), ImGui::GetIO().DisplaySize.x - px(172)));
    if (ImGui::Button(plays_artillery() ? "Artillery###mode" : "Mech###mode", {px(72), 0}))
        chosen_artillery_ = !plays_artillery();
    tooltip("The mode that Play starts. Click or Ctrl+F5 to switch");
    ImGui::SameLine(0, px(4));
    if (accent_button(fmt::format("{} Play", icon::play).c_str(), px(88)))
        editor_.shell.dialogs.defer([this] { play(false); });
    tooltip("F5 plays from the start, Shift+F5 from the cursor; Esc comes back");
}

// Until the user chooses, a level with tank spawns and no enemies is for artillery.
bool PlayControls::plays_artillery() const {
    if (chosen_artillery_) return *chosen_artillery_;
    bool has_tanks = false;
    for (const ObjectKey key : editor_.spawns) {
        const auto* spawn = editor_.document.find<Spawn>(key);
        const std::string kind = spawn ? lower_case(spawn->kind) : "player";
        if (kind != "tank" && kind != "player") return false;
        has_tanks = has_tanks || kind == "tank";
    }
    return has_tanks;
}

void PlayControls::play(bool from_cursor) {
    interrupt_();
    client::PlayOptions options{.mode = plays_artillery() ? "artillery" : "mech"};
    if (from_cursor) {
        const glm::vec3 cursor = editor_.cursor();
        options.start = Spawn{.position = cursor - glm::vec3(0, 0, editor_.on_ground(cursor).z),
                              .heading = editor_.view.camera().yaw};
    }
    play_in_window(editor_, editor_.document.level(), options);
}

void PlayControls::watch(const Level& level, const PlaytestOptions& tested, std::uint64_t seed) {
    interrupt_();
    client::PlayOptions options{.mode = tested.mode, .seed = seed, .difficulty = tested.difficulty};
    if (tested.mode == "artillery") {
        options.setup = playtest_setup(level, seed);
    } else {
        options.script = "bot on";
    }
    play_in_window(editor_, level, options);
}

}  // namespace scorchcore
