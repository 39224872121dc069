#include "game/artillery/step.hpp"

namespace scorchcore::artillery {
namespace {

/// Damage for each metre of masonry that falls on a tank, and the most that one collapse does.
constexpr float crush_a_metre = 2.5f;
constexpr float heaviest_crush = 70;

Cylinder outline_of(const Tank& tank) {
    return {tank.position, tank_half_size.y, 2 * tank_half_size.z};
}

void suffer(Step& step, const Aftermath& aftermath) {
    if (aftermath.changed.empty() && aftermath.crushes.empty() && aftermath.blasts.empty()) return;
    for (int index = 0; index < std::ssize(step.state.players); ++index) {
        Tank& tank = step.state.players[index].tank;
        const Box box = bounds_of(tank.box());
        if (!tank.buried() &&
            std::ranges::any_of(aftermath.changed, [&](const Box& changed) { return overlaps(changed, box); }))
            free_tank(step.state.world, tank);
        for (const Crush& crush : aftermath.crushes)
            damage_tank(step, index, std::min(crush_a_metre * crush.load_on(outline_of(tank)), heaviest_crush),
                        crush.culprit);
    }
    for (const Blast& blast : aftermath.blasts) blast_tanks(step, blast);
}

}  // namespace

void advance_destruction(Step& step) {
    if (step.state.destruction) suffer(step, advance(*step.state.destruction, step.state.world));
}

void blast_level(Step& step, const Blast& blast, float crater) {
    State& state = step.state;
    if (!state.destruction) return;
    Destruction& destruction = *state.destruction;
    set_off(destruction, state.world, blast, Shielding::none);
    if (crater <= 0) return;
    // The ground above a hole falls into it, however high that is.
    const Box dug{blast.center - crater, {glm::vec2(blast.center) + crater, state.world.terrain().highest()}};
    suffer(step, undermine(destruction, state.world, dug, blast.culprit));
}

void finish_blasts(Step& step) {
    if (step.state.destruction) suffer(step, finish_hits(*step.state.destruction, step.state.world));
}

}  // namespace scorchcore::artillery
