#include "game/client/menus/map_browser.hpp"

#include <algorithm>
#include <tuple>

#include <imgui_stdlib.h>

#include "formats/file.hpp"
#include "game/client/menus/town_import.hpp"
#include "game/engine/imgui_releases.hpp"
#include "game/engine/landmarks.hpp"
#include "platform/terminal.hpp"
#include "platform/typed_path.hpp"

namespace scorchcore::client {

namespace fs = std::filesystem;

MapBrowser::MapBrowser() {
    const fs::path downloads = os::home_folder() / "Downloads";
    std::error_code missing;
    go_to(fs::is_directory(downloads, missing) ? downloads : os::home_folder());
}

void MapBrowser::go_to(const fs::path& folder) {
    std::error_code unreadable;
    folder_ = fs::weakly_canonical(folder, unreadable);
    if (unreadable) folder_ = folder;
    read_folder();
}

void MapBrowser::read_folder() {
    std::error_code failure;
    folder_changed_ = fs::last_write_time(folder_, failure);
    entries_.clear();
    for (fs::directory_iterator entry(folder_, failure); entry != fs::directory_iterator(); entry.increment(failure)) {
        std::error_code unreadable;
        const std::string name = entry->path().filename().string();
        const bool is_folder = entry->is_directory(unreadable);
        if (os::is_hidden(entry->path()) || (!is_folder && !looks_like_map(name))) continue;
        entries_.push_back({name, is_folder, is_folder ? fs::file_time_type() : entry->last_write_time(unreadable)});
    }
    std::ranges::sort(entries_, [](const Entry& a, const Entry& b) {
        return std::tuple(a.is_folder, b.changed, lower_case(a.name)) <
               std::tuple(b.is_folder, a.changed, lower_case(b.name));
    });
    problem_ = failure ? "This folder cannot be read: " + failure.message() : "";
}

std::optional<fs::path> MapBrowser::draw_entries() {
    std::optional<fs::path> chosen;
    if (entries_.empty() || entries_.front().is_folder) ImGui::TextDisabled("There is no map in this folder.");
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries_.size()));
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            const Entry& entry = entries_[index];
            const ImVec2 corner = ImGui::GetCursorScreenPos();
            const float width = ImGui::GetContentRegionAvail().x;
            ImGui::PushID(index);
            if (ImGui::Selectable("") || (ImGui::IsItemFocused() && gui::key_pressed(ImGuiKey_Enter)))
                chosen = folder_ / entry.name;
            ImGui::PopID();
            mark_item(printable(entry.name));
            ImGui::PushStyleColor(ImGuiCol_Text, entry.is_folder ? theme::text : theme::accent);
            gui::draw_shortened(corner, width, (entry.is_folder ? "\uf07b  " : "\uf279  ") + printable(entry.name));
            ImGui::PopStyleColor();
        }
    }
    return chosen;
}

std::optional<fs::path> MapBrowser::draw(const Widgets& widgets) {
    std::error_code unreadable;
    // A download that ends while this shows appears by itself.
    if (fs::last_write_time(folder_, unreadable) != folder_changed_) read_folder();
    std::optional<fs::path> chosen;
    if (ImGui::Button("\uf062 Up")) chosen = folder_.parent_path();
    mark_item("Up");
    ImGui::SameLine();
    if (ImGui::Button("\uf015 Home")) chosen = os::home_folder();
    for (const fs::path& drive : os::drives()) {
        ImGui::SameLine();
        if (ImGui::Button(drive.root_name().string().c_str())) chosen = drive;
    }
    ImGui::SameLine();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    gui::draw_shortened({corner.x, corner.y + ImGui::GetStyle().FramePadding.y}, ImGui::GetContentRegionAvail().x,
                        printable(folder_.string()));
    ImGui::NewLine();

    const float below =
        ImGui::GetFrameHeightWithSpacing() + (problem_.empty() ? 0 : ImGui::GetTextLineHeightWithSpacing());
    ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::backdrop);
    gui::begin_child(folder_.string().c_str(), {0, -below}, {.padded = true, .shares_focus = true});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {widgets.pixels(8), widgets.pixels(10)});
    if (const auto clicked = draw_entries()) chosen = clicked;
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::PopStyleColor();
    if (!problem_.empty()) widgets.text(widgets.fonts().body, theme::warning, problem_);

    ImGui::SetNextItemWidth(-widgets.pixels(88));
    bool is_entered =
        ImGui::InputTextWithHint("##path", "Or type or paste a path", &typed_, ImGuiInputTextFlags_EnterReturnsTrue);
    mark_item("Path");
    ImGui::SameLine();
    is_entered |= ImGui::Button("Open", {-FLT_MIN, 0});
    if (is_entered && !typed_.empty()) chosen = typed_path(folder_, typed_);

    if (!chosen) return std::nullopt;
    const bool exists = fs::exists(*chosen, unreadable);
    problem_ = exists ? "" : "There is no such file.";
    if (!exists) return std::nullopt;
    typed_.clear();
    if (!fs::is_directory(*chosen, unreadable)) return chosen;
    go_to(*chosen);
    return std::nullopt;
}

}  // namespace scorchcore::client
