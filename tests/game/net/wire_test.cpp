// Records, messages, snapshots and addresses as bytes and as text.

#include <gtest/gtest.h>

#include "formats/error.hpp"
#include "game/net/bytes.hpp"
#include "game/net/link.hpp"
#include "game/net/messages.hpp"
#include "game/net/recorder.hpp"
#include "game/net/snapshot.hpp"
#include "tests/support/files.hpp"
#include "tests/support/property.hpp"

namespace scorchcore::net {
namespace {

SeatInputs any_inputs(const test::Choices& choose) {
    SeatInputs inputs;
    for (SeatInput& input : inputs) {
        if (choose.flag()) continue;
        for (float& axis : input.axes)
            axis = choose.flag() ? choose.any_float() : static_cast<float>(choose.integer(-9'000'000, 9'000'000)) / 64;
        input.buttons = static_cast<std::uint8_t>(choose.integer(0, 255));
        input.pulses.at(choose.integer(0, 4)) = static_cast<std::uint16_t>(choose.integer(0, 65535));
    }
    return inputs;
}

TEST(TickRecords, EveryBitOfAnInputComesBack) {
    test::check_property(300, [](const test::Choices& choose) {
        const SeatInputs before = any_inputs(choose);
        const TickRecord record{
            any_inputs(choose), {{3, {"kill", choose.text()}}}, 0xFEDCBA9876543210, choose.flag(), choose.flag()};
        const std::string bytes = encode_record(record, before);
        const TickRecord read = decode_record(bytes, record.follows_snapshot ? SeatInputs() : before);
        return read == record && encode_record(read, before) == bytes;
    });
}

TEST(TickRecords, WhatIsHeldCostsNothingAndATurnAByteOrTwo) {
    SeatInputs before;
    before.fill({{1, 0, 90, -10}, 5});
    SeatInputs turned = before;
    turned[2].axes[2] = rounded_to(93.21f, SeatInput::fine_step);
    EXPECT_EQ(encode_record({before}, before).size(), 2U);
    EXPECT_EQ(encode_record({turned}, before).size(), 5U);
}

TEST(Messages, OneThatIsCutShortOrChangedIsRefusedOrStaysWithinItsLimits) {
    Roster roster{{{2, "Zoë"}}, {{make_seat("Red", {1, 0, 0}, 2)}, true}};
    const std::vector<Message> messages{RosterCopy{2, roster},    Piece{true, 1, 2, 9, 3, "abc"},
                                        Ticks{9, 4, {{8, "ab"}}}, Offer{1, "mech", "Town"},
                                        Inputs{1, 2, {"a"}},      Request{Request::Kind::team, 8, 4}};
    for (const Message& message : messages) {
        const std::string bytes = encode_message(message);
        EXPECT_EQ(encode_message(decode_message(bytes)), bytes);
        for (std::size_t length = 0; length < bytes.size(); ++length)
            EXPECT_THROW(decode_message(bytes.substr(0, length)), Error);
        EXPECT_THROW(decode_message(bytes + '\0'), Error);
    }
    roster.table.seats.resize(most_seats + 1);
    EXPECT_THROW(decode_message(encode_message(RosterCopy{2, roster})), Error);
    EXPECT_THROW(decode_message(encode_message(Piece{false, 1, 0, 2, 0, "abc"})), Error);
    EXPECT_THROW(decode_message(encode_message(Offer{.pack_size = largest_shared_pack + 1})), Error);
}

TEST(PlainLines, KeepLettersWholeAndDropWhatDoesNotPrint) {
    EXPECT_EQ(plain_line("  Zoë\tA\xff\x1b \n", 24), "Zoë A");
    EXPECT_EQ(plain_line("Zoë", 3), "Zo");
}

TEST(Addresses, AreReadAsPeopleTypeThem) {
    EXPECT_EQ(parse_address("5000"), (Address{"", 5000}));
    EXPECT_EQ(parse_address(" my-pc.local:5000 "), (Address{"my-pc.local", 5000}));
    EXPECT_EQ(parse_address("192.168.1.20"), (Address{"192.168.1.20", usual_port}));
    for (const char* wrong : {"", "0", "-1", "70000", "pc:", "pc:12x", "[::1]:5000", "udp://pc"})
        EXPECT_THROW(parse_address(wrong), Error) << wrong;
}

TEST(Snapshots, ADifferenceIsNamedByItsPathAndABombIsRefused) {
    const std::vector<Difference> found =
        differences(parse_json(R"({"a": 1, "b": [{"c": 2}, {"c": 3}], "d": [1]})", {}),
                    parse_json(R"({"a": 1, "b": [{"c": 2}, {"c": 4}], "d": []})", {}), 9);
    ASSERT_EQ(found.size(), 2U);
    EXPECT_EQ(found[0].field, "b[1].c");
    EXPECT_EQ(found[0].theirs, Json(4));
    EXPECT_EQ(found[1].field, "d.length");
    EXPECT_THROW(decompress(compress(std::string(1001, 'x')), 1000), Error);
}

Replay long_replay() {
    Recorder recorder;
    recorder.add_state("state 0", 0, 0, true);
    for (int tick = 1; tick <= 80 * stretch_ticks + 5; ++tick) {
        recorder.add_tick({SeatInput{{static_cast<float>(tick)}}}, {});
        if (recorder.wants_state()) recorder.add_state("state " + std::to_string(tick), tick, 0, false);
    }
    recorder.add_state("the end", 0, 0, false);
    return recorder.replay({"mech", "Town\n"}, "pack");
}

TEST(ReplayFiles, AnyStretchIsReadWithoutThoseBeforeItBeingPlayed) {
    const Replay replay = parse_replay(replay_bytes(long_replay()), "a.replay");
    EXPECT_EQ(replay.heading.title, "Town");
    EXPECT_EQ(replay.state_of(74), "state " + std::to_string(74 * stretch_ticks));
    EXPECT_EQ(replay.state_of(81), "the end");
    EXPECT_EQ(replay.records_of(80).back().inputs[0].axes[0], replay.heading.ticks);
}

TEST(ReplayFiles, DamageAndANewerVersionAreNamed) {
    const std::string bytes = replay_bytes(long_replay());
    const auto refusal = [](const std::string& text) {
        return test::error_of([&] { parse_replay(text, "a.replay"); });
    };
    EXPECT_CONTAINS(refusal(bytes.substr(0, bytes.size() / 2)), "a.replay: the replay is damaged");
    EXPECT_CONTAINS(refusal(std::string(bytes).replace(bytes.size() / 2, 2, "??")), "cut short or changed");
    EXPECT_CONTAINS(refusal(std::string(bytes).replace(bytes.find("\"version\": 1") + 11, 1, "2")), "version");
    EXPECT_CONTAINS(refusal("PK"), "it is no replay");
    EXPECT_CONTAINS(refusal(""), "it is no replay");
}

}  // namespace
}  // namespace scorchcore::net
