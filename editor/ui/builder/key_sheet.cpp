#include <algorithm>

#include <fmt/core.h>

#include "editor/ui/builder/builder.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore::builder {
namespace {

constexpr ImU32 channel_colors[] = {theme::good, theme::warning, theme::cool};

/// Where time runs across the screen.
struct TimeScale {
    float left;
    float width;
    float duration;
    float tick;  ///< seconds between labels

    float x_of(float time) const { return left + width * time / duration; }
    float time_at_mouse(const Snapping& snapping) const {
        const float step = snapping.is_active() ? std::max(tick / 5, 0.001F) : 0.001F;
        const float time = std::round((ImGui::GetMousePos().x - left) / width * duration / step) * step;
        return std::clamp(std::round(time * 1000) / 1000, 0.0F, duration);
    }
};

TimeScale fit_scale(float duration) {
    const float label_width = px(130);
    TimeScale scale{ImGui::GetCursorScreenPos().x + label_width,
                    std::max(ImGui::GetContentRegionAvail().x - label_width - px(28), px(40)),
                    std::max(duration, 0.01F)};
    const float shortest = scale.duration * px(48) / scale.width;
    const float power = std::pow(10.0F, std::floor(std::log10(shortest)));
    for (const float factor : {10.0F, 5.0F, 2.5F, 1.0F})
        scale.tick = power * factor >= shortest ? power * factor : scale.tick;
    return scale;
}

void draw_ruler(Builder& builder, const TimeScale& scale) {
    const float top = ImGui::GetCursorScreenPos().y;
    const float height = ImGui::GetTextLineHeight() + px(2);
    ImGui::InvisibleButton("ruler", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), height});
    if (ImGui::IsItemActive()) {
        builder.time = scale.time_at_mouse(builder.snapping);
        builder.playing = false;
        builder.key.reset();
    }
    mark_area("ruler", {scale.left, top}, {scale.left + scale.width, top + height});
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddRectFilled({scale.left - px(6), top}, {scale.left + scale.width + px(6), top + height}, theme::control,
                       px(3));
    for (int index = 0; scale.tick * static_cast<float>(index) <= scale.duration * 1.0001F; ++index) {
        const float time = scale.tick * static_cast<float>(index);
        const float x = std::floor(scale.x_of(time));
        draw.AddLine({x, top + height / 2}, {x, top + height}, theme::text_dim);
        if (x + px(28) < scale.left + scale.width)
            draw.AddText({x + px(4), top}, theme::text_dim, fmt::format("{:.4g}", time).c_str());
    }
    const float x = scale.x_of(builder.time);
    draw.AddTriangleFilled({x - px(6), top + px(5)}, {x + px(7), top + px(5)}, {x, top + height}, theme::accent);
}

/// A diamond for linear, a square for step, and a disc for smooth.
void draw_key(glm::vec2 center, const ModelKey& key, ImU32 color, float radius) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    if (key.easing == KeyEasing::step)
        return draw.AddRectFilled(to_imgui(center - radius * 0.75F), to_imgui(center + radius * 0.75F), color);
    const bool round = key.easing == KeyEasing::smooth;
    draw.AddNgonFilled(to_imgui(center), round ? radius * 0.85F : radius, color, round ? 16 : 4);
}

void drag_key(Builder& builder, const TimeScale& scale) {
    History& history = builder.document.history();
    const float moved = std::abs(ImGui::GetMousePos().x - ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left].x);
    if (moved > px(4) || builder.key->time != *builder.key_dragged_from) {
        builder.time = builder.key->time = scale.time_at_mouse(builder.snapping);
        history.rewind();
        builder.document.change([&](Model& model) {
            move_key(*clip_named(model, builder.clip), builder.key->row, *builder.key_dragged_from, builder.time);
        });
    }
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    history.commit();
    builder.key_dragged_from.reset();
}

