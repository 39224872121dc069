#include "game/mech/own_kinds.hpp"

#include "formats/file.hpp"

namespace scorchcore::mech {

void save_enemy_kind(const std::filesystem::path& level_file, const std::string& name, const Json& kind) {
    const std::filesystem::path folder = std::filesystem::absolute(level_file).parent_path();
    const auto existing = find_file(folder, rules_file);
    const std::filesystem::path file = existing.value_or(folder / rules_file);

    const Rules present = load_rules(AssetPaths::for_level(level_file));
    // A name that differs only in letter case is the same kind.
    const auto same = find_enemy_kind(present, name);
    const std::string& key = same ? present.enemies[*same].name : name;
    Json whole = present.complete;
    whole["enemies"][key] = kind;
    read_rules(whole, file);

    Json own = existing ? read_json(file) : Json();
    own["enemies"][key].merge(kind);
    write_file(file, json_text(own, 3));
}

}  // namespace scorchcore::mech
