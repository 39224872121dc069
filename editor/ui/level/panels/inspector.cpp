#include <algorithm>

#include <fmt/core.h>

#include "editor/document/level/edits/object_edits.hpp"
#include "editor/document/level/edits/rivers.hpp"
#include "editor/document/level/mission/mission_edits.hpp"
#include "editor/document/level/roof_riders.hpp"
#include "editor/ui/level/panels/panels.hpp"
#include "editor/ui/level/panels/sentence.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "formats/file.hpp"
#include "game/content/spawn_role.hpp"
#include "game/geometry/roof.hpp"

namespace scorchcore {
namespace {

constexpr NumberRange angle_range{-360, 360, 1, "%.7g°"};

/// The selected objects of one kind, edited together.
template <typename Kind>
class Properties {
public:
    explicit Properties(LevelEditor& editor) : editor_(editor) {
        for (const ObjectKey key : editor.document.selection()) {
            if (editor.document.find<Kind>(key)) keys_.push_back(key);
        }
    }

    /// Draws the heading, unless there are none.
    bool begin(const char* one, const char* many) const {
        if (!keys_.empty()) section(keys_.size() == 1 ? one : fmt::format("{} {}", keys_.size(), many).c_str());
        return !keys_.empty();
    }

    void number(const char* label, double Kind::*member, const NumberRange& range) {
        edit(label, member, [&](double& value, bool mixed) { return number_field(label, value, range, mixed); });
    }

    void choice(const char* label, std::string Kind::*member,
                const std::function<std::vector<std::string>()>& choices) {
        edit(label, member, [&](std::string& value, bool mixed) { return choice_field(label, value, choices, mixed); });
    }

    /// Only the axis that was touched reaches the others.
    void vector(const char* label, glm::dvec3 Kind::*member, const NumberRange& range) {
        glm::dvec3 value = at(keys_.front()).*member;
        glm::bvec3 mixed(false);
        for (const ObjectKey key : keys_) mixed = mixed || glm::notEqual(at(key).*member, value);
        if (const auto axis = vector_field(label, &value.x, 3, range, mixed))
            apply(label, [&](Kind& object) { (object.*member)[*axis] = value[*axis]; });
    }

    template <typename Value, typename Field>
    void edit(const char* label, Value Kind::*member, Field field) {
        Value value = at(keys_.front()).*member;
        const bool mixed = std::ranges::any_of(keys_, [&](ObjectKey key) { return at(key).*member != value; });
        if (field(value, mixed)) apply(label, [&](Kind& object) { object.*member = value; });
    }

    /// For a value that is no plain member: `get(object)` gives it, and `set(object, value)` stores it.
    template <typename Get, typename Set, typename Field>
    void edit_through(const char* label, Get get, Set set, Field field) {
        auto value = get(first());
        const bool mixed = std::ranges::any_of(keys_, [&](ObjectKey key) { return get(at(key)) != value; });
        if (field(value, mixed)) apply(label, [&](Kind& object) { set(object, value); });
    }

    template <typename Enum, std::size_t Count>
    void one_of(const char* label, Enum Kind::*member, const std::array<const char*, Count>& names) {
        edit(label, member, [&](Enum& value, bool mixed) { return enum_field(label, value, names, mixed); });
    }

    /// A tick for whether it has a color of its own, and then the color. `slot(object)` is where that is kept.
    template <typename Slot>
    void own_color(const char* tick, const char* label, glm::dvec3 usual, Slot slot) {
        bool own = slot(first()).has_value();
        if (check_field(tick, own))
            apply(tick, [&](Kind& object) { slot(object) = own ? std::optional(usual) : std::nullopt; });
        glm::vec3 color = slot(first()).value_or(usual);
        if (own && color_field(label, color))
            apply(label, [&](Kind& object) { slot(object) = glm::clamp(to_millimetres(glm::dvec3(color)), 0.0, 1.0); });
    }

    const Kind& first() const { return at(keys_.front()); }

private:
    const Kind& at(ObjectKey key) const { return *editor_.document.find<Kind>(key); }

