#pragma once

#include "editor/document/model/clip_edits.hpp"
#include "editor/document/model/model_file.hpp"
#include "editor/document/model/model_import.hpp"
#include "editor/document/model/part_edits.hpp"
#include "editor/ui/builder/preview.hpp"
#include "editor/ui/widgets/gizmo.hpp"
#include "editor/ui/widgets/widgets.hpp"

// What the builder's panels share. A field changes the model in the middle of a frame, so panels read from copies.
namespace scorchcore::builder {

enum class Tool : std::uint8_t { move, rotate, scale, pivot };
enum class Tab : std::uint8_t { shape, material, sockets, collision };

struct KeyRef {
    KeyRow row;
    float time = 0;
};

struct Builder {
    Builder(Shell& owner, ModelSource source, ModelFile place);

    Shell& shell;
    ModelDocument document;
    ModelFile file;
    SceneAssets assets;
    Preview preview;
    Viewport view;
    Gizmo gizmo;
    Snapping snapping{.grid = 0.1};
    FieldSteps steps;
    std::unique_ptr<ModelImport> import;
    /// Set while that import brings only clips: how many of its clips were the model's own.
    std::optional<std::size_t> clips_before_import;

    Tool tool = Tool::move;
    Tab tab = Tab::shape;
    int item = -1;  ///< the active part's socket or box, by the tab, that the gizmo holds in place of the part
    bool shows_boxes = false;
    PartNames hidden;
    std::set<std::string> unfolded;
    std::string revealed;    ///< the part that the outliner last scrolled to
    std::string name_fault;  ///< why the name being typed cannot be used
    int point = -1;          ///< of an outline or a profile, being edited

    std::string clip;  ///< empty for the rest pose
    float time = 0;    ///< seconds
    bool playing = false;
    std::optional<KeyRef> key;
    std::optional<float> key_dragged_from;

    const Model& model() const { return document.model(); }
    /// Null in the rest pose.
    const ModelClip* shown_clip() const { return clip_named(model(), clip); }
    void select(PartNames names);
    void show_clip(std::string name);
    /// A whole step, made once the frame is drawn. What it throws becomes a dialog.
    void edit(std::string label, ModelDocument::Change change);
    /// For a field that has just changed: one step, however long it is dragged or typed in.
    void field(const char* label, const ModelDocument::Change& change);
    void active_field(const char* label, const std::function<void(ModelPart&)>& change);
    void selection_field(const char* label, const std::function<void(ModelPart&)>& change);
};

void draw_outliner(Builder& builder);
void draw_view(Builder& builder);
void draw_inspector(Builder& builder);
void draw_shape_fields(Builder& builder, const ModelPart& part);
void draw_points_editor(Builder& builder, const ModelShape& shape);
void draw_material_fields(Builder& builder, const ModelPart& part);
void draw_breakage_fields(Builder& builder);
void draw_timeline(Builder& builder);
void draw_key_sheet(Builder& builder, const ModelClip& clip);
void draw_tools(Builder& builder);
void add_builder_commands(Builder& builder, Commands& commands);

/// Follows the gizmo. True while it has the mouse.
bool update_gizmo(Builder& builder);
void add_shape(Builder& builder, std::optional<ShapeKind> kind);
void add_new_clip(Builder& builder);
void toggle_playing(Builder& builder);
/// Starts converting or copying another model; `finish_import` adds it when that is done.
void start_import(Builder& builder, const std::filesystem::path& file);
/// The same for the clips of a file that shares the model's skeleton.
void start_clip_import(Builder& builder, const std::filesystem::path& file);
bool finish_import(Builder& builder);
void set_texture(Builder& builder, const std::filesystem::path& image);
/// Plays a flat level with the model standing in it.
void try_in_game(Builder& builder);

void draw_shape_glyph(std::optional<ShapeKind> kind, glm::vec2 center, ImU32 color);
/// "Box", "Extruded outline"; "Group" for none.
const char* shape_title(std::optional<ShapeKind> kind);
inline constexpr const char* channel_titles[] = {"Position", "Rotation", "Scale"};
inline constexpr NumberRange metres{.speed = 0.01F};
inline constexpr NumberRange lengths{.low = 0, .speed = 0.01F};
inline constexpr NumberRange degrees{.speed = 1};

template <glm::length_t N>
bool floats_field(const char* label, glm::vec<N, float>& value, const NumberRange& range) {
    // Shown to three decimals, so that it fits; only the number that is edited changes.
    glm::vec<N, double> wide = glm::round(glm::vec<N, double>(value) * 1000.0) / 1000.0 + 0.0;
    const std::optional<int> axis = vector_field(label, &wide.x, N, range);
    if (axis) value[*axis] = static_cast<float>(wide[*axis]);
    return axis.has_value();
}

/// Calls `rename` for each new name as it is typed. Half a name may be another's, so what that throws is shown only if
/// the field is left so.
void name_input(Builder& builder, const char* id, const std::string& name,
                const std::function<void(const std::string&)>& rename);

}  // namespace scorchcore::builder
