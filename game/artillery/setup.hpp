#pragma once

#include <span>

#include "formats/json_reader.hpp"
#include "game/sim/seats.hpp"
#include "game/world/terrain_generators.hpp"

namespace scorchcore::artillery {

inline constexpr int least_players = 2;
inline constexpr int most_players = most_seats;
inline constexpr int most_rounds = 99;
inline constexpr int longest_clock = 600;
inline constexpr double least_gravity = 0.1;
inline constexpr double most_gravity = 100;

enum class WindMode : std::uint8_t { none, constant, changing };
inline constexpr std::array wind_names{"none", "constant", "changing"};

/// What a shell does at the level's edge.
enum class Walls : std::uint8_t { open, bounce, wrap };
inline constexpr std::array wall_names{"open", "bounce", "wrap"};

enum class TurnOrder : std::uint8_t { sequential, simultaneous };
inline constexpr std::array turn_order_names{"sequential", "simultaneous"};

/// In place of a tank's kind: a computer drives its character's.
inline constexpr const char* own_choice = "any";

struct PlayerSetup {
    std::string name;
    glm::vec3 color{1};
    std::optional<int> skill;  ///< An index into `skill_names`; none for a person.
    int team = 0;              ///< 0 is no team.
    std::string tank;          ///< The name of a kind, or `own_choice`. Any that the rules lack means their first.
    std::string model;         ///< The file of a model to draw in place of the kind's; may be empty.
    std::string character;     ///< A computer's. For any that the rules lack, one is drawn by lot.
};

/// What the set-up menu fixes for a match.
struct MatchSetup {
    std::vector<PlayerSetup> players;
    TerrainKind terrain = TerrainKind::hills;
    /// The file of an authored level, in place of generated terrain: absolute, or relative to the shipped assets.
    std::string level;
    WindMode wind = WindMode::constant;
    float gravity = 9.81f;
    int rounds = 1;
    bool shop = true;
    bool opening_shop = false;  ///< Before the first round too.
    int opener = 0;             ///< Who opens the first round.
    Walls walls = Walls::open;
    TurnOrder turns = TurnOrder::sequential;
    int clock = 0;          ///< Seconds that a person has for a turn; 0 for no limit.
    bool shuffled = false;  ///< Lots are drawn for the first round's spawns.
};

inline bool are_allies(const MatchSetup& setup, int a, int b) {
    return a == b || (setup.players[a].team != 0 && setup.players[a].team == setup.players[b].team);
}
/// Whether any two players are not allies.
bool has_opponents(const MatchSetup& setup);

/// The usual name and color of a seat.
PlayerSetup default_player(int index);
/// The last `computers` of the players are computers.
MatchSetup default_setup(int players, int computers);

Json to_json(const MatchSetup& setup);
/// Throws Error.
MatchSetup read_setup(const JsonReader& json);
/// The index of a text among `names`, in any letter case. Throws Error.
std::size_t read_name(const JsonReader& text, std::span<const char* const> names);

}  // namespace scorchcore::artillery
