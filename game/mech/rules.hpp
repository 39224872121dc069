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
    float blast = 5;  ///< The radius of the explosion.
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
    float stride = 8;  ///< Metres walked in one loop of `move_clip`.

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
    bool armed = true;                 ///< Without a `weapon` it never attacks.
    bool boss = false;                 ///< Its health shows in a bar across the screen.
    std::optional<std::size_t> drops;  ///< An index into `Rules::pickups`.
    float drop_chance = 1;
};

inline bool walks(const EnemyKind& kind) {
    return kind.behaviour == Behaviour::mech || kind.behaviour == Behaviour::melee;
}

struct PickupKind {
    std::string name;
    std::string model = "models/crate.smf";
    glm::vec3 color{1};
    int cores = 0;  ///< How many of the weakest it makes whole.
    std::optional<WeaponId> weapon;
};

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
    float grip = 9;  ///< The share of the gap to the wanted velocity that closes in a second.
    float air_grip = 3;
    float air_drag = 1;
    float core_health = 100;
    float critical_health = 20;
    WeaponId primary = 0;
    std::vector<WeaponId> secondaries;  ///< The weapons that can be selected; there is at least one.
};

struct LockRules {
    float angle = 7;
    float keep_angle = 16;
    float range = 300;
    float seconds = 0.35f;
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
    float radar_range = 160;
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
