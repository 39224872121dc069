#include "game/client/artillery/hud/shop.hpp"

#include <fmt/core.h>

#include "game/client/artillery/hud/hud_buttons.hpp"
#include "game/client/artillery/hud/icons.hpp"
#include "game/client/menus/widgets.hpp"
#include "game/engine/imgui_releases.hpp"

namespace scorchcore::client {
namespace {

constexpr int card_columns = 4;
constexpr float card_gap = 4;
constexpr std::array shelf_titles{"Shells", "Clusters and creepers", "Earth and tricks", "Equipment"};

std::size_t shelf_of(const artillery::Rules& rules, std::size_t product) {
    if (product >= rules.weapons.size()) return 3;
    const artillery::Weapon& weapon = rules.weapons[product];
    if (weapon.damage + weapon.burn == 0 || weapon.push != 0 || weapon.jams) return 2;
    return weapon.splits != artillery::Split::never || weapon.hops > 0 || weapon.rolls > 0 || weapon.tunnels > 0 ? 1
                                                                                                                 : 0;
}

std::string figures_of(const artillery::Rules& rules, std::size_t product) {
    if (product >= rules.weapons.size()) {
        constexpr std::array<const char*, artillery::item_kind_names.size()> units{
            "damage absorbed", "health",      "m of driving",        "m/s down", "damage absorbed",
            "damage absorbed", "m/s at most", "s of flight at most", "m around", "more health"};
        const artillery::Item& item = rules.items[product - rules.weapons.size()];
        return fmt::format("{:g} {}", item.amount, units.at(item.does));
    }
    const artillery::Weapon& weapon = rules.weapons[product];
    const std::string count = weapon.splits == artillery::Split::never ? "" : fmt::format("{} × ", weapon.pieces);
    if (weapon.beam > 0) return fmt::format("{:g} damage, up to {:g} m away", weapon.damage, weapon.beam);
    if (weapon.damage > 0) return fmt::format("{}{:g} damage within {:g} m", count, weapon.damage, weapon.blast);
    if (weapon.burn > 0) return fmt::format("{}{:g} damage a second, for {:g} s", count, weapon.burn, weapon.rolls);
    const float radius = std::max(weapon.crater, weapon.earth);
    return radius > 0 ? fmt::format("{}{:g} m across", count, 2 * radius) : "No damage";
}

struct Card {
    bool clicked = false;
    bool entered = false;  ///< By a key or a gamepad's button.
    bool lit = false;      ///< Under the pointer, or with the keyboard's focus.
    HudArea area;          ///< In the window's units.
};

/// A button with a product's icon, title and stock. The `place`th of a grid.
Card draw_card(const MatchView& view, const Widgets& widgets, std::size_t product, int place, bool is_chosen) {
    const artillery::Rules& rules = view.config.rules;
    if (place % card_columns != 0) ImGui::SameLine();
    const float width =
        (ImGui::GetWindowContentRegionMax().x - ImGui::GetWindowContentRegionMin().x + widgets.pixels(card_gap)) /
            card_columns -
        widgets.pixels(card_gap);
    ImGui::PushID(static_cast<int>(product));
    Card card{ImGui::Button("##card", {width, widgets.pixels(43)})};
    ImGui::PopID();
    const bool has_focus = ImGui::GetIO().NavVisible && ImGui::IsItemFocused();
    card.entered = has_focus && ((card.clicked && !ImGui::IsMouseReleased(0)) || gui::key_pressed(ImGuiKey_Enter));
    card.lit = ImGui::IsItemHovered() || has_focus;
    card.area = {{ImGui::GetItemRectMin().x, ImGui::GetItemRectMin().y},
                 {ImGui::GetItemRectMax().x, ImGui::GetItemRectMax().y}};
    mark_item(rules.product(product).title);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const glm::vec2 corner = card.area.min;
    draw_icon(list, corner + glm::vec2(widgets.pixels(22), card.area.size().y / 2), widgets.pixels(30), rules, product);
    ImGui::PushFont(widgets.fonts().bold);
    gui::draw_shortened({corner.x + widgets.pixels(44), corner.y + widgets.pixels(3)}, width - widgets.pixels(47),
                        rules.product(product).title);
    if (const int held = view.state.players[view.seat()].stock[product]; held > 0) {
        const std::string text = fmt::format("×{}", held);
        list.AddText(
            {card.area.max.x - ImGui::CalcTextSize(text.c_str()).x - widgets.pixels(5), corner.y + widgets.pixels(23)},
            theme::good, text.c_str());
    }
    ImGui::PopFont();
    if (is_chosen)
        list.AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), theme::accent, ImGui::GetStyle().FrameRounding,
                     0, widgets.pixels(1.5f));
    return card;
}

