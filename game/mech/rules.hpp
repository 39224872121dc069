#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <glm/vec3.hpp>

#include "formats/asset_paths.hpp"
#include "formats/json.hpp"
#include "game/sim/rule_layers.hpp"

// The tuning of mech mode, as read from rules/mech.json. Metres, seconds and degrees throughout;
// docs/modding.md describes every key.
namespace scorchcore::mech {

/// An index into `Rules::weapons`.
using WeaponId = std::uint16_t;

enum class Guidance : std::uint8_t { none, lock, seek, wobble, lob };

struct Weapon {
    std::string name;
    float cooldown = 1;
    WeaponId launches = 0;  ///< The weapon whose missiles it launches: itself, or another.
    int count = 1;
    float duration = 0;  ///< Seconds from the first launch to the last.
    float spread = 0;

    float speed = 100;
    float life = 4;
    float damage = 20;
    float blast = 5;    ///< The radius of the explosion.
    float falloff = 0;  ///< Beyond this range a player's missile does enemies less harm; 0 for never.
    Guidance guidance = Guidance::none;
    float turn = 180;  ///< Degrees a second.
    float wobble = 15;
    float cone = 80;    ///< The whole angle in which it seeks.
    float range = 150;  ///< How far it seeks, or how far it can be lobbed.

    std::optional<WeaponId> splits;
    int split_count = 10;
    float split_distance = 40;
    float split_spread = 25;

    std::string model = "models/missile.smf";
    glm::vec3 color{1, 0.6f, 0.2f};
};

enum class Behaviour : std::uint8_t { turret, hover, mech, melee };
inline constexpr std::array behaviour_names{"turret", "hover", "mech", "melee"};

inline constexpr std::size_t most_parts = 16;

/// A piece of an enemy that has its own health, and can be shot off.
struct PartKind {
    std::string name;  ///< Of a part of the model. All that hangs from that belongs to it.
    std::string title;
    float health = 300;
    std::optional<WeaponId> weapon;
    float cooldown = 3;                   ///< Between its shots, or its releases.
    float damage = 0.35f;                 ///< A factor on the weapon's damage.
    float shot_speed = 0.55f;             ///< A factor on the weapon's speed.
    float swivel = 180;                   ///< How far its gun turns to either side.
    std::optional<std::size_t> releases;  ///< An index into `Rules::enemies`.
    int holds = 3;                        ///< How many of those can be out at once.
    float slows = 0;                      ///< The share of the enemy's speed that goes with it.
};

struct EnemyKind {
    std::string name;
    Behaviour behaviour = Behaviour::turret;
    std::string model;
    float scale = 1;
    float facing = 0;  ///< The yaw that the model faces in its own file.
    std::string idle_clip = "idle";
    std::string move_clip = "walk";
    std::string fire_clip = "fire";
    std::string hit_clip = "hit";
    std::string death_clip = "death";
    std::string yaw_part;
    std::string pitch_part = "barrel";
    float stride = 8;   ///< Metres walked in one loop of `move_clip`.
    int footfalls = 2;  ///< In one stride.

    float health = 100;
    float speed = 8;
    float turn = 100;  ///< Degrees a second.
    float sight = 150;
    float cone = 150;  ///< The whole angle within which it notices a player.
    float memory = 6;  ///< How long it stays alert after losing contact.
    float standoff = 35;
    float altitude = 20;

    WeaponId weapon = 0;
    float cooldown = 1.5f;
    float damage = 0.35f;      ///< A factor on the weapon's damage.
    float shot_speed = 0.55f;  ///< A factor on the weapon's speed.
    std::optional<WeaponId> lob_weapon;
    float reach = 350;                 ///< The longest walk to a firing position that it makes without lobbing.
    bool has_weapon = true;            ///< Of its own, beside those of its parts.
    bool armed = true;                 ///< It or one of its parts attacks.
    bool boss = false;                 ///< Its health shows in a bar across the screen.
    std::optional<std::size_t> drops;  ///< An index into `Rules::pickups`.
    float drop_chance = 1;

