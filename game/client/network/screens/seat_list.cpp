#include "game/client/network/screens/seat_list.hpp"

#include <fmt/core.h>

#include "game/client/hud/hud.hpp"
#include "game/client/network/hosted_game.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore::client {
namespace {

using Kind = net::Request::Kind;

std::pair<ImU32, std::string> status_of(const net::Person& person, bool is_in_play) {
    if (person.is_away) return {theme::warning, "Away; a bot plays"};
    if (!person.has_level()) return {theme::warning, fmt::format("Getting the map, {}%", person.level_percent)};
    if (person.id == net::host_person) return {theme::text_dim, "Host"};
    if (is_in_play) return {theme::text_dim, fmt::format("{} ms", person.round_trip)};
    return {person.is_ready ? theme::good : theme::text_dim, person.is_ready ? "Ready" : "Not ready"};
}

/// `whose` tells it from the other rows' buttons.
bool row_button(const char* label, const std::string& whose) {
    const bool is_clicked = ImGui::Button(label, {-FLT_MIN, 0});
    mark_item(fmt::format("{} {}", label, whose));
    return is_clicked;
}

void offer_removal(NetworkGame& network, const net::Person& person) {
    auto* const hosted = dynamic_cast<HostedGame*>(&network);
    if (hosted && person.id != network.self() && row_button("Remove", person.name)) hosted->remove(person.id);
}

void draw_team(const Widgets& widgets, NetworkGame& network, const net::Roster& roster, std::size_t index) {
    const net::Seat& seat = roster.table.seats[index];
    if (!roster.table.has_teams) return;
    const std::string label = seat.team == 0 ? "No team" : fmt::format("Team {}", seat.team);
    if (roster.is_in_play || (!network.is_host() && seat.person != network.self())) {
        ImGui::AlignTextToFramePadding();
        return widgets.text(widgets.fonts().body, theme::text, label);
    }
    if (ImGui::Button((label + "###team").c_str(), {-FLT_MIN, 0}))
        network.request({Kind::team, index, (seat.team + 1) % (most_teams + 1)});
    mark_item(fmt::format("Team of seat {}", index + 1));
}

bool may_sit(const net::Roster& roster, net::PersonId self) {
    return roster.table.shares_keyboard || !roster.is_in_play || roster.seats_of(self).none();
}

void draw_seat(const Widgets& widgets, NetworkGame& network, const net::Roster& roster, std::size_t index) {
    const net::Seat& seat = roster.table.seats[index];
    const net::Person* const person = roster.find(seat.person);
    const std::string name = roster.name_of(index);
    const bool is_own = person && person->id == network.self();
    ImGui::PushID(static_cast<int>(index));
    widgets.cell(widgets.fonts().bold, IM_COL32(seat.color[0], seat.color[1], seat.color[2], person ? 255 : 150),
                 is_own ? name + " (you)" : name);
    mark_item("Seat of " + name);
    ImGui::TableNextColumn();
    draw_team(widgets, network, roster, index);
    const auto [color, status] =
        !person ? std::pair<ImU32, std::string>(theme::text_dim, seat.is_computer ? "Computer" : "Open; a bot plays")
        : name != person->name ? std::pair(theme::text_dim, "Shares a keyboard")
                               : status_of(*person, roster.is_in_play);
    widgets.cell(widgets.fonts().body, color, status);
    mark_item(fmt::format("{}: {}", name, status));
    ImGui::TableNextColumn();
    const std::string number = std::to_string(index + 1);
    if (is_own) {
        if (row_button("Leave seat", number)) network.request({Kind::stand, index});
    } else if (person) {
        offer_removal(network, *person);
    } else if (network.is_host() && !roster.is_in_play && index >= roster.given_seats) {
        if (row_button("Remove", name)) network.request({Kind::stand, index});
    } else if (seat.is_open() && may_sit(roster, network.self())) {
        const bool is_extra = roster.table.shares_keyboard && roster.seats_of(network.self()).any();
        if (row_button(is_extra ? "Also play" : "Sit here", number)) network.request({Kind::sit, index});
    }
    ImGui::PopID();
}

}  // namespace

void draw_seat_list(const Widgets& widgets, NetworkGame& network) {
    // A copy, since a click may change it.
    const net::Roster roster = network.roster();
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {widgets.pixels(8), widgets.pixels(5)});
    if (ImGui::BeginTable("Seats", 4, ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX)) {
        ImGui::TableSetupColumn("");
        for (const float width : {roster.table.has_teams ? 76.0f : 1.0f, 148.0f, 92.0f})
            ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, widgets.pixels(width));
        for (std::size_t seat = 0; seat < roster.table.seats.size(); ++seat) draw_seat(widgets, network, roster, seat);
        for (const net::Person& person : roster.people) {
            if (roster.seats_of(person.id).any()) continue;
            ImGui::PushID(-static_cast<int>(person.id));
            widgets.cell(widgets.fonts().body, theme::text,
                         person.id == network.self() ? person.name + " (you)" : person.name);
            ImGui::TableNextColumn();
            widgets.cell(widgets.fonts().body, theme::text_dim,
                         person.has_level() ? "Watching" : status_of(person, false).second);
            ImGui::TableNextColumn();
            offer_removal(network, person);
            ImGui::PopID();
        }
        ImGui::EndTable();
    }
    const std::size_t seats = roster.table.seats.size();
    if (roster.table.grows && seats < most_seats) {
        if (network.is_host()) {
            if (ImGui::Button("Add a bot")) network.request({Kind::add_bot});
            mark_item("Add a bot");
            ImGui::SameLine();
        }
        if (roster.seats_of(network.self()).none() && ImGui::Button("Take a seat")) network.request({Kind::sit, seats});
        ImGui::NewLine();
    }
    ImGui::PopStyleVar();
}

}  // namespace scorchcore::client
