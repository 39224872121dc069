#include "editor/ui/level/view_picker.hpp"

#include "editor/ui/level/overlays.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "game/engine/imgui_releases.hpp"

namespace scorchcore {
namespace {

bool can_be_named_as(const LevelObject& object, Referent referent) {
    if (referent == Referent::zone) return std::holds_alternative<Zone>(object);
    if (std::holds_alternative<Spawn>(object)) return true;
    const auto* street = std::get_if<Street>(&object);
    return referent == Referent::thing && (std::holds_alternative<Building>(object) ||
                                           std::holds_alternative<Prop>(object) || (street && street->bridge));
}

}  // namespace

bool ViewPicker::take_name(unsigned field, std::string& name) {
    if (field != field_ || !name_) return false;
    name = *name_;
    return cancel();
}

bool ViewPicker::take_point(unsigned field, std::vector<glm::dvec2>& route) {
    if (field != field_ || !point_) return false;
    if (points_++ == 0) route.clear();
    route.push_back(*point_);
    point_.reset();
    unheeded_ = 0;
    return true;
}

bool ViewPicker::update(LevelEditor& editor) {
    // The field is no longer shown.
    if ((name_ || point_) && ++unheeded_ > 2) cancel();
    if (field_ == 0) return false;
    const Viewport& view = editor.view;
    if (view.right_clicked() || gui::key_pressed(ImGuiKey_Enter)) return cancel();
    if (!view.has_mouse()) return true;
    if (!referent_) {
        const auto ground = editor.pick_ground();
        if (ground) view.dot(*ground, theme::warning, 5);
        if (ground && view.pressed()) point_ = editor.snapping.point(*ground);
        return true;
    }
    const auto key = editor.pick_among([&](const LevelObject& object) { return can_be_named_as(object, *referent_); });
    if (!key) return true;
    const LevelObject& object = editor.document.object(*key);
    const auto* spawn = std::get_if<Spawn>(&object);
    const bool is_squad = spawn && !spawn->squad.empty() && !ImGui::GetIO().KeyShift;
    const std::string& name = is_squad ? spawn->squad : info_of(object).id;
    for (const ObjectKey member : editor.checker->named(name))
        draw_outline(editor, editor.document.object(member), theme::warning, 3);
    view.label(view.mouse(), is_squad ? "the squad " + name : display_name(object));
    if (view.pressed()) name_ = name;
    return true;
}

std::string ViewPicker::hint() const {
    if (field_ == 0) return "";
    if (!referent_) return "Click each point of the route. Enter or a right click finishes.";
    if (*referent_ == Referent::zone) return "Click a zone. Esc cancels.";
    return *referent_ == Referent::actor
               ? "Click a spawn for its squad, or with Shift for it alone. Esc cancels."
               : "Click a building, a prop, a bridge or a spawn; Shift picks one of a squad. Esc cancels.";
}

}  // namespace scorchcore
