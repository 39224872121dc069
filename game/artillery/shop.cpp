#include "game/artillery/computer.hpp"

namespace scorchcore::artillery {
namespace {

int units_for_sale(const Rules& rules, const Player& player, std::size_t product) {
    return std::min(player.stock[product], rules.product(product).bundle);
}

void trade(Step& step, int seat, const Input& input) {
    Player& player = step.state.players[seat];
    if (input.buy && can_buy(step.rules, player, *input.buy)) {
        const Product& product = step.rules.product(*input.buy);
        player.cash -= product.price;
        player.stock[*input.buy] += product.bundle;
        player.receipts[*input.buy] = std::min(player.receipts[*input.buy] + product.bundle, player.stock[*input.buy]);
    }
    if (input.sell) {
        const int units = units_for_sale(step.rules, player, *input.sell);
        pay(player, sale_price(step.rules, player, *input.sell));
        player.stock[*input.sell] -= units;
        player.receipts[*input.sell] = std::max(player.receipts[*input.sell] - units, 0);
        if (player.stock[player.tank.weapon] == 0) player.tank.weapon = 0;
    }
    player.ready = input.fire;
}

/// The first person who is still shopping, or else the first computer; nothing when all are done.
std::optional<int> first_shopper(const Step& step) {
    for (const bool computer : {false, true}) {
        for (int seat = 0; seat < std::ssize(step.state.players); ++seat) {
            if (!step.state.players[seat].ready && is_computer(step, seat) == computer) return seat;
        }
    }
    return std::nullopt;
}

}  // namespace

bool can_buy(const Rules& rules, const Player& player, std::size_t product) {
    return product > 0 && product < rules.product_count() && player.cash >= rules.product(product).price &&
           player.stock[product] + rules.product(product).bundle <= most_stock;
}

int sale_price(const Rules& rules, const Player& player, std::size_t product) {
    const int units = units_for_sale(rules, player, product);
    const int returned = std::min(units, player.receipts[product]);
    const double shares = returned + (units - returned) * static_cast<double>(rules.resale);
    return static_cast<int>(std::lround(shares * rules.product(product).price / rules.product(product).bundle));
}

void open_shop(Step& step) {
    for (Player& player : step.state.players) {
        player.ready = false;
        const double spent = 1 - step.rules.characters[player.character].saves;
        player.plan.budget = static_cast<int>(player.cash * spent);
    }
    step.state.turn = first_shopper(step).value_or(0);
    enter(step.state, Phase::shopping);
}

void play_shop(Step& step, const SeatInputs& inputs) {
    for (int seat = 0; seat < std::ssize(step.state.players); ++seat) {
        if (step.state.players[seat].ready) continue;
        trade(step, seat, is_computer(step, seat) ? shopping_input(step, seat) : inputs.at(seat).value_or(Input()));
    }
    const std::optional<int> shopper = first_shopper(step);
    if (!shopper) return begin_round(step);
    step.state.turn = *shopper;
}

}  // namespace scorchcore::artillery
