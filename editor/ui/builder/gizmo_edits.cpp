#include "editor/ui/builder/builder.hpp"
#include "game/engine/imgui_releases.hpp"

namespace scorchcore::builder {
namespace {

glm::mat4 drag_matrix(const GizmoDrag& drag, glm::vec3 origin) {
    return part_pose_matrix({origin + glm::vec3(drag.move), angles_to_quat(drag.turn), drag.scale}) *
           frame_matrix(-origin, {});
}

/// Adds to the angles where that gives the turn, so that a drag can wind up whole turns; else the nearest that do.
glm::vec3 turned_angles(glm::vec3 angles, glm::vec3 turn) {
    const float amount = glm::length(turn);
    if (amount == 0) return angles;
    const glm::quat wanted = glm::angleAxis(glm::radians(amount), turn / amount) * angles_to_quat(angles);
    if (std::abs(glm::dot(wanted, angles_to_quat(angles + turn))) > 1 - 1e-6F) return angles + turn;
    const glm::vec3 found = quat_to_angles(wanted);
    return found + 360.0F * glm::round((angles - found) / 360.0F);
}

/// The gizmo works along the world's axes, and keys along those of the part within its posed parent.
void key_drag(const Builder& builder, Model& model, const std::string& name) {
    const Rig& rig = builder.preview.rig();
    const RigPart& part = rig.parts[find_part(rig, name)];
    const glm::mat3 axes(part_matrix(builder.preview.posed(), part.parent) * part.frame);
    if (std::abs(glm::determinant(axes)) < 1e-9F) return;
    const glm::mat3 turn_only{glm::normalize(axes[0]), glm::normalize(axes[1]), glm::normalize(axes[2])};
    const GizmoDrag& drag = builder.gizmo.drag();
    ModelClip& clip = *clip_named(model, builder.clip);
    const KeyRow row{name, static_cast<KeyChannel>(builder.tool)};
    glm::vec3 value = value_at(clip, row, builder.time);
    if (builder.tool == Tool::move) value += glm::inverse(axes) * glm::vec3(drag.move);
    if (builder.tool == Tool::rotate) value = turned_angles(value, glm::vec3(drag.turn) * turn_only);
    for (int axis = 0; axis < 3 && builder.tool == Tool::scale; ++axis)
        value[axis] *= glm::length(turn_only[axis] * glm::vec3(drag.scale));
    set_key(clip, row, builder.time, glm::round(glm::dvec3(value) * 1e4) / 1e4);
}

/// The socket or box that the gizmo holds.
template <typename Part>
auto* held_socket(const Builder& builder, Part& part) {
    return builder.tab == Tab::sockets && builder.item >= 0 && builder.item < std::ssize(part.sockets)
               ? &part.sockets[builder.item]
               : nullptr;
}

template <typename Part>
auto* held_box(const Builder& builder, Part& part) {
    return builder.tab == Tab::collision && builder.item >= 0 && builder.item < std::ssize(part.boxes)
               ? &part.boxes[builder.item]
               : nullptr;
}

void apply_drag(const Builder& builder, Model& model) {
    const GizmoDrag& drag = builder.gizmo.drag();
    const PartNames& names = builder.document.selection();
    ModelPart& part = *part_named(model, names.back());
    if (ModelSocket* socket = held_socket(builder, part)) {
        transform_placement(drag_matrix(drag, socket->position), socket->position, socket->rotation);
    } else if (ModelBox* box = held_box(builder, part)) {
        transform_placement(drag_matrix(drag, box->position), box->position, box->rotation, &box->size);
    } else if (builder.tool == Tool::pivot) {
        transform_placement(drag_matrix(drag, part.pivot), part.pivot, part.axes);
    } else if (builder.shown_clip()) {
        for (const std::string& name : names) key_drag(builder, model, name);
    } else {
        transform_parts(model, names, drag_matrix(drag, part.pivot));
    }
}

}  // namespace

bool update_gizmo(Builder& builder) {
    const ModelPart* part = builder.document.active();
    if (!part || builder.playing) return false;
    const ModelSocket* socket = held_socket(builder, *part);
    const ModelBox* box = held_box(builder, *part);
    // Pivots, sockets and boxes are placed in the rest pose.
    if ((socket || box || builder.tool == Tool::pivot) && builder.shown_clip()) builder.show_clip({});
    const glm::mat4& posed = part_matrix(builder.preview.posed(), find_part(builder.preview.rig(), part->name));
    const glm::vec3 origin = posed * glm::vec4(socket ? socket->position : box ? box->position : part->pivot, 1);
    const GizmoMode mode = builder.tool == Tool::pivot ? GizmoMode::move : static_cast<GizmoMode>(builder.tool);
    const Gizmo::Event event = builder.gizmo.update(builder.view, mode, origin, builder.snapping);

    History& history = builder.document.history();
    if (event == Gizmo::Event::began) {
        constexpr const char* labels[] = {"Move", "Rotate", "Scale", "Move the pivot"};
        builder.document.begin(labels[static_cast<int>(builder.tool)]);
    } else if (event == Gizmo::Event::dragged && gui::key_pressed(ImGuiKey_Escape, true)) {
        builder.gizmo.release();
        history.cancel();
    } else if (event == Gizmo::Event::dragged || event == Gizmo::Event::ended) {
        history.rewind();
        if (drag_matrix(builder.gizmo.drag(), {}) != glm::mat4{1} || builder.gizmo.drag().turn != glm::dvec3{0}) {
            builder.document.change([&](Model& model) { apply_drag(builder, model); });
        }
        if (event == Gizmo::Event::ended) history.commit();
    }
    return event != Gizmo::Event::none;
}

}  // namespace scorchcore::builder
