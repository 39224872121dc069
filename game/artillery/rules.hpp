#pragma once

#include <array>
#include <optional>

#include <glm/vec3.hpp>

#include "formats/asset_paths.hpp"
#include "formats/json.hpp"
#include "game/sim/rule_layers.hpp"

// The tuning of artillery mode, as read from rules/artillery.json. Metres, seconds and degrees; docs/modding.md
// describes every key.
namespace scorchcore::artillery {

/// What the rules list by name.
struct Entry {
    std::string name;  ///< Its key in the rules, by which commands name it.
    std::string title;
    std::string about;
};

/// Something that the shop sells: a weapon or an item.
struct Product : Entry {
    int price = 0;
    int bundle = 1;
};

inline constexpr float widest_blast = 500;

enum class Split : std::uint8_t { never, apex, impact };
/// How the pieces of a shell part: all round, or one behind the other.
enum class Pattern : std::uint8_t { ring, line };

struct Weapon : Product {
    float damage = 0;
    float blast = 0;     ///< The radius within which it hurts.
    float crater = 0;    ///< The radius of the earth that it takes away.
    float earth = 0;     ///< The radius of the earth that it adds.
    bool fills = false;  ///< Its earth lies level, as a liquid would.
    Split splits = Split::never;
    Pattern pattern = Pattern::ring;
    int pieces = 5;
    float spread = 4;  ///< The speed at which its pieces part.
    int hops = 0;
    int bounces = 0;       ///< How often it rebounds before it goes off.
    float rolls = 0;       ///< Seconds for which it rolls or burns on the ground, at most.
    float burn = 0;        ///< Damage a second while it rolls.
    float tunnels = 0;     ///< Metres that it travels under the ground.
    float trench = 0;      ///< The radius of the craters that it leaves as it tunnels.
    float pierces = 0;     ///< Metres of building that it passes through.
    float demolition = 1;  ///< A factor on what it does to buildings.
    float beam = 0;        ///< The length of the straight ray that it is, in place of a shell.
    float homing = 0;      ///< It steers for an opponent who is this near to where it would land.
    float proximity = 0;   ///< It goes off as it passes an opponent this closely.
    float windage = 1;     ///< A factor on the air's drag.
    float push = 0;        ///< The speed at which it throws a tank at its center; a negative one pulls.
    float leech = 0;       ///< The share of the damage done that mends the shooter.
    bool ignores_shields = false;
    bool jams = false;       ///< Tanks in its blast lose their shields, and their next turn's fuel.
    bool teleports = false;  ///< It moves the shooter to where it lands.
    glm::vec3 color{1, 0.62f, 0.22f};
};

/// What an item does. The rules' first four items are always the first four of these.
enum ItemKind : std::uint8_t {
    shield,
    battery,
    fuel_can,
    parachute,
    deflector,
    repulsor,
    jump_jet,
    sight,
    plow,
    armor
};
inline constexpr std::array item_kind_names{"shield",   "battery",  "fuel",  "parachute", "deflector",
                                            "repulsor", "jump-jet", "sight", "plow",      "armor"};

struct Item : Product {
    ItemKind does = shield;
    /// Damage absorbed, health, fuel, the speed of a descent or a jump, seconds of flight shown, or a radius.
    float amount = 1;

    bool is_shield() const { return does == shield || does == deflector || does == repulsor; }
    bool works_by_itself() const { return does == parachute || does == armor; }
};

/// A make of tank. Its figures are factors on the rules' `tank`, and on the weapons that it fires.
struct TankKind : Entry {
    std::string model = "models/tank.smf";
    float facing = 0;  ///< The yaw that the model faces in its file.
    std::string yaw_part = "turret";
    std::string pitch_part = "barrel";
    float health = 1;
    float fuel = 1;
    float speed = 1;  ///< Of driving and of turning.
    float safe_fall = 1;
    float damage = 1;
    float reach = 1;
};

inline constexpr std::array skill_names{"novice", "veteran", "ace"};

/// How well a computer shoots. Errors are shares of the distance to the target.
struct Skill {
    float guess = 0;   ///< The error of its first shot at a target.
    float tremor = 0;  ///< The further error of every shot.
    float reads_wind = 1;
    float learning = 1;  ///< The share of a miss that the next shot corrects.
};

/// When a computer has something to say.
enum class Cue : std::uint8_t { attack, revenge, hurt, kill, death };
inline constexpr std::array cue_names{"attack", "revenge", "hurt", "kill", "death"};

/// A computer's habits. The first four weigh its reasons for choosing a target.
struct Character : Entry {
    float revenge = 1;
    float leader = 1;
    float easy_kill = 1;
    float nearness = 1;
    float arc = 42;                  ///< The pitch that it tries first.
    float dodges = 0.25f;            ///< The chance that it drives off after a near miss.
    float saves = 0;                 ///< The share of its cash that it does not spend.
    std::string tank;                ///< The kind that it drives when it may choose.
    std::vector<std::string> likes;  ///< Products that it buys sooner than others.
    std::array<std::vector<std::string>, cue_names.size()> says;
};

struct Rules {
    double drag = 0.002;
    float strongest_wind = 14;
    float health = 100;
    float fuel = 40;  ///< Metres of driving a turn.
    float speed = 7;
    float turn = 55;
    float safe_fall = 3;
    float fall_damage = 3;  ///< Damage for each metre beyond a safe fall.
    float drowning = 0;     ///< Damage for each turn that ends in deep water.
    int start_cash = 0;
    int income = 0;
    int cash_per_damage = 0;
    int cash_for_win = 0;
    float resale = 0.6f;          ///< The share of its price that a product sells for.
    int sudden_death_turns = 15;  ///< Turns for each tank before all start to lose health.
    float sudden_death_damage = 8;
    std::array<Skill, skill_names.size()> skills;
    std::vector<Weapon> weapons;  ///< The first is the regular one, which never runs out.
    std::vector<Item> items;
    std::vector<TankKind> tanks;        ///< At least one. The first is the usual one.
    std::vector<Character> characters;  ///< At least one.
    Json complete;                      ///< All of it as JSON, defaults included.

    /// Products are numbered with the weapons first, then the items.
    std::size_t product_count() const { return weapons.size() + items.size(); }
    std::size_t product_of(std::size_t item) const { return weapons.size() + item; }
    const Product& product(std::size_t index) const {
        if (index < weapons.size()) return weapons[index];
        return items.at(index - weapons.size());
    }
};

/// Whether two names are the same but for their letter case.
bool is_same_name(const std::string& a, const std::string& b);

template <typename Entries>
std::optional<std::size_t> find_entry(const Entries& entries, const std::string& name) {
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (is_same_name(entries[index].name, name)) return index;
    }
    return std::nullopt;
}

/// Where the rules are, below the shipped assets and below a level's folder.
inline constexpr const char* rules_file = "rules/artillery.json";

/// `file` names the source in errors. Throws Error.
Rules read_rules(const Json& json, const std::filesystem::path& file);
/// The shipped rules, with those of a level's folder and then its own laid over them key by key.
Rules load_rules(const AssetPaths& paths, const OwnRules& own = {});

}  // namespace scorchcore::artillery
