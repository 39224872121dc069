#include "editor/ui/level/workspace/play_controls.hpp"

#include <algorithm>

#include <SDL.h>
#include <fmt/core.h>

#include "editor/ui/widgets/icons.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "game/client/app/play.hpp"

namespace scorchcore {
namespace {

void play_in_window(LevelEditor& editor, const Level& level, client::PlayOptions options) {
    options.styles = editor.document.styles().unsaved();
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
    commands.add("Play", "Host for friends", "", [this] { host(); });
    commands.add("Play", "Switch between mech and artillery", "Ctrl+F5", [this] { switch_mode(); });
}

void PlayControls::draw_buttons() {
    ImGui::SameLine(std::max(ImGui::GetItemRectMax().x + px(8), ImGui::GetIO().DisplaySize.x - px(172)));
    if (ImGui::Button((mode().about.title + "###mode").c_str(), {px(72), 0})) switch_mode();
    tooltip("The mode that Play starts. Click or Ctrl+F5 to switch");
    ImGui::SameLine(0, px(4));
    if (accent_button(fmt::format("{} Play", icon::play).c_str(), px(88)))
        editor_.shell.dialogs.defer([this] { play(false); });
    tooltip("F5 plays from the start, Shift+F5 from the cursor; Esc comes back");
}

// Until the user chooses, the level's spawns decide.
const client::ModeKind& PlayControls::mode() const {
    if (chosen_mode_) return *chosen_mode_;
    std::vector<SpawnRole> roles;
    for (const ObjectKey key : editor_.spawns) {
        if (const auto* spawn = editor_.document.find<Spawn>(key)) roles.push_back(role_of(*spawn));
    }
    for (const client::ModeKind* kind : client::all_modes()) {
        if (kind->suits(roles)) return *kind;
    }
    return client::default_mode();
}

void PlayControls::switch_mode() {
    const auto modes = client::all_modes();
    chosen_mode_ = modes[(std::ranges::find(modes, &mode()) - modes.begin() + 1) % modes.size()];
}

void PlayControls::play(bool from_cursor) {
    interrupt_();
    client::PlayOptions options{.mode = &mode()};
    if (from_cursor) {
        const glm::vec3 cursor = editor_.cursor();
        options.start = Spawn{.position = cursor - glm::vec3(0, 0, editor_.on_ground(cursor).z),
                              .heading = editor_.view.camera().yaw};
    }
    play_in_window(editor_, editor_.document.level(), options);
}

void PlayControls::host() {
    interrupt_();
    const Level level = editor_.document.level();
    client::PlayOptions options{.mode = &mode(), .hosts = true};
    options.setup = mode().setup_for(level, client::ModeKind::Company::friends);
    play_in_window(editor_, level, options);
}

void PlayControls::play_from(const std::string& objective) {
    interrupt_();
    play_in_window(editor_, editor_.document.level(), {.objective = objective});
}

void PlayControls::watch(const Level& level, const PlaytestOptions& tested, std::uint64_t seed) {
    interrupt_();
    const PlaytestMode& bots = playtest_mode(tested.mode);
    client::PlayOptions options{.mode = &client::mode_named(tested.mode),
                                .seed = seed,
                                .difficulty = tested.difficulty,
                                .script = bots.replay_script,
                                .bots_ticks = to_ticks(static_cast<float>(tested.minutes.value_or(bots.minutes) * 60))};
    if (bots.replay_setup) options.setup = bots.replay_setup(level, seed);

    play_in_window(editor_, level, options);
}

}  // namespace scorchcore
