#pragma once

// One description of a state serves to save it, load it, hash it and check it. A mode writes a function that hands
// each field to an Archive, and the kind of archive decides what happens to it:
//
//     void transfer(Archive& archive, Tank& tank) {
//         archive.field("position", tank.position);
//         archive.field("health", tank.health, 0, 10'000);
//     }
//
// So a field that is saved is also hashed, and a loaded value is in the range that the rules rely on.

#include <cstdint>
#include <functional>
#include <optional>
#include <type_traits>
#include <vector>

#include <glm/mat3x3.hpp>

#include "formats/json_reader.hpp"

namespace scorchcore {

/// `key` names a member of the object that is open. It is null for the next item of a list.
class Archive {
public:
    /// The range of a number that states none. Sums and products of a few such numbers stay finite in a float.
    static constexpr double usual_limit = 1e9;
    /// For a number that only has to be finite.
    static constexpr double no_limit = 1e38;

    virtual ~Archive() = default;

    /// Whether fields are being overwritten. Other archives never change what they are given.
    virtual bool is_loading() const { return false; }
    /// States something that must hold between fields. A loaded state for which it does not is refused with `cause`.
    virtual void require(bool /*condition*/, const char* /*cause*/) {}

    virtual void field(const char* key, bool& value) = 0;
    /// All 64 bits, as of a random generator.
    virtual void bits(const char* key, std::uint64_t& value) = 0;

    /// A number or an enum from `low` to `high`.
    template <typename Number>
        requires(!std::is_same_v<Number, bool> && (std::is_arithmetic_v<Number> || std::is_enum_v<Number>))
    void field(const char* key, Number& value, double low = -usual_limit, double high = usual_limit) {
        constexpr Precision precision = std::is_same_v<Number, double>  ? Precision::full
                                        : std::is_same_v<Number, float> ? Precision::single
                                                                        : Precision::whole;
        auto wide = static_cast<double>(value);
        number(key, wide, precision, low, high);
        if (!is_loading()) return;
        if constexpr (std::is_enum_v<Number>) {
            value = static_cast<Number>(static_cast<int>(wide));
        } else {
            value = static_cast<Number>(wide);
        }
    }

    template <glm::length_t Length, typename Number>
    void field(const char* key, glm::vec<Length, Number>& vector, double low = -usual_limit,
               double high = usual_limit) {
        begin_list(key, Length, Length, Length);
        for (glm::length_t axis = 0; axis < Length; ++axis) field(nullptr, vector[axis], low, high);
        end();
    }

    /// An index into something that has `count` elements.
    template <typename Index>
    void index(const char* key, Index& value, std::size_t count) {
        field(key, value, 0, static_cast<double>(count) - 1);
    }

    /// An object, whose fields `members()` hands over.
    template <typename Members>
    void object(const char* key, Members members) {
        begin_object(key, true, true);
        members();
        end();
    }

    /// An object that may be absent. `members(value)` hands over its fields.
    template <typename Value, typename Members>
    void optional(const char* key, std::optional<Value>& value, Members members) {
        const bool present = begin_object(key, value.has_value(), false);
        if (is_loading()) value = present ? std::optional(Value()) : std::nullopt;
        if (!present) return;
        members(*value);
        end();
    }

    /// An object of fields that are left out while they are at their defaults, as in a state of an earlier release.
    template <typename Members>
    void group(const char* key, bool is_used, Members members) {
        if (!begin_object(key, is_used, false)) return;
        members();
        end();
    }

    /// A list of `least` to `most` items. `item(element)` hands over each under a null key.
    template <typename Items, typename Item>
    void list(const char* key, Items& items, std::size_t least, std::size_t most, Item item) {
        const std::size_t count = begin_list(key, items.size(), least, most);
        if constexpr (requires { items.resize(count); }) {
            if (is_loading()) items.resize(count);
        }
        for (auto& element : items) item(element);
        end();
    }

    /// A list whose items are objects. `members(element)` hands over the fields of each.
    template <typename Items, typename Members>
    void objects(const char* key, Items& items, std::size_t least, std::size_t most, Members members) {
        list(key, items, least, most, [&](auto& element) { object(nullptr, [&] { members(element); }); });
    }

protected:
    enum class Precision : std::uint8_t { whole, single, full };

    virtual void number(const char* key, double& value, Precision precision, double low, double high) = 0;
    /// Returns whether the object is there. If so, end() closes it.
    virtual bool begin_object(const char* key, bool present, bool required) = 0;
    /// Returns the number of items. end() closes it.
    virtual std::size_t begin_list(const char* key, std::size_t count, std::size_t least, std::size_t most) = 0;
    virtual void end() = 0;
};

/// Hands the fields of one object to an archive.
using Transfer = std::function<void(Archive&)>;

/// An object from which load_fields() gives back the same bits.
Json save_fields(const Transfer& transfer);
/// Throws Error for a field that is missing or out of range, and may then have changed others.
void load_fields(const JsonReader& object, const Transfer& transfer);
/// The same on every system.
std::uint64_t hash_fields(const Transfer& transfer);
/// Stops the program if load_fields() would refuse these fields.
void assert_fields(const Transfer& transfer);

/// The number that hash_text() wrote. Throws Error.
std::uint64_t read_hex(const JsonReader& text);

}  // namespace scorchcore
