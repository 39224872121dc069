#include "game/client/artillery/hud/product_demo.hpp"

#include <fmt/core.h>

#include "game/client/hud/hud.hpp"

namespace scorchcore::client {
namespace {

using artillery::Phase;

constexpr double half_length = 64;
constexpr double shooter_x = -52;
constexpr double target_x = 22;
constexpr float lowest_shown = -16;
constexpr int ticks_before_use = 30;
constexpr int longest_demo = 16 * ticks_per_second;

/// Ground that suits the weapon: a valley for what rolls, and a tower for what gets past one.
Level range_for(const artillery::Weapon& weapon) {
    Level level;
    level.bounds = {{-half_length, -40, 0}, {half_length, 40, 60}};
    level.spawns = {{.kind = "tank", .position = {shooter_x, 0, 0}},
                    {.kind = "tank", .position = {target_x, 0, 0}, .heading = 180}};
    if (weapon.rolls > 0) {
        constexpr int cells = 32;
        level.terrain = TerrainSettings{.low = -8, .high = 4};
        level.heights = Heightmap(cells + 1, 2);
        for (int column = 0; column <= cells; ++column) {
            const double from_target = std::abs(half_length * (2.0 * column / cells - 1) - target_x);
            level.heights.at(column, 0) = level.heights.at(column, 1) =
                static_cast<std::uint16_t>(glm::smoothstep(2.0, 34.0, from_target) * 65535);
        }
    }
    if (weapon.pierces > 0 || weapon.tunnels > 0) {
        const double west = weapon.pierces > 0 ? -2 : 10;
        const double east = weapon.pierces > 0 ? 12 : 14;
        level.buildings.push_back(
            {.footprint = {{west, -9}, {east, -9}, {east, 9}, {west, 9}}, .height = weapon.pierces > 0 ? 34.0 : 12.0});
    }
    return level;
}

/// A miss that shows what the weapon forgives.
float miss_for(const artillery::Weapon& weapon) {
    if (weapon.proximity > 0) return 12;
    if (weapon.tunnels > 0) return -std::min(weapon.tunnels * 0.75f, 36.0f);
    if (weapon.homing > 0 || weapon.teleports) return -16;
    if (weapon.hops > 0) return -24;
    if (weapon.bounces > 0) return -9;
    if (weapon.rolls > 0) return weapon.splits == artillery::Split::never ? -20 : -11;
    return weapon.push < 0 ? -18 : weapon.push > 0 ? -6 : 0;
}

/// The weapon with the greatest of some figure.
template <typename Figure>
std::size_t weapon_with_most(const artillery::Rules& rules, Figure figure) {
    return std::ranges::max_element(rules.weapons, {}, figure) - rules.weapons.begin();
}

}  // namespace

ProductDemo::ProductDemo(const artillery::Rules& rules, std::size_t product)
    : product_(product), config_{rules, artillery::default_setup(2, 0)} {
    if (product < rules.weapons.size()) {
        weapon_ = product;
        miss_ = miss_for(rules.weapons[product]);
    } else {
        const artillery::ItemKind does = rules.items[product - rules.weapons.size()].does;
        user_ = does == artillery::fuel_can || does == artillery::jump_jet || does == artillery::sight ? 0 : 1;
        if (does == artillery::parachute)
            weapon_ = weapon_with_most(rules,
                                       [](const artillery::Weapon& each) { return each.damage > 0 ? 0 : each.crater; });
        if (does == artillery::plow)
            weapon_ =
                weapon_with_most(rules, [](const artillery::Weapon& each) { return each.fills ? 0 : each.earth; });
        if (does == artillery::deflector || does == artillery::repulsor) miss_ = does == artillery::deflector ? 4 : -2;
    }
    config_.setup.wind = artillery::WindMode::none;
    config_.setup.rounds = 2;
    config_.field = artillery::make_battlefield(range_for(rules.weapons[weapon_]), {});
    restart();
}

void ProductDemo::restart() {
    const artillery::Rules& rules = config_.rules;
    state_ = start_match(config_);
    std::vector<artillery::Event> events;
    while (state_.phase == Phase::dropping) tick(config_, state_, {}, events);
    ticks_ = 0;
    ends_at_ = longest_demo;
    trail_.clear();
    bursts_.clear();
    state_.players[0].stock[weapon_] = state_.players[user_].stock[product_] = 1;
    const artillery::Weapon& weapon = rules.weapons[weapon_];
    if (weapon.leech > 0) state_.players[0].tank.health /= 3;
    if (weapon.jams || weapon.ignores_shields) state_.players[1].tank.shield = rules.items[artillery::shield].amount;
    if (product_ < rules.weapons.size()) return;
    const artillery::Item& item = rules.items[product_ - rules.weapons.size()];
    artillery::Tank& tank = state_.players[user_].tank;
    if (item.is_shield()) {
        tank.shield = item.amount;
        tank.shield_kind = item.does;
        state_.players[user_].stock[product_] = 0;
    }
    if (item.does == artillery::armor) tank.health += item.amount;
}

artillery::Input ProductDemo::next_input() const {
    const artillery::Rules& rules = config_.rules;
    std::optional<std::size_t> item;
    if (product_ >= rules.weapons.size()) item = product_ - rules.weapons.size();
    const auto is = [&](artillery::ItemKind kind) { return item && rules.items[*item].does == kind; };
    if (ticks_ < ticks_before_use) return {};
    if (state_.turn == user_ && state_.players[user_].stock[product_] > 0 && item)
        return {.aim = Aim{0, 55}, .power = 24, .use = item};
    if (is(artillery::fuel_can)) return {.drive = 1};
    if (state_.turn != 0 || is(artillery::jump_jet)) return {};
    const artillery::Tank& target = state_.players[1].tank;
    const glm::vec3 pivot = state_.tank().pivot();
    auto laying = artillery::lay_gun(pivot, target.position + glm::vec3(miss_, 0, 1), 52, {state_.gravity}, 100)
                      .value_or(artillery::Laying{{0, 45}, 25});
    if (rules.weapons[weapon_].beam > 0) laying.aim = aim_along(target.pivot() - pivot);
    return {.aim = laying.aim,
            .power = laying.power,
            .weapon = weapon_,
            .fire = !is(artillery::sight) || ticks_ > 4 * ticks_before_use};
}

void ProductDemo::advance(int ticks) {
    constexpr int ticks_after = 100;
    constexpr std::size_t longest_trail = 1500;
    std::vector<artillery::Event> events;
    for (; ticks > 0; --ticks) {
        if (++ticks_ > ends_at_) restart();
        events.clear();
        tick(config_, state_, next_input(), events);
        for (const artillery::Shell& shell : state_.shells) {
            if (ticks_ % 6 == 0 && trail_.size() < longest_trail) trail_.emplace_back(shell.position);
        }
        for (const artillery::Event& event : events) {
            using enum artillery::EventType;
            if (event.type == exploded)
                bursts_.push_back({event.position,
                                   config_.rules.weapons[event.weapon].fills ? 3 : std::max(event.amount, 2.0f),
                                   event.weapon, ticks_});
            if (event.type == turn_began || event.type == round_ended ||
                (event.type == tank_landed && state_.phase == Phase::acting))
                ends_at_ = std::min(ends_at_, ticks_ + ticks_after);
        }
    }
}

void ProductDemo::draw(ImDrawList& list, glm::vec2 min, glm::vec2 max, glm::vec3 color) const {
    const float scale = (max.x - min.x) / static_cast<float>(2 * half_length);
    const auto at = [&](glm::vec3 point) {
        return ImVec2((min.x + max.x) / 2 + point.x * scale, max.y - (point.z - lowest_shown) * scale);
    };
    const artillery::Weapon& weapon = config_.rules.weapons[weapon_];
    list.PushClipRect({min.x, min.y}, {max.x, max.y}, true);
    list.AddRectFilledMultiColor({min.x, min.y}, {max.x, max.y}, IM_COL32(22, 34, 58, 255), IM_COL32(22, 34, 58, 255),
                                 IM_COL32(70, 92, 120, 255), IM_COL32(70, 92, 120, 255));
    for (const Solid& solid : state_.world.solids()) {
        const Box box = bounds_of(solid);
        list.AddRectFilled(at({box.min.x, 0, box.max.z}), at({box.max.x, 0, box.min.z}), IM_COL32(120, 124, 136, 255));
    }
    const auto ground_at = [&](int step) {
        const auto x = static_cast<float>(step - half_length);
        return at({x, 0, state_.world.terrain().height_at({x, 0})});
    };
    const ImDrawListFlags flags = std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
    for (int step = 0; step < 2 * half_length; ++step) {
        const ImVec2 left = ground_at(step);
        const ImVec2 right = ground_at(step + 1);
        list.AddQuadFilled(left, right, {right.x, std::max(max.y, right.y)}, {left.x, std::max(max.y, left.y)},
                           IM_COL32(104, 86, 60, 255));
    }
    list.Flags = flags;
    for (int step = 0; step <= 2 * half_length; ++step) list.PathLineTo(ground_at(step));
    list.PathStroke(IM_COL32(128, 150, 78, 255), 0, 0.7f * scale);

    for (const glm::vec3 point : trail_)
        list.AddCircleFilled(at(point), 0.35f * scale, to_color(weapon.color, 0.6f), 6);
    if (const artillery::Tank& tank = state_.tank(); tank.foresight > 0 && state_.phase == Phase::acting) {
        artillery::Shot shot = artillery::shot_from(tank.pivot(), {tank.aim, tank.power});
        for (; shot.origin.z > 0; shot.origin = artillery::fly(shot.origin, shot.velocity, {state_.gravity}, 0.15))
            list.AddCircleFilled(at(shot.origin), 0.5f * scale, theme::text, 6);
    }
    for (int seat = 0; seat < 2; ++seat) {
        const artillery::Tank& tank = state_.players[seat].tank;
        const ImU32 paint = to_color(!tank.alive()   ? glm::vec3(0.15f)
                                     : seat == user_ ? color
                                                     : glm::vec3(0.8f),
                                     tank.buried() ? 0.45f : 1);
        const glm::vec3 foot = tank.position;
        list.AddLine(at(foot + world_up * 3.0f), at(foot + world_up * 3.0f + direction_of(tank.aim) * 5.0f), paint,
                     0.8f * scale);
        list.AddCircleFilled(at(foot + world_up * 2.4f), 1.9f * scale, paint);
        list.AddRectFilled(at(foot + glm::vec3(-3.8f, 0, 2.4f)), at(foot + glm::vec3(3.8f, 0, 0)), paint, scale);
        if (tank.shield > 0)
            list.AddCircle(at(foot + world_up * 1.3f), artillery::deflector_radius * scale, theme::cool, 24,
                           0.5f * scale);
        if (tank.parachute_open)
            list.AddTriangleFilled(at(foot + glm::vec3(-5, 0, 7)), at(foot + world_up * 10.0f),
                                   at(foot + glm::vec3(5, 0, 7)), theme::text);
        const std::string health = fmt::format("{:.0f}", std::ceil(tank.health));
        const ImVec2 label = at(foot + world_up * 17.0f);
        list.AddText({label.x - ImGui::CalcTextSize(health.c_str()).x / 2, label.y}, theme::text, health.c_str());
    }
    for (const artillery::Shell& shell : state_.shells)
        list.AddCircleFilled(at(shell.position), 1.1f * scale, to_color(weapon.color));
    for (const Burst& burst : bursts_) {
        const float age = to_seconds(ticks_ - burst.began_at);
        if (age > 1) continue;
        if (weapon.beam > 0)
            list.AddLine(at(state_.players[0].shot.origin), at(burst.center), to_color(weapon.color, 1 - age), scale);
        list.AddCircleFilled(at(burst.center), burst.radius * scale * std::min(age * 6, 1.0f),
                             to_color(config_.rules.weapons[burst.weapon].color, 0.7f * (1 - age)), 32);
    }
    list.PopClipRect();
}

}  // namespace scorchcore::client
