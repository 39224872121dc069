#include <algorithm>

#include <fmt/core.h>

#include "editor/document/shape_edits.hpp"
#include "editor/ui/level/overlays.hpp"
#include "editor/ui/level/tool.hpp"
#include "editor/ui/shell/widgets.hpp"

namespace scorchcore {
namespace {

constexpr glm::vec3 upwards(0, 0, 1);

class ShapeTool : public Tool {
public:
    using Tool::Tool;

    void update() override {
        if (held_) return drag();
        hovered_ = find_handle();
        if (!hovered_) {
            if (view_.pressed()) document_.select({});
            return;
        }
        highlight(*hovered_);
        if (view_.right_clicked()) take_delete();
        if (!view_.pressed()) return;
        held_ = hovered_;
        original_ = document_.object(held_->key);
        document_.select({held_->key});
        document_.begin("reshape");
    }

    std::string hint() const override {
        constexpr const char* hints[] = {"Drag to move this corner. Delete, or a right click, removes it.",
                                         "Drag to add a corner here.",
                                         "Drag to push or pull this wall.",
                                         "Drag to raise or lower the roof.",
                                         "Drag to raise the base, as for a bridge.",
                                         "Click to show this street's points."};
        if (held_) return "Release to finish. Ctrl turns snapping round; Esc cancels.";
        return hovered_ ? hints[static_cast<int>(hovered_->part)]
                        : "Drag a wall or a roof. Click a building or a street to show its corners.";
    }

    bool reset() override { return std::exchange(held_, std::nullopt).has_value(); }

    bool take_delete() override {
        if (!hovered_ || hovered_->part != Part::corner) return false;
        LevelObject object = document_.object(hovered_->key);
        if (!remove_corner(object, hovered_->corner)) editor_.shell.dialogs.notify("It cannot do with fewer corners.");
        document_.edit("remove corner", [&] { document_.replace(hovered_->key, object); });
        hovered_.reset();
        return true;
    }

private:
    enum class Part : std::uint8_t { corner, new_corner, wall, roof, base, street };
    struct Handle {
        ObjectKey key;
        Part part;
        glm::vec3 point;
        Corner corner{};
    };

    /// On the roof's edge, or along the street.
    std::vector<Handle> handles_of(ObjectKey key) const {
        LevelObject object = document_.object(key);
        const auto* building = std::get_if<Building>(&object);
        const BuildingSpan span = building ? building_span(*building, document_.terrain()) : BuildingSpan();
        const auto lifted = [&](glm::dvec2 point) {
            return building ? glm::vec3(point, span.top) : editor_.on_ground(point);
        };
        std::vector<Handle> handles;
        const auto lines = info_of(object).locked ? std::vector<Ring*>() : lines_of(object);
        for (std::size_t line = 0; line < lines.size(); ++line) {
            const Ring& points = *lines[line];
            for (std::size_t i = 0; i < points.size(); ++i) {
                handles.push_back({key, Part::corner, lifted(points[i]), {line, i}});
                const glm::dvec2 next = points[(i + 1) % points.size()];
                const bool roomy = glm::distance(points[i], next) > view_.metres_per_pixel(lifted(next)) * px(24);
                if (roomy && (building || i + 1 < points.size()))
                    handles.push_back({key, Part::new_corner, lifted((points[i] + next) / 2.0), {line, i}});
            }
        }
        if (building && !lines.empty() && !view_.is_top_view()) {
            handles.push_back(
                {key, Part::base, {nearest_on_ring(building->footprint, view_.camera().position), span.bottom}});
        }
        return handles;
    }

    std::optional<Handle> find_handle() {
        std::optional<Handle> nearest;
        float distance = px(9);
        for (const ObjectKey key : document_.selection().size() <= 12 ? document_.selection() : Selection()) {
            for (const Handle& handle : handles_of(key)) {
                const ImU32 colour = handle.part == Part::base     ? theme::cool
                                     : handle.part == Part::corner ? IM_COL32_WHITE
                                                                   : theme::accent;
                view_.dot(handle.point, colour, handle.part == Part::new_corner ? 3 : 5);
                const float away = view_.mouse_distance(handle.point, handle.point);
                if (!view_.has_mouse() || away >= distance) continue;
                distance = away;
                nearest = handle;
            }
        }
        return nearest || !view_.has_mouse() ? nearest : find_face();
    }

