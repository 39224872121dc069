#include "game/sim/rule_layers.hpp"

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/json_reader.hpp"
#include "game/sim/spelling.hpp"

namespace scorchcore {
namespace {

/// Rules are found by name in a list, so reading them takes time by the square of this.
constexpr std::size_t most_rule_keys = 5000;

void refuse_huge_objects(const JsonReader& value) {
    const auto* members = value.value().get_if<Json::Object>();
    if (!members) return;
    if (members->size() > most_rule_keys)
        value.fail(fmt::format("it has {} entries, above the limit of {}", members->size(), most_rule_keys));
    for (const auto& member : value.members()) refuse_huge_objects(member.second);
}

}  // namespace

void read_rule_layers(const AssetPaths& paths, const std::string& mode, const OwnRules& own,
                      const std::function<void(const Json&, const std::filesystem::path&)>& read,
                      const std::function<void(Json&, const Json&)>& before_each) {
    paths.require(rules_file_of(mode));
    Json merged;
    const auto lay_over = [&](const Json& layer, const std::filesystem::path& file) {
        refuse_huge_objects(JsonReader(layer, file));
        if (before_each) before_each(merged, layer);
        merged.merge(with_color_spelling(layer, file));
        read(merged, file);
    };
    for (const std::filesystem::path& file : paths.layers(rules_file_of(mode))) lay_over(read_json(file), file);

    const Json* layer = own.modes.find(mode);
    if (!layer || layer->is_null()) return;
    try {
        lay_over(*layer, own.file);
    } catch (const Error& error) {
        throw Error(own.file, "rules." + mode + (error.place().empty() ? "" : "." + error.place()), error.cause());
    }
}

Json rule_difference(const Json& wanted, const Json& base) {
    const auto* members = wanted.get_if<Json::Object>();
    if (!members || !base.get_if<Json::Object>()) return wanted == base ? Json() : wanted;
    Json difference;
    for (const auto& [key, value] : *members) {
        const Json* other = base.find(key);
        if (Json changed = rule_difference(value, other ? *other : Json()); !changed.is_null())
            difference[key] = std::move(changed);
    }
    return difference;
}

}  // namespace scorchcore
