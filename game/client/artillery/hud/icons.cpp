#include "game/client/artillery/hud/icons.hpp"

#include "game/client/hud/hud.hpp"
#include "game/geometry/angles.hpp"

namespace scorchcore::client {
namespace {

using Points = std::initializer_list<glm::vec2>;

/// Draws in a square that runs from -1 to 1, with y upwards.
struct Pen {
    ImDrawList& list;
    glm::vec2 middle;
    float half;
    ImU32 color;
    ImU32 pale;
    ImU32 soil;

    ImVec2 at(glm::vec2 point) const { return {middle.x + point.x * half, middle.y - point.y * half}; }

    void line(Points points, ImU32 ink, float width = 0.14f) const {
        for (const glm::vec2 point : points) list.PathLineTo(at(point));
        list.PathStroke(ink, 0, width * half);
    }

    /// A convex shape, with its corners clockwise.
    void shape(Points points, ImU32 ink) const {
        for (const glm::vec2 point : points) list.PathLineTo(at(point));
        list.PathFillConvex(ink);
    }

    void box(glm::vec2 low, glm::vec2 high, ImU32 ink) const {
        list.AddRectFilled(at({low.x, high.y}), at({high.x, low.y}), ink, half * 0.08f);
    }
    void disc(glm::vec2 center, float radius, ImU32 ink) const {
        list.AddCircleFilled(at(center), radius * half, ink, 18);
    }

    /// Degrees run anticlockwise from the right.
    void arc(glm::vec2 center, float radius, float from, float to, ImU32 ink, float width = 0.14f) const {
        list.PathArcTo(at(center), radius * half, glm::radians(-from), glm::radians(-to), 20);
        list.PathStroke(ink, 0, width * half);
    }

    void dome(glm::vec2 center, float radius, ImU32 ink) const {
        list.PathArcTo(at(center), radius * half, glm::radians(-180.0f), 0, 16);
        list.PathFillConvex(ink);
    }

    void arrow(glm::vec2 from, glm::vec2 to, ImU32 ink) const {
        const glm::vec2 way = glm::normalize(to - from) * 0.36f;
        line({from, to - way}, ink);
        shape({to, to - way - left_of(way) * 0.7f, to - way + left_of(way) * 0.7f}, ink);
    }

    /// A shell that points along `yaw`.
    void shell(glm::vec2 center, float yaw, float length, float girth, bool has_fins = false) const {
        const glm::vec2 along = heading_vector(yaw) * length;
        const glm::vec2 side = left_of(heading_vector(yaw)) * girth;
        if (has_fins) shape({center - along * 0.2f, center - along - side * 2.2f, center - along + side * 2.2f}, pale);
        shape({center + along, center + along * 0.35f - side, center - along - side, center - along + side,
               center + along * 0.35f + side},
              color);
        line({center - along * 0.5f - side, center - along * 0.5f + side}, pale, 0.12f);
    }

    void rays(glm::vec2 center, int count, Span radii, ImU32 ink) const {
        for (int ray = 0; ray < count; ++ray) {
            const glm::vec2 way = heading_vector(90 + 360 * static_cast<float>(ray) / static_cast<float>(count));
            line({center + way * radii.low, center + way * radii.high}, ink, 0.12f);
        }
    }

    void ground(float top) const { box({-1, -0.95f}, {1, top}, soil); }

    void cross(glm::vec2 center, float reach, ImU32 ink) const {
        line({center - glm::vec2(reach, 0), center + glm::vec2(reach, 0)}, ink, reach * 0.7f);
        line({center - glm::vec2(0, reach), center + glm::vec2(0, reach)}, ink, reach * 0.7f);
    }

    void drop(glm::vec2 center, float radius, ImU32 ink) const {
        disc(center, radius, ink);
        shape({center + glm::vec2(0, 2.1f) * radius, center + glm::vec2(0.88f, 0.48f) * radius,
               center + glm::vec2(-0.88f, 0.48f) * radius},
              ink);
    }

