#include "game/net/roster.hpp"

#include <gtest/gtest.h>

namespace scorchcore::net {
namespace {

using Kind = Request::Kind;

Roster three_people(Table table) {
    Roster roster{{{host_person, "Ada"}, {2, "Bob"}, {3, "Cy"}}};
    roster.set_table(std::move(table));
    return roster;
}

TEST(Roster, ASavedGamesSeatsGoToThoseWhoseNamesTheyBear) {
    const Roster roster = three_people({{make_seat("Cy", {}), make_seat("Bob", {}, 0, true), make_seat("Dee", {})}});
    EXPECT_EQ(roster.seats_of(3), SeatSet(1));
    EXPECT_EQ(roster.seats_of(host_person), SeatSet(4));
    EXPECT_TRUE(roster.seats_of(2).none()) << "a computer's seat is nobody's";
}

TEST(Roster, OneKeyboardHoldsSeveralSeatsOnlyWhereTheModeAllows) {
    for (const bool shares : {true, false}) {
        Roster roster = three_people({.seats = std::vector(4, make_seat("Open", {})), .shares_keyboard = shares});
        roster.grant(2, {Kind::sit, 3});
        roster.grant(2, {Kind::sit, 0});
        EXPECT_EQ(roster.seats_of(2), SeatSet(shares ? 10 : 8));
        EXPECT_EQ(roster.name_of(3), shares ? "Open" : "Bob");
    }
}

TEST(Roster, OnlyTheHostActsOnOthersSeats) {
    Roster roster = three_people({.grows = true, .has_teams = true});
    const Roster before = roster;
    for (const Request request :
         {Request{Kind::stand, 2}, {Kind::team, 0, 1}, {Kind::add_bot}, {Kind::sit, 8}, {Kind::stand, 8}})
        roster.grant(2, request);
    EXPECT_EQ(roster, before);
    for (std::size_t seat = 0; seat < 3; ++seat) roster.grant(host_person, {Kind::team, seat, 1});
    EXPECT_FALSE(roster.has_opponents());
    roster.grant(host_person, {Kind::add_bot});
    EXPECT_EQ(roster.table.seats.back().team, 2);
}

TEST(Roster, InTheLobbyASeatGoesWithItsPersonAndInPlayItStays) {
    Roster roster = three_people({.grows = true});
    roster.remove(2);
    EXPECT_EQ(roster.seats_of(3), SeatSet(2));
    roster.is_in_play = true;
    roster.remove(host_person);
    EXPECT_EQ(roster.seats_of(3), SeatSet(2));
    EXPECT_TRUE(roster.table.seats[0].is_open());
}

}  // namespace
}  // namespace scorchcore::net
