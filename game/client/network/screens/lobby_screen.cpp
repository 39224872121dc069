#include "game/client/network/screens/lobby_screen.hpp"

#include <fmt/core.h>

#include "game/client/network/hosted_game.hpp"
#include "game/client/network/joined_game.hpp"
#include "game/client/network/screens/seat_list.hpp"
#include "game/engine/imgui_releases.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore::client {
namespace {

/// Leaves the window open, at the row of buttons.
void begin_room(const Widgets& widgets, NetworkGame& network, ChatBox& chat, const std::string& remark) {
    constexpr float above_buttons = -56;
    const net::Offer& offer = network.offer();
    widgets.dim(0.45f);
    widgets.begin_panel("Lobby", 1000, 600);
    widgets.text(widgets.fonts().heading, theme::text, offer.title);
    widgets.text(widgets.fonts().bold, theme::accent, offer.rules);
    if (!remark.empty()) {
        ImGui::SameLine(0, widgets.pixels(16));
        widgets.text(widgets.fonts().body, theme::text_dim, remark);
    }
    widgets.gap(6);
    gui::begin_child("Table", {widgets.pixels(570), widgets.pixels(above_buttons)}, {.shares_focus = true});
    draw_seat_list(widgets, network);
    widgets.gap(6);
    widgets.wrapped(theme::text_dim, offer.briefing);
    ImGui::EndChild();
    ImGui::SameLine(0, widgets.pixels(20));
    gui::begin_child("Talk", {0, widgets.pixels(above_buttons)}, {.shares_focus = true});
    chat.draw_in_menu(widgets, network);
    ImGui::EndChild();
    widgets.gap(4);
}

/// Enter in the chat is not meant for it.
bool main_button(const Widgets& widgets, const char* label, float width, bool was_typing) {
    return widgets.button(label, true, width) && !(was_typing && gui::key_pressed(ImGuiKey_Enter));
}

std::string way_in(const HostedGame& hosted) {
    static const std::string own = net::own_address();
    const net::Address& address = hosted.options().address;
    return fmt::format("Friends join at {}{}",
                       net::Address{address.host.empty() ? own : address.host, address.port}.text(),
                       hosted.options().password.empty() ? "" : ", with your password");
}

std::string draw_host_buttons(const Widgets& widgets, HostedGame& hosted, bool was_typing) {
    const net::Roster& roster = hosted.roster();
    const auto late = std::ranges::count_if(roster.people, [&](const net::Person& person) {
        return person.id != hosted.self() && roster.seats_of(person.id).any() &&
               !(person.is_ready && person.has_level());
    });
    const bool can_start = !roster.table.seats.empty() && roster.has_opponents();
    if (main_button(widgets, late > 0 ? "Start anyway" : "Start", 190, was_typing) && can_start) hosted.start_now();
    if (!can_start) return roster.table.seats.empty() ? "Nobody has a seat." : "Everyone is on one team.";
    if (hosted.options().people > 0) return fmt::format("Play starts when {} people are in.", hosted.options().people);
    return late > 0 ? fmt::format("{} {} not ready.", late, late == 1 ? "player is" : "players are") : "";
}

std::string draw_guest_buttons(const Widgets& widgets, JoinedGame& joined, bool was_typing) {
    if (const std::optional<double> share = joined.level_share()) {
        const std::string label =
            fmt::format("Getting the map: {:.0f}% of {} kB", *share * 100, joined.offer().pack_size / 1000 + 1);
        ImGui::ProgressBar(static_cast<float>(*share), {widgets.pixels(380), widgets.pixels(44)}, label.c_str());
        mark_item("Getting the map");
        return "";
    }
    const net::Person* const self = joined.roster().find(joined.self());
    const bool is_ready = self && self->is_ready;
    if (main_button(widgets, is_ready ? "Not ready" : "Ready", 190, was_typing))
        joined.request({net::Request::Kind::ready, 0, is_ready ? 0 : 1});
    if (const std::string hold_up = joined.hold_up(); !hold_up.empty()) return hold_up + "…";
    return is_ready ? "The host starts the game." : "";
}

MenuChoice connecting_screen(const Widgets& widgets, const std::string& hold_up) {
    widgets.dim(0.45f);
    widgets.begin_panel("Connecting", 520);
    widgets.wrapped(theme::text, (hold_up.empty() ? "Waiting for the host to choose a map" : hold_up) + "…");
    widgets.gap(8);
    const bool cancels = widgets.button("Cancel");
    ImGui::End();
    return cancels ? MenuChoice::title : MenuChoice::none;
}

}  // namespace

MenuChoice lobby_screen(Game& game, NetworkGame& network, ChatBox& chat, const std::string& notice, bool in_editor) {
    const Widgets widgets(game);
    if (network.offer().number == 0) return connecting_screen(widgets, network.hold_up());
    auto* const hosted = dynamic_cast<HostedGame*>(&network);
    const bool was_typing = ImGui::GetIO().WantTextInput;
    begin_room(widgets, network, chat, hosted ? way_in(*hosted) : "");
    const std::string status = hosted ? draw_host_buttons(widgets, *hosted, was_typing)
                                      : draw_guest_buttons(widgets, dynamic_cast<JoinedGame&>(network), was_typing);
    MenuChoice choice = MenuChoice::none;
    ImGui::SameLine();
    if (hosted && !in_editor) {
        if (widgets.button("Change the map", false, 210)) choice = MenuChoice::new_game;
        ImGui::SameLine();
    }
    if (widgets.button(hosted ? "Close the game" : "Leave", false, hosted ? 200 : 130)) choice = MenuChoice::title;
    ImGui::SameLine(0, widgets.pixels(16));
    widgets.wrapped(notice.empty() ? theme::text_dim : theme::danger, notice.empty() ? status : notice);
    ImGui::End();
    return choice;
}

MenuChoice network_menu(Game& game, NetworkGame& network, ChatBox& chat) {
    const Widgets widgets(game);
    const bool was_typing = ImGui::GetIO().WantTextInput;
    begin_room(widgets, network, chat, "Play goes on");
    MenuChoice choice = main_button(widgets, "Resume", 140, was_typing) ? MenuChoice::resume : MenuChoice::none;
    const auto offer = [&](const char* label, float width, MenuChoice meaning) {
        ImGui::SameLine();
        if (widgets.button(label, false, width)) choice = meaning;
    };
    offer("Settings", 140, MenuChoice::settings);
    if (network.is_host() && !game.session()->mode().checkpoint().is_null())
        offer("Last checkpoint", 200, MenuChoice::checkpoint);
    if (network.is_host()) offer("Back to the lobby", 220, MenuChoice::lobby);
    offer(network.is_host() ? "Close the game" : "Leave", network.is_host() ? 200 : 140, MenuChoice::title);
    ImGui::End();
    return choice;
}

MenuChoice parting_screen(Game& game, const std::string& reason, bool is_saved) {
    const Widgets widgets(game);
    widgets.dim(0.45f);
    widgets.begin_panel("Parting", 520);
    widgets.text(widgets.fonts().heading, theme::text, "The game is over");
    widgets.wrapped(theme::warning, sentence(reason));
    mark_item(sentence(reason));
    if (is_saved)
        widgets.wrapped(theme::text_dim,
                        "It has been saved. Anybody who was in it can go on from here under Host, and the others get "
                        "their seats back.");
    widgets.gap(8);
    const bool leaves = widgets.button("Title menu", true);
    ImGui::End();
    return leaves ? MenuChoice::title : MenuChoice::none;
}

}  // namespace scorchcore::client
