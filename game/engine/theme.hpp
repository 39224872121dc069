#pragma once

#include <imgui.h>

/// The one look of the editor, the menus and the HUD.
namespace scorchcore::theme {

inline constexpr ImU32 backdrop = IM_COL32(16, 18, 23, 255);
inline constexpr ImU32 panel = IM_COL32(27, 30, 37, 255);
inline constexpr ImU32 control = IM_COL32(42, 46, 57, 255);
inline constexpr ImU32 control_hovered = IM_COL32(58, 64, 78, 255);
inline constexpr ImU32 text = IM_COL32(230, 232, 237, 255);
inline constexpr ImU32 text_dim = IM_COL32(146, 153, 168, 255);
inline constexpr ImU32 accent = IM_COL32(255, 146, 51, 255);
inline constexpr ImU32 accent_fill = IM_COL32(176, 88, 22, 255);
inline constexpr ImU32 good = IM_COL32(98, 214, 135, 255);
inline constexpr ImU32 warning = IM_COL32(245, 200, 76, 255);
inline constexpr ImU32 danger = IM_COL32(250, 96, 86, 255);
inline constexpr ImU32 cool = IM_COL32(96, 190, 255, 255);

constexpr ImU32 with_alpha(ImU32 color, float alpha) {
    return (color & ~IM_COL32_A_MASK) | static_cast<ImU32>(alpha * 255) << IM_COL32_A_SHIFT;
}

ImGuiStyle style(float scale);

}  // namespace scorchcore::theme
