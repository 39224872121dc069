#pragma once

#include "game/artillery/battlefield.hpp"
#include "game/artillery/rules.hpp"
#include "game/artillery/setup.hpp"
#include "game/destruction/destruction.hpp"
#include "game/geometry/angles.hpp"
#include "game/sim/outcome.hpp"
#include "game/sim/ticks.hpp"

namespace scorchcore::artillery {

/// Everything that stays the same through a match.
struct MatchConfig {
    Rules rules;
    MatchSetup setup;
    std::shared_ptr<const Battlefield> field;  ///< The level that is played; if null, each round has new terrain.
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
inline constexpr float deflector_radius = 6;
inline constexpr int most_stock = 99;
inline constexpr int most_cash = 1'000'000'000;

struct Tank {
    glm::vec3 position{0};
    float heading = 0;
    glm::mat3 axes{1};  ///< The hull's forward, left and up directions.
    Aim aim{0, 45};     ///< Where the barrel points, in world angles.
    float power = 40;   ///< The muzzle speed, in metres a second.
    float health = 0;
    float shield = 0;
    float fuel = 0;
    std::size_t weapon = 0;
    bool airborne = false;
    bool parachute_open = false;
    float fall_speed = 0;
    float fell_from = 0;  ///< The height from which its fall counts.
    float driven = 0;     ///< Metres that it has covered, which turn its treads.
    ItemKind shield_kind = ItemKind::shield;
    glm::vec2 drift{0};    ///< Its level velocity, while a jump or a blast carries it.
    bool jumping = false;  ///< Its jets will make the landing harmless.
    bool sliding = false;  ///< Its ground has given way, and it slips down any steep slope.
    float cover = 0;       ///< Metres from its underside up to the surface of the earth that has been heaped on it.
    bool jammed = false;   ///< It gets no fuel in its next turn.
    float foresight = 0;   ///< Seconds of this turn's shot that its sight shows.

    bool alive() const { return health > 0; }
    /// Whether it is in too deep to drive out.
    bool buried() const { return cover > 1; }
    OrientedBox box() const { return {position + axes[2] * tank_half_size.z, tank_half_size, axes}; }
    /// The point that the barrel turns about.
    glm::vec3 pivot() const { return position + axes[2] * 2.2f; }
};

/// A computer's idea of its next shot.
struct ShotPlan {
    enum class Stage : std::uint8_t { thinking, driving, jumping, aiming };

