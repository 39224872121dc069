#include "game/client/network/screens/host_screen.hpp"

#include "game/client/menus/widgets.hpp"
#include "game/client/modes/modes.hpp"
#include "game/net/bytes.hpp"

namespace scorchcore::client {

std::string player_name(const std::string& typed) {
    const std::string name = net::plain_line(typed, longest_name);
    return name.empty() ? Settings().name : name;
}

HostScreen::HostScreen(const Settings& settings, const ModeKind* mode, std::string level)
    : mode_(mode), level_(std::move(level)), name_(settings.name), port_(std::to_string(net::usual_port)) {
    std::error_code unreadable;
    has_save_ = std::filesystem::exists(network_save_file(), unreadable);
}

HostOptions HostScreen::options() const {
    return {net::parse_address(":" + port_), player_name(name_), password_};
}

HostScreen::Choice HostScreen::draw(Game& game, const std::string& notice) {
    const Widgets widgets(game);
    Choice choice;
    widgets.dim(0.4f);
    widgets.begin_panel("Host", 520);
    widgets.text(widgets.fonts().heading, theme::text, "Host a game");
    widgets.wrapped(theme::text_dim, mode_ ? "Friends get " + level_ + " from you, as it is now, saved or not."
                                           : "Friends get the map from you, so your own town will do.");
    widgets.gap(8);
    widgets.text_field("Your name", name_, longest_name);
    widgets.text_field("Password", password_, net::longest_password, "None");
    widgets.text_field("Port", port_, 5, "", 90, ImGuiInputTextFlags_CharsDecimal);
    widgets.gap(4);
    widgets.wrapped(
        theme::text_dim,
        "On your own network, friends find the game under Join. Over the internet, your router must forward "
        "this UDP port to you. Nothing is encrypted, so use no password that matters.");
    widgets.gap(8);
    if (mode_ && widgets.button("Open the lobby", true)) choice.mode = mode_;
    for (const ModeKind* mode : mode_ ? std::span<const ModeKind* const>() : all_modes()) {
        if (widgets.button(mode->about.title.c_str(), mode == &default_mode())) choice.mode = mode;
    }
    choice.saved_game = !mode_ && has_save_ && widgets.button("The game that was left unfinished");
    choice.back = widgets.button("Back");
    if (!notice.empty()) widgets.wrapped(theme::danger, notice);
    ImGui::End();
    if ((choice.mode || choice.saved_game) && name_ != game.settings().name)
        game.change_setting("name", player_name(name_));
    return choice;
}

}  // namespace scorchcore::client
