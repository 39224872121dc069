#pragma once

#include <span>

#include "formats/json_reader.hpp"
#include "game/world/terrain_generators.hpp"

namespace scorchcore::artillery {

inline constexpr int least_players = 2;
inline constexpr int most_players = 8;
inline constexpr int most_teams = 4;
inline constexpr int most_rounds = 99;
inline constexpr std::size_t longest_name = 24;  ///< Bytes.
inline constexpr double least_gravity = 0.1;
inline constexpr double most_gravity = 100;

enum class WindMode : std::uint8_t { none, constant, changing };
inline constexpr std::array wind_names{"none", "constant", "changing"};

struct PlayerSetup {
    std::string name;
    glm::vec3 color{1};
    std::optional<int> skill;  ///< An index into `skill_names`; none for a person.
    int team = 0;              ///< 0 is no team.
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
