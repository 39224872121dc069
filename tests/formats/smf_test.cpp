#include "formats/smf.hpp"

#include <bit>
#include <charconv>
#include <cmath>

#include <gtest/gtest.h>

#include "platform/decimal.hpp"
#include "platform/text_cursor.hpp"
#include "tests/support/files.hpp"
#include "tests/support/property.hpp"

namespace scorchcore {
namespace {

std::string sample() {
    return test::file_bytes(test::source_folder() / "tests/samples/hatch-v2.smf");
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != text.npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string error_with(std::string_view from, std::string_view to) {
    return test::error_of([&] { parse_smf(replaced(sample(), from, to), "a.smf"); });
}

TEST(Smf, TheFrozenSampleReadsAndWritesBackUnchanged) {
    const Smf smf = parse_smf(sample(), "a.smf");
    ASSERT_EQ(smf.objects.size(), 1U);
    EXPECT_EQ(smf.objects[0].name, "Hatch");
    EXPECT_EQ(smf.objects[0].material.diffuse, glm::vec3(0.8F, 0.7F, 0.4F));
    EXPECT_EQ(smf.objects[0].vertices[1], (SmfVertex{{1, 0, 0}, {0, 0, 1}, {1, 0}}));
    EXPECT_EQ(smf.objects[0].indices, (std::vector<std::uint32_t>{0, 1, 2}));
    EXPECT_EQ(smf_text(smf), sample());
}

TEST(Smf, EverySpellingGivesTheSameModel) {
    const std::string clean = sample();
    for (const std::string& text :
         {replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), replaced(clean, "\n", " \n\n\t"),
          "\xEF\xBB\xBF" + clean, replaced(clean, "\"", ""), replaced(clean, "1 2 3", "1.0\t2.0\t3e0"),
          replaced(clean, "\n3\n", "\n3.0\n"), replaced(clean, "0.7", "+7E-1"), clean.substr(0, clean.size() - 1),
          replaced(clean, "0 0 0 0 0 1 0 0", "0 1e-60 -0 0 0 250 0 0"),
          replaced(clean, "0 0 0 0 0 1 0 0", "0 0 0 0 0 0 0 0")}) {
        EXPECT_EQ(smf_text(parse_smf(text, "a.smf")), clean) << text;
    }
    EXPECT_EQ(parse_smf(replaced(clean, "\"steel.png\"", "undefined"), "a.smf").objects[0].material.texture, "");
}

TEST(Smf, ErrorsGiveFileLineAndCause) {
    EXPECT_EQ(error_with("1 2 3", "0 1 2"), "a.smf: line 15: a face has the index 0, but SMF counts vertices from 1");
    EXPECT_CONTAINS(error_with("1 2 3", "1 2 4"), "the object has 3 vertices");
    EXPECT_CONTAINS(error_with("1 2 3", "1 2.5 3"), "whole number");
    EXPECT_CONTAINS(error_with("1 2 3", "1 2 3 1"), "more than the 3 indices");
    EXPECT_CONTAINS(error_with("1 2 3\n", "1 2 3\n1 2 3\n"), "line 16: text follows");
    EXPECT_CONTAINS(error_with("0.7", "0,7"), "write decimals with a point");
    EXPECT_CONTAINS(error_with("0.7", "200"), "line 6: the diffuse colour runs from 0 to 1");
    EXPECT_CONTAINS(error_with("1 0 0 0 0 1 1 0", "nan 0 0 0 0 1 1 0"), "line 12: expected a finite number");
    EXPECT_CONTAINS(error_with("v2.0", "v3.0"), "only version 2.0");
    EXPECT_CONTAINS(error_with("\"Simple", "\xFF\xFE"), "UTF-16");
}

TEST(Smf, AStatedCountIsNotTrusted) {
    EXPECT_CONTAINS(error_with("\n3\n", "\n4000000000000\n"), "too short for the 4000000000000 vertices");
    EXPECT_CONTAINS(error_with("\n1\n1 2 3", "\n19000000\n1 2 3"), "too short");
    EXPECT_CONTAINS(error_with("\n1\n1 2 3", "\n20000001\n1 2 3"), "20 million");
    EXPECT_CONTAINS(error_with("\n1\n\"Hatch", "\n999999999\n\"Hatch"), "too short");
}

TEST(Smf, AFileCutAnywhereIsRefused) {
    const std::string text = sample();
    for (std::size_t length = 0; length + 1 < text.size(); ++length) {
        EXPECT_CONTAINS(test::error_of([&] { parse_smf(text.substr(0, length), "a.smf"); }), "a.smf: line") << length;
    }
}

TEST(Smf, AFailedWriteKeepsTheOldFile) {
    const test::TempFolder folder;
    const auto file = folder.write("a.smf", sample());
    Smf smf = read_smf(file);
    smf.objects[0].vertices[0].uv.x = NAN;
    EXPECT_CONTAINS(test::error_of([&] { write_smf(file, smf); }), "not finite");
    EXPECT_EQ(test::file_bytes(file), sample());
    EXPECT_EQ(folder.files().size(), 1U);
}

TEST(Smf, RandomModelsSurviveARoundTrip) {
    test::check_property(100, [](const test::Choices& pick) {
        const auto any = [&] { return pick.any_float(); };
        Smf smf;
        smf.objects.resize(pick.integer(0, 3));
        for (SmfObject& object : smf.objects) {
            object.name = pick.text();
            object.material.diffuse.g = static_cast<float>(pick.number(0, 1));
            object.vertices.resize(pick.integer(1, 6));
            for (SmfVertex& vertex : object.vertices) {
                vertex = {{any(), any(), any()}, unit_normal({any(), any(), any()}), {any(), any()}};
            }
            object.indices.resize(pick.integer(0, 4) * std::size_t{3});
            for (auto& index : object.indices) index = pick.integer(0, static_cast<int>(object.vertices.size()) - 1);
        }
        return parse_smf(smf_text(smf), "a.smf") == smf;
    });
}

TEST(Smf, AMeshFormattedInManyPiecesKeepsItsOrder) {
    Smf smf{{SmfObject{}, SmfObject{}}};
    for (std::uint32_t index = 0; index < 240'000; ++index) {
        SmfObject& object = smf.objects[index % 2];
        object.vertices.push_back({{static_cast<float>(index) / 7, 0, 1}});
        object.indices.push_back(index / 2);
    }
    EXPECT_TRUE(parse_smf(smf_text(smf), "a.smf") == smf);
    smf.objects[0].vertices[50'000].uv.x = NAN;
    EXPECT_CONTAINS(test::error_of([&] { smf_text(smf); }), "not finite");
}

TEST(Decimal, AgreesWithTheStandardLibraryAcrossEveryExponent) {
    constexpr std::uint64_t stride = 8191;
    for (std::uint64_t bits = 1; bits >> 32 == 0; bits += stride) {
        const auto value = std::bit_cast<float>(static_cast<std::uint32_t>(bits));
        if (!std::isfinite(value)) continue;
        char ours[longest_decimal];
        char standard[longest_decimal];
        ASSERT_EQ(std::string_view(ours, write_decimal(ours, value)),
                  std::string_view(standard,
                                   std::to_chars(standard, std::end(standard), value, std::chars_format::fixed).ptr));
    }
}

TEST(TextCursor, ReadsNumbersAsTheStandardLibraryDoesOnBothSidesOfItsShortCuts) {
    for (std::uint64_t digits = 1; digits < 1'000'000'000'000; digits += 1 + digits / 300) {
        const std::string whole = std::to_string(digits);
        EXPECT_EQ(TextCursor(whole, "a").integer("it"), static_cast<std::int64_t>(digits));
        for (std::size_t point = 1; point <= whole.size() + 1; ++point) {
            const std::string text = ("-0" + whole).insert(point + 1, ".");
            ASSERT_EQ(TextCursor(text, "a").number("it"), std::strtof(text.c_str(), nullptr)) << text;
        }
    }
    EXPECT_TRUE(std::signbit(TextCursor("-0.0", "a").number("it")));
    EXPECT_EQ(TextCursor("1.5e2", "a").number("it"), 150);
    // 2 to the 64th and 1, which is 1 where digits wrap round.
    EXPECT_EQ(TextCursor("18446744073709551617", "a").number("it"), 0x1p64F);
    EXPECT_CONTAINS(test::error_of([] { TextCursor("18446744073709551617", "a").integer("it"); }), "whole number");
    EXPECT_CONTAINS(test::error_of([] { TextCursor("1.5.2", "a").number("it"); }), "1.5.2");
}

}  // namespace
}  // namespace scorchcore
