#include "game/client/artillery/setup_menu.hpp"

#include <fmt/core.h>

#include "game/client/artillery/artillery_kind.hpp"
#include "game/client/artillery/saved_match.hpp"
#include "game/engine/imgui_releases.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore::client {
namespace {

// The rules stand in two columns, each a label and a control.
constexpr std::array column_starts{26.0f, 512.0f};
constexpr float label_width = 92;
constexpr float control_width = 370;

void row(const Widgets& widgets, int column, const char* label) {
    if (column > 0) ImGui::SameLine(widgets.pixels(column_starts.at(column)));
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(label);
    ImGui::SameLine(widgets.pixels(column_starts.at(column) + label_width));
    ImGui::SetNextItemWidth(widgets.pixels(control_width));
}

template <typename Value>
void choice_row(const Widgets& widgets, int column, const char* label, const char* id,
                const std::vector<std::string>& options, Value& value) {
    row(widgets, column, label);
    if (const auto chosen = widgets.choice(id, options, static_cast<std::size_t>(value), control_width))
        value = static_cast<Value>(*chosen);
}

/// Opens a list whose box has a landmark.
bool begin_list(const Widgets& widgets, const char* name, const std::string& shown, float width) {
    ImGui::SameLine(0, widgets.pixels(6));
    const glm::vec2 corner(ImGui::GetCursorScreenPos().x, ImGui::GetCursorScreenPos().y);
    mark_area(name, corner, corner + glm::vec2(widgets.pixels(width), ImGui::GetFrameHeight()));
    ImGui::SetNextItemWidth(widgets.pixels(width));
    return ImGui::BeginCombo((std::string("##") + name).c_str(), shown.c_str(), ImGuiComboFlags_HeightLargest);
}

void show_picture(SetupPicture& offer, ImVec2 min, ImVec2 max) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float rounding = ImGui::GetStyle().FrameRounding;
    offer.is_wanted |= ImGui::IsItemVisible();
    list.AddRectFilled(min, max, theme::backdrop, rounding);
    if (offer.is_drawn)
        list.AddImageRounded(gui::texture(offer.picture.texture_id()), min, max, {0, 1}, {1, 0}, IM_COL32_WHITE,
                             rounding);
}

/// An entry of a list, with lines of text under its title that start `indent` from its left.
bool list_entry(const Widgets& widgets, const std::string& title, const std::string& about, bool is_chosen,
                glm::vec2 size, float indent = 4) {
    ImGui::PushID(title.c_str());
    const bool clicked = ImGui::Selectable("##entry", is_chosen, 0, {widgets.pixels(size.x), widgets.pixels(size.y)});
    ImGui::PopID();
    mark_item(title);
    const ImVec2 corner(ImGui::GetItemRectMin().x + widgets.pixels(indent),
                        ImGui::GetItemRectMin().y + widgets.pixels(4));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddText(widgets.fonts().bold, widgets.pixels(15), corner, theme::text, title.c_str());
    list.AddText({corner.x, corner.y + widgets.pixels(18)}, is_chosen ? theme::text : theme::text_dim, about.c_str());
    return clicked;
}

std::string tank_figures(const artillery::TankKind& kind) {
    return fmt::format("Health {:.0f}%, damage {:.0f}%, reach {:.0f}%, fuel {:.0f}%", kind.health * 100,
                       kind.damage * 100, kind.reach * 100, kind.fuel * 100);
}

/// New seats are taken by computers.
void resize_table(artillery::MatchSetup& setup, std::size_t count) {
    std::vector<artillery::PlayerSetup> seats =
        artillery::default_setup(static_cast<int>(count), artillery::most_players).players;
    for (artillery::PlayerSetup& seat : seats) seat.tank = artillery::own_choice;
    std::copy_n(setup.players.begin(), std::min(count, setup.players.size()), seats.begin());
    setup.players = std::move(seats);
    setup.opener = 0;
}

}  // namespace

SetupMenu::SetupMenu() : setup_(read_remembered_setup({})) {
    try {
        setup_ = read_remembered_setup(remembered_setup_file());
    } catch (const Error& error) {
        problem_ = error.what();
    }
}

void SetupMenu::follow_map() {
    if (std::exchange(rules_level_, setup_.level) == setup_.level) return;
    const auto follow = [&](const std::filesystem::path& file) {
        paths_ = AssetPaths::for_level(file);
        const artillery::Rules rules =
            artillery::load_rules(paths_, {file.empty() ? Json() : read_level(file).rules, file});
        tanks_ = offered_tanks(rules);
        characters_ = rules.characters;
    };
    try {
        follow(setup_.level.empty() ? "" : shipped_assets() / setup_.level);
    } catch (const Error&) {
        // Start reports what is wrong with the level.
        follow("");
    }
}

void SetupMenu::prepare(Game& game) {
    follow_map();
    for (TankOffer& tank : tanks_) {
        if (tank.is_wanted && !tank.is_tried) return draw_picture(game, tank, paths_);
    }
    for (MapOffer& map : maps_) {
        if (map.is_wanted && !map.is_tried) return draw_picture(game, map);
    }
}

