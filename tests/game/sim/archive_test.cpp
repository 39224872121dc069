#include "game/sim/archive.hpp"

#include <bit>

#include <gtest/gtest.h>

#include "game/sim/saved_game.hpp"
#include "game/sim/spelling.hpp"
#include "tests/support/files.hpp"
#include "tests/support/property.hpp"

namespace scorchcore::test {
namespace {

struct Sample {
    float single = 0;
    double full = 0;
    std::uint64_t bits = 0;
    std::vector<int> list;
    std::optional<glm::vec2> maybe;

    Transfer fields() {
        return [this](Archive& archive) {
            archive.field("single", single, -Archive::no_limit, Archive::no_limit);
            archive.field("full", full, std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max());
            archive.bits("bits", bits);
            archive.list("list", list, 0, 3, [&](int& item) { archive.index(nullptr, item, 10); });
            archive.optional("maybe", maybe, [&](glm::vec2& point) { archive.field("point", point); });
            archive.require(list.size() != 1 || maybe.has_value(), "a list of one needs a point");
        };
    }
};

std::string refusal_of(const std::string& members) {
    const std::filesystem::path file = "a.json";
    Sample sample;
    Json document = save_fields(sample.fields());
    document.merge(parse_json("{" + members + "}", file));
    return error_of([&] { load_fields(JsonReader(document, file), sample.fields()); });
}

TEST(Archive, AnyValueComesBackThroughTextWithTheSameBits) {
    check_property(500, [](const Choices& choose) {
        Sample sample{choose.any_float() / 4, choose.flag() ? -0.0 : choose.any_double()};
        sample.bits = std::bit_cast<std::uint64_t>(choose.any_double());
        sample.list.resize(choose.flag() ? 0 : 3, choose.integer(0, 9));
        if (choose.flag()) sample.maybe = glm::vec2(choose.number(-1, 1), -0.0f);

        const std::filesystem::path file = "a.json";
        const Json document = parse_json(json_text(save_fields(sample.fields())), file);
        Sample loaded{1, 1, 1, {1, 2}, glm::vec2(1)};
        load_fields(JsonReader(document, file), loaded.fields());
        return std::bit_cast<std::uint32_t>(loaded.single) == std::bit_cast<std::uint32_t>(sample.single) &&
               hash_fields(loaded.fields()) == hash_fields(sample.fields());
    });
}

TEST(Archive, AValueThatDoesNotFitIsRefusedWithItsPlace) {
    EXPECT_EQ(refusal_of(""), "no error");
    EXPECT_CONTAINS(refusal_of(R"("list": [1, 10])"), "a.json: list[1]: 10 is outside the range 0 to 9");
    EXPECT_CONTAINS(refusal_of(R"("list": [1, 1.5])"), "whole number");
    EXPECT_CONTAINS(refusal_of(R"("list": [1, 2, 3, 4])"), "list: expected a list of 0 to 3");
    EXPECT_CONTAINS(refusal_of(R"("list": [1])"), "needs a point");
    EXPECT_CONTAINS(refusal_of(R"("single": null)"), "\"single\" is missing");
    EXPECT_CONTAINS(refusal_of(R"("single": 1e39)"), "too large");
    EXPECT_CONTAINS(refusal_of(R"("bits": "xyz")"), "hexadecimal");
    EXPECT_CONTAINS(refusal_of(R"("maybe": {"point": [1]})"), "maybe.point");
}

TEST(ArchiveDeathTest, AStateThatCouldNotBeLoadedStopsTheProgram) {
    Sample sample{.list = {1, 12}};
    EXPECT_DEATH(assert_fields(sample.fields()), "list, 12, is from 0 to 9");
}

TEST(SavedGame, ChangingAnyByteOfItsValuesIsNoticed) {
    const TempFolder folder;
    const std::filesystem::path file = folder / "a.json";
    write_saved_game(file, {"mech", 5, LevelStamp{1, 2}, {}, Json::Object{{"tick", 17}}});
    const std::string text = file_bytes(file);
    EXPECT_EQ(parse_saved_game(parse_json(text, file), file).seed, 5U);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == ' ' || text[at] == '\n') continue;
        std::string damaged = text;
        damaged[at] ^= 1;
        EXPECT_CONTAINS(error_of([&] { parse_saved_game(parse_json(damaged, file), file); }), "a.json") << damaged;
    }
}

TEST(Spelling, OnlyTheKeysOfColorsAreRespelledAndBothAtOnceIsRefused) {
    const auto respelled = [](const char* text) {
        return json_line(with_color_spelling(parse_json(text, "a.json"), "a.json"));
    };
    EXPECT_EQ(respelled(R"({"colours": {}, "w": {"colour": {"wall_colour": [1]}}})"),
              R"({"colors": {}, "w": {"colour": {"wall_color": [1]}}})");
    EXPECT_CONTAINS(error_of([&] { respelled(R"({"w": {"color": [1], "colour": [2]}})"); }),
                    "a.json: w.colour: \"color\" is given too");
}

}  // namespace
}  // namespace scorchcore::test
