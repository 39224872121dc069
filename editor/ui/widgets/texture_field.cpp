#include "editor/ui/widgets/texture_field.hpp"

#include <algorithm>
#include <array>

#include "editor/ui/widgets/widgets.hpp"
#include "formats/file.hpp"
#include "game/engine/imgui_releases.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore {
namespace {

std::vector<std::string> texture_choices(const AssetPaths& paths, std::initializer_list<const char*> shipped_folders) {
    const std::vector<std::string> shipped = AssetPaths::for_level().list("textures", "");
    std::vector<std::string> names = paths.list("textures", "");
    std::erase_if(names, [&](const std::string& name) {
        constexpr std::array suffixes{".png", ".jpg", ".jpeg", ".tga", ".bmp"};
        return std::ranges::binary_search(shipped, name) ||
               std::ranges::none_of(suffixes, [&](const char* suffix) { return has_suffix(name, suffix); });
    });
    for (const char* folder : shipped_folders) {
        for (const std::string& name : shipped) {
            if (name.starts_with(std::string("textures/") + folder + "/")) names.push_back(name);
        }
    }
    return names;
}

/// Without its folder, and the hash that an imported one has.
std::string texture_title(const std::string& name) {
    const std::string file = name.substr(name.find_last_of('/') + 1);
    return file.substr(0, file.find('.'));
}

}  // namespace

bool texture_field(const char* label, std::string& value, SceneAssets& assets,
                   std::initializer_list<const char*> shipped_folders, const char* action) {
    constexpr std::size_t columns = 4;
    const auto picture_of = [&](const std::string& name) {
        const Texture* texture = name == action ? nullptr : assets.texture(name);
        return texture ? texture->id() : 0;
    };
    field_label(label);
    const float side = ImGui::GetFrameHeight();
    if (const unsigned picture = picture_of(value); picture != 0) {
        ImGui::Image(gui::texture(picture), {side, side}, {0, 1}, {1, 0});
        ImGui::SameLine(0, px(4));
        ImGui::SetNextItemWidth(-FLT_MIN);
    }
    const bool open = ImGui::BeginCombo((std::string("##") + label).c_str(), texture_title(value).c_str(),
                                        ImGuiComboFlags_HeightLarge);
    if (!open) {
        mark_item(label);
        return false;
    }
    const std::string before = value;
    if (list_row("", action, false)) value = action;
    const glm::vec2 size(px(84));
    std::size_t shown = 0;
    for (const std::string& name : texture_choices(assets.paths(), shipped_folders)) {
        if (shown++ % columns != 0) ImGui::SameLine(0, px(6));
        ImGui::PushID(static_cast<int>(shown));
        if (picture_card(ImGui::IsRectVisible(to_imgui(size)) ? picture_of(name) : 0, size, texture_title(name),
                         name == before))
            value = name;
        mark_item(name);
        tooltip(name);
        ImGui::PopID();
    }
    if (value != before) ImGui::CloseCurrentPopup();
    ImGui::EndCombo();
    return value != before;
}

}  // namespace scorchcore