void SetupMenu::draw_maps(const Widgets& widgets) {
    constexpr std::size_t columns = 6;
    const float gap = widgets.pixels(4);
    gui::begin_child("Maps", {0, widgets.pixels(152)}, {.shares_focus = true});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
    const float width = (ImGui::GetContentRegionAvail().x + gap) / columns - gap;
    for (std::size_t index = 0; index < maps_.size(); ++index) {
        MapOffer& map = maps_[index];
        if (index % columns != 0) ImGui::SameLine();
        ImGui::PushID(&map);
        if (ImGui::Button("##map", {width, widgets.pixels(73)})) {
            setup_.level = map.level;
            if (map.level.empty()) setup_.terrain = map.terrain;
        }
        ImGui::PopID();
        mark_item(map.title);
        const ImVec2 min = ImGui::GetItemRectMin();
        const ImVec2 max = ImGui::GetItemRectMax();
        const float rounding = ImGui::GetStyle().FrameRounding;
        const bool is_chosen = map.level == setup_.level && (!map.level.empty() || map.terrain == setup_.terrain);
        show_picture(map, min, max);
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled({min.x, max.y - widgets.pixels(19)}, max,
                           is_chosen ? theme::accent_fill : theme::with_alpha(theme::backdrop, 0.7f), rounding,
                           ImDrawFlags_RoundCornersBottom);
        gui::draw_shortened({min.x + widgets.pixels(6), max.y - widgets.pixels(17)}, width - widgets.pixels(10),
                            map.title);
        if (is_chosen || ImGui::IsItemHovered() || (ImGui::GetIO().NavVisible && ImGui::IsItemFocused()))
            list.AddRect({min.x + 1, min.y + 1}, {max.x - 1, max.y - 1}, is_chosen ? theme::accent : theme::text,
                         rounding, 0, widgets.pixels(2));
        if (ImGui::IsItemHovered() && !map.about.empty())
            ImGui::SetTooltip("%s", map.about.substr(0, map.about.find('\n')).c_str());
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

void SetupMenu::draw_rules(const Widgets& widgets) {
    constexpr std::array clocks{0, 10, 20, 30, 60};
    choice_row(widgets, 0, "Turns", "turns", {"One by one", "All at once"}, setup_.turns);
    row(widgets, 1, "Turn clock");
    if (const auto chosen = widgets.choice("clock", {"None", "10 s", "20 s", "30 s", "60 s"},
                                           std::ranges::find(clocks, setup_.clock) - clocks.begin(), control_width))
        setup_.clock = clocks.at(*chosen);
    choice_row(widgets, 0, "Wind", "wind", {"None", "Constant", "Changing"}, setup_.wind);
    choice_row(widgets, 1, "Walls", "walls", {"Open", "Bounce", "Wrap"}, setup_.walls);
    choice_row(widgets, 0, "Weapons", "shop", {"Regular only", "The shop"}, setup_.shop);
    row(widgets, 1, "Gravity");
    const bool is_earthly = setup_.gravity == artillery::MatchSetup().gravity;
    ImGui::SetNextItemWidth(widgets.pixels(control_width - 66));
    ImGui::SliderFloat("##gravity", &setup_.gravity, 1, 30, "%.2f m/s²", ImGuiSliderFlags_AlwaysClamp);
    ImGui::SameLine(0, widgets.pixels(4));
    ImGui::BeginDisabled(is_earthly);
    if (ImGui::Button("Earth", {widgets.pixels(62), 0})) setup_.gravity = artillery::MatchSetup().gravity;
    ImGui::EndDisabled();
    row(widgets, 0, "Players");
    if (const auto chosen =
            widgets.choice("players", {"2", "3", "4", "5", "6", "7", "8"}, setup_.players.size() - 2, control_width))
        resize_table(setup_, *chosen + 2);
    row(widgets, 1, "Rounds");
    ImGui::SliderInt("##rounds", &setup_.rounds, 1, 15, "%d", ImGuiSliderFlags_AlwaysClamp);
    mark_item("Rounds");
}

void SetupMenu::draw_character_list(const Widgets& widgets, artillery::PlayerSetup& player) const {
    constexpr glm::vec2 entry_size{330, 34};
    const auto chosen = artillery::find_entry(characters_, player.character);
    ImGui::BeginDisabled(!player.skill);
    if (begin_list(widgets, "Character",
                   !player.skill ? ""
                   : chosen      ? characters_[*chosen].title
                                 : "Any character",
                   146)) {
        if (list_entry(widgets, "Any character", "Drawn by lot for each match.", !chosen, entry_size))
            player.character.clear();
        for (std::size_t index = 0; index < characters_.size(); ++index) {
            if (list_entry(widgets, characters_[index].title, characters_[index].about, chosen == index, entry_size))
                player.character = characters_[index].name;
        }
        ImGui::EndCombo();
    }
    ImGui::EndDisabled();
}

void SetupMenu::draw_tank_list(const Widgets& widgets, artillery::PlayerSetup& player) {
    constexpr glm::vec2 entry_size{470, 56};
    constexpr float picture_width = 122;
    if (tanks_.empty()) return;
    const bool is_own_choice = player.skill && player.tank == artillery::own_choice;
    auto chosen = std::ranges::find_if(tanks_, [&](const TankOffer& tank) {
        return tank.own_model == player.model &&
               (!player.model.empty() || artillery::is_same_name(tank.kind.name, player.tank));
    });
    if (chosen == tanks_.end()) chosen = tanks_.begin();
    if (!begin_list(widgets, "Tank", is_own_choice ? "Its own tank" : chosen->title, 146)) return;
    if (player.skill &&
        list_entry(widgets, "Its own tank", "The one that its character prefers.", is_own_choice, {entry_size.x, 34})) {
        player.tank = artillery::own_choice;
        player.model.clear();
    }
    for (TankOffer& tank : tanks_) {
        ImGui::PushID(&tank);
        if (list_entry(widgets, tank.title, tank.about + "\n" + tank_figures(tank.kind),
                       !is_own_choice && &tank == &*chosen, entry_size, picture_width + 14)) {
            player.tank = tank.kind.name;
            player.model = tank.own_model;
        }
        ImGui::PopID();
        const ImVec2 corner(ImGui::GetItemRectMin().x + widgets.pixels(4),
                            ImGui::GetItemRectMin().y + widgets.pixels(2));
        show_picture(tank, corner, {corner.x + widgets.pixels(picture_width), corner.y + widgets.pixels(57)});
    }
    widgets.wrapped(theme::text_dim, "Your own models are listed too. Point here to see their folder.");
    if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", user_tanks_folder().string().c_str());
    ImGui::EndCombo();
}

void SetupMenu::draw_player(const Widgets& widgets, int seat) {
    artillery::PlayerSetup& player = setup_.players[seat];
    const std::string usual_name = artillery::default_player(seat).name;
    ImGui::PushID(seat);
    ImGui::ColorEdit3("##color", &player.color.x, ImGuiColorEditFlags_NoInputs);
    player.color = glm::clamp(player.color, 0.0f, 1.0f);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(widgets.pixels(214) - ImGui::GetCursorPosX());
    std::array<char, longest_name + 1> name{};
    if (!player.skill || player.name != usual_name) player.name.copy(name.data(), longest_name);
    if (ImGui::InputTextWithHint("##name", player.skill ? "Its own name" : "", name.data(), name.size()))
        player.name = name.data();
    mark_item("Player name");
    if (player.name.empty() && !ImGui::IsItemActive()) player.name = usual_name;
    ImGui::SameLine(widgets.pixels(220));
    if (const auto chosen =
            widgets.choice("skill", {"Human", "Novice", "Veteran", "Ace"}, player.skill.value_or(-1) + 1, 332))
        player.skill = *chosen == 0 ? std::nullopt : std::optional(static_cast<int>(*chosen) - 1);
    draw_character_list(widgets, player);
    draw_tank_list(widgets, player);
    ImGui::SameLine(0, widgets.pixels(6));
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::Combo("##team", &player.team, "No team\0Team 1\0Team 2\0Team 3\0Team 4\0");
    ImGui::PopID();
}

void SetupMenu::remember() const {
    remember_setup(remembered_setup_file(), setup_);
}

SessionConfig SetupMenu::config(std::uint64_t seed) const {
    artillery::MatchSetup setup = setup_;
    setup.shuffled = true;
    return artillery_match(setup, seed);
}

SetupScreen::Choice SetupMenu::draw(Game& game, const std::string& notice) {
    const Widgets widgets(game);
    widgets.dim(0.4f);
    widgets.begin_panel("Artillery", 1000, 700);
    // Enter in a name's box, or in a list, is not meant for Start.
    const bool editing = ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    widgets.text(widgets.fonts().heading, theme::text, "Artillery");
    if (!setup_.level.empty()) {
        ImGui::SameLine(widgets.pixels(770));
        widgets.destruction_switch();
    }
    draw_maps(widgets);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {widgets.pixels(8), widgets.pixels(6)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {widgets.pixels(8), widgets.pixels(4)});
    draw_rules(widgets);
    widgets.gap(4);
    for (int seat = 0; seat < std::ssize(setup_.players); ++seat) draw_player(widgets, seat);
    if (std::ssize(setup_.players) < artillery::most_players && ImGui::Button("Add a player", {widgets.pixels(188), 0}))
        resize_table(setup_, setup_.players.size() + 1);
    ImGui::PopStyleVar(2);

    const bool playable = has_opponents(setup_);
    Choice choice = Choice::none;
    ImGui::SetCursorPosY(widgets.pixels(634));
    if (widgets.button("Start", true, 188) && playable && (!editing || ImGui::IsItemHovered())) choice = Choice::start;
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