/// The price on a card, which buys when it is clicked. Returns whether the pointer is on it.
bool draw_price(const Widgets& widgets, const Card& card, const artillery::Product& product, bool is_affordable) {
    const std::string text = fmt::format("{} for ${}", product.bundle, product.price);
    const HudArea tag = HudArea::at(card.area.min + glm::vec2(widgets.pixels(43), widgets.pixels(21)),
                                    {ImGui::CalcTextSize(text.c_str()).x + widgets.pixels(8), widgets.pixels(19)});
    const bool is_pointed_at =
        ImGui::IsItemHovered() && tag.holds({ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (is_affordable)
        list.AddRectFilled({tag.min.x, tag.min.y}, {tag.max.x, tag.max.y},
                           is_pointed_at ? theme::accent_fill : theme::with_alpha(theme::accent_fill, 0.4f),
                           widgets.pixels(4));
    list.AddText({tag.min.x + widgets.pixels(4), tag.min.y + widgets.pixels(2)},
                 is_affordable ? theme::text : theme::text_dim, text.c_str());
    if (ImGui::IsItemVisible()) mark_area("Buy " + product.name, tag.min, tag.max);
    return is_pointed_at;
}

}  // namespace

std::optional<artillery::Input> Shop::draw_details(const MatchView& view, const Widgets& widgets, std::size_t index) {
    constexpr int demo_speed = 2;
    const artillery::Rules& rules = view.config.rules;
    const artillery::Player& player = view.state.players[view.seat()];
    const artillery::Product& product = rules.product(index);
    if (!demo_ || demo_->product() != index) {
        demo_.emplace(rules, index);
        demo_tick_ = view.state.tick;
    }
    demo_->advance(std::clamp(view.state.tick - std::exchange(demo_tick_, view.state.tick), 0, ticks_per_second) *
                   demo_speed);
    const glm::vec2 corner(ImGui::GetCursorScreenPos().x, ImGui::GetCursorScreenPos().y);
    const glm::vec2 size(ImGui::GetContentRegionAvail().x, widgets.pixels(176));
    demo_->draw(*ImGui::GetWindowDrawList(), corner, corner + size, view.acting_player().color);
    ImGui::Dummy({size.x, size.y});
    widgets.text(widgets.fonts().heading, theme::text, product.title);
    widgets.wrapped(theme::text, product.about);
    widgets.wrapped(theme::text_dim, figures_of(rules, index));

    std::optional<artillery::Input> chosen;
    const auto offer = [&](const char* name, const std::string& label, bool is_possible) {
        ImGui::BeginDisabled(!is_possible);
        const bool clicked = ImGui::Button((label + "###" + name).c_str(), {-FLT_MIN, widgets.pixels(34)});
        mark_item(name);
        ImGui::EndDisabled();
        return clicked;
    };
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), widgets.pixels(330)));
    widgets.text(widgets.fonts().bold, player.stock[index] > 0 ? theme::good : theme::text_dim,
                 fmt::format("You have {}", player.stock[index]));
    if (offer("Buy", fmt::format("Buy {} for ${}", product.bundle, product.price), can_buy(rules, player, index)))
        chosen = artillery::Input{.buy = index};
    const int units = std::min(player.stock[index], product.bundle);
    if (offer("Sell", units > 0 ? fmt::format("Sell {} for ${}", units, sale_price(rules, player, index)) : "Sell",
              units > 0))
        chosen = artillery::Input{.sell = index};
    widgets.wrapped(theme::text_dim, fmt::format("Click a price to buy, and right-click to sell. What you have just "
                                                 "bought goes back for its price, and the rest for {:.0f}% of it.",
                                                 rules.resale * 100));
    return chosen;
}

