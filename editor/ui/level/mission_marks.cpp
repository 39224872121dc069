#include "editor/ui/level/mission_marks.hpp"

#include <algorithm>

#include "editor/ui/level/overlays.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "game/engine/landmarks.hpp"
#include "game/mission/references.hpp"

namespace scorchcore {
namespace {

void draw_arrow(const Viewport& view, glm::vec3 from, glm::vec3 to, ImU32 color, float thickness) {
    view.line(from, to, color, thickness);
    const auto start = view.project(from);
    const auto end = view.project(to);
    if (!start || !end || glm::distance(*start, *end) < px(24)) return;
    const glm::vec2 way = glm::normalize(*end - *start) * px(6);
    const glm::vec2 middle = glm::mix(*start, *end, 0.6f);
    const glm::vec2 side = glm::vec2(-way.y, way.x) * 0.7f;
    view.overlay().AddTriangleFilled(to_imgui(middle + way), to_imgui(middle - way + side),
                                     to_imgui(middle - way - side), color);
}

/// Centred on the point, unless that is out of view.
void draw_tag(const Viewport& view, glm::vec3 point, const std::string& words, ImU32 color) {
    const auto seen = view.project(point);
    if (!seen) return;
    const glm::vec2 half = to_glm(ImGui::CalcTextSize(words.c_str())) / 2.0f;
    const glm::vec2 padding(px(5), px(2));
    view.overlay().AddRectFilled(to_imgui(*seen - half - padding), to_imgui(*seen + half + padding),
                                 theme::with_alpha(theme::backdrop, 0.8f), px(4));
    view.overlay().AddText(to_imgui(glm::floor(*seen - half)), color, words.c_str());
    mark_area("tag " + words, *seen - half, *seen + half);
}

/// Where the tags of this frame are on the screen.
class TagPlaces {
public:
    explicit TagPlaces(const Viewport& view) : view_(view) {}

    void take(glm::vec3 point, const std::string& words) {
        if (const auto seen = view_.project(point)) taken_.emplace_back(*seen, ImGui::CalcTextSize(words.c_str()).x);
    }