    float shield = 0;       ///< The whole angle, about its aim, from which direct hits do not hurt it.
    float charge = 0;       ///< How long it shows that it is about to attack.
    float tracking = 16;    ///< How fast its aim can follow a target meanwhile, in metres a second.
    bool explodes = false;  ///< A melee kind's blow is its weapon's blast, which destroys it.
    bool crushes = false;   ///< A walker goes through what can break, and fells it.
    float stomp = 0;        ///< The damage of a footfall to a player who stands near.
    float armor = 0;        ///< The share of damage that its body is spared, while it has all its parts.
    std::vector<PartKind> parts;
};

inline bool walks(const EnemyKind& kind) {
    return kind.behaviour == Behaviour::mech || kind.behaviour == Behaviour::melee;
}

inline bool is_crusher(const EnemyKind& kind) {
    return kind.crushes && walks(kind);
}

struct PickupKind {
    std::string name;
    std::string model = "models/crate.smf";
    glm::vec3 color{1};
    int cores = 0;  ///< How many of the weakest it makes whole.
    std::optional<WeaponId> weapon;
};

/// The defaults are for rules that were saved without the key, and so they turn off what such rules did not have.
struct PlayerRules {
    float radius = 1.4f;
    float height = 3.3f;
    float eye_height = 2.8f;
    float step_height = 1;
    float speed = 7;
    float speed_per_core = 2;
    float thrust = 24;  ///< Upward acceleration, before the cores add theirs.
    float thrust_per_core = 2;
    int cores_to_fly = 4;
    int low_power = 4;  ///< The cores that the key for low power leaves running.
    float grip = 9;     ///< The share of the gap to the wanted velocity that closes in a second.
    float air_grip = 3;
    float air_drag = 1;
    float core_health = 100;
    float critical_health = 20;
    float reload = 1;  ///< How fast weapons cool down, before the cores add theirs.
    float reload_per_core = 0;
    float shared_cooldown = 0;  ///< The share of a secondary's cooldown that the others wait too.
    float heating = 0;          ///< The heat that a second of thrust adds. At 1 the thrusters cut out.
    float cooling = 0.4f;       ///< The heat that is lost in a second on the ground.
    float air_cooling = 0.1f;
    int cores_to_dash = 13;
    float dash_speed = 62;
    float dash_seconds = 0.22f;
    float dash_cooldown = 0.8f;
    float dash_heat = 0.22f;
    float wading_speed = 1;  ///< A factor on its speed in deep water.
    WeaponId primary = 0;
    std::vector<WeaponId> secondaries;  ///< The weapons that can be selected from the start; there may be none.
};

struct LockRules {
    float angle = 7;
    float keep_angle = 16;
    float range = 300;
    float seconds = 0.35f;
};

/// How a fallen player comes back, in a fight that others share.
struct RevivalRules {
    float range = 10;     ///< Within which a friend brings them back.
    float seconds = 3;    ///< That the friend must stay.
    float health = 0.5f;  ///< The share of each core's health that they come back with.
    float wait = 60;      ///< After which they come back by themselves, beside a friend.
};

/// Players against each other.
struct VersusRules {
    int kills = 10;  ///< For each player of the largest team. The first side to have them wins.
    float minutes = 10;
    float damage = 0.35f;  ///< A factor on what players do to each other.
    float wait = 4;        ///< Seconds until a fallen player comes back.
};

/// Factors on what enemies do.
struct Difficulty {
    float damage = 1;
    float cooldown = 1;
    float lead = 0.5f;  ///< 0 aims at the player, 1 at where the player will be.
};

/// What a level tells the screens before and after it. It changes nothing in play.
struct CampaignRules {
    float par = 0;           ///< Seconds within which a win counts towards a medal; 0 for no such limit.
    std::string debriefing;  ///< Story text, shown after a win.
    std::string ending;      ///< The story's last words, shown after a campaign's last level.
};

struct Rules {
    float gravity = 24;
    PlayerRules player;
    LockRules lock;
    RevivalRules revival;
    VersusRules versus;
    float radar_range = 160;
    float lull = 0;  ///< Seconds without a hit, after which enemies with no orders come to the players; 0 for never.
    Difficulty difficulty;
    std::vector<Weapon> weapons;
    std::vector<EnemyKind> enemies;
    std::vector<PickupKind> pickups;
    CampaignRules campaign;
    std::string difficulty_name;
    Json complete;  ///< All of it as JSON, defaults included: change this and read it again.
};

/// Where the rules are, below the shipped assets and below a level's folder.
inline constexpr const char* rules_file = "rules/mech.json";

/// Checks every name and range. `file` names the source in errors. Throws Error.
Rules read_rules(const Json& json, const std::filesystem::path& file, const std::string& difficulty = "normal");

/// The shipped rules, with those of a level's folder and then its own laid over them key by key.
Rules load_rules(const AssetPaths& paths, const OwnRules& own = {}, const std::string& difficulty = "normal");

std::optional<WeaponId> find_weapon(const Rules& rules, std::string_view name);
std::optional<std::size_t> find_enemy_kind(const Rules& rules, std::string_view name);
/// An enemy kind of the same name comes first.
std::optional<std::size_t> find_pickup_kind(const Rules& rules, std::string_view name);

}  // namespace scorchcore::mech
