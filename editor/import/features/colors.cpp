#include "editor/import/features/colors.hpp"

#include <algorithm>
#include <charconv>
#include <span>
#include <string>

#include <glm/common.hpp>

namespace scorchcore {
namespace {

struct NamedColor {
    std::string_view name;
    unsigned rgb;
};

constexpr NamedColor color_names[] = {
    {"white", 0xf2f0ea},       {"ivory", 0xf2eedc},      {"cream", 0xf0e4c4},     {"beige", 0xe2d4b4},
    {"wheat", 0xe8d2a4},       {"tan", 0xcdb088},        {"sand", 0xd8c49a},      {"khaki", 0xd4c88c},
    {"yellow", 0xe8cc74},      {"gold", 0xd8b048},       {"ochre", 0xd0a050},     {"orange", 0xdc9450},
    {"salmon", 0xe09c84},      {"pink", 0xe6b8b0},       {"red", 0xa8483a},       {"firebrick", 0x9c4034},
    {"indianred", 0xb46058},   {"terracotta", 0xb86848}, {"maroon", 0x70342e},    {"brown", 0x805a42},
    {"saddlebrown", 0x7c5030}, {"sienna", 0x945838},     {"green", 0x5a9078},     {"olive", 0x80804c},
    {"lime", 0x90b468},        {"teal", 0x488884},       {"turquoise", 0x70b4a8}, {"aqua", 0x80c0c0},
    {"cyan", 0x80c0c0},        {"blue", 0x6080b0},       {"navy", 0x344468},      {"purple", 0x80608c},
    {"silver", 0xbcbec0},      {"grey", 0x8c8c8c},       {"gray", 0x8c8c8c},      {"dimgrey", 0x686868},
    {"dimgray", 0x686868},     {"slategrey", 0x6c7884},  {"slategray", 0x6c7884}, {"black", 0x343436}};

constexpr NamedColor roof_materials[] = {
    {"copper", 0x62a08a},   {"rooftiles", 0xa8624a},  {"tile", 0xa8624a},   {"tiles", 0xa8624a}, {"slate", 0x565c66},
    {"metal", 0x848c90},    {"metalsheet", 0x848c90}, {"tin", 0x848c90},    {"zinc", 0x8c969c},  {"glass", 0x8cacbc},
    {"thatch", 0x9c865a},   {"grass", 0x62864a},      {"plants", 0x62864a}, {"wood", 0x806448},  {"tarpaper", 0x484848},
    {"concrete", 0xa0a09c}, {"stone", 0xa8a294},      {"gold", 0xd8b048}};

glm::dvec3 channels_of(unsigned rgb) {
    return glm::dvec3(rgb >> 16, rgb >> 8 & 255, rgb & 255) / 255.0;
}
glm::dvec3 to_thousandths(glm::dvec3 color) {
    return glm::round(color * 1000.0) / 1000.0;
}

/// The first of a list, without blanks and dashes.
std::string plain_word(std::string_view text) {
    std::string word(text.substr(0, text.find(';')));
    std::erase_if(word, [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
    return word;
}

std::optional<glm::dvec3> look_up(std::span<const NamedColor> colors, std::string_view name) {
    const auto found = std::ranges::find(colors, name, &NamedColor::name);
    return found == colors.end() ? std::nullopt : std::optional(to_thousandths(channels_of(found->rgb)));
}

}  // namespace

std::optional<glm::dvec3> parse_color(std::string_view text) {
    if (text.empty()) return std::nullopt;
    const std::string word = plain_word(text);
    if (const auto named = look_up(color_names, word)) return named;
    if (const auto base = word.starts_with("light") ? look_up(color_names, word.substr(5)) : std::nullopt)
        return to_thousandths(glm::mix(*base, glm::dvec3(0.96), 0.55));
    if (const auto base = word.starts_with("dark") ? look_up(color_names, word.substr(4)) : std::nullopt)
        return to_thousandths(*base * 0.62);
    std::string digits = word.substr(word.starts_with('#') ? 1 : 0);
    if (digits.size() == 3 && word.starts_with('#'))
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    unsigned rgb = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 6 || std::from_chars(digits.data(), end, rgb, 16).ptr != end) return std::nullopt;
    return to_thousandths(channels_of(rgb));
}

std::optional<glm::dvec3> wall_color_of(const Tags& tags) {
    return parse_color(tags[tags.says("buildingcolor") ? "buildingcolor" : "color"]);
}

std::optional<glm::dvec3> roof_color_of(const Tags& tags) {
    const std::optional<glm::dvec3> stated = parse_color(tags["roofcolor"]);
    return stated ? stated : look_up(roof_materials, plain_word(tags["roofmaterial"]));
}

}  // namespace scorchcore
