// Hosting and joining, from the menus' side.

#include "game/client/app/shell.hpp"
#include "game/client/network/screens/lobby_screen.hpp"

namespace scorchcore::client {

void Shell::adopt(std::unique_ptr<NetworkGame> network) {
    network->start = [this](SessionConfig config) { start(std::move(config)); };
    game_.leave();
    game_.driver = std::move(network);
}

void Shell::host(HostOptions options, SessionConfig config) {
    hosting_ = std::move(options);
    launch(std::move(config));
}

void Shell::offer_to_host(SessionConfig config) {
    to_be_hosted_ = std::move(config);
    show(Screen::host);
}

void Shell::join(JoinOptions options) {
    last_joined_ = options;
    notice_.clear();
    adopt(std::make_unique<JoinedGame>(game_, std::move(options)));
    show(Screen::lobby);
}

void Shell::launch(SessionConfig config) {
    if (!hosting_) return start(std::move(config));
    const bool follows_on = hosted() && game_.session();
    const bool is_new = !hosted();
    mode_ = config.mode;
    draw_loading(title_of(config), 0.1f, "Packing the map for the others");
    if (is_new) adopt(std::make_unique<HostedGame>(game_, *hosting_));
    try {
        hosted()->make_offer(std::move(config), follows_on ? HostedGame::Seats::as_they_are : HostedGame::Seats::anew);
    } catch (const Error&) {
        if (is_new) game_.leave();
        throw;
    }
    if (follows_on) hosted()->start_soon();
    show(Screen::lobby);
}

bool Shell::act_as_host(MenuChoice choice) {
    if (!game_.session() || (choice != MenuChoice::restart && choice != MenuChoice::lobby)) return false;
    hosted()->leave();
    hosted()->return_to_lobby();
    if (choice == MenuChoice::restart) hosted()->start_soon();
    show(Screen::lobby);
    return true;
}

void Shell::follow_network() {
    if (!network()) return;
    try {
        network()->poll();
    } catch (const Error& error) {
        if (is_scripted_) throw;
        show(Screen::lobby);
        return warn(error.what());
    }
    const JoinedGame* const guest = joined();
    if (guest && !guest->parting().empty()) {
        const std::string reason = guest->parting();
        if (guest->self() == net::no_person) {
            if (is_scripted_) throw Error(reason);
            show(Screen::join);
            return warn(sentence(reason));
        }
        // The result stays on show, and a script goes on to its end.
        const bool is_over = game_.session() && game_.session()->mode().outcome() != Outcome::playing;
        if (is_over && screen_ == Screen::play) show(Screen::end);
        if (screen_ != Screen::parting && !is_over && !(is_scripted_ && game_.session())) show(Screen::parting);
    } else if (!network()->roster().is_in_play && !is_outside_play()) {
        show(Screen::lobby);
    }
}

MenuChoice Shell::draw_network_screen(const std::string& notice) {
    if (screen_ == Screen::pause) return network_menu(game_, *network(), chat_);
    if (screen_ == Screen::lobby) return lobby_screen(game_, *network(), chat_, notice, in_editor_);
    if (screen_ == Screen::parting) return parting_screen(game_, joined()->parting(), joined()->has_kept_save());
    const auto defer = [&](const std::function<void()>& action) {
        deferred_ = [this, action] {
            try {
                action();
            } catch (const Error& error) {
                warn(sentence(error.what()));
            }
        };
    };
    if (screen_ == Screen::join) {
        const JoinScreen::Choice chosen = join_screen_->draw(game_, notice);
        if (chosen.game) defer([this, options = *chosen.game] { join(options); });
        return chosen.back ? MenuChoice::title : MenuChoice::none;
    }
    const HostScreen::Choice chosen = host_screen_->draw(game_, notice);
    if (chosen.saved_game) defer([this] { host(host_screen_->options(), read_network_save()); });
    if (chosen.mode) {
        defer([this, mode = chosen.mode] {
            hosting_ = host_screen_->options();
            mode_ = mode;
            to_be_hosted_ ? launch(*to_be_hosted_) : show(new_game_screen());
        });
    }
    return chosen.back ? MenuChoice::title : MenuChoice::none;
}

}  // namespace scorchcore::client
