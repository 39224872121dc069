#include "game/client/artillery/setup_menu.hpp"

#include <cctype>

#include "game/client/artillery/artillery_kind.hpp"
#include "game/client/artillery/saved_match.hpp"
#include "game/client/menus/map_chooser.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore::client {
namespace {

constexpr float label_width = 190;
constexpr float row_width = 584;
constexpr float wide_part = 400;

void row(const Widgets& widgets, const char* label) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(label);
    ImGui::SameLine(widgets.pixels(label_width));
    ImGui::SetNextItemWidth(widgets.pixels(row_width));
}

void narrow_part(const Widgets& widgets) {
    ImGui::SameLine(0, widgets.pixels(3));
    ImGui::SetNextItemWidth(widgets.pixels(row_width - wide_part - 3));
}

/// "First Light" for the shipped "levels/1-first-light.level.json"; a user's level goes by its file's name.
std::string level_label(const std::filesystem::path& level) {
    std::string label = level_stem(level);
    if (level.is_absolute()) return label;
    label.erase(0, label.find_first_not_of("0123456789-"));
    std::replace(label.begin(), label.end(), '-', ' ');
    for (std::size_t index = 0; index < label.size(); ++index) {
        if (index == 0 || label[index - 1] == ' ')
            label[index] = static_cast<char>(std::toupper(static_cast<unsigned char>(label[index])));
    }
    return label;
}

/// New seats are taken by computers.
void seat_players(artillery::MatchSetup& setup, std::size_t count) {
    std::vector<artillery::PlayerSetup> seats =
        artillery::default_setup(static_cast<int>(count), artillery::most_players).players;
    std::copy_n(setup.players.begin(), std::min(count, setup.players.size()), seats.begin());
    setup.players = std::move(seats);
    setup.opener = 0;
}

}  // namespace

SetupMenu::SetupMenu() : setup_(read_remembered_setup({})) {
    for (const char* folder : {"battlefields", "levels"}) {
        for (const std::string& name : AssetPaths::for_level().list(folder, ".level.json")) levels_.push_back(name);
    }
    const std::filesystem::path own = user_maps_folder().parent_path();
    for (const std::string& name : AssetPaths{{own}}.list("levels", ".level.json"))
        levels_.push_back(level_reference(own / name));
    for (const Campaign& campaign : installed_campaigns(campaigns_folder())) {
        for (const std::filesystem::path& level : campaign.levels()) levels_.push_back(level_reference(level));
    }
    try {
        setup_ = read_remembered_setup(remembered_setup_file());
    } catch (const Error& error) {
        problem_ = error.what();
    }
}

void SetupMenu::draw_terrain(const Widgets& widgets) {
    row(widgets, "Terrain");
    const std::size_t terrain =
        setup_.level.empty() ? static_cast<std::size_t>(setup_.terrain) : terrain_kind_names.size();
    if (const auto chosen = widgets.choice("terrain", {"Flat", "Hills", "Islands", "Mountains"}, terrain, wide_part)) {
        setup_.terrain = static_cast<TerrainKind>(*chosen);
        setup_.level.clear();
    }
    narrow_part(widgets);
    const glm::vec2 corner(ImGui::GetCursorScreenPos().x, ImGui::GetCursorScreenPos().y);
    mark_area("A map", corner, corner + glm::vec2(ImGui::CalcItemWidth(), ImGui::GetFrameHeight()));
    ImGui::PushStyleColor(ImGuiCol_FrameBg, setup_.level.empty() ? theme::control : theme::accent_fill);
    const bool open = ImGui::BeginCombo("##level", setup_.level.empty() ? "A map" : level_label(setup_.level).c_str(),
                                        ImGuiComboFlags_HeightLarge);
    ImGui::PopStyleColor();
    if (!open) return;
    for (const std::string& level : levels_) {
        ImGui::PushID(&level);
        if (ImGui::Selectable("##level", level == setup_.level)) setup_.level = level;
        mark_item(level_label(level));
        ImGui::SameLine();
        ImGui::TextUnformatted(level_label(level).c_str());
        ImGui::PopID();
    }
    ImGui::EndCombo();
}

