#include <algorithm>

#include <gtest/gtest.h>

#include "editor/document/checks/checker.hpp"
#include "editor/document/level/edits/brush.hpp"
#include "editor/document/level/edits/district_edit.hpp"
#include "editor/document/level/edits/fragment.hpp"
#include "editor/document/level/edits/object_edits.hpp"
#include "editor/document/level/edits/shape_edits.hpp"
#include "editor/document/level/transform.hpp"
#include "editor/templates/new_level.hpp"
#include "tests/support/files.hpp"
#include "tests/support/property.hpp"

namespace scorchcore::test {
namespace {

Ring square(double x, double y, double side) {
    return {{x, y}, {x + side, y}, {x + side, y + side}, {x, y + side}};
}

Level two_houses() {
    Level level;
    level.buildings = {{{"a"}, square(0, 0, 20)}, {{.id = "b", .extra = {{"mod", 7}}}, square(30, 0, 20)}};
    level.spawns = {{{"p"}, "player", {-20, 0, 0}}};
    return level;
}

std::string bytes_of(const LevelDocument& document) {
    const Level level = document.level();
    return level_text(level) +
           std::string(reinterpret_cast<const char*>(level.heights.samples.data()), level.heights.samples.size() * 2);
}

std::vector<std::string> messages_of(const Checker& checker) {
    std::vector<std::string> messages;
    for (const Problem* problem : checker.problems()) messages.push_back(problem->message);
    return messages;
}

void make_any_edit(LevelDocument& document, const Choices& choose) {
    const auto point = [&] { return glm::dvec2{choose.integer(-60, 60), choose.integer(-60, 60)}; };
    document.select(document.keys_where([&](const LevelObject&) { return choose.flag(); }));
    document.edit("edit", [&] {
        LevelSettings settings = document.settings();
        const glm::dvec2 at = point();
        switch (choose.integer(0, 10)) {
            case 0:
                return void(document.add(Building{{choose.flag() ? "a" : ""}, {at, point(), point(), point()}}));
            case 1:
                return void(document.add(Spawn{{}, choose.flag() ? "turret" : "player", {at, 0}}));
            case 2:
                return document.remove(document.selection());
            case 3:
                return transform_selection(
                    document,
                    {{at * 3.0, choose.integer(-2, 9)}, choose.number(-180, 180), glm::dvec3(choose.number(0.5, 2))});
            case 4:
                add_copies(document, selected_objects(document), at);
                return;
            case 5:
                return cut_buildings(document, square(at.x, at.y, 25));
            case 6:
                return group_selection(document);
            case 7:
                settings.bounds.min.x = choose.integer(-300, -10);
                return document.set_settings(settings);
            case 8:
                return document.set_ground(suggested_terrain(TerrainKind::islands, 400),
                                           generate_heights({.kind = TerrainKind::islands, .side = 65}));
            default:
                ensure_heightmap(document);
                for (int dab = 0; dab < 3; ++dab)
                    apply_brush(document, {static_cast<BrushKind>(choose.integer(0, 4))}, {at, 3}, {point(), 9}, 0.2f);
        }
    });
}

TEST(LevelDocument, UndoingAnyEditsGivesTheFirstBytesAndRedoingTheLast) {
    check_property(60, [](const Choices& choose) {
        LevelDocument document(two_houses());
        const std::string first = bytes_of(document);
        for (int left = choose.integer(1, 12); left > 0; --left) {
            make_any_edit(document, choose);
            if (choose.integer(0, 5) == 0) document.history().undo();
        }
        while (document.history().can_redo()) document.history().redo();
        const std::string last = bytes_of(document);
        while (document.history().can_undo()) document.history().undo();
        const bool undone = bytes_of(document) == first && !document.history().is_modified();
        while (document.history().can_redo()) document.history().redo();
        const Terrain fresh(document.level());
        return undone && bytes_of(document) == last && fresh.height_at({7, 9}) == document.terrain().height_at({7, 9});
    });
}

TEST(Checker, AfterAnyEditsItSaysWhatAFreshOneWould) {
    check_property(40, [](const Choices& choose) {
        LevelDocument document(two_houses());
        Checker live(document, AssetPaths::for_level());
        for (int left = choose.integer(1, 10); left > 0; --left) {
            make_any_edit(document, choose);
            if (choose.integer(0, 4) == 0) document.history().undo();
            live.update(document.take_changes());
        }
        return messages_of(live) == messages_of(Checker(document, AssetPaths::for_level()));
    });
}

TEST(LevelDocument, ADragIsOneStepEqualToItsTypedValuesAndRestoresTheSelection) {
    LevelDocument dragged(two_houses());
    LevelDocument typed(two_houses());
    dragged.select({1});
    dragged.begin("rotate");
    for (int turn = 1; turn <= 37; ++turn) {
        dragged.rewind();
        transform_selection(dragged, {.turn = static_cast<double>(turn)});
    }
    dragged.history().commit();
    typed.select({1});
    typed.edit("rotate", [&] { transform_selection(typed, {.turn = 37}); });
    EXPECT_EQ(bytes_of(dragged), bytes_of(typed));
    EXPECT_CONTAINS(bytes_of(dragged), "\"mod\": 7");

    dragged.select({0});
    dragged.history().undo();
    EXPECT_EQ(dragged.level(), two_houses());
    EXPECT_EQ(dragged.selection(), Selection{1});
    EXPECT_FALSE(dragged.history().can_undo());
}

TEST(LevelDocument, AnEditThatThrowsLeavesNothingBehind) {
    LevelDocument document(two_houses());
    document.select({0});
    const auto failing = [&] {
        document.remove({0});
        throw std::runtime_error("no");
    };
    EXPECT_THROW(document.edit("fail", failing), std::runtime_error);
    EXPECT_EQ(document.level(), two_houses());
    EXPECT_EQ(document.selection(), Selection{0});
}

TEST(LevelDocument, OtherBoundsLeaveTheGroundWhereItIs) {
    LevelDocument document(new_level({.terrain = TerrainKind::hills}));
    const float before = document.terrain().height_at({50, -70});
    LevelSettings settings = document.settings();
    settings.bounds.max.x = 320;
    document.edit("bounds", [&] { document.set_settings(settings); });
    EXPECT_NEAR(document.terrain().height_at({50, -70}), before, 0.1);
}

TEST(Edits, CopiesGetFreshIdsAndGroupsThroughTheClipboard) {
    LevelDocument document(two_houses());
    document.select({0, 1});
    document.edit("group", [&] { group_selection(document); });
    const Fragment copied = parse_fragment(fragment_text({selected_objects(document), "/somewhere"}), "");
    document.edit("paste", [&] { add_copies(document, copied.objects, {0, 40}); });
    const Building copy = document.level().buildings.at(3);
    EXPECT_EQ(copied.folder, "/somewhere");
    EXPECT_EQ(copy.footprint, square(30, 40, 20));
    EXPECT_EQ(copy.info.id.size(), 8);
    EXPECT_EQ(copy.info.group, "Group 2");
    EXPECT_EQ(with_groups(document, {3}).size(), 3);
}

TEST(Edits, ACutMakesACourtyardOrTwoBuildingsAndAWallIsPushedOutwards) {
    LevelDocument document(two_houses());
    document.edit("cut", [&] {
        cut_buildings(document, square(5, 5, 10));
        cut_buildings(document, {{38, -5}, {42, -5}, {42, 25}, {38, 25}});
    });
    const Level level = document.level();
    ASSERT_EQ(level.buildings.size(), 3);
    EXPECT_EQ(signed_area(level.buildings[0].holes.at(0)), -100);
    EXPECT_EQ(signed_area(level.buildings[2].footprint), 160);

    Building building{.footprint = square(0, 0, 10)};
    for (int turn = 0; turn < 2; ++turn, std::ranges::reverse(building.footprint)) push_wall(building, {0, 1}, 3);
    EXPECT_EQ(std::abs(signed_area(building.footprint)), 160);
}

TEST(Brush, EachDoesItsJob) {
    LevelDocument document(two_houses());
    document.begin("sculpt");
    ensure_heightmap(document);
    const auto height = [&](float x) { return document.terrain().height_at({x, 0}); };
    EXPECT_EQ(height(0), 0);
    apply_brush(document, {BrushKind::raise, 10}, {}, {}, 1);
    EXPECT_NEAR(height(0), 4, 0.01);
    EXPECT_EQ(height(12), 0);
    apply_brush(document, {BrushKind::smooth, 10}, {}, {}, 1);
    EXPECT_LT(height(0), 3.9);
    apply_brush(document, {BrushKind::flatten, 10}, {0, 0, 1}, {}, 1);
    EXPECT_NEAR(height(3), 1, 0.01);
    apply_brush(document, {BrushKind::lower, 10}, {}, {}, 1);
    EXPECT_NEAR(height(0), -3, 0.01);
    apply_brush(document, {BrushKind::ramp, 10}, {0, 0, 0}, {100, 0, 20}, 0);
    EXPECT_NEAR(height(75), 15, 0.01);
}

TEST(Checker, EachProblemHasItsSeverityAndItsQuickFixMendsIt) {
    struct Case {
        const char* words;
        Severity severity;
        std::function<void(Level&)> spoil;
    };
    const Case cases[] = {
        {"crosses itself", Severity::error,
         [](Level& level) { std::swap(level.buildings[0].footprint[0], level.buildings[0].footprint[1]); }},
        {"inside the building", Severity::error,
         [](Level& level) {
             level.spawns[0].position = {5, 5, 0};
         }},
        {"out of bounds", Severity::error, [](Level& level) { level.spawns[0].position.x = 900; }},
        {"out of bounds", Severity::error, [](Level& level) { level.spawns[0].position.z = 900; }},
        {"is missing", Severity::error,
         [](Level& level) {
             level.props = {{{}, "moved/CAR.smf"}};
         }},
        {"repeated", Severity::error, [](Level& level) { level.spawns[0].info.id = "a"; }},
        {"unknown", Severity::error,
         [](Level& level) {
             level.spawns.push_back({{}, "dragon", {-9, 0, 0}});
         }},
        {"not above the base", Severity::error, [](Level& level) { level.buildings[0].base = 10; }},
        {"no player", Severity::warning, [](Level& level) { level = {}; }},
        {"under water", Severity::warning, [](Level& level) { level.terrain = {.water = 2}; }},
        {"texture \"gone.png\"", Severity::warning, [](Level& level) { level.buildings[0].style = "own"; }},
    };
    const TempFolder folder;
    folder.write("styles/own.json", R"({"wall": "gone.png"})");
    for (const Case& spoiled : cases) {
        Level level = two_houses();
        spoiled.spoil(level);
        LevelDocument document(level);
        Checker checker(document, AssetPaths::for_level(folder / "a.level.json"));
        ASSERT_EQ(checker.problems().size(), 1) << spoiled.words;
        const Problem problem = *checker.problems().front();
        EXPECT_CONTAINS(problem.message, spoiled.words);
        EXPECT_EQ(problem.severity, spoiled.severity);
        document.edit("fix", [&] { problem.fix(document); });
        checker.update(document.take_changes());
        EXPECT_EQ(messages_of(checker), std::vector<std::string>());
    }
}

TEST(Checker, ACourtyardARoofAndTheSpaceUnderABridgeAreNotInside) {
    Level level = two_houses();
    level.buildings[0].holes = {square(5, 5, 10)};
    level.buildings[1].base = 6;
    level.spawns = {{{}, "player", {10, 10, 0}}, {{}, "turret", {2, 2, 10}}, {{}, "turret", {40, 10, 0}}};
    const LevelDocument document(level);
    EXPECT_TRUE(Checker(document, AssetPaths::for_level()).problems().empty());
}

TEST(Generator, EveryCityPassesEveryCheck) {
    for (int seed = 0; seed < 60; ++seed) {
        LevelRecipe recipe{.seed = static_cast<std::uint64_t>(seed),
                           .city = seed % 11 != 0,
                           .blocks = 1 + seed % 7,
                           .decay = static_cast<float>(seed % 3) / 2};
        if (seed % 5 != 0) recipe.terrain = static_cast<TerrainKind>(seed % 5 - 1);
        const LevelDocument document(new_level(recipe));
        EXPECT_EQ(messages_of(Checker(document, AssetPaths::for_level())), std::vector<std::string>())
            << "seed " << seed;
    }
}

TEST(Generator, ACityRepeatsFromItsSeedAndIsNoChessboard) {
    const Level city = new_level({.seed = 3, .city = true});
    EXPECT_TRUE(city == new_level({.seed = 3, .city = true}));
    std::set<double> heights;
    std::set<std::string> styles;
    std::set<std::size_t> corners;
    for (const Building& building : city.buildings) {
        heights.insert(building.height);
        styles.insert(building.style);
        corners.insert(building.footprint.size());
        EXPECT_FALSE(contains(building.footprint, {0, 0})) << "the origin lies on the avenue";
    }
    EXPECT_GT(heights.size(), city.buildings.size() / 2);
    EXPECT_GE(styles.size(), 6);
    EXPECT_GE(corners.size(), 3);
    EXPECT_GT(*heights.rbegin(), 100);
}

TEST(Generator, ADistrictGrowsRoundWhatIsThere) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        LevelDocument document(two_houses());
        document.edit("fill", [&] {
            EXPECT_GT(add_district(document, {.seed = seed, .high = 200}, {{-190, -190}, {190, 190}}).objects, 100);
        });
        EXPECT_EQ(messages_of(Checker(document, AssetPaths::for_level())), std::vector<std::string>());
        const Level level = document.level();
        EXPECT_EQ(std::ranges::count(level.spawns, "player", &Spawn::kind), 1);
        EXPECT_EQ(std::ranges::count_if(level.buildings,
                                        [](const Building& building) {
                                            return contains(building.footprint, {10, 10});
                                        }),
                  1);
    }
}

}  // namespace
}  // namespace scorchcore::test
