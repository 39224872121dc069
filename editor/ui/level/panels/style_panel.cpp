#include "editor/document/model/model_file.hpp"
#include "editor/ui/level/panels/panels.hpp"
#include "editor/ui/widgets/texture_field.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "formats/pack.hpp"

namespace scorchcore {
namespace {

constexpr const char* from_file = "From a file…";

void draw_sizes(FacadeStyle& style) {
    section("Sizes");
    number_field("Storey", style.storey, {1, 30, 0.02f, "%.3g m"});
    number_field("Bay", style.bay, {0.5, 30, 0.02f, "%.3g m"});
    tooltip("From one window to the next");
    glm::dvec2 window = glm::round(glm::dvec2(style.window_size) * 1000.0) / 1000.0;
    if (vector_field("Window size", &window.x, 2, {0, 30, 0.02f})) style.window_size = window;
    section("Colours");
    color_field("Walls", style.wall_color);
    color_field("Trim", style.trim_color);
    color_field("Glass", style.glass_color);
    slider_field("Lit windows", style.lit, 0, 1);
    slider_field("Variety", style.variety, 0, 0.5);
    section("Details");
    check_field("Shops", style.shops);
    check_field("Parapet", style.parapet);
    check_field("Roof clutter", style.clutter);
    number_field("Strength", style.strength, {0.01, 100, 0.02f, "%.3g×"});
    tooltip("A factor on what its buildings can take, in a level with destruction");
}

/// Part of the open step.
void set_style(LevelEditor& editor, const std::string& name, const FacadeStyle& stored, const FacadeStyle& edited) {
    editor.document.styles().set(editor.document.history(), name, stored, edited);
}

/// The new style's file is written at once, as an imported texture is. It changes nothing until a building uses it.
void copy_style(LevelEditor& editor, const std::string& from, const FacadeStyle& stored, const FacadeStyle& edited,
                const std::string& name) {
    if (editor.assets.paths().find(look_file("styles", name)))
        throw Error("There is a style called " + name + " already.");
    save_style(editor.file.folder(), name, edited);
    editor.reload_assets();
    LevelDocument& document = editor.document;
    document.edit("make a style", [&] {
        set_style(editor, from, stored, stored);
        for (const ObjectKey key : document.selection()) {
            if (!document.find<Building>(key)) continue;
            Building building = *document.find<Building>(key);
            building.style = name;
            document.replace(key, building);
        }
    });
}

}  // namespace

void StylePanel::draw(LevelEditor& editor) {
    const AssetPaths& paths = editor.assets.paths();
    const Selection& selection = editor.document.selection();
    const Building* selected = selection.empty() ? nullptr : editor.document.find<Building>(selection.front());
    if (selected) name_ = selected->style;
    section("Facade style");
    ImGui::BeginDisabled(selected != nullptr);
    choice_field("Editing", name_, [&] { return look_names(paths, "styles"); });
    ImGui::EndDisabled();
    if (selected) tooltip("That of the selected building");
    if (climbs_out(name_)) return note("This style is not below styles/, so it cannot be edited here.");

    FacadeStyle stored;
    try {
        stored = load_style(paths, name_);
    } catch (const Error& error) {
        return note(error.what(), theme::warning);
    }
    const NamedStyles unsaved = editor.document.styles().unsaved();
    const FacadeStyle before = unsaved.contains(name_) ? unsaved.at(name_) : stored;
    FacadeStyle style = before;
    for (const auto& [label, member, folder] : {std::tuple("Wall", &FacadeStyle::wall, "walls"),
                                                {"Window", &FacadeStyle::window, "windows"},
                                                {"Shopfront", &FacadeStyle::shopfront, "windows"},
                                                {"Flat roof", &FacadeStyle::roof, "roofs"},
                                                {"Pitched roof", &FacadeStyle::pitched_roof, "roofs"}}) {
        if (!texture_field(label, style.*member, editor.assets, {folder}, from_file) || style.*member != from_file)
            continue;
        style.*member = before.*member;
        choose_file(editor.shell.dialogs,
                    {.title = "Choose a texture", .folder = ".", .suffixes = {".png", ".jpg", ".jpeg", ".tga", ".bmp"}},
                    [&editor, name = name_, stored, before, texture = member](const std::filesystem::path& file) {
                        FacadeStyle edited = before;
                        edited.*texture = bring_texture(file, editor.file.folder());
                        editor.document.edit("change the style", [&] { set_style(editor, name, stored, edited); });
                    });
    }
    draw_sizes(style);
    if (style != before) editor.edit_from_field("change the style", [&] { set_style(editor, name_, stored, style); });

    ImGui::Spacing();
    if (accent_button("Make a new style…")) {
        editor.shell.dialogs.ask_name("Name the new style", name_ + "-2",
                                      [this, &editor, stored, style](const std::string& name) {
                                          copy_style(editor, name_, stored, style, name);
                                          name_ = name;
                                      });
    }
    tooltip("Gives these values to the selected buildings alone");
    ImGui::SameLine();
    ImGui::BeginDisabled(style == stored);
    if (ImGui::Button("Revert"))
        editor.document.edit("revert the style", [&] { set_style(editor, name_, stored, stored); });
    ImGui::EndDisabled();
    if (style != stored) note("Saving the level saves this too, for every level in its folder.", theme::warning);
}

}  // namespace scorchcore
