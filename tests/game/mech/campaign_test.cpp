#include <set>

#include <gtest/gtest.h>

#include "formats/asset_paths.hpp"
#include "game/mech/tick.hpp"
#include "platform/natural_order.hpp"
#include "tests/game/mech_balance/trials.hpp"

namespace scorchcore::mech {
namespace {

const std::vector<Arena>& missions() {
    static const std::vector<Arena> arenas = [] {
        const std::vector<std::string> names = in_natural_order(AssetPaths::for_level().list("levels", ".level.json"));
        std::vector<Arena> loaded;
        loaded.reserve(names.size());
        for (const std::string& name : names)
            loaded.push_back(test::load_mech_arena((shipped_assets() / name).string()));
        return loaded;
    }();
    return arenas;
}

TEST(Campaign, TenMissionsTellAStoryAndUnlockTheWeaponsOneAtATime) {
    ASSERT_EQ(missions().size(), 10U);
    std::set<WeaponId> won;
    for (const Arena& arena : missions()) {
        SCOPED_TRACE(&arena - missions().data() + 1);
        ASSERT_TRUE(arena.script);
        EXPECT_FALSE(arena.script->mission.briefing.empty());
        EXPECT_FALSE(arena.rules.campaign.debriefing.empty());
        EXPECT_GT(arena.rules.campaign.par, 0);
        EXPECT_EQ(arena.rules.campaign.ending.empty(), &arena != &missions().back());

        const std::vector<WeaponId>& carried = arena.rules.player.secondaries;
        EXPECT_EQ(std::set(carried.begin(), carried.end()), won);
        for (const Pickup& pickup : start_state(arena, 1).pickups) {
            if (const auto weapon = arena.rules.pickups[pickup.kind].weapon) won.insert(*weapon);
        }
        EXPECT_LE(won.size(), carried.size() + 1);
    }
    EXPECT_EQ(won.size(), 5U);
}

TEST(Campaign, EachMissionOpensOnAView) {
    for (const Arena& arena : missions()) {
        const State state = start_state(arena, 1);
        const glm::vec3 eye = eye_of(arena, state.players[0]);
        EXPECT_TRUE(arena.world->in_sight(eye, eye + direction_of(state.players[0].aim) * 100.0f))
            << "mission " << &arena - missions().data() + 1;
    }
}

}  // namespace
}  // namespace scorchcore::mech
