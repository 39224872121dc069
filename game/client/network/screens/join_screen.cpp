#include "game/client/network/screens/join_screen.hpp"

#include <fmt/core.h>

#include "game/client/network/screens/host_screen.hpp"
#include "game/engine/imgui_releases.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore::client {

JoinScreen::JoinScreen(const Settings& settings, const std::optional<JoinOptions>& last) : name_(settings.name) {
    if (last) {
        address_ = last->address.text();
        password_ = last->password;
    }
    try {
        list_.emplace();
    } catch (const Error& error) {
        problem_ = error.what();
    }
}

const GameList::Entry* JoinScreen::draw_list(const Widgets& widgets) {
    const GameList::Entry* clicked = nullptr;
    gui::begin_child("Games", {0, widgets.pixels(280)}, {.padded = true, .shares_focus = true});
    const std::span entries = list_ ? std::span(list_->update(NetworkGame::now())) : std::span<const GameList::Entry>();
    if (entries.empty()) widgets.wrapped(theme::text_dim, "Looking for games on your network…");
    for (const GameList::Entry& entry : entries) {
        const net::Announcement& game = entry.game;
        const std::string title = game.host.empty() ? game.title : fmt::format("{}, with {}", game.title, game.host);
        const std::string about =
            game.version != net::game_version()
                ? fmt::format("It has version {}, and you have {}", game.version, net::game_version())
                : fmt::format("{}  ·  {} {}{}", game.rules, game.people, game.is_in_play ? "playing" : "in the lobby",
                              game.has_password ? "  ·  password" : "");
        if (widgets.list_entry(entry.address.text(), title, about, entry.address.text())) clicked = &entry;
    }
    ImGui::EndChild();
    return clicked;
}

JoinScreen::Choice JoinScreen::draw(Game& game, const std::string& notice) {
    const Widgets widgets(game);
    Choice choice;
    widgets.dim(0.4f);
    widgets.begin_panel("Join", 760, 560);
    widgets.text(widgets.fonts().heading, theme::text, "Join a game");
    widgets.gap(4);
    widgets.text_field("Your name", name_, longest_name, "", 240);
    ImGui::SameLine(0, widgets.pixels(24));
    ImGui::Checkbox("Only watch", &only_watches_);
    mark_item("Only watch");
    widgets.gap(4);
    widgets.text(widgets.fonts().bold, theme::accent, "On your network");
    bool joins = false;
    if (const GameList::Entry* const entry = draw_list(widgets)) {
        address_ = entry->address.text();
        joins = !entry->game.has_password || !password_.empty();
        problem_ = joins ? "" : "That game needs a password.";
    }
    widgets.text(widgets.fonts().bold, theme::accent, "Anywhere else");
    joins |= widgets.text_field("Address", address_, 255, "Such as 203.0.113.7, or with :PORT", 290);
    ImGui::SameLine(0, widgets.pixels(24));
    joins |= widgets.text_field("Password", password_, net::longest_password, "If it has one");
    ImGui::SetCursorPosY(widgets.pixels(494));
    joins |= widgets.button("Join", true, 160);
    ImGui::SameLine();
    choice.back = widgets.button("Back", false, 120);
    ImGui::SameLine(0, widgets.pixels(16));
    widgets.wrapped(theme::danger, problem_.empty() ? notice : problem_);
    ImGui::End();
    if (!joins) return choice;
    try {
        choice.game = {net::parse_address(address_), player_name(name_), password_, only_watches_};
        if (name_ != game.settings().name) game.change_setting("name", player_name(name_));
        problem_.clear();
    } catch (const Error& error) {
        problem_ = sentence(error.what());
    }
    return choice;
}

}  // namespace scorchcore::client
