#include <fmt/core.h>

#include "editor/ui/builder/builder.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore::builder {
namespace {

void draw_pose_fields(Builder& builder, const std::string& part) {
    section(fmt::format("Pose at {:.2f} s", builder.time).c_str());
    ImGui::PushID("pose");
    for (int channel = 0; channel < 3; ++channel) {
        const KeyRow row{part, static_cast<KeyChannel>(channel)};
        glm::vec3 value = value_at(*builder.shown_clip(), row, builder.time);
        if (!floats_field(channel_titles[channel], value, row.channel == KeyChannel::rotation ? degrees : metres))
            continue;
        builder.playing = false;
        builder.key = KeyRef{row, builder.time};
        builder.field("Set a key",
                      [&](Model& model) { set_key(*clip_named(model, builder.clip), row, builder.time, value); });
    }
    ImGui::PopID();
    note("These are changes from the rest pose. Choose that in the timeline to change the shape itself.");
}

/// A row of the list of sockets or boxes, with a button to remove it. Choosing one gives it the gizmo.
void draw_item_row(Builder& builder, int index, const char* glyph, const std::string& title,
                   const std::function<void(ModelPart&)>& remove) {
    ImGui::PushID(index);
    if (list_row(glyph, title, builder.item == index, theme::text, px(30)))
        builder.item = builder.item == index ? -1 : index;
    ImGui::SameLine();
    if (ImGui::SmallButton("×")) {
        builder.active_field("Remove", remove);
        builder.item = -1;
    }
    tooltip("Remove it");
    ImGui::PopID();
}

void draw_sockets(Builder& builder, ModelPart part) {
    for (int index = 0; index < std::ssize(part.sockets); ++index) {
        draw_item_row(builder, index, "\uf05b", part.sockets[index].name,
                      [&](ModelPart& own) { own.sockets.erase(own.sockets.begin() + index); });
    }
    if (builder.item >= 0 && builder.item < std::ssize(part.sockets)) {
        ModelSocket& socket = part.sockets[builder.item];
        // A bitwise or draws every field.
        const int changed = int{text_field("Socket", socket.name)} |
                            int{floats_field("Position", socket.position, metres)} |
                            int{floats_field("Rotation", socket.rotation, degrees)};
        if (changed != 0) builder.active_field("Change a socket", [&](ModelPart& own) { own.sockets = part.sockets; });
    }
    section("Add");
    for (const std::string name : {"muzzle", "eye", "thruster"}) {
        if (name != "muzzle") ImGui::SameLine();
        if (!ImGui::Button(name.c_str())) continue;
        const Box box = builder.preview.part_bounds(part.name);
        const bool aft = name == "thruster";
        const glm::vec3 place =
            box.empty() ? part.pivot : glm::vec3{aft ? box.min.x : box.max.x, box.center().y, box.center().z};
        builder.item = static_cast<int>(part.sockets.size());
        builder.active_field("Add a socket", [&](ModelPart& own) {
            own.sockets.push_back({name, place, {0, 0, aft ? 180 : 0}});
        });
    }
    note(
        "An enemy fires from its muzzle and looks from its eye; a thruster leaves a trail. A socket points along its "
        "own "
        "+X, and may be given any name.");
}

void draw_collision(Builder& builder, ModelPart part) {
    for (int index = 0; index < std::ssize(part.boxes); ++index) {
        draw_item_row(builder, index, "\uf096", fmt::format("Box {}", index + 1),
                      [&](ModelPart& own) { own.boxes.erase(own.boxes.begin() + index); });
    }
    if (builder.item >= 0 && builder.item < std::ssize(part.boxes)) {
        ModelBox& box = part.boxes[builder.item];
        const int changed = int{floats_field("Position", box.position, metres)} |
                            int{floats_field("Rotation", box.rotation, degrees)} |
                            int{floats_field("Size", box.size, lengths)};
        if (changed != 0)
            builder.active_field("Change a collision box", [&](ModelPart& own) { own.boxes = part.boxes; });
    }
    if (accent_button("Fit a box")) {
        builder.field("Fit a collision box", [&](Model& model) {
            for (const std::string& name : builder.document.selection())
                fit_collision_box(model, builder.document.meshes(), name);
        });
    }
    mark_item("Fit a box");
    tooltip("Replaces this part's boxes with one round its shape and all that is welded to it");
    ImGui::SameLine();
    if (ImGui::Button("Add a box")) {
        builder.item = static_cast<int>(part.boxes.size());
        builder.active_field("Add a collision box", [](ModelPart& own) { own.boxes.push_back({own.pivot, own.axes}); });
    }
    note(builder.preview.rig().boxes.empty()
             ? "This model has no boxes yet, so the game fits one round each of its objects."
             : "The game collides with exactly the green boxes. Choose one here to drag it.");
}

}  // namespace

void draw_inspector(Builder& builder) {
    if (!builder.document.active()) {
        section("Nothing selected");
        note("Click a part in the view or the list. New shapes are added to the selected part, and move with it.");
        return draw_breakage_fields(builder);
    }
    const std::string name = builder.document.active()->name;
    // Text that is being typed must not land in the next part to be selected.
    ImGui::PushID(static_cast<int>(builder.document.active() - builder.model().parts.data()));
    field_label("Name");
    name_input(builder, "##name", name, [&](const std::string& typed) {
        builder.field("Rename", [&](Model& model) {
            rename_part(model, name, typed);
            if (builder.unfolded.contains(name)) builder.unfolded.insert(typed);
            builder.select({typed});
        });
    });
    mark_item("Part name");
    const ModelPart part = *builder.document.active();
    if (int tab = static_cast<int>(builder.tab);
        segmented("tab", tab, {builder.shown_clip() ? "Pose" : "Shape", "Material", "Sockets", "Collision"})) {
        builder.tab = static_cast<Tab>(tab);
        builder.item = -1;
    }
    ImGui::Spacing();
    switch (builder.tab) {
        case Tab::shape:
            builder.shown_clip() ? draw_pose_fields(builder, part.name) : draw_shape_fields(builder, part);
            break;
        case Tab::material:
            draw_material_fields(builder, part);
            break;
        case Tab::sockets:
            draw_sockets(builder, part);
            break;
        case Tab::collision:
            draw_collision(builder, part);
            draw_breakage_fields(builder);
            break;
    }
    ImGui::PopID();
}

}  // namespace scorchcore::builder
