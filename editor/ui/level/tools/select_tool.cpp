#include <algorithm>

#include "editor/document/level/edits/object_edits.hpp"
#include "editor/ui/level/overlays.hpp"
#include "editor/ui/level/tools/tool.hpp"
#include "editor/ui/widgets/widgets.hpp"

namespace scorchcore {
namespace {

constexpr const char* step_labels[] = {"move", "rotate", "scale"};

class SelectTool : public Tool {
public:
    SelectTool(LevelEditor& editor, GizmoMode mode) : Tool(editor), mode_(mode) {}

    void update() override {
        over_gizmo_ = !press_ && !document_.selection().empty() && update_gizmo();
        if (over_gizmo_) return;
        if (press_) return follow_press();
        hovered_ = view_.has_mouse() ? editor_.pick_object() : std::nullopt;
        if (hovered_ && hovered_->key && !document_.is_selected(*hovered_->key)) {
            draw_outline(editor_, document_.object(*hovered_->key), IM_COL32(255, 255, 255, 170), 1);
        }
        if (view_.pressed())
            press_ = {view_.mouse(), hovered_.value_or(Pick()), ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)};
    }

    std::string hint() const override {
        const std::string verb = step_labels[static_cast<int>(mode_)];
        if (gizmo_.is_dragging()) return "Release to finish. Ctrl turns snapping round; Esc cancels.";
        if (over_gizmo_) return "Drag to " + verb + " the selection.";
        if (press_) return "Release to select what is in the box.";
        if (!hovered_ || !hovered_->key || !document_.objects()[*hovered_->key]) {
            return "Click to select, or drag a box; Shift adds. Right-drag looks, WASD flies, the wheel zooms.";
        }
        const std::string name = display_name(document_.object(*hovered_->key));
        if (document_.is_selected(*hovered_->key))
            return name + ": drag to move it. Shift-click deselects; a double click picks one of a group.";
        return name + ": click to select it. Shift-click adds; dragging draws a box.";
    }

    bool reset() override {
        const bool busy = gizmo_.is_dragging() || press_;
        gizmo_.release();
        press_.reset();
        return busy;
    }

private:
    struct Press {
        glm::vec2 screen;
        Pick under;
        bool twice;
    };

    glm::vec3 gizmo_origin() {
        const Box& box = editor_.selection_bounds();
        const bool small = document_.selection().size() < 1000;
        const Extent area = small ? extent_of(document_, document_.selection()) : Extent{box.min, box.max};
        return {(area.min + area.max) / 2.0, box.min.z};
    }

    void begin_drag() {
        document_.begin(step_labels[static_cast<int>(mode_)]);
        applied_ = {};
    }

    /// True if the gizmo has the mouse.
    bool update_gizmo() {
        const bool can_tilt =
            std::ranges::all_of(document_.selection(), [&](ObjectKey key) { return document_.find<Prop>(key); });
        const Gizmo::Event event = gizmo_.update(view_, mode_, gizmo_.is_dragging() ? glm::vec3() : gizmo_origin(),
                                                 editor_.snapping, {can_tilt, can_tilt, true});
        if (event == Gizmo::Event::began) begin_drag();
        if (event == Gizmo::Event::dragged || event == Gizmo::Event::ended) {
            const Transform transform{gizmo_.drag().move, gizmo_.drag().turn.z, gizmo_.drag().scale,
                                      gizmo_.drag().turn};
            if (std::exchange(applied_, transform) != transform) {
                document_.rewind();
                transform_selection(document_, transform);
            }
        }
        if (event == Gizmo::Event::ended) {
            if (applied_ != Transform())
                editor_.remember(
                    [&document = document_, transform = applied_] { transform_selection(document, transform); });
            document_.history().commit();
        }
        return event != Gizmo::Event::none;
    }

    void follow_press() {
        const Press press = *press_;
        const bool shift = ImGui::GetIO().KeyShift;
        if (mouse_dragged() && !shift && press.under.key && document_.is_selected(*press.under.key)) {
            press_.reset();
            gizmo_.grab(view_, gizmo_origin(), press.under.point);
            document_.begin("move");
            applied_ = {};
            update_gizmo();
            return;
        }
        if (mouse_dragged()) {
            view_.overlay().AddRectFilled(to_imgui(press.screen), to_imgui(view_.mouse()),
                                          theme::with_alpha(theme::accent, 0.15f));
            view_.overlay().AddRect(to_imgui(press.screen), to_imgui(view_.mouse()), theme::accent);
        }
        if (mouse_down()) return;
        press_.reset();
        Selection picked = mouse_dragged()   ? in_box(press.screen, view_.mouse())
                           : press.under.key ? Selection{*press.under.key}
                                             : Selection();
        std::erase_if(picked, [&](ObjectKey key) { return !document_.objects()[key]; });
        if (!press.twice) picked = with_groups(document_, std::move(picked));
        Selection selection = shift ? document_.selection() : Selection();
        if (shift && !mouse_dragged() && !picked.empty() && document_.is_selected(picked.front())) {
            std::erase_if(selection, [&](ObjectKey key) { return std::ranges::find(picked, key) != picked.end(); });
        } else {
            selection.insert(selection.end(), picked.begin(), picked.end());
        }
        document_.select(std::move(selection));
    }

    /// By its middle; but a street only if all of it is inside, since streets run through everything.
    Selection in_box(glm::vec2 a, glm::vec2 b) const {
        const auto inside = [&](glm::vec3 point) {
            const auto seen = view_.project(point);
            return seen && *seen == glm::clamp(*seen, glm::min(a, b), glm::max(a, b));
        };
        return document_.keys_where([&](const LevelObject& object) {
            const auto* path = parts_of(object).path;
            const auto on_ground_inside = [&](glm::dvec2 point) { return inside(editor_.on_ground(point)); };
            return is_pickable(object) &&
                   (path ? std::ranges::all_of(*path, on_ground_inside) : inside(editor_.bounds_of(object).center()));
        });
    }

    GizmoMode mode_;
    Gizmo gizmo_;
    Transform applied_;
    std::optional<Press> press_;
    std::optional<Pick> hovered_;
    bool over_gizmo_ = false;
};

}  // namespace

std::unique_ptr<Tool> make_select_tool(LevelEditor& editor, GizmoMode mode) {
    return std::make_unique<SelectTool>(editor, mode);
}

}  // namespace scorchcore
