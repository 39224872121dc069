#include <algorithm>

#include <fmt/core.h>

#include "editor/document/object_edits.hpp"
#include "editor/ui/level/panels.hpp"
#include "editor/ui/shell/widgets.hpp"
#include "formats/file.hpp"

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

private:
    const Kind& at(ObjectKey key) const { return *editor_.document.find<Kind>(key); }

    void apply(const char* label, const std::function<void(Kind&)>& change) {
        editor_.edit_from_field("change " + lower_case(label), [&] {
            for (const ObjectKey key : keys_) {
                Kind object = at(key);
                change(object);
                editor_.document.replace(key, std::move(object));
            }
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
void draw_centre(LevelEditor& editor) {
    LevelDocument& document = editor.document;
    const auto centre = [&] {
        const Extent extent = extent_of(document, document.selection());
        return (extent.min + extent.max) / 2.0;
    };
    glm::dvec2 wanted = centre();
    if (const auto axis = vector_field("Centre", &wanted.x, 2)) {
        editor.edit_from_field("move", [&] {
            Transform transform;
            transform.move[*axis] = wanted[*axis] - centre()[*axis];
            transform_selection(document, transform);
        });
    }
}

void draw_kinds(LevelEditor& editor) {
    const AssetPaths& paths = editor.assets.paths();
    if (Properties<Building> buildings(editor); buildings.begin("Building", "buildings")) {
        buildings.choice("Style", &Building::style, [&] { return look_names(paths, "styles"); });
        buildings.number("Height", &Building::height, {0.1, 20000, 0.2f});
        buildings.number("Base", &Building::base, {-1000, 20000, 0.2f});
        tooltip("Raise it for a bridge or an overhang");
        buildings.edit("Decay", &Building::decay,
                       [](double& value, bool mixed) { return slider_field("Decay", value, 0, 1, "%.2f", mixed); });
    }
    if (Properties<Street> streets(editor); streets.begin("Street", "streets"))
        streets.number("Width", &Street::width, {0.5, 200});
    if (Properties<Prop> props(editor); props.begin("Prop", "props")) {
        props.choice("Model", &Prop::model, [&] { return paths.list("models", ".smf"); });
        props.vector("Position", &Prop::position, {});
        props.vector("Rotation", &Prop::rotation, angle_range);
        props.number("Scale", &Prop::scale, {0.001, 10000, 0.01f, "%.7g"});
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
    tooltip(selection.size() == 1 ? "Its id is " + info_of(editor.document.object(selection.front())).id : "");
    draw_name(editor, "Group", &ObjectInfo::group);
    draw_transform(editor);
    ImGui::PopID();
}

void Inspector::draw_transform(LevelEditor& editor) {
    section("Transform");
    draw_centre(editor);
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
