#include "editor/ui/app/start_screen.hpp"

#include <algorithm>

#include "editor/ui/widgets/framing.hpp"
#include "editor/ui/widgets/icons.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "game/scene/level_scene.hpp"
#include "platform/natural_order.hpp"

namespace scorchcore {
namespace {

void draw_preview(const LevelRecipe& recipe, Renderer& renderer, Framebuffer target) {
    const Level level = new_level(recipe);
    const Terrain terrain(level);
    SceneAssets assets;
    LevelScene scene(assets);
    scene.load(level, terrain);
    const Box box{{glm::vec2(level.bounds.min), 0}, {glm::vec2(level.bounds.max), std::max(terrain.highest(), 70.0f)}};
    const Camera camera = framed({.yaw = 55, .pitch = -17, .field_of_view = 45}, box, 1.5f, recipe.city ? 2.6f : 1.9f);
    DrawList list = scene.draw_list(camera, 0);
    fit_to_distant_view(list, camera, box.center());
    renderer.draw(list, camera, target);
}

std::function<void()> action_named(const Commands& commands, const std::string& name) {
    const auto found = std::ranges::find(commands.all(), name, &Command::name);
    return found == commands.all().end() ? nullptr : found->run;
}

}  // namespace

const std::vector<LevelTemplate>& level_templates() {
    static const std::vector<LevelTemplate> templates = {
        {"Empty level", {}},
        {"City", {.city = true}},
        {"Ruined city", {.seed = 2, .city = true, .decay = 0.7f}},
        {"Hills", {.terrain = TerrainKind::hills}},
        {"Islands", {.terrain = TerrainKind::islands}},
        {"Mountains", {.terrain = TerrainKind::mountains}},
    };
    return templates;
}

StartScreen::StartScreen(Shell& shell) : shell_(shell), thumbnails_(shell) {
    for (const std::string& name : in_natural_order(AssetPaths::for_level().list("levels", ".level.json")))
        shipped_.push_back(shipped_assets() / name);
}

void StartScreen::draw(const Commands& commands) {
    const glm::vec2 room = to_glm(ImGui::GetContentRegionAvail());
    const float width = std::min(room.x - px(40), px(1080));
    ImGui::SetCursorPos({(room.x - width) / 2, ImGui::GetCursorPosY() + std::max((room.y - px(560)) / 2, px(10))});
    ImGui::BeginChild("start", {width, 0});
    ImGui::PushFont(shell_.ui.fonts().title);
    text("Scorchcore");
    ImGui::PopFont();
    note("Build a city or a landscape, press F5, and play it.");
    ImGui::Dummy({0, px(12)});
    section("Start a level");
    draw_templates(commands, width);
    ImGui::Spacing();
    for (const char* name : {"Open…", "Import a real place…", "New model"}) {
        if (ImGui::Button(name, {px(170), px(30)})) shell_.dialogs.defer(action_named(commands, name));
        ImGui::SameLine();
    }
    ImGui::Dummy({0, px(40)});
    draw_files("Recent", shell_.preferences.recent, width / 2 - px(12), "What you open or save will be listed here.");
    ImGui::SameLine(0, px(24));
    draw_files("Shipped levels", shipped_, 0, "None was found beside the program.");
    ImGui::EndChild();
}

void StartScreen::draw_templates(const Commands& commands, float width) {
    const auto count = static_cast<float>(level_templates().size());
    const float side = std::floor((width - px(10) * (count - 1)) / count);
    const glm::vec2 size = glm::max(glm::vec2(side, std::floor(side / 1.5f)), 4.0f);
    for (const LevelTemplate& choice : level_templates()) {
        if (&choice != level_templates().data()) ImGui::SameLine(0, px(10));
        ImGui::PushID(choice.name);
        const unsigned picture = thumbnails_.get(choice.name, size, [&](Renderer& renderer, Framebuffer target) {
            draw_preview(choice.recipe, renderer, target);
        });
        if (picture_card(picture, size, choice.name, false)) shell_.dialogs.defer(action_named(commands, choice.name));
        ImGui::PopID();
    }
}

void StartScreen::draw_files(const char* title, const std::vector<std::filesystem::path>& files, float width,
                             const char* if_none) {
    ImGui::BeginChild(title, {width, 0});
    section(title);
    for (const std::filesystem::path& file : files) {
        ImGui::PushID(&file);
        if (list_row(icon::file, file.filename().string(), false))
            shell_.dialogs.defer([this, file] { shell_.open(file); });
        tooltip(file.string());
        ImGui::PopID();
    }
    if (files.empty()) note(if_none);
    ImGui::EndChild();
}

}  // namespace scorchcore
