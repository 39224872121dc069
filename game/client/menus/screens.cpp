#include "game/client/menus/screens.hpp"

#include <fmt/core.h>

#include "game/client/menus/medal_widgets.hpp"
#include "game/engine/imgui_releases.hpp"
#include "game/engine/landmarks.hpp"
#include "platform/browser.hpp"

namespace scorchcore::client {
namespace {

using Entries = std::vector<std::pair<const char*, MenuChoice>>;

MenuChoice choose(const Widgets& widgets, const Entries& entries, bool in_a_row = false) {
    const auto count = static_cast<float>(entries.size());
    const float gaps = ImGui::GetStyle().ItemSpacing.x * (count - 1);
    const float width = in_a_row ? (ImGui::GetContentRegionAvail().x - gaps) / count / widgets.pixels(1) : 0;
    MenuChoice chosen = MenuChoice::none;
    for (const auto& entry : entries) {
        const bool is_first = &entry == &entries.front();
        if (in_a_row && !is_first) ImGui::SameLine();
        if (widgets.button(entry.first, is_first, width)) chosen = entry.second;
    }
    return chosen;
}

void figure_row(const Widgets& widgets, const std::string& label, const std::string& value, ImU32 color) {
    widgets.text(widgets.fonts().body, theme::text_dim, label);
    ImGui::PushFont(widgets.fonts().bold);
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x -
                         ImGui::CalcTextSize(value.c_str()).x);
    ImGui::PopFont();
    widgets.text(widgets.fonts().bold, color, value);
    mark_item(label);
}

Entries::value_type another_match(Game& game) {
    return {game.session()->kind().about.has_setup_screen ? "Set up a match" : "Choose a map", MenuChoice::new_game};
}

Entries ways_on(Game& game, const Ending& ending, bool in_editor) {
    const Role role = game.session()->role();
    Entries entries{{game.session()->kind().about.has_setup_screen ? "Rematch" : "Play again", MenuChoice::restart},
                    role == Role::host ? Entries::value_type("Back to the lobby", MenuChoice::lobby)
                    : in_editor        ? Entries::value_type("Back to the editor", MenuChoice::quit)
                                       : another_match(game)};
    if (role == Role::host && ending.won && ending.has_next_map)
        entries.insert(entries.begin(), {"Next map", MenuChoice::next_map});
    if (ending.has_checkpoint) entries.insert(entries.begin(), {"Last checkpoint", MenuChoice::checkpoint});
    return entries;
}

/// It keeps to the lower part of the screen, under the winner's tank.
MenuChoice standings_screen(Game& game, const Ending& ending, bool in_editor) {
    const Widgets widgets(game);
    const Summary& summary = ending.summary;
    const bool is_guest = game.session()->role() == Role::guest;
    widgets.begin_panel("Standings", 520, 0, {0.97f, 0.9f});
    widgets.text(widgets.fonts().heading, theme::text, summary.title);
    mark_item(summary.title);
    if (!summary.remark.empty()) widgets.wrapped(theme::warning, summary.remark);
    widgets.gap(4);
    widgets.standings(summary.standings);
    for (const auto& [label, value] : summary.figures) figure_row(widgets, label, value, theme::text);
    widgets.gap(8);
    if (is_guest) widgets.wrapped(theme::text_dim, "The host chooses what comes next.");
    const MenuChoice chosen = is_guest ? (widgets.button("Leave") ? MenuChoice::title : MenuChoice::none)
                                       : choose(widgets, ways_on(game, ending, in_editor));
    ImGui::End();
    return chosen;
}

void list_goals(const Widgets& widgets, const std::vector<Summary::Goal>& goals) {
    constexpr std::size_t most_rows = 6;
    if (goals.empty()) return;
    const bool scrolls = goals.size() > most_rows;
    if (scrolls)
        gui::begin_child("Goals", {0, ImGui::GetTextLineHeightWithSpacing() * (most_rows + 0.5f)},
                         {.shares_focus = true});
    for (const Summary::Goal& goal : goals) {
        const float left = ImGui::GetCursorPosX();
        const bool is_open = goal.outcome == Outcome::playing;
        const bool is_done = goal.outcome == Outcome::won;
        widgets.text(widgets.fonts().body,
                     is_open   ? theme::text_dim
                     : is_done ? theme::good
                               : theme::danger,
                     is_open   ? "\uf10c"
                     : is_done ? "\uf00c"
                               : "\uf00d");
        ImGui::SameLine(0, 0);
        ImGui::SetCursorPosX(left + widgets.pixels(26));
        widgets.wrapped(theme::text, goal.text + (goal.is_optional ? " (optional)" : ""));
    }
    if (scrolls) ImGui::EndChild();
    ImGui::Separator();
}

void best_result_row(const Widgets& widgets, const Ending& ending) {
    ImGui::Separator();
    if (const auto score = ending.summary.score) {
        const bool is_new = *score > ending.best_score_before;
        return figure_row(widgets, is_new ? "New best score" : "Best score",
                          std::to_string(std::max(*score, ending.best_score_before)),
                          is_new ? theme::accent : theme::text);
    }
    const auto& record = ending.summary.record;
    const bool is_new = record && (!ending.best_before || record->seconds < ending.best_before->seconds);
    const auto& best = is_new ? record : ending.best_before;
    figure_row(widgets, is_new ? "New best result" : "Best result",
               best ? fmt::format("{}  at {:.0f}%", time_text(best->seconds), best->accuracy * 100) : "none yet",
               is_new ? theme::accent : theme::text);
}

/// Text of any length, which scrolls if it would be higher than `height`.
void story_text(const Widgets& widgets, const std::string& text, float height) {
    const bool scrolls =
        ImGui::CalcTextSize(text.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x).y > widgets.pixels(height);
    if (scrolls) gui::begin_child("Text", {0, widgets.pixels(height)}, {.shares_focus = true});
    widgets.wrapped(theme::text, text);
    if (scrolls) ImGui::EndChild();
}

void award(const Widgets& widgets, const Ending& ending, bool in_editor) {
    const bool counts = ending.medal != Medal::none;
    medal_item(widgets, ending.medal, 70);
    ImGui::SameLine(0, widgets.pixels(16));
    ImGui::BeginGroup();
    widgets.gap(6);
    const std::string label = medal_label(ending.medal) + (counts ? " medal" : "");
    widgets.text(widgets.fonts().heading, medal_color(ending.medal), label);
    mark_item(label);
    const std::string remark = !counts     ? "The console or the bot had a hand in it."
                               : in_editor ? "It is not kept from the editor."
                               : ending.medal > ending.medal_before
                                   ? "Your best here so far."
                                   : "Your best here: " + medal_label(ending.medal_before);
    widgets.wrapped(theme::text_dim, remark);
    ImGui::EndGroup();
    widgets.gap(4);
    list_feats(widgets, ending.summary.feats, true);
}

void results(const Widgets& widgets, const Ending& ending, bool in_editor) {
    list_goals(widgets, ending.summary.goals);
    for (const auto& [label, value] : ending.summary.figures) figure_row(widgets, label, value, theme::text);
    if (!in_editor) best_result_row(widgets, ending);
}

void draw_logo(const Widgets& widgets) {
    widgets.text(widgets.fonts().title, theme::text, "SCORCH");
    ImGui::SameLine(0, 0);
    widgets.text(widgets.fonts().title, theme::accent, "CORE");
}

}  // namespace