    Stage stage = Stage::thinking;
    int target = -1;
    glm::vec3 target_was{0};
    glm::vec3 stood{0};     ///< Where its own tank was.
    glm::vec2 offset{0};    ///< How far from the target it aims: its misjudgement, less what its misses have taught it.
    float doubt = 0;        ///< Metres by which it expects to miss.
    float least_pitch = 0;  ///< Raised when a shot has met something on its way.
    Aim aim;
    float power = 0;
    std::size_t weapon = 0;
    bool breaching = false;  ///< The shot is meant for a building that is in its way.
    bool restless = false;   ///< It means to move before its next shot.
    bool moved = false;      ///< It has done so in this turn.
    glm::vec2 goal{0};       ///< Where it drives to.
    float fuel_was = 0;      ///< A tick ago. A tank that burns none is stuck.
    int budget = 0;          ///< What it may still spend in the shop.
};

struct Shot {
    glm::dvec3 origin{0};
    glm::dvec3 velocity{0};
    glm::vec3 impact{0};
    std::size_t weapon = 0;
};

/// What has become of a player's shot in this turn.
enum class ShotStage : std::uint8_t { none, flying, landed };

struct Player {
    Tank tank;
    ShotPlan plan;
    std::vector<int> stock;  ///< How many of each of the rules' products the player holds.
    int cash = 0;
    int wins = 0;
    int kills = 0;
    float damage_dealt = 0;
    std::vector<int> receipts;  ///< How many of each product were bought since the shop opened. They return in full.
    std::size_t kind = 0;       ///< An index into the rules' tanks.
    std::size_t character = 0;  ///< An index into the rules' characters. Only a computer's counts.
    std::size_t spawn = 0;      ///< Which of the starting places it takes in the first round.
    std::array<float, most_players> grudges{};  ///< The damage that each seat has done it, and it has not repaid.
    bool ready = false;                         ///< It has fired, or left the shop or the scoreboard.
    int ticks_used = 0;                         ///< Of this turn.
    Shot shot;                                  ///< Its newest.
    ShotStage shot_stage = ShotStage::none;
    bool has_stand_in = false;  ///< A computer plays this person's tank for now.
};

struct Shell {
    std::size_t weapon = 0;
    glm::dvec3 position{0};
    glm::dvec3 velocity{0};
    int owner = 0;
    bool is_piece = false;
    int hops = 0;       ///< How often it has gone on after exploding.
    int bounces = 0;    ///< How often it has rebounded.
    int grounded = -1;  ///< For how many ticks it has rolled, burned or tunnelled; -1 in the air.
    float pierced = 0;  ///< Metres of building that it has passed through.
};

/// A crater that a lake or a river has run into.
struct Pond {
    glm::vec2 center{0};
    float radius = 0;
    float level = 0;
};

/// Everything that changes in a match. A copy plays on exactly as the original would. A new field must also be handed
/// over in saving.cpp, which saves, loads and hashes the state.
struct State {
    int tick = 0;
    Random random;
    Phase phase = Phase::dropping;
    int phase_ticks = 0;  ///< Ticks since the phase began.
    int round = 0;
    /// The seat that acts or shops. Where all do at once, it is the first person who is not ready yet.
    int turn = 0;
    int turns = 0;  ///< How many turns have been taken in this round.
    Outcome outcome = Outcome::playing;
    std::vector<int> winners;  ///< The players who won the round that is over, or the match.
    WindMode wind_mode = WindMode::none;
    glm::vec2 wind{0};
    float gravity = 9.81f;
    std::vector<Player> players;
    std::vector<Shell> shells;
    std::optional<Shot> last_shot;  ///< The newest shot that has landed.

    std::shared_ptr<const Battlefield> field;  ///< This round's ground, before any digging.
    World world{{glm::vec3(0), glm::vec3(0)},
                Terrain(),
                {}};  ///< It follows from `field`, `digs` and `destruction`, so it is not saved.
    std::vector<Dig> digs;
    std::vector<Pond> ponds;                 ///< They follow from `digs` too.
    std::optional<Destruction> destruction;  ///< Of this round, on a level where things break.

    Tank& tank() { return players[turn].tank; }
    const Tank& tank() const { return players[turn].tank; }
};

/// What a person, a computer or a script asks for in one tick. The rules ignore any part that makes no sense.
struct Input {
    float drive = 0;  ///< From -1, backwards, to 1, forwards.
    float steer = 0;  ///< From -1, to the right, to 1, to the left.
    std::optional<Aim> aim;
    std::optional<float> power;
    std::optional<std::size_t> weapon;
    std::optional<std::size_t> use;  ///< The index of an item.
    std::optional<std::size_t> buy;  ///< The index of a product to buy.
    bool fire = false;               ///< Fires; or leaves the shop or the scoreboard.
    std::optional<std::size_t> sell;
    bool wants_stand_in = false;  ///< A computer plays the seat for as long as its inputs say so.
};

/// A seat's clock runs only in the ticks in which it has an input, so people who share a keyboard each get their time.
using SeatInputs = std::array<std::optional<Input>, most_players>;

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
    shot_landed,  ///< The first contact of a player's shot.
    splashed,
    rebounded,  ///< From a wall, the ground or a deflector.
    wrapped,
    pierced,
    dug_out,
    tank_jammed,
    tank_mended,
    teleported,
};

struct Event {
    EventType type = EventType::fired;
    glm::vec3 position{0};
    float amount = 0;  ///< A hit's damage, or a landing's speed.
    int player = -1;
    std::size_t weapon = 0;
    int by = -1;  ///< Who hit or destroyed the player; -1 for nobody.
};

inline const TankKind& kind_of(const Rules& rules, const Player& player) {
    return rules.tanks[player.kind];
}

inline float full_health(const Rules& rules, const Player& player) {
    return rules.health * kind_of(rules, player).health;
}

inline float full_fuel(const Rules& rules, const Player& player) {
    return rules.fuel * kind_of(rules, player).fuel;
}

}  // namespace scorchcore::artillery
