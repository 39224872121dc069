#include "game/client/menus/medal_widgets.hpp"

#include <algorithm>

#include "game/engine/landmarks.hpp"

namespace scorchcore::client {

ImU32 medal_color(Medal medal) {
    return std::array{theme::text_dim, IM_COL32(205, 127, 72, 255), IM_COL32(205, 214, 226, 255),
                      IM_COL32(255, 204, 64, 255)}
        .at(static_cast<std::size_t>(medal));
}

std::string medal_label(Medal medal) {
    return std::array{"No medal", "Bronze", "Silver", "Gold"}.at(static_cast<std::size_t>(medal));
}

void draw_medal(ImDrawList& list, ImVec2 center, float radius, Medal medal) {
    const auto at = [&](float x, float y) { return ImVec2(center.x + x * radius, center.y + y * radius); };
    if (medal == Medal::none)
        return list.AddCircle(center, radius * 0.9f, theme::control_hovered, 0, std::max(radius * 0.12f, 1.0f));
    list.AddQuadFilled(at(-0.95f, -1.7f), at(-0.2f, -1.7f), at(0.4f, -0.6f), at(-0.35f, -0.6f), theme::accent_fill);
    list.AddQuadFilled(at(0.2f, -1.7f), at(0.95f, -1.7f), at(0.35f, -0.6f), at(-0.4f, -0.6f), theme::accent);
    const ImU32 engraved = theme::with_alpha(theme::backdrop, 0.6f);
    list.AddCircleFilled(center, radius * 1.09f, engraved);
    list.AddCircleFilled(center, radius, medal_color(medal));
    list.AddCircle(center, radius * 0.82f, theme::with_alpha(theme::backdrop, 0.25f), 0, radius * 0.06f);
    const auto chevrons = static_cast<int>(medal);
    for (int chevron = 0; chevron < chevrons; ++chevron) {
        const float y = 0.33f * (static_cast<float>(chevron) - static_cast<float>(chevrons - 1) / 2) - 0.02f;
        const std::array points{at(-0.42f, y + 0.14f), at(0, y - 0.14f), at(0.42f, y + 0.14f)};
        list.AddPolyline(points.data(), points.size(), engraved, 0, radius * 0.14f);
    }
}

void medal_item(const Widgets& widgets, Medal medal, float height) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float radius = widgets.pixels(height) / 2.8f;
    ImGui::Dummy({radius * 2.2f, widgets.pixels(height)});
    draw_medal(*ImGui::GetWindowDrawList(), {corner.x + radius * 1.1f, corner.y + radius * 1.7f}, radius, medal);
}

void medal_tally(const Widgets& widgets, const std::vector<Medal>& medals, float height) {
    for (const Medal medal : {Medal::gold, Medal::silver, Medal::bronze}) {
        if (medal != Medal::gold) ImGui::SameLine(0, widgets.pixels(height * 0.6f));
        medal_item(widgets, medal, height);
        ImGui::SameLine(0, widgets.pixels(height * 0.2f));
        ImFont* const font = height > 30 ? widgets.fonts().heading : widgets.fonts().bold;
        const std::string tally =
            std::to_string(std::ranges::count(medals, medal)) + " " + medal_names.at(static_cast<std::size_t>(medal));
        // Drawn by hand, to stand level with the disc whatever the line's height.
        ImGui::PushFont(font);
        const ImVec2 size = ImGui::CalcTextSize(tally.c_str());
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        ImGui::GetWindowDrawList()->AddText({corner.x, corner.y + widgets.pixels(height) * 0.6f - size.y / 2},
                                            medal_color(medal), tally.c_str());
        ImGui::PopFont();
        ImGui::Dummy({size.x, widgets.pixels(height)});
        mark_item(tally);
    }
}

void list_feats(const Widgets& widgets, const std::vector<Feat>& feats, bool judged) {
    if (feats.empty()) return;
    widgets.wrapped(theme::text_dim, medal_rule(feats.size()));
    for (const Feat& feat : feats) {
        const float left = ImGui::GetCursorPosX();
        if (judged) {
            widgets.text(widgets.fonts().body, feat.is_done ? theme::good : theme::danger,
                         feat.is_done ? "\uf00c" : "\uf00d");
        } else {
            widgets.text(widgets.fonts().body, medal_color(Medal::gold), "\uf006");
        }
        ImGui::SameLine(0, 0);
        ImGui::SetCursorPosX(left + widgets.pixels(26));
        widgets.text(widgets.fonts().body, theme::text, feat.text);
        mark_item(feat.text);
    }
}

}  // namespace scorchcore::client
