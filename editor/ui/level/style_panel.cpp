#include "editor/ui/level/panels.hpp"
#include "editor/ui/shell/widgets.hpp"
#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "formats/image.hpp"
#include "formats/limits.hpp"

namespace scorchcore {
namespace {

constexpr const char* from_file = "From a file…";

/// Copies a picture into the level's folder, under a name that no other picture can have.
std::string import_texture(const std::filesystem::path& file, const std::filesystem::path& level_folder) {
    const std::string bytes = read_file(file, limits::image_bytes);
    decode_image(bytes, file);
    std::string name = "textures/" + file.stem().string() + "." + hash_text(content_hash(bytes)).substr(0, 8) +
                       file.extension().string();
    write_file(level_folder / name, bytes);
    return name;
}

void draw_sizes(FacadeStyle& style) {
    section("Sizes");
    number_field("Storey", style.storey, {1, 30, 0.02f, "%.3g m"});
    number_field("Bay", style.bay, {0.5, 30, 0.02f, "%.3g m"});
    tooltip("From one window to the next");
    glm::dvec2 window = glm::round(glm::dvec2(style.window_size) * 1000.0) / 1000.0;
    if (vector_field("Window size", &window.x, 2, {0, 30, 0.02f})) style.window_size = window;
    section("Colours");
    colour_field("Walls", style.wall_colour);
    colour_field("Trim", style.trim_colour);
    colour_field("Glass", style.glass_colour);
    slider_field("Lit windows", style.lit, 0, 1);
    slider_field("Variety", style.variety, 0, 0.5);
}

}  // namespace

void StylePanel::choose(LevelEditor& editor, const std::string& name) {
    if (std::exchange(draft_, std::nullopt)) editor.assets.preview_style(name_, std::nullopt);
    preview_is_stale_ = false;
    name_ = name;
}

void StylePanel::save(LevelEditor& editor, const std::string& name) {
    save_style(editor.file.folder(), name, draft_.value_or(editor.assets.style(name_).style));
    choose(editor, name);
    editor.reload_assets();
    LevelDocument& document = editor.document;
    document.edit("change style", [&] {
        for (const ObjectKey key : document.selection()) {
            if (!document.find<Building>(key)) continue;
            Building building = *document.find<Building>(key);
            building.style = name;
            document.replace(key, building);
        }
    });
    editor.shell.dialogs.notify("Saved styles/" + name + ".json beside the level.");
}

void StylePanel::draw(LevelEditor& editor) {
    const AssetPaths& paths = editor.assets.paths();
    const Selection& selection = editor.document.selection();
    const Building* selected = selection.empty() ? nullptr : editor.document.find<Building>(selection.front());
    if (selected && !draft_) name_ = selected->style;
    section("Facade style");
    ImGui::BeginDisabled(selected != nullptr);
    if (std::string name = name_; choice_field("Style", name, [&] { return look_names(paths, "styles"); }))
        choose(editor, name);
    ImGui::EndDisabled();

    const FacadeStyle before = draft_.value_or(editor.assets.style(name_).style);
    FacadeStyle style = before;
    for (const auto& [label, member] : {std::pair("Wall", &FacadeStyle::wall),
                                        {"Window", &FacadeStyle::window},
                                        {"Shopfront", &FacadeStyle::shopfront},
                                        {"Roof", &FacadeStyle::roof}}) {
        choice_field(label, style.*member, [&] {
            std::vector<std::string> textures = paths.list("textures", "");
            textures.insert(textures.begin(), from_file);
            return textures;
        });
        if (style.*member != from_file) continue;
        style.*member = before.*member;
        choose_file(editor.shell.dialogs,
                    {.title = "Choose a texture", .folder = ".", .suffixes = {".png", ".jpg", ".jpeg", ".tga", ".bmp"}},
                    [this, &editor, before, texture = member](const std::filesystem::path& file) {
                        const std::string name = import_texture(file, editor.file.folder());
                        draft_ = before;
                        *draft_.*texture = name;
                        preview_is_stale_ = true;
                    });
    }
    draw_sizes(style);
    if (style != before) {
        draft_ = style;
        preview_is_stale_ = true;
    }
    // Painting the facades anew takes too long to do for each movement of a slider.
    if (preview_is_stale_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        editor.assets.preview_style(name_, draft_);
        preview_is_stale_ = false;
    }

    if (accent_button("Save as new…")) {
        editor.shell.dialogs.ask_name("Name the new style", name_ + "-2", [this, &editor](const std::string& name) {
            const auto write = [this, &editor, name] { save(editor, name); };
            if (!editor.assets.paths().find("styles/" + name + ".json")) return write();
            editor.shell.dialogs.ask("Replace the style?", "This level has a style called " + name + " already.",
                                     {{"Cancel"}, {"Replace", write}});
        });
    }
    ImGui::BeginDisabled(!draft_);
    ImGui::SameLine();
    if (ImGui::Button("Save")) editor.shell.dialogs.defer([this, &editor] { save(editor, std::string(name_)); });
    tooltip("Changes this style for the levels in this level's folder");
    ImGui::SameLine();
    if (ImGui::Button("Revert")) choose(editor, std::string(name_));
    ImGui::EndDisabled();
    if (draft_) note("This is a preview until you save it.", theme::warning);
}

}  // namespace scorchcore
