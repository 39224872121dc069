#pragma once

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include <glm/detail/qualifier.hpp>

namespace scorchcore {

/// A JSON value whose objects keep the order of their keys. nlohmann/json parses it, behind this small
/// type, so that neither our sources nor those of the library's users pay for compiling that header.
class Json {
public:
    using Array = std::vector<Json>;
    using Object = std::vector<std::pair<std::string, Json>>;
    /// A whole number that a double would round, kept as it was written.
    struct LongInteger {
        std::string digits;
        bool operator==(const LongInteger&) const = default;
    };

    Json() = default;
    Json(bool value) : value_(value) {}
    Json(double value) : value_(value) {}
    /// Takes the shortest decimal of the float, so that 0.1f is written 0.1.
    Json(float value);
    template <std::integral T>
    Json(T value) : value_(static_cast<double>(value)) {}
    Json(const char* value) : value_(std::string(value)) {}
    Json(std::string_view value) : value_(std::string(value)) {}
    Json(std::string value) : value_(std::move(value)) {}
    Json(Array value) : value_(std::move(value)) {}
    Json(Object value) : value_(std::move(value)) {}
    Json(LongInteger value) : value_(std::move(value)) {}
    template <glm::length_t N, typename T>
    Json(const glm::vec<N, T, glm::defaultp>& vector) : value_(Array(&vector.x, &vector.x + N)) {}
    template <typename T>
    Json(const std::vector<T>& items) : value_(Array(items.begin(), items.end())) {}
    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(const Json& other);
    Json& operator=(Json&& other) noexcept;
    ~Json();

    bool is_null() const { return value_.index() == 0; }
    /// The value as bool, double, std::string, Array or Object; null if it is something else.
    template <typename T>
    const T* get_if() const {
        return std::get_if<T>(&value_);
    }
    template <typename T>
    T* get_if() {
        return std::get_if<T>(&value_);
    }

    /// The member named `key`; null if there is none, or this is no object.
    const Json* find(std::string_view key) const;
    Json* find(std::string_view key);
    /// The member named `key`, added at the end if need be. What is not an object becomes one.
    Json& operator[](std::string_view key);
    /// Lays `overrides` over this value: objects merge key by key, anything else replaces.
    void merge(const Json& overrides);

    bool operator==(const Json& other) const;

private:
    std::variant<std::monostate, bool, double, std::string, Array, Object, LongInteger> value_;
};

/// Throws Error with `file` and the line for bad syntax, a repeated key, or nesting past the limit.
Json parse_json(std::string_view text, const std::filesystem::path& file);
Json read_json(const std::filesystem::path& path);
/// The line, from 1, of the first "<<<<<<<" that a merge has left in the text; 0 if there is none.
std::size_t conflict_marker_line(std::string_view text);

/// One line, as {"a": [1, 2]}, with the shortest decimals that read back the same. Throws Error for a number
/// that is not finite, and for a string that is not UTF-8.
std::string json_line(const Json& value);
/// A whole document. Objects, and lists of objects, take a line for each member down to `depth` levels.
std::string json_text(const Json& value, int depth = 2);

}  // namespace scorchcore
