#include "editor/shapes/primitives.hpp"
#include "editor/ui/builder/builder.hpp"

namespace scorchcore::builder {
namespace {

/// A group has no shape, so its pivot stands in for one.
void draw_placement(Builder& builder, const ModelPart& part) {
    const glm::vec3 old_position = part.shape ? part.shape->position : part.pivot;
    const glm::vec3 old_rotation = part.shape ? part.shape->rotation : part.axes;
    if (glm::vec3 position = old_position; floats_field("Position", position, metres)) {
        builder.field("Move", [&](Model& model) {
            transform_parts(model, builder.document.selection(), frame_matrix(position - old_position, {}));
        });
    }
    if (glm::vec3 rotation = old_rotation; floats_field("Rotation", rotation, degrees)) {
        builder.field("Rotate", [&](Model& model) {
            transform_parts(model, builder.document.selection(),
                            frame_matrix(part.pivot, rotation) * glm::inverse(frame_matrix(part.pivot, old_rotation)));
            ModelPart& turned = *part_named(model, part.name);
            if (part.axes == old_rotation) turned.axes = rotation;
            if (turned.shape) turned.shape->rotation = rotation;
        });
    }
    if (!part.shape) return;
    if (glm::vec3 size = part.shape->size; floats_field("Size", size, lengths)) {
        builder.active_field("Resize", [&](ModelPart& own) { own.shape->size = size; });
    }
}

void draw_pivot(Builder& builder, const ModelPart& part) {
    glm::vec3 pivot = part.pivot;
    floats_field("Pivot", pivot, metres);
    field_label("");
    int chosen = -1;
    if (segmented("pivot", chosen, {"Centre", "Bottom", "Top"})) {
        const Box box = builder.preview.bounds(parts_under(builder.model(), {part.name}));
        const Box own = builder.preview.part_bounds(part.name);
        const Box& around = own.empty() ? box : own;
        pivot = around.center();
        if (chosen > 0) pivot.z = chosen == 1 ? around.min.z : around.max.z;
    }
    if (pivot != part.pivot) builder.active_field("Move the pivot", [&](ModelPart& own) { own.pivot = pivot; });
}

void draw_kind(Builder& builder, const ModelShape& shape) {
    field_label("Kind");
    if (!ImGui::BeginCombo("##kind", shape_title(shape.kind), ImGuiComboFlags_HeightLarge)) return;
    for (int index = 0; index < static_cast<int>(ShapeKind::mesh); ++index) {
        const auto kind = static_cast<ShapeKind>(index);
        if (!ImGui::Selectable(shape_title(kind), kind == shape.kind) || kind == shape.kind) continue;
        builder.active_field("Change the shape", [&](ModelPart& own) {
            own.shape->kind = kind;
            own.shape->points = default_shape(kind).points;
        });
    }
    ImGui::EndCombo();
}

void draw_primitive(Builder& builder, ModelShape shape) {
    const auto apply = [&]<typename T>(bool changed, T ModelShape::*member) {
        if (!changed) return;
        builder.selection_field("Change the shape", [&](ModelPart& each) {
            if (each.shape) *each.shape.*member = shape.*member;
        });
    };
    const ShapeKind kind = shape.kind;
    draw_kind(builder, shape);
    if (kind == ShapeKind::box || kind == ShapeKind::cylinder || kind == ShapeKind::extrude) {
        apply(number_field("Bevel", shape.bevel, {.low = 0, .speed = 0.005F}), &ModelShape::bevel);
    }
    apply(floats_field("Taper", shape.taper, {0, max_shape_taper, 0.01F}), &ModelShape::taper);
    apply(floats_field("Lean", shape.lean, metres), &ModelShape::lean);
    if (kind != ShapeKind::box && kind != ShapeKind::wedge && kind != ShapeKind::extrude) {
        double segments = shape.segments;
        const bool changed = number_field("Segments", segments, {3, max_shape_segments, 1, "%.0f"});
        shape.segments = static_cast<int>(std::lround(segments));
        apply(changed, &ModelShape::segments);
    }
    if (kind == ShapeKind::torus) apply(slider_field("Thickness", shape.thickness, 0.01, 0.5), &ModelShape::thickness);
    apply(check_field("Smooth", shape.smooth), &ModelShape::smooth);
    if (kind == ShapeKind::extrude || kind == ShapeKind::lathe) draw_points_editor(builder, shape);
}

}  // namespace

void draw_shape_fields(Builder& builder, const ModelPart& part) {
    draw_placement(builder, part);
    draw_pivot(builder, part);
    if (bool welded = part.welded; !part.parent.empty()) {
        if (check_field("Welded", welded))
            builder.selection_field("Weld", [&](ModelPart& each) { each.welded = welded; });
        tooltip(
            "Bakes it into its parent, which is quicker to draw. The game cannot aim a welded part; one with keys "
            "stays apart.");
    }
    if (!part.twin.empty()) {
        field_label("Mirrors");
        if (ImGui::SmallButton("Unlink"))
            builder.field("Unlink", [&](Model& model) { unlink_twins(model, {part.name}); });
        ImGui::SameLine();
        text(part.twin, theme::cool);
    }
    if (!part.shape || part.shape->kind == ShapeKind::mesh) return;
    section("Shape");
    draw_primitive(builder, *part.shape);
}

}  // namespace scorchcore::builder
