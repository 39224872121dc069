#include "game/mech/step.hpp"

namespace scorchcore::mech {
namespace {

/// Metres. A missile has some girth, so one that grazes a body strikes it.
constexpr float missile_radius = 0.3f;

/// Sets `struck` to the part that it meets.
std::optional<Contact> cast_at_enemy(const Step& step, const Segment& segment, const Enemy& enemy, int& struck) {
    const EnemyBody& body = step.arena.bodies[enemy.kind];
    const PosedRig posed = pose_enemy(step.arena, enemy, static_cast<float>(step.state.tick));
    std::optional<Contact> first;
    auto source = body.rig->boxes.begin();
    for (const OrientedBox& box : posed_boxes(*body.rig, posed)) {
        const int part = body.owner_of(source++->part);
        if (part != no_part && !enemy.parts[part].alive()) continue;
        const auto contact = cast(segment, OrientedBox{box.center, box.half_size + missile_radius, box.axes});
        if (!contact || (first && contact->t >= first->t)) continue;
        first = contact;
        struck = part;
    }
    return first;
}

std::optional<Contact> cast_at_player(const Step& step, const Segment& segment, const Player& player) {
    const Box box = bounds_of(hull_of(step.arena, player));
    if (player.destroyed || !overlaps(box, bounds_of(segment))) return std::nullopt;
    return cast(segment, OrientedBox{(box.min + box.max) / 2.0f, (box.max - box.min) / 2.0f});
}

/// What an enemy has released fires from under it, and through it.
bool is_carrier_of(const Step& step, Actor carrier, Actor owner) {
    return owner >= 0 && step.arena.enemies[owner].carrier == carrier;
}

/// Flies for one tick. False once the missile is gone.
bool fly(Step& step, Missile& missile) {
    const Weapon& weapon = step.rules.weapons[missile.weapon];
    if (weapon.guidance != Guidance::none) guide_missile(step, missile);
    glm::vec3 delta = missile.velocity * tick_seconds;
    if (weapon.guidance == Guidance::lob) {
        const float fall = lob_gravity(step.rules) * tick_seconds;
        delta.z -= fall * tick_seconds / 2;
        missile.velocity.z -= fall;
    }
    if (const auto strike = trace(step, {missile.position, missile.position + delta}, missile.owner)) {
        explode(step, missile, *strike);
        return false;
    }
    missile.position += delta;
    const float age = to_seconds(++missile.age);
    if (age >= weapon.life) {
        explode(step, missile, {{1, missile.position, {0, 0, 0}, Surface::terrain}, nobody});
        return false;
    }
    if (weapon.splits && age * glm::length(missile.velocity) >= weapon.split_distance) {
        split_missile(step, missile);
        return false;
    }
    return true;
}

}  // namespace

std::optional<Strike> trace(const Step& step, const Segment& segment, Actor owner) {
    std::optional<Strike> first;
    if (const auto hit = step.world.cast(segment)) first = Strike{*hit};
    const auto keep_if_first = [&](const std::optional<Contact>& contact, Actor actor, int part = no_part) {
        if (contact && (!first || contact->t < first->hit.t)) {
            first = Strike{{contact->t, segment.at(contact->t), contact->normal, Surface::prop}, actor, part};
        }
    };
    // Everything near is tried, in an order that follows from where it is. A walk along the segment that stops early
    // would depend on the grid's past, which a loaded state does not have.
    const Segment clear{segment.from, first ? first->hit.point : segment.to};
    // Posing is costly, and only stacked enemies put more than a few on one line.
    int poses_left = 16;
    step.state.enemy_grid.query(bounds_of(clear), [&](Grid::Id id) {
        const Enemy& enemy = step.state.enemies[id];
        if (poses_left == 0 || static_cast<Actor>(id) == owner || is_carrier_of(step, static_cast<Actor>(id), owner) ||
            !clip(clear, bounds_of(hull_of(step.arena, enemy))))
            return;
        --poses_left;
        int part = no_part;
        const auto contact = cast_at_enemy(step, segment, enemy, part);
        keep_if_first(contact, static_cast<Actor>(id), part);
    });
    for (std::size_t seat = 0; seat < step.state.players.size(); ++seat) {
        // A player's shots pass through friends, who would always be in the way.
        if (!is_player(owner) || are_rivals(step.arena, step.state, owner, player_actor(seat)))
            keep_if_first(cast_at_player(step, segment, step.state.players[seat]), player_actor(seat));
    }

    return first;
}

void update_missiles(Step& step) {
    // Pieces of a split join the end, and first fly in the next tick.
    std::vector<Missile>& missiles = step.state.missiles;
    const std::size_t flying = missiles.size();
    std::size_t kept = 0;
    for (std::size_t index = 0; index < missiles.size(); ++index) {
        Missile missile = missiles[index];
        if (index >= flying || fly(step, missile)) missiles[kept++] = missile;
    }
    missiles.resize(kept);
}

}  // namespace scorchcore::mech