    void reticle(ImU32 ink) const {
        arc({0, 0}, 0.7f, 0, 360, ink, 0.11f);
        rays({0, 0}, 4, {0.5f, 1}, ink);
    }
};

void draw_splitter(const Pen& pen, const artillery::Weapon& weapon) {
    if (weapon.splits == artillery::Split::impact) {
        pen.disc({0, -0.55f}, 0.36f, pen.color);
        for (const float yaw : {20.0f, 55.0f, 90.0f, 125.0f, 160.0f}) {
            const glm::vec2 way = heading_vector(yaw) * glm::vec2(0.85f, 1.3f);
            pen.line({glm::vec2(0, -0.55f) + way * 0.4f, glm::vec2(0, -0.55f) + way * 0.75f}, pen.pale, 0.08f);
            pen.disc(glm::vec2(0, -0.55f) + way, 0.17f, pen.color);
        }
    } else if (weapon.pattern == artillery::Pattern::line) {
        pen.ground(-0.75f);
        for (const float x : {-0.75f, -0.25f, 0.25f, 0.75f}) pen.shell({x, 0.15f + x * 0.55f}, -90, 0.36f, 0.14f);
    } else if (weapon.pieces > 6) {
        // A skull.
        pen.disc({0, 0.2f}, 0.75f, pen.color);
        pen.box({-0.42f, -0.9f}, {0.42f, -0.2f}, pen.color);
        for (const float x : {-0.3f, 0.3f}) {
            pen.disc({x, 0.1f}, 0.21f, theme::backdrop);
            pen.line({{x / 2, -0.55f}, {x / 2, -0.9f}}, theme::backdrop, 0.1f);
        }
    } else {
        for (const float x : {-0.7f, 0.0f, 0.7f}) {
            pen.line({{0, 0.9f}, {x * 0.8f, -0.05f}}, pen.pale, 0.08f);
            pen.shell({x, -0.48f}, -90 + x * 25, 0.42f, 0.17f);
        }
    }
}

/// False for a weapon that does not go on after it lands, and moves no earth.
bool draw_ground_weapon(const Pen& pen, const artillery::Weapon& weapon) {
    if (weapon.burn > 0) {
        pen.drop({0, -0.36f}, 0.6f, pen.color);
        pen.drop({0, -0.55f}, 0.3f, pen.pale);
    } else if (weapon.fills) {
        pen.shape({{-1, -0.3f}, {1, -0.3f}, {0.5f, -0.95f}, {-0.5f, -0.95f}}, pen.soil);
        pen.drop({0, 0.22f}, 0.35f, pen.color);
    } else if (weapon.earth > 0) {
        pen.dome({0, -0.7f}, 0.95f, pen.color);
        pen.disc({0, 0.68f}, 0.24f, pen.pale);
    } else if (weapon.tunnels > 0) {
        pen.ground(0.1f);
        if (weapon.homing > 0) {
            pen.line({{-0.8f, 0.8f}, {-0.5f, -0.55f}, {0.5f, -0.55f}}, pen.pale);
            pen.arrow({0.5f, -0.6f}, {0.5f, 0.8f}, pen.color);
        } else {
            pen.line({{-0.95f, 0.8f}, {-0.6f, -0.4f}, {0, -0.4f}}, pen.pale);
            pen.shape({{0.95f, -0.4f}, {-0.1f, -0.8f}, {-0.1f, 0}}, pen.pale);
        }
    } else if (weapon.rolls > 0) {
        pen.shape({{-1, 0.1f}, {1, -0.95f}, {-1, -0.95f}}, pen.soil);
        pen.disc({0.25f, 0}, 0.48f, pen.color);
        pen.arc({0.25f, 0}, 0.75f, 80, 170, pen.pale, 0.1f);
    } else if (weapon.hops > 0) {
        pen.ground(-0.65f);
        pen.arc({-0.42f, -0.4f}, 0.55f, 0, 180, pen.color);
        pen.arc({0.5f, -0.4f}, 0.37f, 0, 180, pen.color);
        pen.disc({0.13f, -0.5f}, 0.2f, pen.pale);
        pen.disc({0.5f, 0.45f}, 0.26f, pen.color);
    } else if (weapon.bounces > 0) {
        pen.disc({0, -0.25f}, 0.66f, pen.color);
        pen.box({-0.22f, 0.35f}, {0.22f, 0.75f}, pen.pale);
        pen.line({{0.1f, 0.72f}, {0.65f, 0.5f}, {0.85f, -0.1f}}, pen.pale);
    } else if (weapon.damage == 0 && weapon.crater > 0) {
        pen.arc({0, 0}, 0.78f, 180, 360, pen.soil, 0.36f);
        pen.arrow({0, 0.95f}, {0, -0.35f}, pen.color);
    } else {
        return false;
    }
    return true;
}

void draw_weapon(const Pen& pen, const artillery::Weapon& weapon) {
    if (draw_ground_weapon(pen, weapon)) return;
    if (weapon.splits != artillery::Split::never) return draw_splitter(pen, weapon);
    if (weapon.beam > 0) {
        pen.line({{-0.9f, -0.8f}, {0.5f, 0.45f}}, pen.color, 0.3f);
        pen.line({{-0.9f, -0.8f}, {0.5f, 0.45f}}, pen.pale, 0.09f);
        pen.rays({0.5f, 0.45f}, 8, {0.15f, 0.5f}, pen.pale);
    } else if (weapon.teleports) {
        pen.disc({0, 0.35f}, 0.55f, pen.color);
        pen.shape({{-0.47f, 0.08f}, {0.47f, 0.08f}, {0, -0.9f}}, pen.color);
        pen.disc({0, 0.35f}, 0.22f, theme::backdrop);
    } else if (weapon.jams) {
        pen.shape({{0.4f, 1}, {0.1f, -0.12f}, {-0.6f, -0.12f}}, pen.color);
        pen.shape({{-0.1f, 0.18f}, {0.6f, 0.18f}, {-0.4f, -1}}, pen.color);
    } else if (weapon.push != 0) {
        pen.disc({0, 0}, 0.2f, pen.pale);
        for (const float yaw : {45.0f, 135.0f, 225.0f, 315.0f}) {
            const glm::vec2 way = heading_vector(yaw);
            pen.arrow(way * (weapon.push > 0 ? 0.35f : 1.15f), way * (weapon.push > 0 ? 1.15f : 0.3f), pen.color);
        }
    } else if (weapon.leech > 0) {
        pen.drop({0, -0.33f}, 0.62f, pen.color);
        pen.cross({0, -0.3f}, 0.34f, theme::backdrop);
    } else if (weapon.pierces > 0) {
        for (const float y : {0.1f, 0.55f}) pen.box({-0.95f, y}, {0.95f, y + 0.22f}, pen.pale);
        pen.shell({0, -0.02f}, -90, 0.95f, 0.28f);
    } else if (weapon.homing > 0) {
        pen.reticle(pen.pale);
        pen.shell({0, 0}, -45, 0.55f, 0.2f);
    } else if (weapon.proximity > 0) {
        pen.ground(-0.75f);
        pen.disc({0, 0.25f}, 0.26f, pen.pale);
        pen.rays({0, 0.25f}, 10, {0.36f, 0.75f}, pen.color);
    } else if (weapon.damage == 0) {
        for (const float yaw : {170.0f, 140.0f, 110.0f})
            pen.disc(glm::vec2(0.6f, -0.85f) + heading_vector(yaw) * 1.45f, 0.12f, pen.pale);
        pen.disc({0.68f, 0.6f}, 0.28f, pen.color);
    } else if (weapon.blast >= 30) {
        // The trefoil.
        for (const float yaw : {0.0f, 120.0f, 240.0f}) pen.arc({0, 0}, 0.63f, yaw, yaw + 60, pen.color, 0.66f);
        pen.disc({0, 0}, 0.2f, pen.color);
    } else if (weapon.windage < 0.5f) {
        pen.shell({0, 0}, 45, 1.1f, 0.12f, true);
    } else {
        pen.shell({0, 0}, 45, weapon.price > 0 ? 0.9f : 0.75f, weapon.price > 0 ? 0.22f : 0.3f, weapon.price > 0);
    }
}

void draw_item(const Pen& pen, artillery::ItemKind kind) {
    switch (kind) {
        case artillery::shield:
            return pen.shape(
                {{0, 0.95f}, {0.75f, 0.65f}, {0.65f, -0.3f}, {0, -0.95f}, {-0.65f, -0.3f}, {-0.75f, 0.65f}}, pen.color);
        case artillery::battery:
            pen.box({-0.52f, -0.9f}, {0.52f, 0.7f}, pen.color);
            pen.box({-0.2f, 0.7f}, {0.2f, 0.92f}, pen.pale);
            return pen.cross({0, -0.1f}, 0.32f, theme::backdrop);
        case artillery::fuel_can:
            pen.shape({{-0.2f, 0.7f}, {0.65f, 0.7f}, {0.65f, -0.9f}, {-0.65f, -0.9f}, {-0.65f, 0.3f}}, pen.color);
            pen.line({{-0.4f, 0.5f}, {-0.75f, 0.85f}}, pen.pale, 0.24f);
            pen.line({{-0.35f, -0.6f}, {0.35f, 0.15f}}, theme::backdrop, 0.1f);
            return pen.line({{0.35f, -0.6f}, {-0.35f, 0.15f}}, theme::backdrop, 0.1f);
        case artillery::parachute:
            pen.dome({0, 0.05f}, 0.88f, pen.color);
            for (const float x : {-0.8f, 0.0f, 0.8f}) pen.line({{x, 0.05f}, {0, -0.7f}}, pen.pale, 0.07f);
            return pen.box({-0.2f, -0.95f}, {0.2f, -0.65f}, pen.pale);
        case artillery::deflector:
            pen.dome({0, -0.9f}, 0.85f, pen.color);
            pen.line({{-0.8f, 0.9f}, {0, 0.08f}}, pen.pale);
            return pen.arrow({0, 0.08f}, {0.85f, 0.95f}, pen.pale);
        case artillery::repulsor:
            pen.dome({0, -0.75f}, 0.4f, pen.pale);
            for (const float radius : {0.72f, 1.12f, 1.52f}) pen.arc({0, -0.75f}, radius, 52, 128, pen.color, 0.17f);
            return;
        case artillery::jump_jet:
            for (const float x : {-0.36f, 0.36f}) {
                pen.shape({{x - 0.2f, -0.25f}, {x + 0.2f, -0.25f}, {x, -1}}, theme::accent);
                pen.shell({x, 0.38f}, 90, 0.58f, 0.27f);
            }
            return;
        case artillery::sight:
            pen.reticle(pen.color);
            return pen.disc({0, 0}, 0.16f, pen.pale);
        case artillery::plow:
            pen.line({{0.8f, 0.8f}, {-0.1f, -0.1f}}, pen.pale, 0.17f);
            return pen.shape({{-0.35f, 0.25f}, {0.25f, -0.35f}, {-0.3f, -0.85f}, {-0.88f, -0.88f}, {-0.85f, -0.3f}},
                             pen.color);
        case artillery::armor:
            pen.box({-0.85f, -0.7f}, {0.85f, 0.7f}, pen.color);
            for (const glm::vec2 bolt : {glm::vec2(-1, -1), {-1, 1}, {1, -1}, {1, 1}})
                pen.disc(bolt * glm::vec2(0.58f, 0.43f), 0.12f, theme::backdrop);
            return;
    }
}

}  // namespace

void draw_icon(ImDrawList& list, glm::vec2 middle, float size, const artillery::Rules& rules, std::size_t product,
               float opacity) {
    constexpr std::array<glm::vec3, artillery::item_kind_names.size()> item_colors{{{0.38f, 0.75f, 1},
                                                                                    {0.38f, 0.84f, 0.53f},
                                                                                    {0.96f, 0.78f, 0.3f},
                                                                                    {0.95f, 0.55f, 0.5f},
                                                                                    {1, 0.8f, 0.3f},
                                                                                    {0.75f, 0.5f, 1},
                                                                                    {0.6f, 0.72f, 0.85f},
                                                                                    {0.5f, 1, 0.7f},
                                                                                    {0.8f, 0.65f, 0.45f},
                                                                                    {0.62f, 0.67f, 0.75f}}};
    const artillery::Item* item =
        product < rules.weapons.size() ? nullptr : &rules.items.at(product - rules.weapons.size());
    const Pen pen{list,
                  middle,
                  size / 2,
                  to_color(item ? item_colors.at(item->does) : rules.weapons[product].color, opacity),
                  to_color({0.95f, 0.95f, 0.92f}, opacity),
                  to_color({0.5f, 0.4f, 0.28f}, opacity)};
    if (item) return draw_item(pen, item->does);
    draw_weapon(pen, rules.weapons[product]);
}

}  // namespace scorchcore::client