    std::optional<Handle> find_face() {
        const auto under = editor_.pick_object();
        if (under && under->key && document_.find<Street>(*under->key))
            return Handle{*under->key, Part::street, under->point};
        if (!under || !under->key || !document_.find<Building>(*under->key)) return std::nullopt;
        LevelObject object = document_.object(*under->key);
        Handle wall{*under->key, Part::wall, under->point};
        double distance = 1e9;
        const auto lines = lines_of(object);
        for (std::size_t line = 0; line < lines.size(); ++line) {
            const Ring& ring = *lines[line];
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const double away = glm::distance(
                    glm::dvec2(under->point), nearest_on_segment(ring[i], ring[(i + 1) % ring.size()], under->point));
                if (away >= distance) continue;
                distance = away;
                wall.corner = {line, i};
            }
        }
        // From above, a wall is the roof's edge.
        const bool at_edge = view_.is_top_view() && distance < view_.metres_per_pixel(under->point) * px(7);
        if (at_edge || std::abs(under->normal.z) < 0.5f) return wall;
        return Handle{*under->key, under->normal.z > 0 ? Part::roof : Part::base, under->point};
    }

    void highlight(const Handle& handle) {
        LevelObject object = document_.object(handle.key);
        const ImU32 glow = theme::with_alpha(theme::accent, 0.35f);
        if (handle.part == Part::street) return draw_outline(editor_, object, IM_COL32_WHITE, 1);
        if (handle.part != Part::wall && handle.part != Part::roof) return view_.dot(handle.point, theme::warning, 7);
        const auto& building = std::get<Building>(object);
        const BuildingSpan span = building_span(building, document_.terrain());
        if (handle.part == Part::roof) return fill_roof(editor_, building, glow);
        const Ring& ring = *lines_of(object)[handle.corner.line];
        const glm::vec2 from = ring[handle.corner.index];
        const glm::vec2 to = ring[(handle.corner.index + 1) % ring.size()];
        const glm::vec3 corners[] = {{from, span.bottom}, {to, span.bottom}, {to, span.top}, {from, span.top}};
        view_.fill(corners, glow);
        view_.path(corners, true, theme::warning, 2);
    }

    /// Changes the object as far as the mouse has gone, and says what has become of it.
    std::string reshape(LevelObject& object) const {
        const Handle& handle = *held_;
        if (handle.part == Part::corner || handle.part == Part::new_corner) {
            const auto under =
                std::holds_alternative<Street>(object) ? editor_.pick_ground() : view_.on_plane(handle.point, upwards);
            const glm::dvec2 point = editor_.snapping.point(under.value_or(handle.point));
            Ring& line = *lines_of(object)[handle.corner.line];
            const auto at = line.begin() + static_cast<std::ptrdiff_t>(handle.corner.index);
            *(handle.part == Part::corner ? at : line.insert(at + 1, point)) = point;
            return fmt::format("{:g}, {:g}", point.x, point.y);
        }
        auto& building = std::get<Building>(object);
        if (handle.part == Part::wall) {
            const double metres =
                editor_.snapping.length(view_.along_line(handle.point, {wall_normal(building, handle.corner), 0}));
            push_wall(building, handle.corner, metres);
            return fmt::format("{:+g} m", metres);
        }
        const double metres = editor_.snapping.length(view_.along_line(handle.point, upwards));
        if (handle.part == Part::roof)
            building.height = to_millimetres(std::max(building.height + metres, building.base + 1));
        if (handle.part == Part::base)
            building.base = to_millimetres(std::max(std::min(building.base + metres, building.height - 1), 0.0));
        return handle.part == Part::roof ? fmt::format("{:g} m high", building.height)
                                         : fmt::format("base at {:g} m", building.base);
    }

    static bool is_ruined_by(const LevelObject& before, const LevelObject& after) {
        const auto* old = std::get_if<Building>(&before);
        if (!old || polygon_fault(old->footprint, old->holes)) return false;
        const auto& now = std::get<Building>(after);
        return polygon_fault(now.footprint, now.holes) || signed_area(old->footprint) * signed_area(now.footprint) <= 0;
    }

    void drag() {
        if (mouse_dragged() && held_->part != Part::street) {
            LevelObject object = original_;
            const std::string result = reshape(object);
            // The building keeps its last good shape.
            const bool refused = is_ruined_by(original_, object);
            if (!refused && object != document_.object(held_->key)) {
                document_.rewind();
                document_.replace(held_->key, object);
            }
            view_.label(view_.mouse(), refused ? "walls would cross" : result, refused ? theme::danger : theme::text);
        }
        if (mouse_down()) return;
        document_.history().commit();
        held_.reset();
        hovered_.reset();
    }

    std::optional<Handle> hovered_;
    std::optional<Handle> held_;
    LevelObject original_;
};

}  // namespace

std::unique_ptr<Tool> make_shape_tool(LevelEditor& editor) {
    return std::make_unique<ShapeTool>(editor);
}

}  // namespace scorchcore
