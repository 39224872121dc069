#include "formats/json_reader.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"

namespace scorchcore {
namespace {

/// Paths are found by a search when something fails, so that reading pays nothing for them.
bool find_path(const Json& from, const Json* wanted, std::string& path) {
    if (&from == wanted) return true;
    if (const auto* items = from.get_if<Json::Array>()) {
        for (std::size_t i = 0; i < items->size(); ++i) {
            if (!find_path((*items)[i], wanted, path)) continue;
            path.insert(0, fmt::format("[{}]", i));
            return true;
        }
    } else if (const auto* members = from.get_if<Json::Object>()) {
        for (const auto& [key, value] : *members) {
            if (!find_path(value, wanted, path)) continue;
            path.insert(0, "." + key);
            return true;
        }
    }
    return false;
}

std::string describe(const Json& value) {
    if (const auto* items = value.get_if<Json::Array>()) return fmt::format("a list of {}", items->size());
    if (value.get_if<Json::Object>()) return "an object";
    const std::string text = json_line(value);
    return text.size() > 60 ? "a long text" : text;
}

bool differs_in_case_only(std::string_view a, std::string_view b) {
    return a.size() == b.size() && !a.empty() && (a[0] | 0x20) == (b[0] | 0x20) && lower_case(a) == lower_case(b);
}

}  // namespace

JsonReader JsonReader::child(const Json* value) const {
    JsonReader reader = *this;
    reader.value_ = value;
    return reader;
}

const Json& JsonReader::value() const {
    static const Json absent;
    return value_ ? *value_ : absent;
}

void JsonReader::fail(const std::string& cause) const {
    throw error(cause);
}

Error JsonReader::error(const std::string& cause) const {
    std::string path;
    find_path(*document_, value_, path);
    return {*file_, path.starts_with('.') ? path.substr(1) : path, cause};
}

template <typename T>
const T& JsonReader::expect(const char* what) const {
    const T* found = value().get_if<T>();
    if (!found) fail(fmt::format("expected {}, found {}", what, describe(value())));
    return *found;
}

JsonReader JsonReader::operator[](std::string_view key) const {
    if (!*this) return child(nullptr);
    const auto& members = expect<Json::Object>("an object");
    if (const Json* member = value_->find(key)) return child(member);
    for (const auto& [name, member] : members) {
        if (differs_in_case_only(name, key)) child(&member).fail(fmt::format("this key is spelled \"{}\"", key));
    }
    return child(nullptr);
}

JsonReader JsonReader::at(std::string_view key) const {
    const JsonReader member = (*this)[key];
    if (!member) fail(fmt::format("\"{}\" is missing", key));
    return member;
}

std::vector<JsonReader> JsonReader::items() const {
    std::vector<JsonReader> readers;
    if (!*this) return readers;
    const auto& list = expect<Json::Array>("a list");
    readers.reserve(list.size());
    for (const Json& item : list) readers.push_back(child(&item));
    return readers;
}

std::vector<std::pair<std::string, JsonReader>> JsonReader::members() const {
    std::vector<std::pair<std::string, JsonReader>> readers;
    if (!*this) return readers;
    for (const auto& [key, member] : expect<Json::Object>("an object")) readers.emplace_back(key, child(&member));
    return readers;
}

Json::Object JsonReader::members_except(std::initializer_list<std::string_view> known) const {
    Json::Object others;
    if (!*this) return others;
    for (const auto& member : expect<Json::Object>("an object")) {
        if (std::ranges::find(known, member.first) == known.end()) others.push_back(member);
    }
    return others;
}

template <typename T>
T JsonReader::as() const {
    if constexpr (std::is_same_v<T, bool>) {
        return expect<bool>("true or false");
    } else if constexpr (std::is_same_v<T, std::string>) {
        return expect<std::string>("a text in quotes");
    } else if constexpr (std::is_arithmetic_v<T>) {
        if (value().get_if<Json::LongInteger>()) fail("the number is too large");
        const double number = expect<double>("a number");
        if (std::abs(number) > static_cast<double>(std::numeric_limits<T>::max())) fail("the number is too large");
        if (std::is_integral_v<T> && number != std::floor(number)) {
            fail(fmt::format("expected a whole number, found {}", number));
        }
        return static_cast<T>(number);
    } else {
        const auto* list = value().get_if<Json::Array>();
        if (!list || std::ssize(*list) != T::length()) {
            fail(fmt::format("expected a list of {} numbers, found {}", T::length(), describe(value())));
        }
        T vector;
        for (int i = 0; i < T::length(); ++i) vector[i] = child(&(*list)[i]).template as<typename T::value_type>();
        return vector;
    }
}

template bool JsonReader::as() const;
template int JsonReader::as() const;
template float JsonReader::as() const;
template double JsonReader::as() const;
template std::string JsonReader::as() const;
template glm::vec2 JsonReader::as() const;
template glm::vec3 JsonReader::as() const;
template glm::vec4 JsonReader::as() const;
template glm::dvec2 JsonReader::as() const;
template glm::dvec3 JsonReader::as() const;
template glm::dvec4 JsonReader::as() const;

double JsonReader::within(double low, double high) const {
    const auto number = as<double>();
    if (number < low || number > high) fail(fmt::format("{} is outside the range {} to {}", number, low, high));
    return number;
}

int JsonReader::expect_format(std::string_view format, int newest) const {
    const JsonReader stated = (*this)["format"];
    if (!stated) fail(fmt::format("\"format\" is missing; it should be \"{}\"", format));
    if (stated.as<std::string>() != format) {
        stated.fail(fmt::format("expected \"{}\", found {}", format, describe(stated.value())));
    }
    const JsonReader version = at("version");
    const int number = version.as<int>();
    if (number > newest) {
        version.fail(fmt::format("version {} is newer than this program, which reads up to {}; update Scorchcore",
                                 number, newest));
    }
    if (number < 1) version.fail("versions start at 1");
    return number;
}

}  // namespace scorchcore