void SetupMenu::draw_rules(const Widgets& widgets) {
    row(widgets, "Wind");
    if (const auto chosen = widgets.choice("wind", {"None", "Constant", "Changing every turn"},
                                           static_cast<std::size_t>(setup_.wind), row_width)) {
        setup_.wind = static_cast<artillery::WindMode>(*chosen);
    }
    row(widgets, "Weapons");
    if (const auto chosen = widgets.choice("shop", {"Regular only", "The shop"}, setup_.shop ? 1 : 0, row_width))
        setup_.shop = *chosen == 1;
    row(widgets, "Gravity");
    ImGui::SliderFloat("##gravity", &setup_.gravity, 1, 30, "%.2f m/s²", ImGuiSliderFlags_AlwaysClamp);
    ImGui::SameLine(widgets.pixels(label_width - 62));
    if (setup_.gravity == artillery::MatchSetup().gravity) {
        ImGui::NewLine();
    } else if (ImGui::Button("Earth", {widgets.pixels(56), 0})) {
        setup_.gravity = artillery::MatchSetup().gravity;
    }
    row(widgets, "Rounds");
    ImGui::SliderInt("##rounds", &setup_.rounds, 1, 15, "%d", ImGuiSliderFlags_AlwaysClamp);
    mark_item("Rounds");
}

void SetupMenu::draw_players(const Widgets& widgets) {
    row(widgets, "Players");
    if (const auto chosen =
            widgets.choice("players", {"2", "3", "4", "5", "6", "7", "8"}, setup_.players.size() - 2, row_width)) {
        seat_players(setup_, *chosen + 2);
    }
    widgets.gap(2);
    for (artillery::PlayerSetup& player : setup_.players) {
        ImGui::PushID(static_cast<int>(&player - setup_.players.data()));
        ImGui::ColorEdit3("##color", &player.color.x, ImGuiColorEditFlags_NoInputs);
        player.color = glm::clamp(player.color, 0.0f, 1.0f);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(widgets.pixels(label_width - 6) - ImGui::GetCursorPosX());
        std::array<char, artillery::longest_name + 1> name{};
        player.name.copy(name.data(), artillery::longest_name);
        if (ImGui::InputText("##name", name.data(), name.size())) player.name = name.data();
        mark_item("Player name");
        if (player.name.empty() && !ImGui::IsItemActive())
            player.name = artillery::default_player(static_cast<int>(&player - setup_.players.data())).name;
        ImGui::SameLine(widgets.pixels(label_width));
        if (const auto chosen = widgets.choice("skill", {"Human", "Novice", "Veteran", "Ace"},
                                               player.skill.value_or(-1) + 1, wide_part)) {
            player.skill = *chosen == 0 ? std::nullopt : std::optional(static_cast<int>(*chosen) - 1);
        }
        narrow_part(widgets);
        ImGui::Combo("##team", &player.team, "No team\0Team 1\0Team 2\0Team 3\0Team 4\0");
        ImGui::PopID();
    }
    if (std::ssize(setup_.players) < artillery::most_players &&
        ImGui::Button("Add a player", {widgets.pixels(label_width - 32), 0})) {
        seat_players(setup_, setup_.players.size() + 1);
    }
}

void SetupMenu::remember() const {
    remember_setup(remembered_setup_file(), setup_);
}

SessionConfig SetupMenu::config(std::uint64_t seed) const {
    return artillery_match(setup_, seed);
}

SetupScreen::Choice SetupMenu::draw(Game& game, const std::string& notice) {
    const Widgets widgets(game);
    widgets.dim(0.4f);
    widgets.begin_panel("Artillery", 800, 620);
    // Enter in a name's box, or in a list, is not meant for Start.
    const bool editing = ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    widgets.text(widgets.fonts().heading, theme::text, "Artillery");
    if (!setup_.level.empty()) {
        ImGui::SameLine(widgets.pixels(label_width + row_width - 250));
        widgets.destruction_switch();
    }
    widgets.gap(4);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {widgets.pixels(8), widgets.pixels(6)});
    draw_terrain(widgets);
    draw_rules(widgets);
    draw_players(widgets);
    ImGui::PopStyleVar();

    const bool playable = has_opponents(setup_);
    Choice choice = Choice::none;
    ImGui::SetCursorPosY(widgets.pixels(554));
    if (widgets.button("Start", true, 158) && playable && (!editing || ImGui::IsItemHovered())) choice = Choice::start;
    ImGui::SameLine();
    if (widgets.button("Back", false, 120)) choice = Choice::back;
    ImGui::SameLine(0, widgets.pixels(16));
    const std::string warning = !playable ? "Everyone is on one team." : notice.empty() ? problem_ : notice;
    if (!warning.empty()) {
        widgets.wrapped(theme::warning, warning);
    } else if (has_autosave(artillery_kind())) {
        widgets.wrapped(theme::text_dim, "This replaces the unfinished match,\nwhich the title menu can continue.");
    }
    ImGui::End();
    return choice;
}

}  // namespace scorchcore::client