ModeEntry title_screen(Game& game, const std::string& notice, std::vector<ModeEntry> entries) {
    const Widgets widgets(game);
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const ImU32 shade = theme::with_alpha(theme::backdrop, 0.93f);
    const ImU32 clear = theme::with_alpha(theme::backdrop, 0);
    ImGui::GetBackgroundDrawList()->AddRectFilledMultiColor({0, 0}, {widgets.pixels(720), screen.y}, shade, clear,
                                                            clear, shade);

    entries.insert(entries.end(), {{"Play your town", MenuChoice::town},
                                   {"Host", MenuChoice::host},
                                   {"Join", MenuChoice::join},
                                   {"Editor", MenuChoice::editor},
                                   {"Replays", MenuChoice::replays},
                                   {"Settings", MenuChoice::settings},
                                   {"Quit", MenuChoice::quit}});
    // A page has no importer, no editor and no sockets, and is left by closing it.
    std::erase_if(entries, [](const ModeEntry& entry) {
        constexpr std::array absent{MenuChoice::town, MenuChoice::editor, MenuChoice::host, MenuChoice::join,
                                    MenuChoice::quit};
        return os::in_browser && std::ranges::count(absent, entry.choice) > 0;
    });
    const float top =
        screen.y / 2 - widgets.pixels(110 + 26 * static_cast<float>(entries.size() - (os::in_browser ? 0 : 2)));
    ImGui::SetNextWindowPos({widgets.pixels(70), top});
    ImGui::SetNextWindowSize({widgets.pixels(500), screen.y - top});
    ImGui::Begin("Title", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground);
    draw_logo(widgets);
    widgets.text(widgets.fonts().bold, theme::text,
                 "Storm a city in a mech whose engine is its health,\nor take turns to shell a landscape flat.");
    widgets.gap(24);
    ModeEntry chosen;
    for (const ModeEntry& entry : entries) {
        const bool is_second =
            entry.choice == MenuChoice::join || (entry.choice == MenuChoice::replays && !os::in_browser);
        const bool is_half = is_second || entry.choice == MenuChoice::host || entry.choice == MenuChoice::editor;
        if (is_second) ImGui::SameLine(0, widgets.pixels(6));
        if (widgets.button(entry.label.c_str(), &entry == &entries.front(), is_half ? 137 : 280)) chosen = entry;
    }

    widgets.gap(4);
    widgets.wrapped(theme::warning, notice);
    ImGui::End();
    return chosen;
}

