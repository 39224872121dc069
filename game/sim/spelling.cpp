#include "game/sim/spelling.hpp"

#include <fmt/core.h>

#include "formats/file.hpp"
#include "formats/json_reader.hpp"

namespace scorchcore {
namespace {

void respell_keys(Json& value, const JsonReader& place, bool at_top) {
    if (auto* items = value.get_if<Json::Array>()) {
        const std::vector<JsonReader> places = place.items();
        for (std::size_t index = 0; index < items->size(); ++index) respell_keys((*items)[index], places[index], false);
    }
    auto* members = value.get_if<Json::Object>();
    if (!members) return;
    const auto places = place.members();
    for (std::size_t index = 0; index < members->size(); ++index) {
        auto& [key, member] = (*members)[index];
        // A weapon may be named "colour", but it is no list.
        if ((key.ends_with("colour") && member.get_if<Json::Array>()) || (at_top && key == "colours")) {
            const std::string respelled = with_color_spelling(key);
            if (value.find(respelled))
                places[index].second.fail(fmt::format("\"{}\" is given too; keep one of the two", respelled));
            key = respelled;
        }
        respell_keys(member, places[index].second, false);
    }
}

}  // namespace

std::string with_color_spelling(std::string name) {
    for (std::size_t at = 0; (at = lower_case(name).find("colour", at)) != std::string::npos;) name.erase(at + 4, 1);
    return name;
}

Json with_color_spelling(Json document, const std::filesystem::path& file) {
    respell_keys(document, JsonReader(document, file), true);
    return document;
}

}  // namespace scorchcore
