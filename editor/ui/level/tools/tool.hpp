#pragma once

#include <memory>

#include "editor/ui/level/level_editor.hpp"
#include "game/engine/imgui_releases.hpp"

namespace scorchcore {

/// What the left mouse button does in the viewport.
class Tool {
public:
    explicit Tool(LevelEditor& editor) : editor_(editor), document_(editor.document), view_(editor.view) {}
    virtual ~Tool() = default;

    /// Follows the mouse and draws over the picture, once a frame.
    virtual void update() = 0;
    /// For the status line.
    virtual std::string hint() const = 0;
    /// Its settings, above the selection's properties.
    virtual void draw_options() {}
    /// Drops what is half done, and says whether there was anything. The workspace has already committed or
    /// cancelled the open step.
    virtual bool reset() = 0;
    /// Delete was pressed. True if the tool has used it.
    virtual bool take_delete() { return false; }

protected:
    LevelEditor& editor_;
    LevelDocument& document_;
    Viewport& view_;
};

std::unique_ptr<Tool> make_select_tool(LevelEditor& editor, GizmoMode mode);
std::unique_ptr<Tool> make_building_tool(LevelEditor& editor);
std::unique_ptr<Tool> make_cut_tool(LevelEditor& editor);
std::unique_ptr<Tool> make_shape_tool(LevelEditor& editor);
std::unique_ptr<Tool> make_street_tool(LevelEditor& editor);
std::unique_ptr<Tool> make_area_tool(LevelEditor& editor);
std::unique_ptr<Tool> make_river_tool(LevelEditor& editor);
std::unique_ptr<Tool> make_district_tool(LevelEditor& editor);
std::unique_ptr<Tool> make_prop_tool(LevelEditor& editor);
std::unique_ptr<Tool> make_spawn_tool(LevelEditor& editor);
std::unique_ptr<Tool> make_zone_tool(LevelEditor& editor);
std::unique_ptr<Tool> make_terrain_tool(LevelEditor& editor);
std::unique_ptr<Tool> make_blast_tool(LevelEditor& editor);

inline bool mouse_down() {
    return ImGui::IsMouseDown(ImGuiMouseButton_Left);
}
/// Whether the left button has travelled far enough since it went down to be a drag and not a click.
inline bool mouse_dragged() {
    return ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] > 25;
}
inline bool key_pressed(ImGuiKey key) {
    return !ImGui::GetIO().WantTextInput && gui::key_pressed(key);
}

}  // namespace scorchcore
