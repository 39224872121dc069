#include "game/net/messages.hpp"

#include <algorithm>
#include <limits>

#include "game/net/bytes.hpp"
#include "game/net/snapshot.hpp"

namespace scorchcore::net {
namespace {

/// Raise it whenever a message changes.
constexpr const char* protocol = "1";
constexpr std::size_t longest_version = 64;
constexpr std::size_t longest_label = 100;
constexpr std::uint64_t largest_count = std::numeric_limits<std::int32_t>::max();

/// Text that will be shown or printed. It is made plain when it is written, and again when it is read.
template <typename Io>
void line(Io& io, std::string& text, std::size_t most) {
    text = plain_line(text, most);
    io.text(text, most);
    text = plain_line(text, most);
}

template <typename Io>
void fields(Io& io, Hello& hello) {
    line(io, hello.version, longest_version);
    if (hello.version != game_version()) return;
    line(io, hello.name, longest_name);
    io.text(hello.password, longest_password);
    io.number(hello.only_watches, 1);
}

template <typename Io>
void fields(Io& io, Farewell& farewell) {
    line(io, farewell.reason, 4 * longest_label);
}

template <typename Io>
void fields(Io& io, Offer& offer) {
    io.number(offer.number, largest_count);
    line(io, offer.mode, longest_label);
    line(io, offer.title, longest_label);
    line(io, offer.rules, longest_label);
    line(io, offer.briefing, longest_offer_text);
    io.bits(offer.pack_hash);
    io.number(offer.pack_size, largest_shared_pack);
}

template <typename Io>
void fields(Io& io, RosterCopy& copy) {
    Roster& roster = copy.roster;
    io.number(copy.reader, largest_count);
    // Those who are away are listed too.
    io.list(roster.people, most_people + most_seats, [&](Person& person) {
        io.number(person.id, largest_count);
        line(io, person.name, longest_name);
        io.number(person.is_ready, 1);
        io.number(person.is_away, 1);
        io.number(person.only_watches, 1);
        io.number(person.level_percent, 100);
        io.number(person.round_trip, largest_count);
    });
    io.list(roster.table.seats, most_seats, [&](Seat& seat) {
        line(io, seat.usual_name, longest_name);
        for (std::uint8_t& channel : seat.color) io.bits(channel);
        io.number(seat.team, most_teams);
        io.number(seat.is_computer, 1);
        io.number(seat.person, largest_count);
    });
    io.number(roster.table.grows, 1);
    io.number(roster.table.has_teams, 1);
    io.number(roster.table.shares_keyboard, 1);
    io.number(roster.given_seats, most_seats);
    io.number(roster.is_in_play, 1);
}

template <typename Io>
void fields(Io& io, Piece& piece) {
    io.number(piece.is_snapshot, 1);
    io.number(piece.number, largest_count);
    io.number(piece.serial, largest_count);
    io.number(piece.total, piece.is_snapshot ? largest_snapshot : largest_shared_pack);
    io.number(piece.offset, piece.total);
    io.text(piece.bytes, std::min(piece_bytes, piece.total - piece.offset));
}

template <typename Io>
void fields(Io& io, Notice& notice) {
    io.number(notice.kind, static_cast<std::uint64_t>(Notice::Kind::needs_repair));
    io.number(notice.number, largest_count);
}

template <typename Io>
void fields(Io& io, Request& request) {
    io.number(request.kind, static_cast<std::uint64_t>(Request::Kind::add_bot));
    io.number(request.seat, most_seats);
    io.number(request.value, most_teams);
}

template <typename Io>
void fields(Io& io, Chat& chat) {
    line(io, chat.speaker, longest_name);
    line(io, chat.text, longest_chat);
}

template <typename Io>
void fields(Io& io, Inputs& inputs) {
    io.number(inputs.lacks, largest_count);
    io.number(inputs.first, largest_count);
    io.list(inputs.records, most_inputs_a_message, [&](std::string& record) { io.text(record, longest_record); });
}

template <typename Io>
void fields(Io& io, Ticks& ticks) {
    io.number(ticks.received, largest_count);
    io.number(ticks.first, largest_count);
    io.list(ticks.entries, most_ticks_a_message, [&](Ticks::Entry& entry) {
        // The difference is short.
        InputNumber behind = ticks.received - entry.applied;
        io.number(behind, ticks.received);
        entry.applied = ticks.received - behind;
        io.text(entry.record, longest_record);
    });
}

template <typename Io>
void fields(Io& io, Announcement& announcement) {
    line(io, announcement.version, longest_version);
    io.number(announcement.port, 0xFFFF);
    line(io, announcement.host, longest_name);
    line(io, announcement.title, longest_label);
    line(io, announcement.rules, longest_label);
    io.number(announcement.people, most_people);
    io.number(announcement.has_password, 1);
    io.number(announcement.is_in_play, 1);
}

template <std::size_t... Index>
Message blank_message(std::size_t index, std::index_sequence<Index...> /*all*/) {
    return std::array{Message(std::in_place_index<Index>)...}.at(index);
}

}  // namespace

std::string game_version() {
#ifdef SCORCHCORE_RULES_MARK
    return std::string(SCORCHCORE_VERSION " (rules " SCORCHCORE_RULES_MARK ", network ") + protocol + ")";
#else
    // A build for a browser, which plays with nobody.
    return protocol;
#endif
}

std::string encode_message(Message message) {
    ByteWriter writer;
    writer.number(message.index());
    std::visit([&](auto& body) { fields(writer, body); }, message);
    return writer.take();
}

Message decode_message(std::string_view bytes) {
    constexpr std::size_t kinds = std::variant_size_v<Message>;
    ByteReader reader(bytes);
    Message message =
        blank_message(static_cast<std::size_t>(reader.next_number(kinds - 1)), std::make_index_sequence<kinds>());
    std::visit([&](auto& body) { fields(reader, body); }, message);
    if (!std::holds_alternative<Hello>(message)) reader.expect_end();
    return message;
}

}  // namespace scorchcore::net
