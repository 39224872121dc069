#pragma once

#include "editor/document/checks/checker.hpp"
#include "editor/document/level/files/level_file.hpp"
#include "editor/document/level/picking.hpp"
#include "editor/document/level/transform.hpp"
#include "editor/ui/level/view_picker.hpp"
#include "editor/ui/widgets/framing.hpp"
#include "editor/ui/widgets/gizmo.hpp"
#include "game/scene/level_scene.hpp"

namespace scorchcore {

/// What the level workspace's tools and panels work on.
class LevelEditor {
public:
    LevelEditor(Shell& owner, Level level, LevelFile level_file);

    /// Brings the checks and the meshes up to date with the document.
    void sync();
    /// Reads the level's own files again: they have changed, or it has moved to another folder.
    void reload_assets();

    /// What is under the mouse. Locked objects are passed through.
    std::optional<Pick> pick_object();
    /// The one of those that is under the mouse. A zone is also picked by its edge or its tag, through whatever hides
    /// it.
    std::optional<ObjectKey> pick_among(const std::function<bool(const LevelObject&)>& accept);
    /// Where a zone's name shows.
    glm::vec3 tag_of(const Zone& zone) const;
    /// The ground, a building or a bridge on a ray: somewhere to put things.
    std::optional<Pick> pick_surface(const Segment& ray);
    std::optional<glm::vec3> pick_ground() const;
    /// Under the mouse if that is over the view, and else in the view's middle.
    glm::vec3 cursor();
    glm::vec3 on_ground(glm::dvec2 point) const { return absolute_position({point, 0}, document.terrain()); }
    /// A surface point as a level stores it: snapped, and with its height above the ground.
    glm::dvec3 position_on(const Pick& surface) const;

    /// The model's own box, and where it is; not for buildings and streets.
    std::pair<Box, glm::mat4> body_of(const LevelObject& object);
    Box bounds_of(const LevelObject& object);
    const Box& selection_bounds();
    Box level_bounds() const;
    void frame_selection();

    /// Call when a field has changed. However long it is dragged or typed in, that is one step, made anew each time
    /// from the state before it.
    void edit_from_field(const std::string& label, const std::function<void()>& change);
    /// For live parameters: while nothing else has been done since the last call with this `step`, takes that back
    /// first. Updates `step`.
    void amend(std::optional<std::uint64_t>& step, const std::string& label, const std::function<void()>& change);
    /// Notes an edit for "Repeat". A move that follows a duplicate repeats with it.
    void remember(std::function<void()> action, bool is_duplicate = false);

    Shell& shell;
    LevelDocument document;
    LevelFile file;
    SceneAssets assets;
    LevelScene scene;
    SpawnView spawn_view;
    std::optional<Checker> checker;
    std::set<ObjectKey> spawns;
    std::set<ObjectKey> zones;
    ViewPicker picker;
    Viewport view;
    Snapping snapping;
    FieldSteps fields;
    std::vector<std::function<void()>> repeatable;
    /// What the spawn and the prop tool place.
    std::string chosen_kind = "player";
    std::string chosen_model = "models/props/car.smf";
    /// A model that a tool shows at the cursor during this frame.
    std::optional<LevelObject> ghost;
    /// A tool that changes the picture, but not the document, raises this.
    std::uint64_t tool_pictures = 0;
    bool show_grid = true;
    bool show_cones = false;

private:
    std::optional<ObjectKey> zone_under_mouse(const std::function<bool(const LevelObject&)>& accept) const;
    std::optional<Pick> pick_where(const Segment& ray, const std::function<bool(const LevelObject&)>& accept);

    std::optional<std::pair<std::uint64_t, Box>> selection_bounds_;
    std::optional<std::uint64_t> state_after_duplicate_;
};

}  // namespace scorchcore
