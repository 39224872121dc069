#include <fmt/core.h>

#include "editor/ui/builder/builder.hpp"
#include "editor/ui/widgets/icons.hpp"

namespace scorchcore::builder {
namespace {

struct ToolLook {
    const char* icon;
    const char* name;
    const char* key;
};

constexpr ToolLook tool_looks[] = {{icon::move, "Move", "1"},
                                   {icon::rotate, "Rotate", "2"},
                                   {icon::scale, "Scale", "3"},
                                   {"\uf192", "Move the pivot", "4"}};

/// The primitives, then a group.
std::optional<ShapeKind> addable(int index) {
    return index < static_cast<int>(ShapeKind::mesh) ? std::optional(static_cast<ShapeKind>(index)) : std::nullopt;
}

bool shape_button(std::optional<ShapeKind> kind, std::string_view tip) {
    const bool pressed = icon_button(fmt::format("##{}", shape_title(kind)).c_str(), tip);
    draw_shape_glyph(kind, (to_glm(ImGui::GetItemRectMin()) + to_glm(ImGui::GetItemRectMax())) / 2.0F, theme::text);
    return pressed;
}

void choose_model(Builder& builder) {
    choose_file(builder.shell.dialogs, {.title = "Add a model", .folder = ".", .suffixes = model_suffixes()},
                [&builder](const std::filesystem::path& file) { start_import(builder, file); });
}

void choose_clips(Builder& builder) {
    choose_file(
        builder.shell.dialogs,
        {.title = "Add the clips of a file with the same skeleton", .folder = ".", .suffixes = model_suffixes()},
        [&builder](const std::filesystem::path& file) { start_clip_import(builder, file); });
}

void duplicate(Builder& builder) {
    builder.edit("Duplicate",
                 [&builder](Model& model) { builder.select(duplicate_parts(model, builder.document.selection())); });
}

void mirror(Builder& builder, int axis) {
    builder.edit("Mirror", [&builder, axis](Model& model) {
        if (mirror_parts(model, builder.document.selection(), axis).empty())
            builder.shell.dialogs.notify("These parts have mirror images already.");
    });
}

void remove_selected(Builder& builder) {
    if (const auto key = std::exchange(builder.key, std::nullopt); key && builder.shown_clip()) {
        builder.edit("Remove a key", [&builder, key](Model& model) {
            remove_key(*clip_named(model, builder.clip), key->row, key->time);
        });
    } else {
        builder.edit("Delete", [&builder](Model& model) { remove_parts(model, builder.document.selection()); });
    }
}

void add_edit_commands(Builder& builder, Commands& commands) {
    const bool any = builder.document.active() != nullptr;
    commands.separate();
    commands.add(
        "Edit", "Duplicate", "Ctrl+D", [&builder] { duplicate(builder); }, any);
    commands.add(
        "Edit", "Delete", "Delete", [&builder] { remove_selected(builder); }, any);
    commands.add(
        "Edit/Mirror", "Mirror left to right (Y)", "Ctrl+M", [&builder] { mirror(builder, 1); }, any);
    commands.add(
        "Edit/Mirror", "Mirror front to back (X)", "", [&builder] { mirror(builder, 0); }, any);
    commands.add(
        "Edit/Mirror", "Mirror top to bottom (Z)", "", [&builder] { mirror(builder, 2); }, any);
    const auto unlink = [&builder](Model& model) { unlink_twins(model, builder.document.selection()); };
    commands.add(
        "Edit/Mirror", "Unlink mirror images", "", [&builder, unlink] { builder.edit("Unlink", unlink); }, any);
    const auto fit_all = [&builder](Model& model) {
        for (const ModelPart& part : model.parts) {
            if (!part.welded || part.parent.empty()) fit_collision_box(model, builder.document.meshes(), part.name);
        }
        builder.shows_boxes = true;
    };
    commands.add("Edit", "Fit collision boxes to all parts", "",
                 [&builder, fit_all] { builder.edit("Fit collision boxes", fit_all); });
    commands.separate();
    commands.add("Edit", "Select all", "Ctrl+A", [&builder] {
        PartNames names;
        for (const ModelPart& part : builder.model().parts) names.push_back(part.name);
        builder.select(std::move(names));
    });
    commands.add(
        "Edit", "Select nothing", "Escape", [&builder] { builder.select({}); }, any);
    commands.separate();
    for (int index = 0; index < std::ssize(tool_looks); ++index) {
        const auto tool = static_cast<Tool>(index);
        commands
            .add("Edit/Tool", tool_looks[index].name, tool_looks[index].key, [&builder, tool] { builder.tool = tool; })
            .checked = builder.tool == tool;
    }
}

void add_clip_commands(Builder& builder, Commands& commands) {
    const bool shown = builder.shown_clip() != nullptr;
    const auto add = [&](const char* name, const char* shortcut, bool enabled, const ModelDocument::Change& change) {
        commands.add(
            "Animation", name, shortcut, [&builder, name, change] { builder.edit(name, change); }, enabled);
    };
    commands.add("Animation", "Add a clip", "", [&builder] { add_new_clip(builder); });
    commands.add(
        "Animation", "Add clips from a file…", "", [&builder] { choose_clips(builder); },
        !builder.model().parts.empty());
    add("Duplicate the clip", "", shown,
        [&builder](Model& model) { builder.show_clip(add_clip(model, *builder.shown_clip())); });
    add("Delete the clip", "", shown, [&builder](Model& model) {
        std::erase_if(model.clips, [&](const ModelClip& clip) { return clip.name == builder.clip; });
    });
    commands.separate();
    commands.add(
        "Animation", "Play or pause", "Space", [&builder] { toggle_playing(builder); }, !builder.model().clips.empty());
    commands.add(
        "Animation", "Go to the start", "Home", [&builder] { builder.time = 0; }, shown);
    commands.add(
        "Animation", "Go to the end", "End", [&builder] { builder.time = builder.shown_clip()->duration; }, shown);
    add("Key the pose", "K", shown && builder.document.active(), [&builder](Model& model) {
        ModelClip& clip = *clip_named(model, builder.clip);
        for (const std::string& part : builder.document.selection()) {
            for (const KeyChannel channel : {KeyChannel::position, KeyChannel::rotation, KeyChannel::scale}) {
                set_key(clip, {part, channel}, builder.time, value_at(clip, {part, channel}, builder.time));
            }
        }
    });
    commands.add(
        "Animation", "Show the rest pose", "", [&builder] { builder.show_clip({}); }, shown);
}

void add_view_commands(Builder& builder, Commands& commands) {
    commands.add("View", "Frame the selection", "F", [&builder] {
        builder.preview.update(builder.document, builder.assets, builder.clip, builder.time);
        const PartNames& names = builder.document.selection();
        builder.view.frame(
            builder.preview.bounds(names.empty() ? std::vector<bool>{} : parts_under(builder.model(), names)), 0.75F);
    });
    commands.add("View", "From the front", "7", [&builder] { builder.view.look(180, 0); });
    commands.add("View", "From the side", "8", [&builder] { builder.view.look(90, 0); });
    commands.add("View", "From above", "9", [&builder] { builder.view.set_top_view(!builder.view.is_top_view()); })
        .checked = builder.view.is_top_view();
    commands.add("View", "From the corner", "0", [&builder] { builder.view.look(135, -22); });
    commands.add("View", "Collision boxes", "B", [&builder] { builder.shows_boxes = !builder.shows_boxes; }).checked =
        builder.shows_boxes;
}

}  // namespace

void add_shape(Builder& builder, std::optional<ShapeKind> kind) {
    builder.edit("Add a part", [&builder, kind](Model& model) {
        const ModelPart* parent = builder.document.active();
        builder.select({add_part(model, kind, parent ? parent->name : "")});
        if (parent && !parent->twin.empty()) mirror_parts(model, builder.document.selection(), parent->twin_axis);
        builder.show_clip({});
        builder.tab = Tab::shape;
    });
}

void add_builder_commands(Builder& builder, Commands& commands) {
    add_edit_commands(builder, commands);
    for (int index = 0; index < shape_kind_count; ++index) {
        commands.add("Add", shape_title(addable(index)), "", [&builder, index] { add_shape(builder, addable(index)); });
    }
    commands.separate();
    commands.add(
        "Add", "Model from a file…", "Ctrl+I", [&builder] { choose_model(builder); }, !builder.import);
    add_clip_commands(builder, commands);
    add_view_commands(builder, commands);
    commands.add(
        "Play", "Try it in the game", "F5", [&builder] { try_in_game(builder); }, builder.preview.triangles() > 0);
}

void draw_tools(Builder& builder) {
    const auto next_group = [] { ImGui::SameLine(0, px(16)); };
    for (int index = 0; index < std::ssize(tool_looks); ++index) {
        const ToolLook& look = tool_looks[index];
        if (index > 0) ImGui::SameLine();
        if (icon_button(look.icon, fmt::format("{} ({})", look.name, look.key),
                        builder.tool == static_cast<Tool>(index)))
            builder.tool = static_cast<Tool>(index);
    }
    next_group();
    for (int index = 0; index < shape_kind_count; ++index) {
        if (shape_button(addable(index), fmt::format("Add: {}", shape_title(addable(index)))))
            add_shape(builder, addable(index));
        ImGui::SameLine();
    }
    if (shape_button(ShapeKind::mesh, "Add a model from a file (Ctrl+I)")) choose_model(builder);
    next_group();
    ImGui::BeginDisabled(!builder.document.active());
    if (icon_button("\uf24d", "Duplicate (Ctrl+D)")) duplicate(builder);
    ImGui::SameLine();
    if (icon_button("\uf0ec", "Add a live mirror image, left to right (Ctrl+M)")) mirror(builder, 1);
    ImGui::EndDisabled();
    next_group();
    builder.snapping.draw_controls({0.01, 0.05, 0.1, 0.25, 0.5, 1});
    next_group();
    if (icon_button("\uf096", "Show collision boxes (B)", builder.shows_boxes))
        builder.shows_boxes = !builder.shows_boxes;
    next_group();
    ImGui::BeginDisabled(builder.preview.triangles() == 0);
    if (accent_button("Try it")) builder.shell.dialogs.defer([&builder] { try_in_game(builder); });
    ImGui::EndDisabled();
    tooltip("Walk round it in the game (F5). Esc comes back.");
}

}  // namespace scorchcore::builder
