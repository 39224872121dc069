#pragma once

// Who is in a game, and who sits where. The host keeps it, and the others get copies.

#include "game/net/tick_record.hpp"

namespace scorchcore::net {

/// Those who play, and those who watch.
inline constexpr std::size_t most_people = 16;

/// From 1 up; no number is used twice in a game.
using PersonId = std::uint32_t;
inline constexpr PersonId no_person = 0;
inline constexpr PersonId host_person = 1;

struct Person {
    PersonId id = no_person;
    std::string name;
    bool is_ready = false;
    bool is_away = false;  ///< The connection has gone, and a bot holds the seat.
    bool only_watches = false;
    int level_percent = 0;  ///< How much of the level has arrived. It is 100 once that has been checked too.
    int round_trip = 0;     ///< Milliseconds.

    bool has_level() const { return level_percent == 100; }
    bool operator==(const Person&) const = default;
};

struct Seat {
    std::string usual_name;  ///< What it is called while nobody sits there.
    std::array<std::uint8_t, 3> color{};
    int team = 0;
    bool is_computer = false;  ///< Nobody can sit there. A bot also plays any other seat that is empty.
    PersonId person = no_person;

    bool is_open() const { return !is_computer && person == no_person; }
    bool operator==(const Seat&) const = default;
};

/// The seats that a game starts with, and what its mode allows.
struct Table {
    std::vector<Seat> seats;
    bool grows = false;  ///< Seats are added as people come.
    bool has_teams = false;
    bool shares_keyboard = false;  ///< One machine may hold several seats.
    std::size_t first_style = 0;   ///< That of the first seat, among `seat_styles`. Only the host has it.

    bool operator==(const Table&) const = default;
};

Seat make_seat(std::string usual_name, glm::vec3 color, int team = 0, bool is_computer = false);

/// What a person asks of the roster. Only the host may act on a seat that is not their own.
struct Request {
    enum class Kind : std::uint8_t {
        ready,  ///< `value` is 1 or 0.
        sit,    ///< In `seat`, which is one past the last for a new one.
        stand,  ///< Leaves `seat`. The host also takes a bot's seat away with this.
        team,   ///< Puts `seat` in the team `value`.
        add_bot,
    };

    Kind kind = Kind::ready;
    std::size_t seat = 0;
    int value = 0;
};

struct Roster {
    std::vector<Person> people;
    Table table;
    std::size_t given_seats = 0;  ///< Those that the game came with, which stay when people leave them.
    bool is_in_play = false;

    /// Null if there is none.
    const Person* find(PersonId id) const;
    Person* find(PersonId id);
    SeatSet seats_of(PersonId id) const;
    /// Its person's, unless it is a second seat at their keyboard.
    std::string name_of(std::size_t seat) const;
    /// Whether anybody could win.
    bool has_opponents() const;

    /// The name, or the name with a number, so that nobody else has it.
    std::string unused_name(const std::string& name) const;
    /// Seats everybody anew, in the order in which they came, and forgets those who are away.
    void set_table(Table fresh);
    /// Gives them the seat that bears their name, or an open one, or a new one. With none, they watch.
    void find_seat(PersonId id);
    /// It does nothing with a request that makes no sense.
    void grant(PersonId id, const Request& request);
    void remove(PersonId id);

    bool operator==(const Roster&) const = default;

private:
    bool add_seat(bool is_computer);
    void sit(PersonId id, std::size_t seat);
    void vacate(std::size_t seat);
};

}  // namespace scorchcore::net
