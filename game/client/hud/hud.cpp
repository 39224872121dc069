#include "game/client/hud/hud.hpp"

#include "game/engine/imgui_releases.hpp"
#include "game/geometry/angles.hpp"

namespace scorchcore::client {

ImU32 to_color(glm::vec3 color, float alpha) {
    return ImGui::ColorConvertFloat4ToU32({color.r, color.g, color.b, alpha});
}

Hud::Hud(const Fonts& fonts, const Camera& camera, float scale, float least_width)
    : fonts_(fonts), camera_(camera), list_(*ImGui::GetBackgroundDrawList()) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    unit_ = std::min(screen.y / 720 * scale, screen.x / least_width);
    size_ = glm::vec2(screen.x, screen.y) / unit_;
    view_projection_ = camera.view_projection(screen.x / screen.y);
}

std::optional<glm::vec2> Hud::project(glm::vec3 point) const {
    const glm::vec4 clip = view_projection_ * glm::vec4(point, 1);
    if (clip.w < camera_.near) return std::nullopt;
    return (glm::vec2(clip.x, -clip.y) / clip.w + 1.0f) * size_ / 2.0f;
}

// The smallest that need not be enlarged much, and so stays sharp.
ImFont* Hud::font_for(float height) const {
    const float wanted = height * unit_;
    if (wanted <= gui::font_height(*fonts_.bold) * 1.1f) return fonts_.bold;
    return wanted <= gui::font_height(*fonts_.heading) * 1.4f ? fonts_.heading : fonts_.title;
}

float Hud::text_width(float height, const std::string& text) const {
    return font_for(height)->CalcTextSizeA(height * unit_, FLT_MAX, 0, text.c_str()).x / unit_;
}

std::vector<std::string> Hud::wrapped(float height, const std::string& text, float width,
                                      std::size_t most_lines) const {
    std::vector<std::string> lines;
    std::string_view rest = text;
    while (lines.empty() || (!rest.empty() && lines.size() < most_lines)) {
        const std::string_view paragraph = rest.substr(0, rest.find('\n'));
        const char* end = paragraph.data();
        font_for(height)->CalcTextSizeA(height * unit_, width * unit_, 0, paragraph.data(),
                                        paragraph.data() + paragraph.size(), &end);
        auto length = static_cast<std::size_t>(end - paragraph.data());
        if (const std::size_t space = paragraph.rfind(' ', length);
            length < paragraph.size() && space != std::string_view::npos)
            length = space;
        lines.emplace_back(rest.substr(0, length));
        rest.remove_prefix(length);
        if (rest.starts_with(' ') || rest.starts_with('\n')) rest.remove_prefix(1);
    }
    if (!rest.empty()) lines.back() += "…";
    return lines;
}

void Hud::text(glm::vec2 at, glm::vec2 anchor, float height, ImU32 color, const std::string& text) {
    const glm::vec2 corner = at - anchor * glm::vec2(text_width(height, text), height);
    const float opacity = ImGui::ColorConvertU32ToFloat4(color).w;
    list_.AddText(font_for(height), height * unit_, to_screen(corner + 1.0f), to_color({}, 0.6f * opacity),
                  text.c_str());
    list_.AddText(font_for(height), height * unit_, to_screen(corner), color, text.c_str());
}

void Hud::panel(glm::vec2 min, glm::vec2 max, float opacity) {
    box(min, max, theme::with_alpha(theme::backdrop, 0.62f * opacity), 7);
}

void Hud::box(glm::vec2 min, glm::vec2 max, ImU32 color, float rounding) {
    if (min.x < max.x && min.y < max.y) list_.AddRectFilled(to_screen(min), to_screen(max), color, rounding * unit_);
}

void Hud::outline(glm::vec2 min, glm::vec2 max, ImU32 color, float rounding, float thickness) {
    list_.AddRect(to_screen(min), to_screen(max), color, rounding * unit_, 0, thickness * unit_);
}

void Hud::line(glm::vec2 from, glm::vec2 to, ImU32 color, float thickness) {
    list_.PathLineTo(to_screen(from));
    list_.PathLineTo(to_screen(to));
    list_.PathStroke(color, 0, thickness * unit_);
}

void Hud::disc(glm::vec2 middle, float radius, ImU32 color) {
    list_.AddCircleFilled(to_screen(middle), radius * unit_, color);
}

void Hud::arc(glm::vec2 middle, float radius, float from, float to, ImU32 color, float thickness) {
    list_.PathArcTo(to_screen(middle), radius * unit_, glm::radians(from - 90), glm::radians(to - 90),
                    2 + static_cast<int>(std::abs(to - from) / 6));
    list_.PathStroke(color, 0, thickness * unit_);
}

void Hud::arrow(glm::vec2 tip, glm::vec2 direction, float length, ImU32 color) {
    const glm::vec2 base = tip - direction * length;
    const glm::vec2 side = left_of(direction) * (length * 0.58f);
    list_.AddTriangleFilled(to_screen(tip), to_screen(base + side), to_screen(base - side), color);
}

void Hud::diamond(glm::vec2 middle, float size, ImU32 color) {
    const glm::vec2 across(size * 0.7f, 0);
    const glm::vec2 down(0, size);
    list_.AddQuadFilled(to_screen(middle - down), to_screen(middle + across), to_screen(middle + down),
                        to_screen(middle - across), color);
}

void Hud::tile(std::span<const glm::vec2> corners, ImU32 color) {
    const ImDrawListFlags flags = list_.Flags;
    list_.Flags &= ~ImDrawListFlags_AntiAliasedFill;
    for (const glm::vec2 corner : corners) list_.PathLineTo(to_screen(corner));
    list_.PathFillConvex(color);
    list_.Flags = flags;
}

void Hud::grid(std::span<const Corner> corners, int columns) {
    const auto count = static_cast<int>(corners.size());
    list_.PrimReserve(6 * (columns - 1) * (count / columns - 1), count);
    const auto first = static_cast<int>(list_._VtxCurrentIdx);
    for (int index = columns; index < count; ++index) {
        if (index % columns == 0) continue;
        for (const int back : {0, 1, columns, 1, columns + 1, columns})
            list_.PrimWriteIdx(static_cast<ImDrawIdx>(first + index - back));
    }
    for (const Corner& corner : corners)
        list_.PrimWriteVtx(to_screen(corner.at), ImGui::GetFontTexUvWhitePixel(), corner.color);
}

void Hud::meter(glm::vec2 min, glm::vec2 max, float share, ImU32 color) {
    box(min, max, to_color({}, 0.5f), 2);
    box(min, {glm::mix(min.x, max.x, std::clamp(share, 0.0f, 1.0f)), max.y}, color, 2);
}

void Hud::vignette(ImU32 color, float depth) {
    const ImU32 clear = theme::with_alpha(color, 0);
    list_.AddRectFilledMultiColor({0, 0}, to_screen({depth, size_.y}), color, clear, clear, color);
    list_.AddRectFilledMultiColor(to_screen({size_.x - depth, 0}), to_screen(size_), clear, color, color, clear);
    list_.AddRectFilledMultiColor({0, 0}, to_screen({size_.x, depth / 2}), color, color, clear, clear);
    list_.AddRectFilledMultiColor(to_screen({0, size_.y - depth / 2}), to_screen(size_), clear, clear, color, color);
}

}  // namespace scorchcore::client
