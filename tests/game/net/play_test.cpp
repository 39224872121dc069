// A host and its clients over a bad network, with rules that only add up what they are given.

#include <list>

#include <gtest/gtest.h>

#include "formats/hash.hpp"
#include "tests/game/net/fake_network.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::net {
namespace {

std::uint64_t after(std::uint64_t state, const TickRecord& record) {
    return content_hash(std::to_string(state) + encode_record({record.inputs}, {}));
}

struct Visitor {
    Client client;
    std::uint64_t state = 0;
    std::uint32_t offer_seen = 0;
    std::string level;
    bool is_in = false;
    bool is_frozen = false;
    int pulses_sent = 0;
    int dry = 0;
    int longest_dry = 0;

    Visitor(std::unique_ptr<Link> link, Hello hello) : client(std::move(link), std::move(hello)) {}
};

class Party : public testing::Test {
protected:
    explicit Party(const std::string& password = "")
        : host(std::in_place, network.host_link(), Host::Options{"Ada", password}) {
        host->make_offer({.mode = "sums"}, pack, Table{.grows = true});
    }

    Visitor& join(const std::string& name, const std::string& password = "",
                  const std::string& version = game_version()) {
        return visitors.emplace_back(network.client_link(), Hello{version, name, password});
    }

    void begin() {
        host->begin(7);
        host->share(std::to_string(state), true);
    }

    void play_visitor(Visitor& visitor) {
        Client& client = visitor.client;
        client.receive();
        if (std::exchange(visitor.offer_seen, client.offer().number) != client.offer().number)
            client.post(Notice{Notice::Kind::wants_level, visitor.offer_seen});
        if (auto level = client.take_level()) {
            visitor.level = *level;
            client.post(Notice{Notice::Kind::has_level, visitor.offer_seen});
        }
        bool has_played = false;
        for (bool goes_on = true; goes_on; goes_on = client.waiting() > 12) {
            if (const auto snapshot = client.take_snapshot()) {
                visitor.state = std::stoull(snapshot->bytes);
                visitor.is_in = true;
            }
            const Serial serial = client.next_serial();
            const auto record = client.take_tick();
            if (!record) break;
            has_played = true;
            visitor.state = after(visitor.state, *record);
            if (visitor.state == states.at(serial)) continue;
            ++mismatches;
            client.ask_for_repair();
        }
        if (visitor.is_in) {
            visitor.dry = has_played ? 0 : visitor.dry + 1;
            if (ticks > 300) visitor.longest_dry = std::max(visitor.longest_dry, visitor.dry);
            // It asks for every seat, and may move only its own.
            SeatInput input{{static_cast<float>(client.self()), static_cast<float>(ticks % 97) / 8}};
            if (sends_pulses && ticks % 7 == 0) input.pulses[0] = static_cast<std::uint16_t>(++visitor.pulses_sent);
            SeatInputs inputs;
            inputs.fill(input);
            client.add_input(inputs);
        }
        client.send();
    }

    void play_host() {
        host->receive(network.now);
        if (host->roster().is_in_play) {
            const Host::RemoteInputs remote = host->take_inputs();
            attended = remote.attended;
            last = remote.inputs;
            for (std::size_t seat = 0; seat < most_seats; ++seat) {
                if (last.at(seat).has_pulse()) pulses.at(seat).push_back(last.at(seat).pulses[0]);
            }
            state = states[host->next_serial()] = after(state, {last});
            host->publish({last});
            if (host->wants_snapshot()) host->share(std::to_string(state), false);
        }
        host->send();
    }

    void run(double seconds) {
        for (int left = to_ticks(static_cast<float>(seconds)); left > 0; --left, ++ticks) {
            network.now += 1.0 / ticks_per_second;
            if (host) play_host();
            for (Visitor& visitor : visitors) {
                if (!visitor.is_frozen) play_visitor(visitor);
            }
        }
    }

    void make_network_bad() {
        network.delay = 0.075;
        network.jitter = 0.03;
        network.loss = 0.05f;
    }

