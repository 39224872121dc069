#include <algorithm>

#include <fmt/core.h>

#include "editor/document/level/edits/shape_edits.hpp"
#include "editor/document/level/roof_riders.hpp"
#include "editor/outlines/outlines.hpp"
#include "editor/ui/level/overlays.hpp"
#include "editor/ui/level/tools/tool.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "game/engine/landmarks.hpp"
#include "game/geometry/angles.hpp"
#include "game/geometry/roof.hpp"
#include "game/world/bridge.hpp"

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
                                         "Drag to raise the base, as for an overhang.",
                                         "Click to show its points.",
                                         "Drag to make the roof steeper or flatter.",
                                         "Drag round to turn the roof.",
                                         "Drag to raise the street here, as a ramp or an overpass."};
        if (held_) return "Release to finish. Ctrl turns snapping round; Esc cancels.";
        return hovered_ ? hints[static_cast<int>(hovered_->part)]
                        : "Drag a wall or a roof. Click a building, a street, an area or a zone to show its corners.";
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
    enum class Part : std::uint8_t { corner, new_corner, wall, roof, base, other, ridge, direction, rise };
    struct Handle {
        ObjectKey key;
        Part part;
        glm::vec3 point;
        Corner corner{};
        std::optional<glm::vec3> stem;  ///< What it is drawn as joined to.
    };

    /// On the roof's edge, or along the street.
    std::vector<Handle> handles_of(ObjectKey key) const {
        LevelObject object = document_.object(key);
        const auto parts = parts_of(object);
        const auto* building = std::get_if<Building>(&object);
        const auto* street = std::get_if<Street>(&object);
        const BuildingSpan span = building ? building_span(*building, document_.terrain()) : BuildingSpan();
        const std::vector<float> deck =
            street && street->bridge ? deck_heights(*street, document_.terrain()) : std::vector<float>();
        std::vector<Handle> handles;
        const auto lines = info_of(object).locked ? std::vector<Ring*>() : lines_of(object);
        for (std::size_t line = 0; line < lines.size(); ++line) {
            const Ring& points = *lines[line];
            const auto between = [&](std::size_t from, std::size_t to) {
                const glm::dvec2 point = (points[from] + points[to]) / 2.0;
                return building       ? glm::vec3(point, span.eaves)
                       : deck.empty() ? editor_.on_ground(point)
                                      : glm::vec3(point, (deck[from] + deck[to]) / 2);
            };
            for (std::size_t i = 0; i < points.size(); ++i) {
                const glm::vec3 corner = between(i, i);
                handles.push_back({key, Part::corner, corner, {line, i}});
                if (street && !view_.is_top_view())
                    handles.push_back({key,
                                       Part::rise,
                                       corner + upwards * (view_.metres_per_pixel(corner) * px(26)),
                                       {line, i},
                                       corner});
                const std::size_t next = (i + 1) % points.size();
                const bool roomy = glm::distance(points[i], points[next]) > view_.metres_per_pixel(corner) * px(24);
                if (roomy && (parts.outline || next > 0))
                    handles.push_back({key, Part::new_corner, between(i, next), {line, i}});
            }
        }
        if (building && !lines.empty()) add_building_handles(handles, key, *building, span);
        return handles;
    }

    void add_building_handles(std::vector<Handle>& handles, ObjectKey key, const Building& building,
                              const BuildingSpan& span) const {
        const Extent extent = extent_of(building.footprint);
        const glm::vec3 top((extent.min + extent.max) / 2.0, span.top);
        if (!view_.is_top_view()) {
            handles.push_back(
                {key, Part::base, {nearest_on_ring(building.footprint, view_.camera().position), span.bottom}});
            handles.push_back({key, Part::ridge, top + upwards * (view_.metres_per_pixel(top) * px(26)), {}, top});
        }
        if (!has_direction(building.roof.shape)) return;
        const glm::vec3 way(heading_vector(static_cast<float>(roof_direction(building))), 0);
        handles.push_back({key, Part::direction, top + way * (view_.metres_per_pixel(top) * px(56)), {}, top});
    }

    std::optional<Handle> find_handle() {
        std::optional<Handle> nearest;
        float distance = px(9);
        for (const ObjectKey key : document_.selection().size() <= 12 ? document_.selection() : Selection()) {
            for (const Handle& handle : handles_of(key)) {
                const ImU32 color = handle.part == Part::base || handle.stem ? theme::cool
                                    : handle.part == Part::corner            ? IM_COL32_WHITE
                                                                             : theme::accent;
                if (handle.stem) view_.line(*handle.stem, handle.point, color, 2);
                view_.dot(handle.point, color, handle.part == Part::new_corner ? 3 : 5);
                if (const auto seen = handle.stem ? view_.project(handle.point) : std::nullopt) {
                    mark_area(handle.part == Part::rise    ? fmt::format("rise {}", handle.corner.index)
                              : handle.part == Part::ridge ? "ridge"
                                                           : "direction",
                              *seen - 4.0f, *seen + 4.0f);
                }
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
        if (under && under->key &&
            (document_.find<Street>(*under->key) || document_.find<Area>(*under->key) ||
             document_.find<Zone>(*under->key)))
            return Handle{*under->key, Part::other, under->point};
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
        if (at_edge || std::abs(under->normal.z) < 0.02f) return wall;
        return Handle{*under->key, under->normal.z > 0 ? Part::roof : Part::base, under->point};
    }

    void highlight(const Handle& handle) {
        LevelObject object = document_.object(handle.key);
        const ImU32 glow = theme::with_alpha(theme::accent, 0.35f);
        if (handle.part == Part::other) return draw_outline(editor_, object, IM_COL32_WHITE, 1);
        if (handle.part != Part::wall && handle.part != Part::roof) return view_.dot(handle.point, theme::warning, 7);
        const auto& building = std::get<Building>(object);
        const BuildingSpan span = building_span(building, document_.terrain());
        if (handle.part == Part::roof) return fill_roof(editor_, building, glow);
        const Ring& ring = *lines_of(object)[handle.corner.line];
        const glm::vec2 from = ring[handle.corner.index];
        const glm::vec2 to = ring[(handle.corner.index + 1) % ring.size()];
        const glm::vec3 corners[] = {{from, span.bottom}, {to, span.bottom}, {to, span.eaves}, {from, span.eaves}};
        view_.fill(corners, glow);
        view_.path(corners, true, theme::warning, 2);
    }

    double pulled_up() const { return editor_.snapping.length(view_.along_line(held_->point, upwards)); }

    std::string raise_deck(Street& street) const {
        street.bridge = true;
        street.rises.resize(street.path.size());
        double& rise = street.rises[held_->corner.index];
        rise = to_millimetres(std::clamp(rise + pulled_up(), -50.0, 500.0));
        return fmt::format("raised by {:g} m", rise);
    }

    /// The eaves stay where they are. Pulling up a flat roof makes it gabled.
    std::string raise_ridge(Building& building) const {
        const double before = roof_height(building);
        const double height = to_millimetres(std::clamp(before + pulled_up(), 0.0, 500.0));
        building.height = to_millimetres(building.height + height - before);
        if (height == 0 || building.roof.shape == RoofShape::flat)
            building.roof.shape = height > 0 ? RoofShape::gabled : RoofShape::flat;
        building.roof.height = height > 0 ? std::optional(height) : std::nullopt;
        return height > 0 ? fmt::format("a roof of {:g} m", height) : "flat";
    }

    /// It snaps to the directions of the walls.
    std::string turn_roof(Building& building) const {
        const glm::vec3 way = view_.on_plane(held_->point, upwards).value_or(held_->point) - *held_->stem;
        double heading = std::round(yaw_of(way));
        double nearest = editor_.snapping.is_active() ? 15 : 0;
        const Ring& ring = building.footprint;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const double off = std::remainder(yaw_of(way) - yaw_of(ring[(i + 1) % ring.size()] - ring[i]), 90);
            if (std::abs(off) >= nearest) continue;
            nearest = std::abs(off);
            heading = std::round((yaw_of(way) - off) * 100) / 100 + 0.0;
        }
        building.roof.direction = heading;
        return fmt::format("{:g}°", heading);
    }

    /// Changes the object as far as the mouse has gone, and says what has become of it.
    std::string reshape(LevelObject& object) const {
        const Handle& handle = *held_;
        if (handle.part == Part::corner || handle.part == Part::new_corner) {
            const auto* street = std::get_if<Street>(&object);
            const bool on_ground = street ? !street->bridge : !std::holds_alternative<Building>(object);
            const auto under = on_ground ? editor_.pick_ground() : view_.on_plane(handle.point, upwards);
            const glm::dvec2 point = editor_.snapping.point(under.value_or(handle.point));
            if (handle.part == Part::new_corner) {
                insert_corner(object, handle.corner, point);
            } else {
                (*lines_of(object)[handle.corner.line])[handle.corner.index] = point;
            }

            return fmt::format("{:g}, {:g}", point.x, point.y);
        }
        if (handle.part == Part::rise) return raise_deck(std::get<Street>(object));
        auto& building = std::get<Building>(object);
        if (handle.part == Part::ridge) return raise_ridge(building);
        if (handle.part == Part::direction) return turn_roof(building);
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
        const auto old = parts_of(before);
        if (!old.outline || polygon_fault(*old.outline, *old.holes)) return false;
        const auto now = parts_of(after);
        return polygon_fault(*now.outline, *now.holes) || signed_area(*old.outline) * signed_area(*now.outline) <= 0;
    }

    void drag() {
        if (mouse_dragged() && held_->part != Part::other) {
            LevelObject object = original_;
            const std::string result = reshape(object);
            // The building keeps its last good shape.
            const bool refused = is_ruined_by(original_, object);
            if (!refused && object != document_.object(held_->key)) {
                document_.rewind();
                const RoofRiders riders(document_, {held_->key});
                document_.replace(held_->key, object);
                riders.follow(document_);
            }
            view_.label(view_.mouse(), refused ? "its sides would cross" : result,
                        refused ? theme::danger : theme::text);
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
