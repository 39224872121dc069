#include "editor/ui/builder/builder.hpp"
#include "editor/ui/widgets/icons.hpp"

namespace scorchcore::builder {
namespace {

constexpr const char* rest_title = "Rest pose";

void draw_clip_choice(Builder& builder) {
    ImGui::SetNextItemWidth(px(120));
    if (!ImGui::BeginCombo("##clip", builder.clip.empty() ? rest_title : builder.clip.c_str()))
        return tooltip("The clip to show and edit");
    for (int index = -1; index < std::ssize(builder.model().clips); ++index) {
        const std::string name = index < 0 ? "" : builder.model().clips[index].name;
        ImGui::PushID(index);
        if (list_row("", index < 0 ? rest_title : name, name == builder.clip)) {
            builder.show_clip(name);
            builder.item = -1;
            if (builder.tool == Tool::pivot) builder.tool = Tool::move;
            ImGui::CloseCurrentPopup();
        }
        ImGui::PopID();
    }
    ImGui::EndCombo();
}

void draw_clip_fields(Builder& builder, const ModelClip& clip) {
    const auto change = [&](const char* label, const std::function<void(ModelClip&)>& apply) {
        builder.field(label, [&](Model& model) { apply(*clip_named(model, builder.clip)); });
    };
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(90));
    name_input(builder, "##clip name", clip.name, [&](const std::string& typed) {
        builder.field("Rename the clip", [&](Model& model) { rename_clip(model, clip.name, typed); });
        builder.clip = typed;
    });
    tooltip("The clip's name. Props play \"idle\"; enemies play \"idle\", \"walk\" and \"fire\".");
    ImGui::SameLine();
    if (icon_button(builder.playing ? "\uf04c" : icon::play, "Play or pause (Space)")) toggle_playing(builder);
    ImGui::SameLine();
    if (icon_button("\uf079", "Loop", clip.loop))
        change("Change looping", [](ModelClip& own) { own.loop = !own.loop; });
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(62));
    if (double time = builder.time; number_input("##time", time, {0, clip.duration, 0.01F, "%.3g s"}))
        builder.time = static_cast<float>(time);
    tooltip("The playhead");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(74));
    if (double length = clip.duration; number_input("##length", length, {0.05, 3600, 0.01F, "of %.4g s"})) {
        change("Change the clip's length", [&](ModelClip& own) { own.duration = static_cast<float>(length); });
        builder.time = std::min(builder.time, static_cast<float>(length));
    }
    tooltip("The clip's length");

    const ModelKey* key = builder.key ? key_at(clip, builder.key->row, builder.key->time) : nullptr;
    if (!key) return;
    ImGui::SameLine();
    if (int easing = static_cast<int>(key->easing); segmented("easing", easing, {"Linear", "Step", "Smooth"})) {
        change("Change the easing", [&](ModelClip& own) {
            set_key(own, builder.key->row, key->time, key->value, static_cast<KeyEasing>(easing));
        });
    }
}

}  // namespace

void add_new_clip(Builder& builder) {
    builder.edit("Add a clip", [&builder](Model& model) {
        builder.show_clip(add_clip(model, {clip_named(model, "idle") ? "clip" : "idle", 2}));
        builder.tab = Tab::shape;
        if (builder.tool == Tool::pivot) builder.tool = Tool::move;
    });
}

void toggle_playing(Builder& builder) {
    if (!builder.shown_clip() && !builder.model().clips.empty()) builder.show_clip(builder.model().clips.front().name);
    const ModelClip* clip = builder.shown_clip();
    builder.playing = clip && !builder.playing;
    // Keys are set on whole hundredths of a second.
    builder.time = clip && builder.time < clip->duration ? std::floor(builder.time * 100 + 0.01F) / 100 : 0;
}

void draw_timeline(Builder& builder) {
    draw_clip_choice(builder);
    ImGui::SameLine();
    if (icon_button("\uf067", "Add a clip")) add_new_clip(builder);
    if (!builder.shown_clip()) {
        return note(builder.model().clips.empty() ? "To animate, add a clip, move the playhead, and pose a part."
                                                  : "Choose a clip to play or change it.");
    }
    const ModelClip clip = *builder.shown_clip();
    ImGui::PushID(static_cast<int>(builder.shown_clip() - builder.model().clips.data()));
    draw_clip_fields(builder, clip);
    ImGui::PopID();
    draw_key_sheet(builder, clip);
}

}  // namespace scorchcore::builder