void click_row(Builder& builder, const KeyRow& row, const ModelKey* hovered, const TimeScale& scale) {
    if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        builder.edit("Remove a key", [&builder, row, time = hovered->time](Model& model) {
            remove_key(*clip_named(model, builder.clip), row, time);
        });
    }
    if (!ImGui::IsItemActivated()) return;
    builder.playing = false;
    builder.key.reset();
    if (ImGui::GetMousePos().x < scale.left - px(8)) return;
    builder.time = hovered ? hovered->time : scale.time_at_mouse(builder.snapping);
    if (hovered) {
        builder.key = KeyRef{row, builder.time};
        builder.key_dragged_from = builder.time;
        builder.document.begin("Move a key");
    } else if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        builder.key = KeyRef{row, builder.time};
        builder.edit("Add a key", [&builder, row](Model& model) {
            ModelClip& clip = *clip_named(model, builder.clip);
            set_key(clip, row, builder.time, value_at(clip, row, builder.time));
        });
    }
}

/// Lays out a row with its label and its line, and returns the line's height on the screen.
float start_row(const TimeScale& scale, std::string_view label, ImU32 color) {
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const float height = ImGui::GetTextLineHeight();
    ImGui::InvisibleButton("row", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), height});
    draw_fitted(corner, scale.left - corner.x - px(12), ImGui::IsItemHovered() ? theme::accent : color, label);
    const float middle = std::floor(corner.y + height / 2);
    ImGui::GetWindowDrawList()->AddLine({scale.left, middle}, {scale.left + scale.width, middle}, theme::control);
    return middle;
}

void draw_channel(Builder& builder, const ModelClip& clip, const KeyRow& row, const TimeScale& scale) {
    const int channel = static_cast<int>(row.channel);
    const float middle = start_row(scale, channel_titles[channel], theme::text);
    mark_area(fmt::format("{} keys", channel_titles[channel]), {scale.left, middle},
              {scale.left + scale.width, middle});
    const ModelKey* chosen = builder.key && builder.key->row == row ? key_at(clip, row, builder.key->time) : nullptr;
    const ModelKey* hovered = nullptr;
    float nearest = ImGui::IsItemHovered() ? px(8) : 0;
    for (const ModelKey& key : keys_of(clip, row)) {
        const float away = std::abs(scale.x_of(key.time) - ImGui::GetMousePos().x);
        if (away >= nearest) continue;
        nearest = away;
        hovered = &key;
    }
    for (const ModelKey& key : keys_of(clip, row)) {
        const glm::vec2 center{scale.x_of(key.time) + 0.5F, middle + 0.5F};
        if (&key == chosen) draw_key(center, key, theme::text, px(9));
        draw_key(center, key, channel_colors[channel], px(&key == hovered ? 7 : 6));
    }
    if (!hovered && !builder.key_dragged_from)
        tooltip("Double-click to add a key. Drag a key to move it, and right-click to remove it.");
    click_row(builder, row, hovered, scale);
}

void draw_summary(Builder& builder, const ModelTrack& track, const TimeScale& scale) {
    const float middle = start_row(scale, track.part, theme::text_dim);
    if (ImGui::IsItemActivated()) builder.select({track.part});
    if (!ImGui::IsItemVisible()) return;
    for (const std::vector<ModelKey>* keys : {&track.position, &track.rotation, &track.scale}) {
        for (const ModelKey& key : *keys)
            draw_key({scale.x_of(key.time) + 0.5F, middle + 0.5F}, key, theme::text_dim, px(4));
    }
}

}  // namespace

void draw_key_sheet(Builder& builder, const ModelClip& clip) {
    const TimeScale scale = fit_scale(clip.duration);
    draw_ruler(builder, scale);
    ImGui::BeginChild("keys");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(4)});
    ImGui::Dummy({0, 0});
    const float x = std::floor(scale.x_of(builder.time));
    const float top = ImGui::GetWindowPos().y;
    ImGui::GetWindowDrawList()->AddLine({x, top}, {x, top + ImGui::GetWindowHeight()}, theme::accent);
    const std::string part = builder.document.active() ? builder.document.active()->name : "";
    int id = 0;
    for (; id < 3 && !part.empty(); ++id) {
        ImGui::PushID(id);
        draw_channel(builder, clip, {part, static_cast<KeyChannel>(id)}, scale);
        ImGui::PopID();
    }
    if (part.empty() && clip.tracks.empty()) note("Select a part to give it keys.");
    for (const ModelTrack& track : clip.tracks) {
        ImGui::PushID(id++);
        if (track.part != part) draw_summary(builder, track, scale);
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    if (builder.key && builder.key_dragged_from) drag_key(builder, scale);
}

}  // namespace scorchcore::builder
