#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "formats/error.hpp"
#include "formats/json.hpp"

namespace scorchcore {

/// A view of one value in a document that reads it as a given type, or throws an Error with the file and the
/// JSON path. It is three pointers: the document and the file's path must outlive it.
///
///     const JsonReader root(document, path);
///     root["speed"].read(rules.speed);                  // optional: keeps the default when absent
///     const auto name = root.at("name").as<std::string>();  // required
///     for (const JsonReader item : root["items"].items()) ...
class JsonReader {
public:
    JsonReader(const Json& document, const std::filesystem::path& file)
        : document_(&document), value_(&document), file_(&file) {}
    JsonReader(Json&&, const std::filesystem::path&) = delete;
    JsonReader(const Json&, std::filesystem::path&&) = delete;

    /// False for a member that is absent or null.
    explicit operator bool() const { return value_ && !value_->is_null(); }
    /// An optional member. A key that differs only in letter case is an error, not an absence.
    JsonReader operator[](std::string_view key) const;
    /// A required member.
    JsonReader at(std::string_view key) const;
    /// The elements of a list, or the members of an object; none if this value is absent.
    std::vector<JsonReader> items() const;
    std::vector<std::pair<std::string, JsonReader>> members() const;
    /// The members whose keys are not among `known`, to be written back as they were.
    Json::Object members_except(std::initializer_list<std::string_view> known) const;

    /// T is bool, int, float, double, std::string, or a glm vector of two to four floats or doubles.
    template <typename T>
    T as() const;
    template <typename T>
    void read(T& out) const {
        if (*this) out = as<T>();
    }
    /// A number from `low` to `high`.
    double within(double low, double high) const;
    template <typename T>
    void read(T& out, double low, double high) const {
        if (!*this) return;
        within(low, high);
        out = as<T>();
    }

    /// Checks "format" and "version", and returns the version. One above `newest` is refused.
    int expect_format(std::string_view format, int newest) const;

    const Json& value() const;
    /// An Error with the file and this value's JSON path.
    Error error(const std::string& cause) const;
    [[noreturn]] void fail(const std::string& cause) const;

private:
    JsonReader child(const Json* value) const;
    template <typename T>
    const T& expect(const char* what) const;

    const Json* document_;
    const Json* value_;
    const std::filesystem::path* file_;
};

}  // namespace scorchcore
