#include "editor/ui/level/level_editor.hpp"

#include "editor/document/level/edits/object_edits.hpp"
#include "editor/ui/level/overlays.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "game/world/bridge.hpp"
#include "game/world/building_solids.hpp"

namespace scorchcore {

LevelEditor::LevelEditor(Shell& owner, Level level, LevelFile level_file)
    : shell(owner),
      document(std::move(level)),
      file(std::move(level_file)),
      assets(file.assets()),
      scene(assets),
      spawn_view(assets),
      view(owner, 400) {
    checker.emplace(document, file.assets());
    scene.set_detail_range(1.5f);
    sync();
    view.look(70, -36);
    // An empty level opens near enough to draw a house in.
    const bool empty = document.objects().size() <= 1 && document.terrain().is_flat();
    const glm::vec3 middle = level_bounds().center();
    view.frame(empty ? Box{middle - glm::vec3(60, 60, 0), middle + glm::vec3(60, 60, 0)} : level_bounds(), 1.7f);
}

void LevelEditor::sync() {
    const LevelChanges changes = document.take_changes();
    checker->update(changes);
    // Painting the facades anew takes too long to do for each movement of a slider.
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) assets.preview_styles(document.styles().unsaved());
    if (changes.settings) {
        scene.set_settings(document.settings());
        view.set_world_size(std::max(glm::length(level_bounds().size()), 200.0f));
    }
    if (changes.ground) scene.set_terrain(document.terrain());
    if (changes.sculpted) scene.terrain_changed(*changes.sculpted, true);
    for (const ObjectKey key : changes.objects) {
        const SharedObject& object = document.objects()[key];
        const bool shown = object && !info_of(*object).hidden;
        scene.set_object(key, shown ? object : nullptr);
        spawns.erase(key);
        if (shown && std::holds_alternative<Spawn>(*object)) spawns.insert(key);
        zones.erase(key);
        if (shown && std::holds_alternative<Zone>(*object)) zones.insert(key);
    }
}

void LevelEditor::reload_assets() {
    sync();
    assets.set_paths(file.assets());
    assets.refresh();
    checker.emplace(document, file.assets());
    selection_bounds_.reset();
}

std::optional<Pick> LevelEditor::pick_where(const Segment& ray, const std::function<bool(const LevelObject&)>& accept) {
    const auto box_of = [&](const LevelObject& object) {
        const auto [box, matrix] = body_of(object);
        const float scale = glm::length(glm::vec3(matrix[0]));
        const glm::vec3 center = matrix * glm::vec4(box.center(), 1);
        // However far away, a few pixels to click on.
        const float least = view.metres_per_pixel(center) * (std::holds_alternative<Spawn>(object) ? 8.0f : 3.0f);
        return OrientedBox{center, glm::max(box.size() / 2.0f * scale, least), glm::mat3(matrix) / scale};
    };
    return pick(document, ray, box_of, accept);
}

std::optional<Pick> LevelEditor::pick_object() {
    std::optional<Pick> found = pick_where(view.ray(), is_pickable);
    if (!found || (found->key && document.find<Spawn>(*found->key))) return found;
    if (const auto zone = zone_under_mouse(is_pickable)) found->key = zone;
    if (const auto spawn = spawn_by_arrow(*this, is_pickable)) found->key = spawn;
    return found;
}

std::optional<ObjectKey> LevelEditor::pick_among(const std::function<bool(const LevelObject&)>& accept) {
    if (const auto spawn = spawn_by_arrow(*this, accept)) return spawn;
    if (const auto zone = zone_under_mouse(accept)) return zone;
    return pick_where(view.ray(), accept).value_or(Pick()).key;
}

glm::vec3 LevelEditor::tag_of(const Zone& zone) const {
    const Extent extent = extent_of(zone.outline);
    return on_ground((extent.min + extent.max) / 2.0);
}

std::optional<ObjectKey> LevelEditor::zone_under_mouse(const std::function<bool(const LevelObject&)>& accept) const {
    for (const ObjectKey key : zones) {
        const auto* zone = document.find<Zone>(key);
        if (!zone || !accept(document.object(key))) continue;
        if (view.mouse_distance(tag_of(*zone), tag_of(*zone)) < px(14)) return key;
        for (std::size_t i = 0; i < zone->outline.size(); ++i) {
            if (view.mouse_distance(on_ground(zone->outline[i]),
                                    on_ground(zone->outline[(i + 1) % zone->outline.size()])) < px(4))
                return key;
        }
    }
    return std::nullopt;
}

