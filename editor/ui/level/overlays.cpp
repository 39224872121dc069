#include "editor/ui/level/overlays.hpp"

#include <algorithm>

#include "editor/generate/convex.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "game/geometry/angles.hpp"
#include "game/geometry/roof.hpp"
#include "game/world/bridge.hpp"

namespace scorchcore {
namespace {

/// A larger selection is drawn in the picture instead, which costs nothing while it stays the same.
constexpr std::size_t most_outlines = 150;
constexpr glm::vec4 selection_color(1, 0.57f, 0.2f, 1);

void add_ring(std::vector<Line>& lines, const std::vector<glm::vec3>& ring, glm::vec4 color) {
    for (std::size_t i = 0; i < ring.size(); ++i) lines.push_back({ring[i], ring[(i + 1) % ring.size()], color});
}

/// Round the point that the camera looks at, with lines no closer than can be told apart.
void add_grid(LevelEditor& editor, std::vector<Line>& lines) {
    constexpr int reach = 24;
    const glm::vec3 focus = editor.on_ground(editor.view.focus());
    double step = editor.snapping.grid;
    for (int turn = 0; step < editor.view.metres_per_pixel(focus) * px(14); ++turn) step *= turn % 2 == 0 ? 5 : 2;
    const glm::dvec2 middle = glm::round(glm::dvec2(focus) / step) * step;
    const Box level = editor.level_bounds();
    for (int a = -reach; a <= reach; ++a) {
        for (int b = -reach; b < reach; ++b) {
            const float alpha = 0.3f * (1 - glm::length(glm::vec2(a, b)) / reach);
            for (const glm::dvec2 way : {glm::dvec2(1, 0), glm::dvec2(0, 1)}) {
                const glm::dvec2 from =
                    middle + (way * static_cast<double>(b) + (1.0 - way) * static_cast<double>(a)) * step;
                const Line line{editor.on_ground(from), editor.on_ground(from + way * step), {1, 1, 1, alpha}};
                if (alpha > 0 && level.distance_to(line.from) + level.distance_to(line.to) < 0.01f)
                    lines.push_back(line);
            }
        }
    }
}

void add_bounds(const LevelBounds& bounds, std::vector<Line>& lines) {
    const Ring corners = box_ring(bounds.min, bounds.max);
    const glm::vec4 color(0.3f, 1, 0.5f, 0.7f);
    add_ring(lines, at_height(corners, static_cast<float>(bounds.min.z)), color);
    for (const glm::dvec2 corner : corners)
        lines.push_back({{corner, bounds.min.z}, {corner, bounds.max.z}, color * glm::vec4(1, 1, 1, 0.5f)});
}

/// Metres from a spawn's foot to the tip of its arrow.
float arrow_length(const Viewport& view, glm::vec3 foot) {
    return std::max(view.metres_per_pixel(foot) * px(23), 5.75f);
}

/// In a huge level, the marks of the far spawns would only be noise.
bool is_marked(const LevelEditor& editor, const Spawn& spawn) {
    return editor.spawns.size() <= 300 || editor.view.metres_per_pixel(spawn.position) <= 1.5f;
}

}  // namespace

std::vector<glm::vec3> at_height(const Ring& ring, float z) {
    std::vector<glm::vec3> points;
    for (const glm::dvec2 corner : ring) points.emplace_back(corner, z);
    return points;
}

Ring box_ring(glm::dvec2 a, glm::dvec2 b) {
    const glm::dvec2 low = glm::min(a, b);
    const glm::dvec2 high = glm::max(a, b);
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

DrawList editor_scene(LevelEditor& editor, const Camera& camera) {
    const LevelDocument& document = editor.document;
    DrawList list = editor.scene.draw_list(camera, 0);
    fit_to_distant_view(list, camera, editor.view.focus());
    const auto add_spawn = [&](const Spawn& spawn) {
        editor.spawn_view.add_to(list.items, spawn, editor.checker->kinds().find(spawn.kind), document.terrain());
    };
    for (const ObjectKey key : editor.spawns) add_spawn(*document.find<Spawn>(key));
    if (const auto* spawn = editor.ghost ? std::get_if<Spawn>(&*editor.ghost) : nullptr) add_spawn(*spawn);
    if (const auto* prop = editor.ghost ? std::get_if<Prop>(&*editor.ghost) : nullptr) {
        editor.assets.model(prop->model)
            .add_to(list.items, prop_matrix(*prop, document.terrain()), {.flash = {1, 0.6f, 0.2f, 0.25f}});
    }

    add_bounds(document.settings().bounds, list.lines);
    if (editor.show_grid && editor.snapping.on) add_grid(editor, list.lines);
    if (document.selection().size() <= most_outlines) return list;
    for (const ObjectKey key : document.selection()) {
        const Box box = editor.bounds_of(document.object(key));
        const auto parts = parts_of(document.object(key));
        if (parts.path) continue;
        add_ring(list.lines, at_height(parts.outline ? *parts.outline : box_ring(box.min, box.max), box.max.z + 0.8f),
                 selection_color);
    }
    return list;
}

void draw_on_ground(LevelEditor& editor, const std::vector<glm::dvec2>& points, bool closed, ImU32 color,
                    float thickness) {
    const Terrain& terrain = editor.document.terrain();
    for (std::size_t i = closed ? 0 : 1; i < points.size(); ++i) {
        const glm::dvec2 from = points[(i + points.size() - 1) % points.size()];
        const double pieces =
            terrain.is_flat() ? 1 : std::clamp(std::ceil(glm::distance(from, points[i]) / 5), 1.0, 40.0);
        for (int piece = 0; piece < pieces; ++piece) {
            editor.view.line(editor.on_ground(glm::mix(from, points[i], piece / pieces)),
                             editor.on_ground(glm::mix(from, points[i], (piece + 1) / pieces)), color, thickness);
        }
    }
}

void draw_circle(LevelEditor& editor, glm::dvec2 center, double radius, ImU32 color) {
    draw_on_ground(editor, regular_ring(center, radius, 48, 0), true, color);
}

void draw_outline(LevelEditor& editor, const LevelObject& object, ImU32 color, float thickness) {
    const Viewport& view = editor.view;
    const auto parts = parts_of(object);
    if (const auto* building = std::get_if<Building>(&object)) {
        BuildingSpan span = building_span(*building, editor.document.terrain());
        span.top = span.eaves;
        const auto draw_ring = [&](const Ring& ring) {
            view.path(at_height(ring, span.top), true, color, thickness);
            view.path(at_height(ring, span.bottom), true, theme::with_alpha(color, 0.4f), thickness);
            for (const glm::dvec2 corner : ring)
                view.line({corner, span.bottom}, {corner, span.top}, theme::with_alpha(color, 0.55f), thickness);
        };
        draw_ring(*parts.outline);
        if (parts.holes) std::ranges::for_each(*parts.holes, draw_ring);
    } else if (parts.outline) {
        draw_on_ground(editor, *parts.outline, true, color, thickness);
        for (const Ring& hole : *parts.holes) draw_on_ground(editor, hole, true, color, thickness);
    } else if (const auto* bridge = std::get_if<Street>(&object); bridge && bridge->bridge) {
        const std::vector<float> heights = deck_heights(*bridge, editor.document.terrain());
        for (std::size_t i = 1; i < heights.size(); ++i)
            view.line({bridge->path[i - 1], heights[i - 1]}, {bridge->path[i], heights[i]}, color, thickness * 2);
    } else if (parts.path) {
        draw_on_ground(editor, *parts.path, false, color, thickness * 2);
    } else {
        const auto [box, matrix] = editor.body_of(object);
        view.box(box, matrix, color, thickness);
    }
}

void fill_roof(LevelEditor& editor, const Building& building, ImU32 color) {
    const BuildingSpan span = building_span(building, editor.document.terrain());
    const std::vector<Face> faces = roof_faces(building, span.eaves, span.top);
    for (const Face& face : faces) {
        const glm::vec3 normal = glm::cross(face[1] - face[0], face[2] - face[0]);
        if (editor.view.is_top_view() ? normal.z > 0 : glm::dot(normal, editor.view.camera().position - face[0]) > 0)
            editor.view.fill(face, color);
    }
    if (!faces.empty()) return;
    const std::vector<glm::vec3> corners = at_height(triangulate(building.footprint, building.holes), span.top);
    for (std::size_t i = 0; i < corners.size(); i += 3) editor.view.fill(std::span(corners).subspan(i, 3), color);
}

void draw_spawn_marks(LevelEditor& editor, const Spawn& spawn, bool in_full) {
    const Viewport& view = editor.view;
    const SpawnKind* kind = editor.checker->kinds().find(spawn.kind);
    const ImU32 color = spawn.team == Team::ally ? theme::cool
                        : kind ? ImGui::ColorConvertFloat4ToU32({kind->color.r, kind->color.g, kind->color.b, 1})
                               : theme::warning;
    const glm::vec3 foot = absolute_position(spawn.position, editor.document.terrain());
    const float pixel = view.metres_per_pixel(foot) * px(10) / 10;
    const auto towards = [&](float turn, float metres) {
        return foot + glm::vec3(heading_vector(static_cast<float>(spawn.heading) + turn) * metres, 0);
    };

    if (kind && kind->cone > 0 && !spawn.waits && spawn.team == Team::enemy) {
        const float reach = in_full ? kind->sight : std::min(kind->sight, std::max(22 * pixel, 7.0f));
        std::vector<glm::vec3> rim{foot};
        for (int step = 0; step <= 24; ++step)
            rim.push_back(towards(kind->cone * (static_cast<float>(step) / 24 - 0.5f), reach));
        for (std::size_t i = 2; i < rim.size(); ++i)
            view.fill(std::array{foot, rim[i - 1], rim[i]}, theme::with_alpha(color, in_full ? 0.12f : 0.22f));
        if (in_full) view.path(rim, true, theme::with_alpha(color, 0.7f), 1);
    }
    const float length = arrow_length(view, foot);
    view.line(foot, towards(0, length * 0.7f), color, 2);
    view.fill(std::array{towards(0, length), towards(17, length * 0.63f), towards(-17, length * 0.63f)}, color);
    if (spawn.position.z > 1) view.line(foot, editor.on_ground(spawn.position), theme::with_alpha(color, 0.3f), 1);
    view.dot(foot, color, spawn.waits ? 5 : 3);
    // A hollow one is not there at the start.
    if (spawn.waits) view.dot(foot, theme::backdrop, 2);
}

std::optional<ObjectKey> spawn_by_arrow(const LevelEditor& editor,
                                        const std::function<bool(const LevelObject&)>& accept) {
    for (const ObjectKey key : editor.spawns) {
        const auto* spawn = editor.document.find<Spawn>(key);
        if (!spawn || !is_marked(editor, *spawn) || !accept(editor.document.object(key))) continue;
        const glm::vec3 foot = absolute_position(spawn->position, editor.document.terrain());
        const glm::vec3 way(heading_vector(static_cast<float>(spawn->heading)), 0);
        if (editor.view.mouse_distance(foot, foot + way * arrow_length(editor.view, foot)) < px(5)) return key;
    }
    return std::nullopt;
}

void draw_overlays(LevelEditor& editor, bool mark_spawns) {
    const LevelDocument& document = editor.document;
    const bool few_selected = document.selection().size() <= most_outlines;
    for (const ObjectKey key : editor.spawns) {
        const Spawn& spawn = *document.find<Spawn>(key);
        if (!mark_spawns && !document.is_selected(key)) continue;
        if (!is_marked(editor, spawn)) continue;
        draw_spawn_marks(editor, spawn,
                         editor.show_cones || (document.selection().size() <= 8 && document.is_selected(key)));
    }
    if (!few_selected) return editor.view.box(editor.selection_bounds(), glm::mat4(1), theme::accent);
    for (const ObjectKey key : document.selection()) {
        if (const auto* building = document.find<Building>(key))
            fill_roof(editor, *building, theme::with_alpha(theme::accent, 0.3f));
        // The dark edge keeps it visible against sunlit walls.
        draw_outline(editor, document.object(key), theme::backdrop, 4);
        draw_outline(editor, document.object(key), theme::accent, 2);
    }
}

}  // namespace scorchcore
