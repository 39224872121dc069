#pragma once

#include "game/artillery/battlefield.hpp"
#include "game/artillery/rules.hpp"
#include "game/artillery/setup.hpp"
#include "game/world/angles.hpp"
#include "game/world/outcome.hpp"
#include "game/world/ticks.hpp"

namespace scorchcore::artillery {

/// What stays the same through a match.
struct Contest {
    Rules rules;
    MatchSetup setup;
    std::shared_ptr<const Battlefield> field;  ///< An authored level; with none, each round has new terrain.
    std::uint64_t seed = 1;
};

/// A player acts in `shopping` and `acting`; in the others things happen by themselves.
enum class Phase : std::uint8_t { shopping, dropping, acting, flying, settling, round_over, match_over };
inline constexpr std::array phase_names{"shopping", "dropping",   "acting",    "flying",
                                        "settling", "round_over", "match_over"};

/// Half the length, width and height of a tank's box, which stands on its position.
inline constexpr glm::vec3 tank_half_size{2.85f, 1.9f, 1.3f};
inline constexpr float least_power = 5;
inline constexpr Span barrel_pitches{-30, 90};
inline constexpr float barrel_length = 4.2f;
inline constexpr int most_stock = 99;
inline constexpr int most_cash = 1'000'000'000;

struct Tank {
    glm::vec3 position{0};
    float heading = 0;
    glm::mat3 axes{1};  ///< Forward, left and up.
    Aim aim{0, 45};     ///< In world angles.
    float power = 40;   ///< The muzzle speed.
    float health = 0;
    float shield = 0;
    float fuel = 0;
    std::size_t weapon = 0;
    bool airborne = false;
    bool parachute_open = false;
    float fall_speed = 0;
    float fell_from = 0;
    float driven = 0;  ///< Metres, which drive the treads.

    bool alive() const { return health > 0; }
    OrientedBox box() const { return {position + axes[2] * tank_half_size.z, tank_half_size, axes}; }
    /// The point that the barrel turns about.
    glm::vec3 pivot() const { return position + axes[2] * 2.2f; }
};

/// A computer's idea of its next shot.
struct Plan {
    int target = -1;
    glm::vec3 target_was{0};
    glm::vec2 offset{0};    ///< How far from the target it aims, after its misses.
    float least_pitch = 0;  ///< Raised when a shot has met something on its way.
    Aim aim;
    float power = 0;
    std::size_t weapon = 0;
    int drive_ticks = 0;
    float steer = 0;
};

struct Player {
    Tank tank;
    Plan plan;
    std::vector<int> stock;  ///< Of each ware.
    int cash = 0;
    int wins = 0;
    int kills = 0;
    float damage_dealt = 0;
};

struct Shell {
    std::size_t weapon = 0;
    glm::dvec3 position{0};
    glm::dvec3 velocity{0};
    bool is_piece = false;
    int hops = 0;     ///< Made so far.
    int rolled = -1;  ///< Ticks; -1 in the air.
};

struct Shot {
    glm::dvec3 origin{0};
    glm::dvec3 velocity{0};
    glm::vec3 impact{0};
};

/// A copy plays on exactly as the original would.
struct State {
    int tick = 0;
    Random random;
    Phase phase = Phase::dropping;
    int phase_ticks = 0;
    int round = 0;
    int turn = 0;   ///< Whose it is.
    int turns = 0;  ///< Taken in this round.
    Outcome outcome = Outcome::playing;
    std::vector<int> winners;  ///< Of the round that is over, or of the match.
    WindMode wind_mode = WindMode::none;
    glm::vec2 wind{0};
    float gravity = 9.81f;
    std::vector<Player> players;
    std::vector<Shell> shells;
    Shot shot;  ///< The newest.
    bool shot_landed = false;
    std::optional<Shot> last_shot;  ///< The newest that has landed.

    std::shared_ptr<const Battlefield> field;  ///< This round's.
    World world{{}, Terrain(), {}};            ///< The field's, as it has been dug.
    std::vector<Dig> digs;

    Tank& tank() { return players[turn].tank; }
    const Tank& tank() const { return players[turn].tank; }
};

/// What a person, a computer or a script asks for in one tick.
struct Input {
    float drive = 0;  ///< Forward, -1 to 1.
    float steer = 0;  ///< Left, -1 to 1.
    std::optional<Aim> aim;
    std::optional<float> power;
    std::optional<std::size_t> weapon;
    std::optional<ItemKind> use;
    std::optional<std::size_t> buy;  ///< A ware.
    bool fire = false;               ///< Also leaves the shop and the scoreboard.
};

enum class EventType : std::uint8_t {
    round_began,
    turn_began,
    fired,
    split,
    exploded,
    tank_hit,
    tank_landed,
    tank_destroyed,
    item_used,
    round_ended,
};

struct Event {
    EventType type = EventType::fired;
    glm::vec3 position{0};
    float amount = 0;  ///< A hit's damage, or a landing's speed.
    int player = -1;
    std::size_t weapon = 0;
};

}  // namespace scorchcore::artillery
