#include "game/client/menus/epilogue_screen.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "game/client/menus/medal_widgets.hpp"
#include "game/engine/imgui_releases.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore::client {
namespace {

std::string name_in_file(const std::filesystem::path& file) try {
    const Json level = read_json(file);
    const std::string* name = level.find("name") ? level.find("name")->get_if<std::string>() : nullptr;
    return name && !name->empty() ? *name : level_stem(file);
} catch (const Error&) {
    return level_stem(file);
}

void list_missions(const Widgets& widgets, const std::vector<Epilogue::Mission>& missions) {
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    int number = 0;
    for (const Epilogue::Mission& mission : missions) {
        medal_item(widgets, mission.medal, 26);
        ImGui::SameLine(0, widgets.pixels(10));
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        ImGui::PushStyleColor(ImGuiCol_Text, mission.medal == Medal::none ? theme::text_dim : theme::text);
        gui::draw_shortened({corner.x, corner.y + widgets.pixels(7)},
                            ImGui::GetContentRegionAvail().x - widgets.pixels(70),
                            fmt::format("{}. {}", ++number, mission.name));
        ImGui::PopStyleColor();
        const std::string time = mission.best ? time_text(mission.best->seconds) : "";
        ImGui::SetCursorPos({right - ImGui::CalcTextSize(time.c_str()).x, ImGui::GetCursorPosY() + widgets.pixels(7)});
        widgets.text(widgets.fonts().body, theme::text_dim, time);
    }
}

std::string closing_remark(const std::vector<Medal>& medals) {
    if (const auto unwon = std::ranges::count(medals, Medal::none); unwon > 0)
        return fmt::format("{} of {} missions won", std::ssize(medals) - unwon, medals.size());
    return std::ranges::count(medals, Medal::gold) == std::ssize(medals) ? "Gold in every mission"
                                                                         : "Every mission won";
}

}  // namespace

std::vector<Epilogue::Mission> mission_results(const std::vector<std::filesystem::path>& levels,
                                               const std::string& difficulty) {
    std::vector<Epilogue::Mission> missions;
    for (const std::filesystem::path& level : levels) {
        Epilogue::Mission& mission = missions.emplace_back(Epilogue::Mission{name_in_file(level)});
        try {
            mission.medal = read_medal(user_records_file(), level, difficulty);
            mission.best = read_record(user_records_file(), record_key(level, difficulty));
        } catch (const Error&) {
            // The end screen has just reported the damaged records.
            continue;
        }
    }
    return missions;
}

MenuChoice epilogue_screen(Game& game, const Epilogue& epilogue, float seconds) {
    const Widgets widgets(game);
    widgets.dim(std::min(0.4f + seconds * 0.15f, 0.75f));
    widgets.begin_panel("Epilogue", 960, 560);
    const float above_buttons = -widgets.pixels(62);
    gui::begin_child("Story", {widgets.pixels(520), above_buttons}, {.shares_focus = true});
    widgets.text(widgets.fonts().title, theme::text, "THE");
    ImGui::SameLine(0, widgets.pixels(16));
    widgets.text(widgets.fonts().title, theme::accent, "END");
    mark_item("The end");
    widgets.text(widgets.fonts().heading, theme::text_dim, epilogue.campaign);
    widgets.gap(8);
    ImGui::PushTextWrapPos();
    ImGui::SetWindowFontScale(0.76f);
    widgets.text(
        widgets.fonts().heading, theme::text,
        epilogue.last_words.empty() ? "The last mission is won, and the guns are quiet." : epilogue.last_words);
    ImGui::SetWindowFontScale(1);
    ImGui::PopTextWrapPos();
    ImGui::EndChild();

    std::vector<Medal> medals(epilogue.missions.size());
    std::ranges::transform(epilogue.missions, medals.begin(), &Epilogue::Mission::medal);
    ImGui::SameLine(0, widgets.pixels(40));
    gui::begin_child("Missions", {0, above_buttons}, {.shares_focus = true});
    widgets.text(widgets.fonts().bold, theme::accent, closing_remark(medals) + ", on " + game.settings().difficulty);
    medal_tally(widgets, medals, 30);
    ImGui::Separator();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, widgets.pixels(4)});
    list_missions(widgets, epilogue.missions);
    ImGui::PopStyleVar();
    ImGui::EndChild();

    widgets.gap(4);
    MenuChoice chosen = widgets.button("Title menu", true, 220) ? MenuChoice::title : MenuChoice::none;
    ImGui::SameLine();
    if (widgets.button("Choose a map", false, 220)) chosen = MenuChoice::new_game;
    ImGui::End();
    return chosen;
}

}  // namespace scorchcore::client
