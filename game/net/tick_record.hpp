#pragma once

// All that goes into one tick of any mode. The host sends these, and a replay keeps them.

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "game/sim/seats.hpp"

namespace scorchcore::net {

using SeatSet = std::bitset<most_seats>;
/// Counts a game's ticks. Unlike the rules' own count, it goes on rising when a state is loaded.
using Serial = std::uint32_t;

/// What one seat asks for. Its mode says what each place means, and old replays rely on that.
struct SeatInput {
    /// Axes that are multiples of this take one or two bytes, and others five.
    static constexpr float fine_step = 1.0f / 64;

    std::array<float, 5> axes{};
    std::uint8_t buttons = 0;
    /// What happens once, such as a purchase; 0 for nothing. It is never repeated, and never dropped.
    std::array<std::uint16_t, 5> pulses{};

    bool has_pulse() const { return std::ranges::any_of(pulses, std::identity()); }
    bool operator==(const SeatInput&) const = default;
};

using SeatInputs = std::array<SeatInput, most_seats>;

/// A change of the state that is no input, such as the console's `blast`. It comes before the tick.
struct Order {
    std::size_t seat = 0;
    std::vector<std::string> words;  ///< Never empty.

    bool operator==(const Order&) const = default;
};

struct TickRecord {
    SeatInputs inputs;
    std::vector<Order> orders;
    std::optional<std::uint64_t> hash;  ///< Of the state after the tick.
    bool follows_snapshot = false;      ///< It can be read without the record before it.
    bool needs_snapshot = false;        ///< The state was replaced before it, so everybody must load the snapshot.

    bool operator==(const TickRecord&) const = default;
};

inline constexpr std::size_t longest_record = 1024;  ///< Bytes.
/// Whether one record has room for them. A snapshot stands in for those that are too long.
bool fit_in_record(const std::vector<Order>& orders);

/// Only what differs from the inputs of the record `before` is written.
std::string encode_record(const TickRecord& record, const SeatInputs& before);
/// Throws Error.
TickRecord decode_record(std::string_view bytes, const SeatInputs& before);

/// The nearest multiple of `step`.
float rounded_to(float value, float step);

}  // namespace scorchcore::net
