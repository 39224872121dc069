#pragma once

#include <array>
#include <optional>

#include <glm/vec3.hpp>

#include "formats/asset_paths.hpp"
#include "formats/json.hpp"
#include "game/sim/rule_layers.hpp"

// The tuning of artillery mode, as read from rules/artillery.json. Metres, seconds and degrees; docs/artillery.md
// describes every key.
namespace scorchcore::artillery {

/// Something that the shop sells: a weapon or an item.
struct Product {
    std::string name;  ///< Its key in the rules, by which commands name it.
    std::string title;
    std::string about;
    int price = 0;
    int bundle = 1;
};

inline constexpr float widest_blast = 500;

enum class Split : std::uint8_t { never, apex, impact };

struct Weapon : Product {
    float damage = 0;
    float blast = 0;   ///< The radius within which it hurts.
    float crater = 0;  ///< The radius of the earth that it takes away.
    float earth = 0;   ///< The radius of the earth that it adds.
    Split splits = Split::never;
    int pieces = 5;
    float spread = 4;  ///< The speed at which its pieces part.
    int hops = 0;
    float rolls = 0;  ///< Seconds for which it rolls or burns on the ground, at most.
    float burn = 0;   ///< Damage a second while it rolls.
    glm::vec3 color{1, 0.62f, 0.22f};
};

enum ItemKind : std::uint8_t { shield, battery, fuel_can, parachute };
inline constexpr std::array item_names{"shield", "battery", "fuel", "parachute"};

struct Item : Product {
    float amount = 1;  ///< Damage absorbed, health, fuel, or the speed of descent.
};

inline constexpr std::array skill_names{"novice", "veteran", "ace"};

/// How well a computer shoots. Errors are shares of the distance to the target.
struct Skill {
    float guess = 0;   ///< The error of its first shot at a target.
    float tremor = 0;  ///< The further error of every shot.
    float reads_wind = 1;
    float learning = 1;  ///< The share of a miss that the next shot corrects.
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
    int start_cash = 0;
    int income = 0;
    int cash_per_damage = 0;
    int cash_for_win = 0;
    int sudden_death_turns = 15;  ///< Turns for each tank before all start to lose health.
    float sudden_death_damage = 8;
    std::array<Skill, skill_names.size()> skills;
    std::vector<Weapon> weapons;  ///< The first is the regular one, which never runs out.
    std::array<Item, item_names.size()> items;
    Json complete;  ///< All of it as JSON, defaults included.

    /// Products are numbered with the weapons first, then the items.
    std::size_t product_count() const { return weapons.size() + items.size(); }
    std::size_t product_of(ItemKind item) const { return weapons.size() + item; }
    const Product& product(std::size_t index) const {
        if (index < weapons.size()) return weapons[index];
        return items.at(index - weapons.size());
    }
};

/// Where the rules are, below the shipped assets and below a level's folder.
inline constexpr const char* rules_file = "rules/artillery.json";

/// `file` names the source in errors. Throws Error.
Rules read_rules(const Json& json, const std::filesystem::path& file);
/// The shipped rules, with those of a level's folder and then its own laid over them key by key.
Rules load_rules(const AssetPaths& paths, const OwnRules& own = {});

}  // namespace scorchcore::artillery
