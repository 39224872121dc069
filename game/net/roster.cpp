#include "game/net/roster.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "game/net/bytes.hpp"

namespace scorchcore::net {
namespace {

/// A newcomer evens out the teams, if there are any.
int smallest_team(const std::vector<Seat>& seats) {
    int smallest = 0;
    std::ptrdiff_t least = most_seats + 1;
    for (int team = 1; team <= most_teams; ++team) {
        const std::ptrdiff_t size = std::ranges::count(seats, team, &Seat::team);
        if (size == 0 || size >= least) continue;
        smallest = team;
        least = size;
    }
    return least == std::ssize(seats) ? smallest % most_teams + 1 : smallest;
}

bool is_kept_for(const Seat& seat, const Person& person) {
    return seat.is_open() && seat.usual_name == person.name;
}

}  // namespace

Seat make_seat(std::string usual_name, glm::vec3 color, int team, bool is_computer) {
    const auto level = [](float channel) { return static_cast<std::uint8_t>(std::lround(channel * 255)); };
    return {std::move(usual_name), {level(color.r), level(color.g), level(color.b)}, team, is_computer};
}

const Person* Roster::find(PersonId id) const {
    const auto found = std::ranges::find(people, id, &Person::id);
    return found == people.end() ? nullptr : &*found;
}

Person* Roster::find(PersonId id) {
    return const_cast<Person*>(std::as_const(*this).find(id));
}

SeatSet Roster::seats_of(PersonId id) const {
    SeatSet seats;
    for (std::size_t seat = 0; seat < table.seats.size(); ++seat)
        seats[seat] = id != no_person && table.seats[seat].person == id;
    return seats;
}

std::string Roster::name_of(std::size_t seat) const {
    const Seat& asked = table.seats[seat];
    const Person* const person = find(asked.person);
    return person && &*std::ranges::find(table.seats, asked.person, &Seat::person) == &asked ? person->name
                                                                                             : asked.usual_name;
}

bool Roster::has_opponents() const {
    const auto opposes_first = [&](const Seat& seat) { return seat.team == 0 || seat.team != table.seats[0].team; };
    return !table.has_teams || std::ranges::any_of(table.seats, opposes_first);
}

std::string Roster::unused_name(const std::string& name) const {
    std::string unused = name;
    for (int number = 2; std::ranges::count(people, unused, &Person::name) > 0; ++number)
        unused = fmt::format("{} {}", plain_line(name, longest_name - 3), number);
    return unused;
}

void Roster::set_table(Table fresh) {
    std::erase_if(people, [](const Person& person) { return person.is_away; });
    table = std::move(fresh);
    given_seats = table.seats.size();
    is_in_play = false;
    // A seat that bears somebody's name is theirs, whoever came first.
    for (const bool by_name : {true, false}) {
        for (Person& person : people) {
            person.is_ready = false;
            const auto is_theirs = [&](const Seat& seat) { return is_kept_for(seat, person); };
            if (!by_name || std::ranges::any_of(table.seats, is_theirs)) find_seat(person.id);
        }
    }
}

bool Roster::add_seat(bool is_computer) {
    std::vector<Seat>& seats = table.seats;
    if (!table.grows || seats.size() == most_seats) return false;
    const SeatStyle& style = seat_styles.at((table.first_style + seats.size()) % most_seats);
    seats.push_back(make_seat(style.name, style.color, smallest_team(seats), is_computer));
    return true;
}

void Roster::find_seat(PersonId id) {
    const Person& person = *find(id);
    if (person.only_watches || seats_of(id).any()) return;
    auto seat = std::ranges::find_if(table.seats, [&](const Seat& other) { return is_kept_for(other, person); });
    if (seat == table.seats.end()) seat = std::ranges::find_if(table.seats, &Seat::is_open);
    sit(id, static_cast<std::size_t>(seat - table.seats.begin()));
}

void Roster::sit(PersonId id, std::size_t seat) {
    const SeatSet held = table.shares_keyboard ? SeatSet() : seats_of(id);
    const bool is_new = seat == table.seats.size();
    if (held.any() && (is_in_play || is_new)) return;
    if (is_new ? !add_seat(false) : seat > table.seats.size() || !table.seats[seat].is_open()) return;
    table.seats[seat].person = id;
    find(id)->only_watches = false;
    for (std::size_t other = most_seats; other-- > 0;) {
        if (held[other]) vacate(other);
    }
}

void Roster::vacate(std::size_t seat) {
    std::vector<Seat>& seats = table.seats;
    seats[seat].person = no_person;
    if (is_in_play || seat < given_seats) return;
    // Names and colors go with the place, so that they stay apart.
    for (std::size_t later = seat; later + 1 < seats.size(); ++later) {
        const Seat& next = seats[later + 1];
        seats[later] = {seats[later].usual_name, seats[later].color, next.team, next.is_computer, next.person};
    }
    seats.pop_back();
}

void Roster::grant(PersonId id, const Request& request) {
    Seat* const seat = request.seat < table.seats.size() ? &table.seats[request.seat] : nullptr;
    const bool may_act = seat && (seat->person == id || id == host_person);
    switch (request.kind) {
        case Request::Kind::ready:
            if (Person* const person = find(id)) person->is_ready = request.value != 0;
            return;
        case Request::Kind::sit:
            if (find(id)) sit(id, request.seat);
            return;
        case Request::Kind::stand:
            if (may_act) vacate(request.seat);
            return;
        case Request::Kind::team:
            if (may_act && table.has_teams && !is_in_play) seat->team = std::clamp(request.value, 0, most_teams);
            return;
        case Request::Kind::add_bot:
            if (id == host_person) add_seat(true);
            return;
    }
}

void Roster::remove(PersonId id) {
    const SeatSet held = seats_of(id);
    for (std::size_t seat = most_seats; seat-- > 0;) {
        if (held[seat]) vacate(seat);
    }
    std::erase_if(people, [&](const Person& person) { return person.id == id; });
}

}  // namespace scorchcore::net