MenuChoice briefing_screen(Game& game) {
    const Widgets widgets(game);
    const Mode& mode = game.session()->mode();
    const std::string& name = game.session()->config().level.name;
    widgets.dim(0.45f);
    widgets.begin_panel("Briefing", 600);
    widgets.text(widgets.fonts().bold, theme::accent, "BRIEFING");
    if (!name.empty()) widgets.text(widgets.fonts().heading, theme::text, name);
    widgets.gap(4);
    story_text(widgets, mode.briefing(), 230);
    widgets.gap(8);
    const Summary summary = mode.summary();
    list_goals(widgets, summary.goals);
    list_feats(widgets, summary.feats, false);
    widgets.gap(6);
    const MenuChoice chosen = choose(widgets, {{"Begin", MenuChoice::resume}});
    ImGui::End();
    return chosen;
}

MenuChoice pause_screen(Game& game, bool in_editor) {
    const Widgets widgets(game);
    widgets.dim(0.5f);
    widgets.begin_panel("Paused", 340);
    widgets.text(widgets.fonts().heading, theme::text, "Paused");
    widgets.wrapped(theme::text_dim, game.session()->config().level.name);
    widgets.gap(8);
    Entries entries{{"Resume", MenuChoice::resume},
                    {"Restart", MenuChoice::restart},
                    {"Settings", MenuChoice::settings},
                    {"Photo mode", MenuChoice::photo}};
    if (!game.session()->mode().checkpoint().is_null())
        entries.insert(entries.begin() + 1, {"Last checkpoint", MenuChoice::checkpoint});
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
    if (!ending.summary.standings.rows.empty()) return standings_screen(game, ending, in_editor);
    const Widgets widgets(game);
    widgets.dim(0.4f);
    const bool is_awarded = ending.won && !ending.summary.feats.empty();
    widgets.begin_panel("Ending", is_awarded ? 820 : 420);
    widgets.text(widgets.fonts().heading, ending.won ? theme::good : theme::danger, ending.summary.title);
    const std::string& name = game.session()->config().level.name;
    widgets.wrapped(theme::text_dim,
                    fmt::format("{}{}{}", name, name.empty() ? "" : ", on ", game.settings().difficulty));
    if (!ending.summary.remark.empty()) widgets.wrapped(theme::warning, ending.summary.remark);
    if (!ending.summary.story.empty()) story_text(widgets, ending.summary.story, 130);
    widgets.gap(8);
    if (!is_awarded) {
        results(widgets, ending, in_editor);
    } else if (ImGui::BeginTable("Halves", 3)) {
        ImGui::TableSetupColumn("");
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, widgets.pixels(16));
        ImGui::TableNextColumn();
        results(widgets, ending, in_editor);
        ImGui::TableSetColumnIndex(2);
        award(widgets, ending, in_editor);
        ImGui::EndTable();
    }
    widgets.gap(12);
    Entries entries{{ending.won ? "Play again" : "Try again", MenuChoice::restart},
                    in_editor ? Entries::value_type("Back to the editor", MenuChoice::quit) : another_match(game)};
    if (ending.won && ending.has_next_map) entries.insert(entries.begin(), {"Next map", MenuChoice::next_map});
    if (ending.has_checkpoint) entries.insert(entries.begin(), {"Last checkpoint", MenuChoice::checkpoint});
    if (ending.has_epilogue) entries.insert(entries.begin(), {"The ending", MenuChoice::epilogue});
    const MenuChoice chosen = choose(widgets, entries, is_awarded);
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
