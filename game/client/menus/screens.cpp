#include "game/client/menus/screens.hpp"

#include <fmt/core.h>

#include "game/client/menus/widgets.hpp"

namespace scorchcore::client {
namespace {

using Entries = std::vector<std::pair<const char*, MenuChoice>>;

MenuChoice choose(const Widgets& widgets, const Entries& entries, float width = 0) {
    MenuChoice chosen = MenuChoice::none;
    for (const auto& entry : entries) {
        if (widgets.button(entry.first, &entry == &entries.front(), width)) chosen = entry.second;
    }
    return chosen;
}

void figure_row(const Widgets& widgets, const std::string& label, const std::string& value, ImU32 color) {
    widgets.text(widgets.fonts().body, theme::text_dim, label);
    ImGui::PushFont(widgets.fonts().bold);
    ImGui::SameLine(ImGui::GetContentRegionMax().x - ImGui::CalcTextSize(value.c_str()).x);
    ImGui::PopFont();
    widgets.text(widgets.fonts().bold, color, value);
}

Entries::value_type another_match(Game& game) {
    if (game.session()->match().mode == "artillery") return {"Set up a match", MenuChoice::artillery};
    return {"Choose a map", MenuChoice::maps};
}

/// It keeps to the lower part of the screen, under the winner's tank.
MenuChoice standings_screen(Game& game, const Summary& summary, bool in_editor) {
    const Widgets widgets(game);
    widgets.begin_panel("Standings", 520, 0, {0.97f, 0.9f});
    widgets.text(widgets.fonts().heading, theme::text, summary.title);
    widgets.gap(4);
    widgets.standings(summary.standings);
    widgets.gap(8);
    const Entries::value_type leave =
        in_editor ? Entries::value_type("Back to the editor", MenuChoice::quit) : another_match(game);
    const MenuChoice chosen = choose(widgets, {{"Rematch", MenuChoice::restart}, leave});
    ImGui::End();
    return chosen;
}

void draw_logo(const Widgets& widgets) {
    widgets.text(widgets.fonts().title, theme::text, "SCORCH");
    ImGui::SameLine(0, 0);
    widgets.text(widgets.fonts().title, theme::accent, "CORE");
}

}  // namespace

MenuChoice title_screen(Game& game, const std::string& notice, bool has_saved_match) {
    const Widgets widgets(game);
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const ImU32 shade = theme::with_alpha(theme::backdrop, 0.93f);
    const ImU32 clear = theme::with_alpha(theme::backdrop, 0);
    ImGui::GetBackgroundDrawList()->AddRectFilledMultiColor({0, 0}, {widgets.pixels(900), screen.y}, shade, clear,
                                                            clear, shade);

    ImGui::SetNextWindowPos({widgets.pixels(70), screen.y / 2 - widgets.pixels(190)});
    ImGui::SetNextWindowSize({widgets.pixels(500), widgets.pixels(520)});
    ImGui::Begin("Title", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground);
    draw_logo(widgets);
    widgets.text(widgets.fonts().bold, theme::text,
                 "Storm a city in a mech whose engine is its health,\nor take turns to shell a landscape flat.");
    widgets.gap(40);
    Entries entries{{"Mech", MenuChoice::maps}, {"Artillery", MenuChoice::artillery}};
    if (has_saved_match) entries.emplace_back("Continue the match", MenuChoice::carry_on);
    entries.insert(entries.end(), {{"Settings", MenuChoice::settings}, {"Quit", MenuChoice::quit}});
    const MenuChoice chosen = choose(widgets, entries, 280);
    widgets.gap(16);
    widgets.wrapped(theme::warning, notice);
    ImGui::End();
    return chosen;
}

MenuChoice pause_screen(Game& game, bool in_editor) {
    const Widgets widgets(game);
    widgets.dim(0.5f);
    widgets.begin_panel("Paused", 340);
    widgets.text(widgets.fonts().heading, theme::text, "Paused");
    widgets.wrapped(theme::text_dim, game.session()->match().level.name);
    widgets.gap(8);
    Entries entries{
        {"Resume", MenuChoice::resume}, {"Restart", MenuChoice::restart}, {"Settings", MenuChoice::settings}};
    if (!in_editor) entries.insert(entries.end(), {another_match(game), {"Title menu", MenuChoice::title}});
    entries.emplace_back(in_editor ? "Back to the editor" : "Quit", MenuChoice::quit);
    const MenuChoice chosen = choose(widgets, entries);
    ImGui::End();
    return chosen;
}

MenuChoice leaving_screen(Game& game, MenuChoice leaving) {
    const Widgets widgets(game);
    const bool restarts = leaving == MenuChoice::restart;
    widgets.dim(0.5f);
    widgets.begin_panel("Leaving", 400);
    widgets.text(widgets.fonts().heading, theme::text, restarts ? "Start again?" : "Leave the match?");
    widgets.wrapped(theme::text_dim,
                    restarts ? "This match will be lost."
                             : "The title menu can continue it from the start of this turn, until you begin another.");
    widgets.gap(8);
    const MenuChoice chosen =
        choose(widgets, {{"Stay", MenuChoice::resume}, {restarts ? "Start again" : "Leave", leaving}});
    ImGui::End();
    return chosen;
}

MenuChoice end_screen(Game& game, const Ending& ending, bool in_editor) {
    if (!ending.summary.standings.rows.empty()) return standings_screen(game, ending.summary, in_editor);
    const Widgets widgets(game);
    widgets.dim(0.4f);
    widgets.begin_panel("Ending", 420);
    widgets.text(widgets.fonts().heading, ending.won ? theme::good : theme::danger, ending.summary.title);
    const std::string& name = game.session()->match().level.name;
    widgets.wrapped(theme::text_dim,
                    fmt::format("{}{}{}", name, name.empty() ? "" : ", on ", game.settings().difficulty));
    widgets.gap(8);
    for (const auto& [label, value] : ending.summary.figures) figure_row(widgets, label, value, theme::text);

    const auto& record = ending.summary.record;
    const bool is_new = record && (!ending.best_before || record->seconds < ending.best_before->seconds);
    if (const auto& best = is_new ? record : ending.best_before; !in_editor) {
        ImGui::Separator();
        figure_row(widgets, is_new ? "New best result" : "Best result",
                   best ? fmt::format("{}  at {:.0f}%", time_text(best->seconds), best->accuracy * 100) : "none yet",
                   is_new ? theme::accent : theme::text);
    }
    widgets.gap(12);
    Entries entries{
        {ending.won ? "Play again" : "Try again", MenuChoice::restart},
        {in_editor ? "Back to the editor" : "Choose a map", in_editor ? MenuChoice::quit : MenuChoice::maps}};
    if (ending.won && ending.has_next_map) entries.insert(entries.begin(), {"Next map", MenuChoice::next_map});
    const MenuChoice chosen = choose(widgets, entries);
    ImGui::End();
    return chosen;
}

void loading_screen(Game& game, const std::string& name, float share, const std::string& doing) {
    const Widgets widgets(game);
    widgets.dim(1);
    widgets.begin_panel("Loading", 520, 132);
    widgets.text(widgets.fonts().heading, theme::text, name.empty() ? "Loading" : name);
    widgets.gap(4);
    ImGui::ProgressBar(share, {-FLT_MIN, widgets.pixels(12)}, "");
    widgets.text(widgets.fonts().body, theme::text_dim, doing);
    ImGui::End();
}

void corner_note(Game& game, const std::string& text, ImU32 color) {
    const Widgets widgets(game);
    ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x - widgets.pixels(18), widgets.pixels(18)}, ImGuiCond_Always,
                            {1, 0});
    ImGui::SetNextWindowBgAlpha(0.7f);
    ImGui::Begin("Note", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_AlwaysAutoResize |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PushTextWrapPos(widgets.pixels(440));
    widgets.text(widgets.fonts().body, color, text);
    ImGui::PopTextWrapPos();
    ImGui::End();
}

}  // namespace scorchcore::client