    /// Takes the first place above the point where the words cover no others, or else the last that it tries.
    glm::vec3 take_above(glm::vec3 point, const std::string& words) {
        const glm::vec3 step = view_.camera().up() * (view_.metres_per_pixel(point) * px(22));
        const float width = ImGui::CalcTextSize(words.c_str()).x;
        for (int tries = 0; tries < 6; ++tries) {
            point += step;
            const auto seen = view_.project(point);
            const auto is_covered = [&](const std::pair<glm::vec2, float>& other) {
                const glm::vec2 apart = glm::abs(other.first - *seen);
                return apart.x < (width + other.second) / 2 + px(10) && apart.y < px(19);
            };
            if (!seen || std::ranges::none_of(taken_, is_covered)) break;
        }
        take(point, words);
        return point;
    }

private:
    const Viewport& view_;
    std::vector<std::pair<glm::vec2, float>> taken_;  ///< Middles and widths.
};

void draw_zone(LevelEditor& editor, const Zone& zone, bool in_full) {
    const Viewport& view = editor.view;
    draw_on_ground(editor, zone.outline, true, zone_color, 2);
    for (const Ring& hole : zone.holes) draw_on_ground(editor, hole, true, zone_color, 2);
    if (!in_full) return;
    const std::vector<glm::dvec2> corners = triangulate(zone.outline, zone.holes);
    for (std::size_t i = 0; i < corners.size(); i += 3)
        view.fill(std::array{editor.on_ground(corners[i]), editor.on_ground(corners[i + 1]),
                             editor.on_ground(corners[i + 2])},
                  theme::with_alpha(zone_color, 0.16f));
    const float ground = editor.document.terrain().range_under(zone.outline).first;
    for (const std::optional<double>& height : {zone.base, zone.height}) {
        if (!height) continue;
        const std::vector<glm::vec3> ring = at_height(zone.outline, ground + static_cast<float>(*height));
        view.path(ring, true, zone_color, 1);
        for (const glm::vec3 corner : ring)
            view.line(corner, editor.on_ground(corner), theme::with_alpha(zone_color, 0.4f), 1);
    }
    draw_tag(view, editor.tag_of(zone), zone.info.id, zone_color);
}

/// The objects that a part names, and those of the objectives that it names.
template <typename Part>
void gather_places(LevelEditor& editor, const Part& part, bool follows_objectives, std::vector<glm::vec3>& places) {
    const std::vector<Objective>& objectives = editor.document.settings().mission.objectives;
    for_each_reference(part, [&](Referent referent, const std::string& name) {
        if (const auto place = is_object(referent) ? place_named(editor, name) : std::nullopt) places.push_back(*place);
        if (referent != Referent::objective || !follows_objectives) return;
        const auto objective = std::ranges::find(objectives, name, &Objective::id);
        if (objective != objectives.end() && objective->done) gather_places(editor, *objective->done, false, places);
    });
}

}  // namespace

std::optional<glm::vec3> place_named(LevelEditor& editor, const std::string& name) {
    constexpr std::size_t most_members = 30;
    const Selection keys = editor.checker->named(name);
    if (keys.empty()) return std::nullopt;
    // The member nearest to the middle, since a squad may stand in a ring.
    std::vector<glm::vec3> places;
    glm::vec3 sum(0);
    for (const ObjectKey key : std::span(keys).first(std::min(keys.size(), most_members))) {
        if (editor.document.objects()[key])
            sum += places.emplace_back(editor.bounds_of(editor.document.object(key)).center());
    }
    if (places.empty()) return std::nullopt;
    return *std::ranges::min_element(
        places, {}, [&](glm::vec3 place) { return glm::distance(place, sum / static_cast<float>(places.size())); });
}

std::string title_of_name(const LevelEditor& editor, const std::string& name) {
    const Selection keys = editor.checker->named(name);
    if (keys.size() != 1 || !editor.document.objects()[keys.front()] || editor.document.find<Zone>(keys.front()))
        return name;
    const LevelObject& object = editor.document.object(keys.front());
    // An id that the editor made up says nothing.
    const bool is_made_up = name.size() == fresh_object_id().size() &&
                            name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos;
    return info_of(object).id == name && is_made_up ? display_name(object) : name;
}

void draw_orders(LevelEditor& editor, glm::dvec2 from, const Orders& orders, ImU32 color) {
    if (orders.kind == OrdersKind::guard) draw_circle(editor, from, orders.radius, color);
    if (orders.kind == OrdersKind::patrol) {
        for (std::size_t i = 0; i < orders.route.size(); ++i)
            draw_arrow(editor.view, editor.on_ground(orders.route[i]),
                       editor.on_ground(orders.route[(i + 1) % orders.route.size()]), color, 2);
    }
    if (orders.kind != OrdersKind::go && orders.kind != OrdersKind::attack) return;
    if (const auto place = place_named(editor, orders.name))
        draw_arrow(editor.view, editor.on_ground(from), *place, color, 1);
}

void draw_mission_marks(LevelEditor& editor) {
    constexpr std::size_t few = 300;
    const LevelDocument& document = editor.document;
    TagPlaces tags(editor.view);
    for (const ObjectKey key : editor.zones) {
        if (editor.zones.size() > few && !document.is_selected(key)) continue;
        const Zone& zone = *document.find<Zone>(key);
        draw_zone(editor, zone, true);
        if (editor.zones.size() <= few) tags.take(editor.tag_of(zone), zone.info.id);
    }
    std::set<std::string> tagged;
    for (const ObjectKey key : editor.spawns) {
        const Spawn& spawn = *document.find<Spawn>(key);
        const bool is_selected = document.is_selected(key) && document.selection().size() <= few;
        if (!is_selected && editor.spawns.size() > few) continue;
        const bool is_a_line = spawn.orders.kind == OrdersKind::go || spawn.orders.kind == OrdersKind::attack;
        if (is_selected || !is_a_line)
            draw_orders(editor, spawn.position, spawn.orders,
                        theme::with_alpha(theme::warning, is_selected ? 1 : 0.4f));
        if (spawn.squad.empty() || !tagged.insert(spawn.squad).second) continue;
        const glm::vec3 place = place_named(editor, spawn.squad).value_or(glm::vec3(spawn.position));
        draw_tag(editor.view, tags.take_above(place, spawn.squad), spawn.squad,
                 spawn.team == Team::ally ? theme::cool : theme::danger);
    }
}

void draw_trigger_lines(LevelEditor& editor, std::size_t index, bool stands_out) {
    const Trigger& trigger = editor.document.settings().mission.triggers[index];
    std::vector<glm::vec3> watched;
    std::vector<glm::vec3> touched;
    gather_places(editor, trigger.when, true, watched);
    for (const Deed& deed : trigger.deeds) gather_places(editor, deed, stands_out, touched);
    if (watched.empty() && touched.empty()) return;
    glm::vec3 hub(0);
    for (const std::vector<glm::vec3>* places : {&watched, &touched}) {
        for (const glm::vec3 place : *places) hub += place / static_cast<float>(watched.size() + touched.size());
    }
    // At several heights, so that the triggers of one place do not hide each other.
    hub +=
        editor.view.camera().up() * (editor.view.metres_per_pixel(hub) * px(46 + 20 * static_cast<float>(index % 3)));
    const float alpha = stands_out ? 1 : 0.45f;
    for (const glm::vec3 place : watched)
        draw_arrow(editor.view, place, hub, theme::with_alpha(theme::cool, alpha), stands_out ? 2.5f : 1.2f);
    for (const glm::vec3 place : touched)
        draw_arrow(editor.view, hub, place, theme::with_alpha(theme::accent, alpha), stands_out ? 2.5f : 1.2f);
    if (!stands_out) return editor.view.dot(hub, theme::text_dim, 3);
    for (const Deed& deed : trigger.deeds) {
        if (const auto place = deed.kind == DeedKind::order ? place_named(editor, deed.name) : std::nullopt)
            draw_orders(editor, *place, deed.orders, theme::warning);
    }
    draw_tag(editor.view, hub, id_of(trigger, index), theme::text);
}

void draw_objective_lines(LevelEditor& editor, const Objective& objective) {
    std::vector<glm::vec3> places;
    gather_places(editor, objective, false, places);
    // A ring, which leaves a zone's name readable.
    for (const glm::vec3 place : places) {
        if (const auto seen = editor.view.project(place))
            editor.view.overlay().AddCircle(to_imgui(*seen), px(32), theme::warning, 32, px(2));
    }
}

}  // namespace scorchcore