std::optional<Pick> LevelEditor::pick_surface(const Segment& ray) {
    return pick_where(ray, [](const LevelObject& object) {
        const auto* street = std::get_if<Street>(&object);
        return std::holds_alternative<Building>(object) || (street && street->bridge);
    });
}

std::optional<glm::vec3> LevelEditor::pick_ground() const {
    const Segment ray = view.ray();
    const auto share = document.terrain().intersect(ray.from, ray.to);
    return share && *share > 0 ? std::optional(ray.at(*share)) : std::nullopt;
}

glm::vec3 LevelEditor::cursor() {
    const auto surface = pick_surface(view.has_mouse() ? view.ray() : view.ray(view.center()));
    return surface ? surface->point : on_ground(view.focus());
}

glm::dvec3 LevelEditor::position_on(const Pick& surface) const {
    const glm::dvec2 point = snapping.point(surface.point);
    if (surface.key && document.find<Street>(*surface.key) && document.find<Street>(*surface.key)->bridge)
        return {point, std::max(to_millimetres(double{surface.point.z - on_ground(point).z}), 0.0)};
    const Building* under = surface.key ? document.find<Building>(*surface.key) : nullptr;
    if (!under || !contains(under->footprint, under->holes, point)) return {point, 0};
    return {point, to_millimetres(double{roof_top_at(*under, building_span(*under, document.terrain()), point) -
                                         on_ground(point).z})};
}

std::pair<Box, glm::mat4> LevelEditor::body_of(const LevelObject& object) {
    if (const auto* prop = std::get_if<Prop>(&object))
        return {assets.model(prop->model).bounds(), prop_matrix(*prop, document.terrain())};
    const auto& spawn = std::get<Spawn>(object);
    const SpawnKind* kind = checker->kinds().find(spawn.kind);
    return {spawn_view.model_of(kind).bounds(), SpawnView::matrix_of(spawn, kind, document.terrain())};
}

Box LevelEditor::bounds_of(const LevelObject& object) {
    const Extent area = extent_of(object);
    const auto parts = parts_of(object);
    if (parts.height) {
        const BuildingSpan span = extruded_span(*parts.outline, *parts.base, *parts.height, document.terrain());
        return {{area.min, std::min(span.bottom, span.top)}, {area.max, std::max(span.bottom, span.top)}};
    }
    if (const auto* street = std::get_if<Street>(&object); street && street->bridge) {
        const auto [low, high] = std::ranges::minmax(deck_heights(*street, document.terrain()));
        return {{area.min, low}, {area.max, high}};
    }
    if (parts.path || parts.outline) {
        const float z = on_ground((area.min + area.max) / 2.0).z;
        return {{area.min, z}, {area.max, z}};
    }
    const auto [box, matrix] = body_of(object);
    return box.transformed(matrix);
}

const Box& LevelEditor::selection_bounds() {
    if (!selection_bounds_ || selection_bounds_->first != document.revision()) {
        selection_bounds_ = {document.revision(), Box()};
        for (const ObjectKey key : document.selection()) selection_bounds_->second.add(bounds_of(document.object(key)));
    }
    return selection_bounds_->second;
}

Box LevelEditor::level_bounds() const {
    const LevelBounds& bounds = document.settings().bounds;
    return {{glm::vec2(bounds.min), document.terrain().lowest()},
            {glm::vec2(bounds.max), document.terrain().highest()}};
}

void LevelEditor::frame_selection() {
    if (document.selection().empty()) return view.frame(level_bounds());
    view.frame({selection_bounds().min - 2.0f, selection_bounds().max + 2.0f}, 0.6f);
}

void LevelEditor::edit_from_field(const std::string& label, const std::function<void()>& change) {
    if (fields.starts_edit(document.history())) {
        document.begin(label);
    } else {
        document.rewind();
    }
    change();
}

void LevelEditor::amend(std::optional<std::uint64_t>& step, const std::string& label,
                        const std::function<void()>& change) {
    History& history = document.history();
    history.commit();
    if (step == history.state()) history.undo();
    const std::uint64_t before = history.state();
    document.edit(label, change);
    step = history.state() != before ? std::optional(history.state()) : std::nullopt;
}

void LevelEditor::remember(std::function<void()> action, bool is_duplicate) {
    // This is called while the edit's step is still open, or just after a duplicate's is done.
    if (is_duplicate || state_after_duplicate_ != document.history().state()) repeatable.clear();
    repeatable.push_back(std::move(action));
    state_after_duplicate_ = is_duplicate ? std::optional(document.history().state()) : std::nullopt;
}

}  // namespace scorchcore
