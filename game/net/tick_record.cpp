#include "game/net/tick_record.hpp"

#include <bit>
#include <cmath>

#include "formats/error.hpp"
#include "game/net/bytes.hpp"

namespace scorchcore::net {
namespace {

constexpr std::size_t most_order_bytes = 500;

// The bits of a record's first byte.
constexpr unsigned follows_snapshot_bit = 1;
constexpr unsigned needs_snapshot_bit = 2;
constexpr unsigned hash_bit = 4;
constexpr unsigned orders_bit = 8;

// The bits of a seat's first byte, after one for each axis.
constexpr unsigned buttons_bit = 32;
constexpr unsigned pulses_bit = 64;

constexpr float largest_stepped_axis = 65536;

std::uint32_t bits_of(float value) {
    return std::bit_cast<std::uint32_t>(value);
}

/// How many fine steps make exactly that value; none if no whole number does.
std::optional<int> steps_in(float value) {
    if (!std::isfinite(value) || std::abs(value) > largest_stepped_axis) return std::nullopt;
    const auto steps = static_cast<int>(value / SeatInput::fine_step);
    return bits_of(static_cast<float>(steps) * SeatInput::fine_step) == bits_of(value) ? std::optional(steps)
                                                                                       : std::nullopt;
}

// The code 0 is followed by the value's own bits. Others are a change in steps: 1 for none, then up and down by turns.
void write_axis(ByteWriter& writer, float value, float before) {
    const std::optional<int> steps = steps_in(value);
    if (!steps) {
        writer.number(0);
        return writer.bits(bits_of(value));
    }
    const int change = *steps - steps_in(before).value_or(0);
    writer.number(change > 0 ? 2 * change : 1 - 2 * change);
}

float read_axis(ByteReader& reader, float before) {
    if (const auto code = static_cast<int>(reader.next_number(1 << 25)); code > 0) {
        const int change = code % 2 == 0 ? code / 2 : -(code / 2);
        return static_cast<float>(steps_in(before).value_or(0) + change) * SeatInput::fine_step;
    }
    std::uint32_t bits = 0;
    reader.bits(bits);
    if (!std::isfinite(std::bit_cast<float>(bits))) throw Error("an input in it is not a number");
    return std::bit_cast<float>(bits);
}

unsigned changes_in(const SeatInput& input, const SeatInput& before) {
    unsigned changes = (input.buttons != before.buttons ? buttons_bit : 0) | (input.has_pulse() ? pulses_bit : 0);
    for (std::size_t axis = 0; axis < input.axes.size(); ++axis) {
        if (bits_of(input.axes.at(axis)) != bits_of(before.axes.at(axis))) changes |= 1U << axis;
    }
    return changes;
}

void write_input(ByteWriter& writer, const SeatInput& input, const SeatInput& before) {
    const unsigned changes = changes_in(input, before);
    writer.number(changes);
    for (std::size_t axis = 0; axis < input.axes.size(); ++axis) {
        if ((changes >> axis & 1U) != 0) write_axis(writer, input.axes.at(axis), before.axes.at(axis));
    }
    if ((changes & buttons_bit) != 0) writer.number(input.buttons);
    if (!input.has_pulse()) return;
    for (const std::uint16_t pulse : input.pulses) writer.number(pulse);
}

void read_input(ByteReader& reader, SeatInput& input) {
    const std::uint64_t changes = reader.next_number(2 * pulses_bit - 1);
    for (std::size_t axis = 0; axis < input.axes.size(); ++axis) {
        if ((changes >> axis & 1U) != 0) input.axes.at(axis) = read_axis(reader, input.axes.at(axis));
    }
    if ((changes & buttons_bit) != 0) reader.number(input.buttons, 0xFF);
    if ((changes & pulses_bit) == 0) return;
    for (std::uint16_t& pulse : input.pulses) reader.number(pulse, 0xFFFF);
}

template <typename Io, typename Orders>
void transfer_orders(Io& io, Orders& orders) {
    io.list(orders, most_order_bytes, [&](auto& order) {
        io.number(order.seat, most_seats - 1);
        io.list(order.words, most_order_bytes, [&](auto& word) { io.text(word, most_order_bytes); });
    });
}

}  // namespace

bool fit_in_record(const std::vector<Order>& orders) {
    ByteWriter writer;
    transfer_orders(writer, orders);
    return writer.take().size() <= most_order_bytes;
}

std::string encode_record(const TickRecord& record, const SeatInputs& before) {
    const SeatInputs base = record.follows_snapshot ? SeatInputs() : before;
    SeatSet changed;
    for (std::size_t seat = 0; seat < most_seats; ++seat)
        changed[seat] = changes_in(record.inputs.at(seat), base.at(seat)) != 0;
    ByteWriter writer;
    writer.number((record.follows_snapshot ? follows_snapshot_bit : 0) |
                  (record.needs_snapshot ? needs_snapshot_bit : 0) | (record.hash ? hash_bit : 0) |
                  (record.orders.empty() ? 0 : orders_bit));
    writer.bits(static_cast<std::uint8_t>(changed.to_ulong()));
    for (std::size_t seat = 0; seat < most_seats; ++seat) {
        if (changed[seat]) write_input(writer, record.inputs.at(seat), base.at(seat));
    }
    if (record.hash) writer.bits(*record.hash);
    if (!record.orders.empty()) transfer_orders(writer, record.orders);
    return writer.take();
}

TickRecord decode_record(std::string_view bytes, const SeatInputs& before) {
    ByteReader reader(bytes);
    const std::uint64_t flags = reader.next_number(2 * orders_bit - 1);
    TickRecord record{.follows_snapshot = (flags & follows_snapshot_bit) != 0,
                      .needs_snapshot = (flags & needs_snapshot_bit) != 0};
    if (!record.follows_snapshot) record.inputs = before;
    std::uint8_t changed = 0;
    reader.bits(changed);
    for (std::size_t seat = 0; seat < most_seats; ++seat) {
        record.inputs.at(seat).pulses = {};
        if (SeatSet(changed)[seat]) read_input(reader, record.inputs.at(seat));
    }
    if ((flags & hash_bit) != 0) reader.bits(record.hash.emplace());
    if ((flags & orders_bit) != 0) transfer_orders(reader, record.orders);
    for (const Order& order : record.orders) {
        if (order.words.empty()) throw Error("an order in it is empty");
    }
    reader.expect_end();
    return record;
}

float rounded_to(float value, float step) {
    // Adding zero takes the sign off a zero.
    return std::round(value / step) * step + 0.0f;
}

}  // namespace scorchcore::net
