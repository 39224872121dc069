#include "formats/json.hpp"

#include <gtest/gtest.h>

#include "formats/json_reader.hpp"
#include "tests/support/files.hpp"
#include "tests/support/property.hpp"

namespace scorchcore::test {
namespace {

Json any_json(const Choices& choose, int depth) {
    switch (choose.integer(0, depth > 0 ? 5 : 3)) {
        case 0:
            return {};
        case 1:
            return choose.flag();
        case 2:
            return choose.number(-1e6, 1e6);
        case 3:
            return choose.text();
        case 4: {
            Json::Array items(choose.integer(0, 4));
            for (Json& item : items) item = any_json(choose, depth - 1);
            return items;
        }
        default: {
            Json object = Json::Object();
            for (int left = choose.integer(0, 4); left > 0; --left) object[choose.text()] = any_json(choose, depth - 1);
            return object;
        }
    }
}

std::string parse_error(const std::string& text) {
    return error_of([&] { parse_json(text, "a.json"); });
}

TEST(Json, AnyValueSurvivesBothLayouts) {
    check_property(200, [](const Choices& choose) {
        const Json value = any_json(choose, 3);
        return parse_json(json_line(value), "") == value && parse_json(json_text(value), "") == value;
    });
}

TEST(Json, NumbersAreShortAndLongIntegersExact) {
    EXPECT_EQ(json_line(Json::Array{0.1f, 100000.0, -0.0, 1e-9, 2}), "[0.1, 100000, 0, 1e-09, 2]");
    const std::string text = "[9007199254740993, -9007199254740993, 123456789012345678901234567890]";
    EXPECT_EQ(json_line(parse_json(text, "")), text);
}

TEST(Json, ErrorsGiveFilePlaceAndCause) {
    EXPECT_CONTAINS(parse_error("{\r\n\"a\": 1,\r\n}"), "a.json: line 3: not valid JSON");
    EXPECT_CONTAINS(parse_error(R"({"a": [0, {"b": 1, "b": 2}]})"), "a[1]: the key \"b\" is given twice");
    EXPECT_CONTAINS(parse_error("\xFF\xFE{"), "UTF-16");
    EXPECT_CONTAINS(parse_error(std::string("{}\0{}", 5)), "zero bytes");
    EXPECT_CONTAINS(parse_error(" \n"), "empty");
    EXPECT_CONTAINS(parse_error("[1e999]"), "overflow");
}

TEST(Json, NestingStopsAtTheLimit) {
    EXPECT_EQ(parse_error(std::string(64, '[') + std::string(64, ']')), "no error");
    EXPECT_CONTAINS(parse_error(std::string(65, '[') + std::string(65, ']')), "limit of 64");
}

TEST(Json, MergeOverridesSingleKeys) {
    Json base = parse_json(R"({"a": {"x": 1, "y": [1, 2]}, "b": 2})", "");
    base.merge(parse_json(R"({"a": {"y": [3]}, "c": 4})", ""));
    EXPECT_EQ(json_line(base), R"({"a": {"x": 1, "y": [3]}, "b": 2, "c": 4})");
}

TEST(JsonReader, NamesThePathOfAWrongValue) {
    const std::filesystem::path file = "a.json";
    const Json document = parse_json(R"({"list": [{"n": "12,5"}], "Speed": 3, "half": 0.5})", file);
    const JsonReader root(document, file);
    EXPECT_EQ(error_of([&] { root["list"].items()[0]["n"].as<double>(); }),
              "a.json: list[0].n: expected a number, found \"12,5\"");
    EXPECT_EQ(error_of([&] { root["list"].items()[0].at("m"); }), "a.json: list[0]: \"m\" is missing");
    EXPECT_EQ(error_of([&] { root["speed"]; }), "a.json: Speed: this key is spelled \"speed\"");
    EXPECT_CONTAINS(error_of([&] { root["half"].as<int>(); }), "whole number");
}

}  // namespace
}  // namespace scorchcore::test
