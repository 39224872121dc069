#include "game/sim/tuning.hpp"

#include <fmt/ranges.h>

#include "formats/file.hpp"

namespace scorchcore {

TuningReader::TuningReader(JsonReader object, Json& complete) : object_(object), complete_(&complete) {
    complete = Json::Object();
}

void TuningReader::read_list(std::string_view key, std::vector<std::string>& values) {
    if (object_[key]) values.clear();
    for (const JsonReader item : object_[key].items()) values.push_back(item.as<std::string>());
    (*complete_)[key] = values;
}

void TuningReader::read_color(std::string_view key, glm::vec3& value) {
    for (const JsonReader channel : object_[key].items()) channel.within(0, 1);
    read(key, value);
}

std::size_t TuningReader::choose(std::string_view key, std::span<const std::string> names,
                                 const std::string& fallback) {
    const JsonReader value = object_[key];
    const std::size_t index = choose_name(value ? value : object_, value ? value.as<std::string>() : fallback, names);
    (*complete_)[key] = names[index];
    return index;
}

JsonReader TuningReader::take(std::string_view key) {
    const JsonReader value = object_[key];
    (*complete_)[key] = value ? value.value() : Json();
    return value;
}

std::vector<std::string> TuningReader::keys() const {
    std::vector<std::string> keys;
    for (const auto& member : object_.members()) keys.push_back(member.first);
    return keys;
}

void TuningReader::fail(std::string_view key, const std::string& cause) const {
    (object_[key] ? object_[key] : object_).fail(cause);
}

void TuningReader::finish() const {
    for (const auto& [key, value] : object_.members()) {
        if (complete_->find(key) || key == "comment") continue;
        std::vector<std::string> known;
        for (const auto& member : *complete_->get_if<Json::Object>()) known.push_back(member.first);
        value.fail(fmt::format("unknown key; the keys here are {}", fmt::join(known, ", ")));
    }
}

std::size_t choose_name(const JsonReader& place, const std::string& name, std::span<const std::string> names) {
    std::vector<std::string> quoted;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (lower_case(names[index]) == lower_case(name)) return index;
        quoted.push_back('"' + names[index] + '"');
    }
    place.fail(fmt::format("\"{}\" is not one of {}", name, fmt::join(quoted, ", ")));
}

Json* find_tuning(Json& document, std::string_view name) {
    auto* const members = document.get_if<Json::Object>();
    if (!members) return nullptr;
    for (auto& [key, value] : *members) {
        if (lower_case(name.substr(0, key.size())) != lower_case(key)) continue;
        if (name.size() == key.size()) return &value;
        if (Json* const found = name[key.size()] == '.' ? find_tuning(value, name.substr(key.size() + 1)) : nullptr) {
            return found;
        }
    }
    return nullptr;
}

std::vector<std::string> tuning_names(const Json& document) {
    std::vector<std::string> names;
    if (const auto* members = document.get_if<Json::Object>()) {
        for (const auto& [key, value] : *members) {
            if (!value.get_if<Json::Object>()) names.push_back(key);
            for (const std::string& inner : tuning_names(value)) names.push_back(fmt::format("{}.{}", key, inner));
        }
    }
    return names;
}

}  // namespace scorchcore
