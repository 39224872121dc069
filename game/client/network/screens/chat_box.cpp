#include "game/client/network/screens/chat_box.hpp"

#include <imgui_internal.h>

#include "game/engine/imgui_releases.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore::client {
namespace {

void draw_said(const Widgets& widgets, const net::Chat& chat) {
    const std::string line = chat.speaker.empty() ? chat.text : chat.speaker + ": " + chat.text;
    widgets.wrapped(chat.speaker.empty() ? theme::cool : theme::text, line);
    mark_item(line);
}

}  // namespace

void ChatBox::set_open(bool is_open) {
    is_open_ = is_open;
    typed_.clear();
}

bool ChatBox::draw_line(const Widgets& widgets, NetworkGame& network) {
    if (!widgets.text_field("##Chat", typed_, net::longest_chat, "Say something")) return false;
    if (!typed_.empty()) network.say(std::exchange(typed_, ""));
    return true;
}

void ChatBox::draw_in_menu(const Widgets& widgets, NetworkGame& network) {
    gui::begin_child("Said", {0, -ImGui::GetFrameHeightWithSpacing()}, {.flags = ImGuiWindowFlags_NoNav});
    for (const NetworkGame::ChatLine& line : network.chat()) draw_said(widgets, line.chat);
    const double newest = network.chat().empty() ? 0 : network.chat().back().at;
    if (std::exchange(newest_shown_, newest) != newest || ImGui::IsWindowAppearing()) ImGui::SetScrollHereY(1);
    ImGui::EndChild();
    if (draw_line(widgets, network)) ImGui::SetKeyboardFocusHere(-1);
}

void ChatBox::draw_over_play(Game& game, NetworkGame& network) {
    constexpr double seconds_shown = 9;
    constexpr std::size_t most_shown = 6;
    const Widgets widgets(game);
    const std::deque<NetworkGame::ChatLine>& lines = network.chat();
    std::size_t first = lines.size();
    while (first > 0 && lines.size() - first < most_shown &&
           (is_open_ || NetworkGame::now() - lines[first - 1].at < seconds_shown))
        --first;
    const std::string hold_up = network.hold_up();
    const bool watches = network.roster().seats_of(network.self()).none();
    if (first == lines.size() && !is_open_ && hold_up.empty() && !watches) return;

    // The shop has room to spare on its right.
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const bool is_over_menu = game.session()->mode().shows_menu();
    ImGui::SetNextWindowPos(is_over_menu ? ImVec2(screen.x - widgets.pixels(368), screen.y - widgets.pixels(110))
                                         : ImVec2(widgets.pixels(18), screen.y - widgets.pixels(232)),
                            ImGuiCond_Always, {0, 1});
    ImGui::SetNextWindowSize({widgets.pixels(350), 0});
    ImGui::SetNextWindowBgAlpha(is_open_ || is_over_menu ? 0.85f : 0.55f);
    ImGui::Begin(is_open_ ? "Chatting" : "Chat lines", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     (is_open_ ? 0 : ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoFocusOnAppearing));
    if (is_over_menu) ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
    for (; first < lines.size(); ++first) draw_said(widgets, lines[first].chat);
    if (watches) widgets.wrapped(theme::text_dim, "You are watching. Esc lists the seats.");
    if (!hold_up.empty()) widgets.wrapped(theme::warning, hold_up + "…");
    if (is_open_) {
        if (!ImGui::IsAnyItemActive()) ImGui::SetKeyboardFocusHere();
        if (draw_line(widgets, network)) is_open_ = false;
    }
    ImGui::End();
}

}  // namespace scorchcore::client