    FakeNetwork network;
    std::string pack = std::string(3 * piece_bytes + 5, 'x');
    std::optional<Host> host;
    std::list<Visitor> visitors;
    std::uint64_t state = 1;
    std::map<Serial, std::uint64_t> states;
    SeatInputs last;
    SeatSet attended;
    std::array<std::vector<int>, most_seats> pulses;
    bool sends_pulses = true;
    int ticks = 0;
    int mismatches = 0;
};

TEST_F(Party, OverABadNetworkAllPlayTheSameTicksAndEveryPulseCountsOnce) {
    make_network_bad();
    for (int number = 0; number < 7; ++number) join("Guest " + std::to_string(number));
    run(2);
    begin();
    run(60);
    sends_pulses = false;
    run(1);
    EXPECT_EQ(mismatches, 0);
    for (const Visitor& visitor : visitors) {
        EXPECT_EQ(visitor.level, pack);
        EXPECT_LT(visitor.longest_dry, 15);
        EXPECT_LT(host->next_serial() - visitor.client.next_serial(), 25U);
        EXPECT_LT(visitor.client.unplayed().size(), 35U);
        const std::size_t seat = visitor.client.self() - 1;
        EXPECT_EQ(last.at(seat).axes[0], visitor.client.self()) << "it moves its own seat";
        ASSERT_EQ(std::ssize(pulses.at(seat)), visitor.pulses_sent);
        EXPECT_TRUE(std::ranges::is_sorted(pulses.at(seat)));
    }
    EXPECT_EQ(last[0], SeatInput()) << "nobody moves the host's";
}

TEST_F(Party, WhereTurnsAreTakenOneWhoFreezesIsWaitedForWithNoKeyHeld) {
    host->make_offer({.mode = "sums"}, pack,
                     Table{.seats = std::vector(2, make_seat("Open", {})), .shares_keyboard = true});
    Visitor& slow = join("Slow");
    run(1);
    begin();
    run(6);
    slow.is_frozen = true;
    run(10);
    EXPECT_TRUE(attended[1]);
    EXPECT_EQ(last[1], SeatInput());
    run(6);
    EXPECT_FALSE(attended[1]);
}

TEST_F(Party, OneWhoFreezesStallsNobodyIsStoodInForAndCatchesUp) {
    Visitor& slow = join("Slow");
    const Visitor& quick = join("Quick");
    run(1);
    begin();
    run(6);
    slow.is_frozen = true;
    run(0.5);
    EXPECT_TRUE(attended[1]) << "its last input is repeated";
    EXPECT_FALSE(last[1].has_pulse());
    run(10);
    EXPECT_FALSE(attended[1]);
    EXPECT_LE(quick.longest_dry, 2);
    slow.is_frozen = false;
    run(1);
    EXPECT_TRUE(attended[1]);
    EXPECT_LT(host->next_serial() - slow.client.next_serial(), 16U);
    EXPECT_EQ(mismatches, 0);
}

TEST_F(Party, AfterALongOutageTheTicksThatWereLostAreSentAgain) {
    const Visitor& visitor = join("Bob");
    run(1);
    begin();
    for (const double outage : {3.0, 100.0}) {
        run(1);
        network.loss = 1;
        run(outage);
        network.loss = 0;
        run(2);
        EXPECT_LT(host->next_serial() - visitor.client.next_serial(), 16U) << outage;
    }
    EXPECT_EQ(mismatches, 0);
}

TEST_F(Party, ACorruptedStateIsRepairedAndAJumpNeedsNoRepair) {
    make_network_bad();
    Visitor& visitor = join("Bob");
    run(1);
    begin();
    run(2);
    host->share(std::to_string(state = 99), true);
    run(2);
    EXPECT_EQ(mismatches, 0);
    ++visitor.state;
    run(1);
    EXPECT_GT(std::exchange(mismatches, 0), 0);
    run(2);
    EXPECT_EQ(mismatches, 0);
    EXPECT_FALSE(visitor.client.awaits_repair());
}

TEST_F(Party, OneWhoIsKilledGetsTheSeatBackAndANamesakeGetsAnother) {
    join("Player");
    run(1);
    join("Player");
    run(1);
    begin();
    run(1);
    EXPECT_EQ(host->roster().name_of(2), "Player 2");
    network.cut(2);
    visitors.back().is_frozen = true;
    const Visitor& again = join("Player");
    run(3);
    EXPECT_EQ(host->roster().seats_of(again.client.self()), SeatSet(4));
    EXPECT_TRUE(attended[2]);
    const Visitor& late = join("Player");
    run(2);
    EXPECT_EQ(host->roster().seats_of(late.client.self()), SeatSet(8));
    EXPECT_TRUE(late.is_in);
    EXPECT_EQ(mismatches, 0);
}

TEST_F(Party, WhenTheHostLeavesEverybodyGetsTheLastTickAndIsTold) {
    make_network_bad();
    const Visitor& visitor = join("Bob");
    run(1);
    begin();
    run(2);
    network.loss = 1;
    run(0.5);
    host.reset();
    run(2);
    EXPECT_EQ(visitor.state, state);
    EXPECT_EQ(visitor.client.reason(), "the host has left");
}

TEST_F(Party, AnotherVersionIsRefusedWithBothNamed) {
    const Visitor& visitor = join("Bob", "", "9.9 (later)");
    run(1);
    EXPECT_CONTAINS(visitor.client.reason(), game_version());
    EXPECT_CONTAINS(visitor.client.reason(), "9.9 (later)");
    EXPECT_EQ(host->roster().people.size(), 1U);
}

TEST_F(Party, OneWhoIsRemovedIsToldAndCannotComeBack) {
    const Visitor& visitor = join("Bob");
    run(1);
    host->remove(visitor.client.self());
    const Visitor& again = join("Bob");
    run(1);
    EXPECT_CONTAINS(visitor.client.reason(), "removed");
    EXPECT_CONTAINS(again.client.reason(), "removed");
    EXPECT_EQ(host->roster().table.seats.size(), 1U);
}

TEST_F(Party, ChatIsPlainTextUnderTheSpeakersOwnNameAndIsRationed) {
    Visitor& visitor = join("\x1b[2JBob\n");
    run(1);
    host->take_chat();
    for (int count = 0; count < 100; ++count) visitor.client.post(Chat{"Ada", "%s {}\r\x07" + std::string(999, '!')});
    run(0.2);
    const std::vector<Chat> said = host->take_chat();
    ASSERT_EQ(said.size(), 6U);
    EXPECT_EQ(said[0].speaker, "[2JBob");
    EXPECT_EQ(said[0].text, "%s {}  " + std::string(longest_chat - 7, '!'));
}

TEST_F(Party, AFloodOrAMessageThatIsNotAClientsEndsOnlyThatConnection) {
    Visitor& flooder = join("Flood");
    Visitor& forger = join("Forge");
    const Visitor& honest = join("Honest");
    run(1);
    for (int count = 0; count < 5000; ++count) flooder.client.post(Request{Request::Kind::ready, 0, count % 2});
    forger.client.post(RosterCopy{});
    run(1);
    EXPECT_CONTAINS(flooder.client.reason(), "too many");
    EXPECT_CONTAINS(forger.client.reason(), "not a client's");
    EXPECT_EQ(honest.client.status(), Client::Status::connected);
}

TEST_F(Party, BeyondTheSeatsPeopleWatchUntilTheGameIsFull) {
    for (std::size_t number = 0; number < most_people; ++number) join("Guest " + std::to_string(number));
    run(1);
    EXPECT_EQ(host->roster().people.size(), most_people);
    EXPECT_EQ(host->roster().table.seats.size(), most_seats);
    EXPECT_EQ(visitors.back().client.reason(), "the game is full");
}

class LockedParty : public Party {
protected:
    LockedParty() : Party("sesame") {}
};

TEST_F(LockedParty, OnlyThePasswordLetsPeopleInAndGuessingIsSlow) {
    const Visitor& none = join("A");
    const Visitor& wrong = join("B", "Sesame");
    const Visitor& right = join("C", "sesame");
    for (int guess = 0; guess < 20; ++guess) join("D", std::to_string(guess));
    run(1);
    EXPECT_EQ(none.client.reason(), "the game needs a password");
    EXPECT_EQ(wrong.client.reason(), "the password is wrong");
    EXPECT_TRUE(wrong.level.empty());
    EXPECT_EQ(right.level, pack);
    EXPECT_CONTAINS(visitors.back().client.reason(), "too many");
}

}  // namespace
}  // namespace scorchcore::net
