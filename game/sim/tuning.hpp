#pragma once

#include <span>

#include "formats/json_reader.hpp"

// Rules and settings are JSON objects whose values the console reaches by dotted names, such as "player.speed".
namespace scorchcore {

/// Reads the keys of one object into a struct, and notes each in `complete`, defaults included. finish() refuses any
/// key that was not asked for, so that a misspelling is never ignored.
class TuningReader {
public:
    TuningReader(JsonReader object, Json& complete);

    /// T is a type that JsonReader::as() gives. An absent key leaves `value` as it is.
    template <typename T>
    void read(std::string_view key, T& value) {
        object_[key].read(value);
        (*complete_)[key] = value;
    }
    template <typename T>
    void read(std::string_view key, T& value, double low, double high) {
        object_[key].read(value, low, high);
        (*complete_)[key] = value;
    }
    void read_list(std::string_view key, std::vector<std::string>& values);
    /// Red, green and blue, each 0 to 1.
    void read_color(std::string_view key, glm::vec3& value);
    /// One of `names`, in any letter case. Returns its index.
    std::size_t choose(std::string_view key, std::span<const std::string> names, const std::string& fallback);

    /// A reader for the object under `key`. Finish it before reading on from this one.
    TuningReader nested(std::string_view key) { return {object_[key], (*complete_)[key]}; }
    /// For a key that the caller reads by itself.
    JsonReader take(std::string_view key);
    /// The object's keys, in their order.
    std::vector<std::string> keys() const;
    [[noreturn]] void fail(std::string_view key, const std::string& cause) const;
    void finish() const;

private:
    JsonReader object_;
    Json* complete_;
};

/// The index of `name` among `names`, in any letter case. Fails through `place`, listing them.
std::size_t choose_name(const JsonReader& place, const std::string& name, std::span<const std::string> names);

/// The value at a dotted name; null if there is none.
Json* find_tuning(Json& document, std::string_view name);
/// The dotted name of every value that is not an object.
std::vector<std::string> tuning_names(const Json& document);

}  // namespace scorchcore
