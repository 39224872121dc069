#include "editor/document/level/files/moved_rules.hpp"

#include <fmt/core.h>

#include "formats/error.hpp"
#include "game/artillery/rules.hpp"
#include "game/mech/rules.hpp"
#include "game/sim/spelling.hpp"

namespace scorchcore {
namespace {

Json complete_rules(const std::string& mode, const AssetPaths& paths, const Json& own) {
    return mode == "mech" ? mech::load_rules(paths, {own}).complete : artillery::load_rules(paths, {own}).complete;
}

}  // namespace

Json moved_rules(Json own, const AssetPaths& from, const AssetPaths& to, std::set<std::string>& notices) {
    const Json before = own;
    for (const std::string mode : {"mech", "artillery"}) {
        try {
            // First as their author wrote them, and then whatever the new folder's rules would change.
            if (const auto file = find_file(from.roots.front(), rules_file_of(mode))) {
                Json both = with_color_spelling(read_json(*file), *file);
                if (const Json* level = before.find(mode)) both.merge(with_color_spelling(*level, {}));
                own[mode] = std::move(both);
            }
            if (!find_file(to.roots.front(), rules_file_of(mode))) continue;
            const Json wanted = complete_rules(mode, from, before);
            if (complete_rules(mode, to, before) == wanted) {
                // Both folders have the same rules.
                own[mode] = before.find(mode) ? *before.find(mode) : Json();
            } else if (const Json rest = rule_difference(wanted, complete_rules(mode, to, own)); !rest.is_null()) {
                own[mode].merge(rest);
            }
        } catch (const Error& error) {
            notices.insert(fmt::format("the {} rules may differ in the new folder: {}", mode, error.what()));
        }
    }
    auto* modes = own.get_if<Json::Object>();
    if (modes)
        std::erase_if(*modes,
                      [](const auto& mode) { return mode.second.is_null() || mode.second == Json(Json::Object()); });
    return modes && !modes->empty() ? own : Json();
}

}  // namespace scorchcore