    void apply(const char* label, const std::function<void(Kind&)>& change) {
        editor_.edit_from_field("change " + lower_case(label), [&] {
            const RoofRiders riders(editor_.document, keys_);
            for (const ObjectKey key : keys_) {
                Kind object = at(key);
                change(object);
                editor_.document.replace(key, std::move(object));
            }
            riders.follow(editor_.document);
        });
    }

    LevelEditor& editor_;
    Selection keys_;
};

void draw_name(LevelEditor& editor, const char* label, std::string ObjectInfo::*member) {
    LevelDocument& document = editor.document;
    std::string value = info_of(document.object(document.selection().front())).*member;
    const bool mixed = std::ranges::any_of(
        document.selection(), [&](ObjectKey key) { return info_of(document.object(key)).*member != value; });
    if (!text_field(label, value, mixed)) return;
    editor.edit_from_field("rename", [&] {
        change_info(document, document.selection(), [&](ObjectInfo& info) { info.*member = value; });
    });
}

/// Buildings and streets have no position of their own: this is the middle of the whole selection.
void draw_center(LevelEditor& editor) {
    LevelDocument& document = editor.document;
    const auto center = [&] {
        const Extent extent = extent_of(document, document.selection());
        return (extent.min + extent.max) / 2.0;
    };
    glm::dvec2 wanted = center();
    if (const auto axis = vector_field("Centre", &wanted.x, 2)) {
        editor.edit_from_field("move", [&] {
            Transform transform;
            transform.move[*axis] = wanted[*axis] - center()[*axis];
            transform_selection(document, transform);
        });
    }
}

void draw_roof(LevelEditor& editor, Properties<Building>& buildings) {
    section("Roof");
    buildings.edit_through(
        "Shape", [](const Building& building) { return building.roof.shape; },
        [](Building& building, RoofShape shape) { building.roof.shape = shape; },
        [](RoofShape& shape, bool mixed) { return enum_field("Shape", shape, roof_shape_names, mixed); });
    const RoofShape shape = buildings.first().roof.shape;
    if (shape != RoofShape::flat) {
        buildings.edit_through(
            "Roof height", [](const Building& building) { return to_millimetres(roof_height(building)); },
            [](Building& building, double height) { building.roof.height = height; },
            [](double& height, bool mixed) {
                return number_field("Roof height", height, {0, 2000}, mixed);
            });
        tooltip("How much of the building's height is roof");
    }
    if (has_direction(shape)) {
        buildings.edit_through(
            "Direction", [](const Building& building) { return to_millimetres(roof_direction(building)); },
            [](Building& building, double heading) { building.roof.direction = heading; },
            [](double& heading, bool mixed) { return number_field("Direction", heading, angle_range, mixed); });
        tooltip("Of the ridge, or downhill for a skillion");
    }
    buildings.own_color("Painted", "Paint", {0.36, 0.58, 0.5},
                        [](auto& building) -> auto& { return building.roof.color; });
    buildings.edit_through(
        "Clutter",
        [&](const Building& building) {
            return building.roof.clutter.value_or(editor.assets.style(building.style).style.clutter);
        },
        [](Building& building, bool clutter) { building.roof.clutter = clutter; },
        [](bool& clutter, bool) { return check_field("Clutter", clutter); });
    tooltip("Chimneys and vents");
}

template <typename Kind>
void draw_strength(LevelEditor& editor, Properties<Kind>& objects) {
    if (!objects.first().indestructible) {
        objects.number("Strength", &Kind::strength, {least_strength, most_strength, 0.02f, "%.7g×"});
        tooltip("A factor on what it can take before it breaks");
    }
    objects.edit("Unbreakable", &Kind::indestructible,
                 [](bool& value, bool) { return check_field("Unbreakable", value); });
    tooltip(editor.document.settings().destruction
                ? "It is indestructible"
                : "Nothing breaks until the level has Destruction, on the Level tab");
}

void draw_streets(Properties<Street>& streets) {
    streets.one_of("Carries", &Street::kind, street_kind_names);
    streets.number("Width", &Street::width, {0.5, 200});
    streets.edit_through(
        "Bridge", [](const Street& street) { return street.bridge; },
        [](Street& street, bool bridge) {
            street.bridge = bridge;
            if (!bridge) street.rises.clear();
        },
        [](bool& bridge, bool) { return check_field("Bridge", bridge); });
    tooltip("Its deck runs straight from end to end. With the Reshape tool, pull its points up");
}

void draw_areas(LevelEditor& editor, Properties<Area>& areas) {
    areas.edit_through(
        "Cover", [](const Area& area) { return area.kind; },
        [](Area& area, AreaKind kind) {
            area.kind = kind;
            if (kind != AreaKind::water) area.level.reset();
        },
        [](AreaKind& kind, bool mixed) { return enum_field("Cover", kind, area_kind_names, mixed); });
    if (areas.first().kind != AreaKind::water) return;
    const auto surface_of = [&](const Area& area) {
        return area.level.value_or(
            to_millimetres(double{WaterSurface(area, editor.document.terrain()).height_at(area.outline.front())}));
    };
    areas.edit_through(
        "Still", [](const Area& area) { return area.level.has_value(); },
        [&](Area& area, bool still) { area.level = still ? std::optional(surface_of(area)) : std::nullopt; },
        [](bool& still, bool) { return check_field("Still", still); });
    tooltip("Still water has one level. Otherwise it follows its banks, as a river does");
    if (areas.first().level) {
        areas.edit_through(
            "Water level", [](const Area& area) { return area.level.value_or(0); },
            [](Area& area, double level) { area.level = level; },
            [](double& level, bool mixed) {
                return number_field("Water level", level, {-10000, 20000}, mixed);
            });
    }
    if (!ImGui::Button("Dig a bed 4 m deep", {-FLT_MIN, 0})) return;
    LevelDocument& document = editor.document;
    document.edit("dig a bed", [&] {
        for (const ObjectKey key : document.selection()) {
            const auto* area = document.find<Area>(key);
            if (area && area->kind == AreaKind::water) dig_bed(document, *area, 4);
        }
    });
}

void draw_mission_keys(LevelEditor& editor, Properties<Spawn>& spawns) {
    if (role_of(spawns.first()) != SpawnRole::enemy) return;
    const SpawnKind* kind = editor.checker->kinds().find(spawns.first().kind);
    section("In the mission");
    field_label("Squad");
    Sentence squad(editor, "Squad");
    std::string name = spawns.first().squad.empty() ? "(none)" : spawns.first().squad;
    const auto is_of_another = [&](ObjectKey key) {
        const auto* spawn = editor.document.find<Spawn>(key);
        return spawn && spawn->squad != spawns.first().squad;
    };
    if (std::ranges::any_of(editor.document.selection(), is_of_another)) name = "mixed";
    const auto squads = [&] {
        std::vector<std::string> names = editor.checker->squads();
        names.insert(names.begin(), "(none)");
        return names;
    };
    ImGui::PushID("squad");
    if (squad.choice(name, squads, true))
        editor.edit_from_field("change squad", [&] {
            set_squad(editor.document, editor.document.selection(), name == "(none)" ? "" : name);
        });
    ImGui::PopID();
    spawns.edit("Waits", &Spawn::waits, [](bool& waits, bool) { return check_field("Waits", waits); });
    tooltip("It is absent until a trigger spawns it");
    if (kind && kind->is_pickup) return;
    spawns.one_of("Team", &Spawn::team, team_names);
    spawns.edit("Orders", &Spawn::orders, [&](Orders& orders, bool mixed) {
        field_label("Orders");
        Sentence sentence(editor, "Orders");
        if (mixed) return sentence.button("mixed", theme::text_dim, "Click to give them all the first one's orders");
        const Orders before = orders;
        edit_orders(sentence, orders, spawns.first().position, true);
        return orders != before;
    });
}

void draw_limit(Properties<Zone>& zones, const char* tick, const char* label, std::optional<double> Zone::*member,
                double usual) {
    zones.edit(tick, member, [&](std::optional<double>& metres, bool mixed) {
        if (bool is_set = metres.has_value(); check_field(tick, is_set)) {
            metres = is_set ? std::optional(usual) : std::nullopt;
            return true;
        }
        return metres && number_field(label, *metres, {-1000, 20000, 0.2f}, mixed);
    });
}

void draw_id(LevelEditor& editor) {
    const std::string id = info_of(editor.document.object(editor.document.selection().front())).id;
    field_label("Id");
    ImGui::PushID("id");
    if (const auto new_id = Sentence(editor, "Id").id(id, Referent::thing))
        editor.edit_from_field("rename", [&] { rename(editor.document, {.objects = {{id, *new_id}}}); });
    ImGui::PopID();
}

void draw_kinds(LevelEditor& editor) {
    const AssetPaths& paths = editor.assets.paths();
    if (Properties<Building> buildings(editor); buildings.begin("Building", "buildings")) {
        buildings.choice("Style", &Building::style, [&] { return look_names(paths, "styles"); });
        buildings.number("Height", &Building::height, {0.1, 20000, 0.2f});
        buildings.number("Base", &Building::base, {-1000, 20000, 0.2f});
        tooltip("Raise it for an overhang or a walkway");
        buildings.edit("Decay", &Building::decay,
                       [](double& value, bool mixed) { return slider_field("Decay", value, 0, 1, "%.2f", mixed); });
        const glm::vec3 usual = glm::clamp(editor.assets.style(buildings.first().style).style.wall_color, 0.0f, 1.0f);
        buildings.own_color("Own colour", "Colour", to_millimetres(glm::dvec3(usual)),
                            [](auto& building) -> auto& { return building.color; });
        draw_strength(editor, buildings);
        draw_roof(editor, buildings);
    }
    if (Properties<Street> streets(editor); streets.begin("Street", "streets")) draw_streets(streets);
    if (Properties<Area> areas(editor); areas.begin("Area", "areas")) draw_areas(editor, areas);
    if (Properties<Zone> zones(editor); zones.begin("Zone", "zones")) {
        draw_limit(zones, "Has a base", "Its base", &Zone::base, 0);
        draw_limit(zones, "Has a top", "Its height", &Zone::height, 20);
        note("Without these it reaches from the ground to the sky.");
    }
    if (Properties<Prop> props(editor); props.begin("Prop", "props")) {
        props.choice("Model", &Prop::model, [&] { return paths.list("models", ".smf"); });
        props.vector("Position", &Prop::position, {});
        props.vector("Rotation", &Prop::rotation, angle_range);
        props.number("Scale", &Prop::scale, {0.001, 10000, 0.01f, "%.7g"});
        ImGui::PushID("props");
        draw_strength(editor, props);
        ImGui::PopID();
    }
    ImGui::PushID("spawns");
    if (Properties<Spawn> spawns(editor); spawns.begin("Spawn", "spawns")) {
        spawns.choice("Kind", &Spawn::kind, [&] {
            std::vector<std::string> names;
            for (const SpawnKind& kind : editor.checker->kinds().all) names.push_back(kind.name);
            return names;
        });
        spawns.vector("Position", &Spawn::position, {});
        spawns.number("Heading", &Spawn::heading, angle_range);
        draw_mission_keys(editor, spawns);
    }
    ImGui::PopID();
}

}  // namespace

void Inspector::draw(LevelEditor& editor) {
    const Selection& selection = editor.document.selection();
    if (selection.empty()) {
        section("Selection");
        return note("Nothing is selected. Click an object, in the view or in the list on the left.");
    }
    ImGui::PushID("inspector");
    draw_kinds(editor);
    section("Names");
    draw_name(editor, "Name", &ObjectInfo::name);
    if (selection.size() == 1) draw_id(editor);
    draw_name(editor, "Group", &ObjectInfo::group);
    draw_transform(editor);
    ImGui::PopID();
}

void Inspector::draw_transform(LevelEditor& editor) {
    section("Transform");
    draw_center(editor);
    vector_field("Move by", &typed_.move.x, 3);
    number_field("Turn by", typed_.turn, angle_range);
    vector_field("Scale by", &typed_.scale.x, 3, {0.01, 100, 0.01f});
    ImGui::BeginDisabled(typed_ == Transform());
    const bool applied = ImGui::Button("Apply", {-FLT_MIN, 0});
    ImGui::EndDisabled();
    if (!applied) return;
    const auto action = [&document = editor.document, transform = std::exchange(typed_, {})] {
        transform_selection(document, transform);
    };
    editor.document.edit("transform", [&] {
        editor.remember(action);
        action();
    });
}

}  // namespace scorchcore