std::optional<artillery::Input> Shop::draw(const MatchView& view, Game& game) {
    const Widgets widgets(game);
    const artillery::Rules& rules = view.config.rules;
    const artillery::Player& player = view.state.players[view.seat()];
    std::optional<artillery::Input> chosen;
    std::size_t shown = selected_;
    widgets.begin_panel(fmt::format("Shop {}", view.seat()).c_str(), 1000, 690);
    widgets.text(widgets.fonts().heading, to_color(view.acting_player().color), view.acting_player().name);
    ImGui::SameLine();
    widgets.text(widgets.fonts().heading, theme::text, fmt::format("has ${} to spend", player.cash));
    ImGui::SameLine(widgets.pixels(712));
    widgets.text(widgets.fonts().heading, theme::text_dim,
                 fmt::format("Before round {} of {}", view.state.round + 1, view.config.setup.rounds));

    gui::begin_child("Wares", {widgets.pixels(674), 0}, {.shares_focus = true});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {widgets.pixels(card_gap), widgets.pixels(card_gap)});
    for (std::size_t shelf = 0; shelf < shelf_titles.size(); ++shelf) {
        int place = 0;
        for (std::size_t index = 1; index < rules.product_count(); ++index) {
            if (shelf_of(rules, index) != shelf) continue;
            if (place == 0 && shelf > 0) widgets.gap(4);
            if (place == 0) widgets.text(widgets.fonts().bold, theme::accent, shelf_titles.at(shelf));
            const Card card = draw_card(view, widgets, index, place++, index == selected_);
            const bool on_price = draw_price(widgets, card, rules.product(index), can_buy(rules, player, index));
            if (card.lit) shown = index;
            if (card.clicked || (ImGui::GetIO().NavVisible && ImGui::IsItemFocused())) selected_ = index;
            if (((card.clicked && on_price) || card.entered) && can_buy(rules, player, index))
                chosen = artillery::Input{.buy = index};
            if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && player.stock[index] > 0)
                chosen = artillery::Input{.sell = index};
        }
    }
    ImGui::PopStyleVar();
    // Crossing the gap between two cards does not start another preview.
    if (shown == selected_ && demo_ && ImGui::IsWindowHovered() && !ImGui::IsAnyItemHovered()) shown = demo_->product();
    ImGui::EndChild();

    ImGui::SameLine(widgets.pixels(712));
    ImGui::BeginGroup();
    gui::begin_child("Details", {0, -widgets.pixels(52)}, {.shares_focus = true});
    if (const auto traded = draw_details(view, widgets, shown)) chosen = traded;
    ImGui::EndChild();
    if (chosen) game.audio().play("cash");
    if (widgets.button("Done", true)) chosen = artillery::Input{.fire = true};
    ImGui::EndGroup();
    ImGui::End();
    return chosen;
}

std::optional<artillery::Input> draw_arsenal(const MatchView& view, Game& game) {
    const Widgets widgets(game);
    const artillery::Rules& rules = view.config.rules;
    const artillery::Player& player = view.state.players[view.seat()];
    const auto held =
        1 + std::count_if(player.stock.begin() + 1, player.stock.end(), [](int count) { return count > 0; });
    const auto rows = std::min<std::ptrdiff_t>((held + card_columns - 1) / card_columns, 10);
    std::optional<artillery::Input> chosen;
    std::size_t shown = player.tank.weapon;
    widgets.begin_panel("Arsenal", 726, 142 + 47 * static_cast<float>(rows));
    widgets.text(widgets.fonts().heading, theme::text, "Weapons and items");
    gui::begin_child("Held", {0, widgets.pixels(47 * static_cast<float>(rows))}, {.shares_focus = true});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {widgets.pixels(card_gap), widgets.pixels(card_gap)});
    int place = 0;
    for (std::size_t index = 0; index < rules.product_count(); ++index) {
        if (index > 0 && player.stock[index] == 0) continue;
        const bool is_weapon = index < rules.weapons.size();
        const bool is_usable = is_weapon || can_use(rules, player, index - rules.weapons.size());
        const Card card = draw_card(view, widgets, index, place++, index == player.tank.weapon);
        if (index == player.tank.weapon) ImGui::SetItemDefaultFocus();
        const char* use = is_weapon   ? (index == 0 ? "Unlimited" : "Load")
                          : is_usable ? "Use now"
                          : rules.items[index - rules.weapons.size()].works_by_itself() ? "Automatic"
                                                                                        : "Not now";
        ImGui::GetWindowDrawList()->AddText(
            {card.area.min.x + widgets.pixels(44), card.area.min.y + widgets.pixels(23)}, theme::text_dim, use);
        if (card.lit) shown = index;
        if ((card.clicked || card.entered) && is_usable)
            chosen =
                is_weapon ? artillery::Input{.weapon = index} : artillery::Input{.use = index - rules.weapons.size()};
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    const bool clicks_outside =
        ImGui::IsMouseClicked(0) &&
        !ImGui::IsWindowHovered(ImGuiHoveredFlags_RootAndChildWindows | ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (widgets.button("Close", false, 130) || clicks_outside) chosen = artillery::Input();
    ImGui::SameLine(0, widgets.pixels(16));
    ImGui::BeginGroup();
    widgets.text(widgets.fonts().body, theme::text, rules.product(shown).about);
    widgets.text(widgets.fonts().body, theme::text_dim, figures_of(rules, shown));
    ImGui::EndGroup();
    ImGui::End();
    if (chosen) game.audio().play("weapon-select");
    return chosen;
}

}  // namespace scorchcore::client
