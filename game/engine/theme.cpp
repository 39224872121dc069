#include "game/engine/theme.hpp"

#include <initializer_list>

namespace scorchcore::theme {

ImGuiStyle style(float scale) {
    ImGuiStyle style;
    style.WindowPadding = {10, 10};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {8, 6};
    style.ItemInnerSpacing = {6, 4};
    style.ScrollbarSize = 11;
    style.GrabMinSize = 8;
    style.WindowBorderSize = style.ChildBorderSize = 0;
    style.WindowRounding = style.PopupRounding = style.ScrollbarRounding = 6;
    style.FrameRounding = style.GrabRounding = style.TabRounding = 4;
    style.ScaleAllSizes(scale);

    const auto paint = [&](ImU32 color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
    };
    paint(text, {ImGuiCol_Text});
    paint(text_dim, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    paint(panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_Tab, ImGuiCol_TabUnfocused});
    paint(backdrop, {ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgCollapsed});
    paint(control, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_TitleBgActive,
                    ImGuiCol_TableHeaderBg, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    paint(control_hovered, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_Border,
                            ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered,
                            ImGuiCol_TabHovered, ImGuiCol_TabActive, ImGuiCol_TabUnfocusedActive, ImGuiCol_ResizeGrip});
    paint(accent, {ImGuiCol_CheckMark, ImGuiCol_SeparatorActive, ImGuiCol_ResizeGripActive, ImGuiCol_NavHighlight,
                   ImGuiCol_DragDropTarget, ImGuiCol_PlotHistogram});
    paint(accent_fill, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive,
                        ImGuiCol_SeparatorHovered, ImGuiCol_ResizeGripHovered});
    paint(with_alpha(accent_fill, 0.6f), {ImGuiCol_Header, ImGuiCol_TextSelectedBg});
    paint(with_alpha(backdrop, 0.6f), {ImGuiCol_ModalWindowDimBg});
    paint(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg});
    return style;
}

}  // namespace scorchcore::theme
