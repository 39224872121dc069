#include "game/content/validation/mission_faults.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/pack.hpp"
#include "game/content/level_object.hpp"
#include "game/content/sounds.hpp"
#include "game/content/spawn_role.hpp"
#include "game/content/validation/mission_reach.hpp"
#include "game/mech/mission.hpp"

namespace scorchcore {
namespace {

using Gravity = MissionFault::Gravity;

/// So that a mission which is wrong all over is still checked quickly.
constexpr std::size_t most_mission_faults = 200;
constexpr std::size_t most_set_rules = 200;

/// Whether one typing mistake, or letter case, is all that parts two names.
bool is_nearly(std::string a, std::string b) {
    a = lower_case(a);
    b = lower_case(b);
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    if (a == b) return true;
    if (std::min(a.size(), b.size()) < 3) return false;
    const auto rest = [&](const std::string& text, std::size_t skipped) {
        return text.substr(std::min(same + skipped, text.size()));
    };
    const bool are_swapped =
        same + 1 < std::min(a.size(), b.size()) && a[same] == b[same + 1] && a[same + 1] == b[same];
    return rest(a, 1) == rest(b, 1) || rest(a, 0) == rest(b, 1) || rest(a, 1) == rest(b, 0) ||
           (are_swapped && rest(a, 2) == rest(b, 2));
}

/// In lower case, and without spaces or stops round it.
std::string bare_name(const std::string& name) {
    const std::size_t first = name.find_first_not_of(" .");
    return first == std::string::npos ? "" : lower_case(name.substr(first, name.find_last_not_of(" .") + 1 - first));
}

class MissionChecker {
public:
    MissionChecker(const Level& level, const mech::Rules& rules, const AssetPaths& paths)
        : level_(level), mission_(level.mission), rules_(rules), paths_(paths), cast_(level) {
        for (std::size_t index = 0; index < mission_.objectives.size(); ++index) {
            if (!objectives_.insert(id_of(mission_.objectives[index], index)).second)
                add(at_objective(index), Gravity::unplayable, "an earlier objective has the same id",
                    "Give it a new id", [index](Level& whole) {
                        whole.mission.objectives[index].id += "-" + fresh_object_id().substr(0, 3);
                    });
        }
        for (std::size_t index = 0; index < mission_.triggers.size(); ++index) {
            if (!triggers_.insert(id_of(mission_.triggers[index], index)).second)
                add(at_trigger(index), Gravity::unplayable, "an earlier trigger has the same id", "Give it a new id",
                    [index](Level& whole) {
                        whole.mission.triggers[index].id += "-" + fresh_object_id().substr(0, 3);
                    });
        }
    }

    std::vector<MissionFault> check() {
        for (const Named& named : cast_.all) {
            if (!named.spawns.empty()) spellings_[bare_name(named.name)].insert(named.name);
        }
        for (std::size_t index = 0; index < mission_.objectives.size(); ++index) check_objective(index);
        for (std::size_t index = 0; index < mission_.triggers.size(); ++index) check_trigger(index);
        for (const Spawn& spawn : level_.spawns) check_spawn(spawn);
        if (std::ranges::count(faults_, Gravity::unplayable, &MissionFault::gravity) == 0)
            check_reach(MissionReach(level_, cast_));
        return std::move(faults_);
    }

private:
    MissionFault at_objective(std::size_t index) const {
        return {.place = fmt::format("objectives[{}]", index),
                .id = id_of(mission_.objectives[index], index),
                .message = "the objective"};
    }
    MissionFault at_trigger(std::size_t index) const {
        return {.place = fmt::format("triggers[{}]", index),
                .id = id_of(mission_.triggers[index], index),
                .message = "the trigger"};
    }

    void add(MissionFault at, Gravity gravity, const std::string& message, std::string fix_label = "",
             std::function<void(Level&)> fix = {}) {
        // One that stops the game is never crowded out.
        if (faults_.size() >= most_mission_faults &&
            (gravity != Gravity::unplayable || faults_.back().gravity == gravity))
            return;
        faults_.push_back({gravity, at.place, at.id,
                           at.place.empty() ? message : fmt::format("{} \"{}\": {}", at.message, at.id, message),
                           std::move(fix_label), std::move(fix)});
    }

    std::optional<std::string> similar_to(Referent referent, const std::string& name) const {
        std::vector<std::string> known;
        if (referent == Referent::objective) known.assign(objectives_.begin(), objectives_.end());
        if (referent == Referent::trigger) known.assign(triggers_.begin(), triggers_.end());
        const auto offer = [&](const auto& objects) {
            for (const auto& object : objects) known.push_back(object.info.id);
        };
        if (referent == Referent::zone) offer(level_.zones);
        if (referent == Referent::actor || referent == Referent::thing) {
            for (const Spawn& spawn : level_.spawns) known.push_back(spawn.squad);
            offer(level_.spawns);
        }
        if (referent == Referent::thing) offer(level_.buildings);
        if (referent == Referent::thing) offer(level_.props);
        const auto found = std::ranges::find_if(
            known, [&](const std::string& other) { return !other.empty() && is_nearly(name, other); });
        return found == known.end() ? std::nullopt : std::optional(*found);
    }

    void check_name(const MissionFault& at, Referent referent, const std::string& name, const char* remove_label,
                    const std::function<void(Level&)>& remove) {
        constexpr std::array wanted{"zone", "spawn or squad", "spawn, squad, building, prop or bridge", "objective",
                                    "trigger"};
        if (referent == Referent::counter) return;
        if (is_object(referent) ? cast_.at(name).fits(referent)
                                : (referent == Referent::objective ? objectives_ : triggers_).contains(name))
            return;
        const char* what = wanted.at(static_cast<std::size_t>(referent));
        if (name.empty()) return add(at, Gravity::unplayable, fmt::format("the {} has yet to be chosen", what));
        const std::string message = fmt::format("no {} is named \"{}\"", what, name);
        const auto similar = faults_.size() < most_mission_faults ? similar_to(referent, name) : std::nullopt;
        if (!similar) return add(at, Gravity::unplayable, message, remove_label, remove);
        add(at, Gravity::unplayable, fmt::format("{}, but one is \"{}\"", message, *similar),
            fmt::format("Use \"{}\"", *similar), [referent, name, right = *similar](Level& whole) {
                for_each_reference(whole, [&](Referent other, std::string& each) {
                    each = other == referent && each == name ? right : each;
                });
            });
    }

    void check_keys(const MissionFault& at, const Json::Object& extra) {
        for (const auto& member : extra) {
            if (member.first != "comment")
                add(at, Gravity::odd, fmt::format("the key \"{}\" means nothing there", member.first));
        }
    }

    void check_keys(const MissionFault& at, const Condition& condition) {
        check_keys(at, condition.extra);
        for (const Condition& part : condition.parts) check_keys(at, part);
    }

    void check_objective(std::size_t index) {
        const Objective& objective = mission_.objectives[index];
        const MissionFault at = at_objective(index);
        for_each_reference(objective, [&](Referent referent, const std::string& name) {
            check_name(at, referent, name, "Remove the objective", [index](Level& whole) {
                whole.mission.objectives.erase(whole.mission.objectives.begin() + static_cast<std::ptrdiff_t>(index));
            });
        });
        check_keys(at, objective.extra);
        if (objective.done) check_keys(at, *objective.done);
        if (objective.failed) check_keys(at, *objective.failed);
    }

    static std::function<void(Level&)> removing_trigger(std::size_t index) {
        return [index](Level& whole) {
            whole.mission.triggers.erase(whole.mission.triggers.begin() + static_cast<std::ptrdiff_t>(index));
        };
    }

    void check_trigger(std::size_t index) {
        const Trigger& trigger = mission_.triggers[index];
        const MissionFault at = at_trigger(index);
        for_each_reference(trigger.when, [&](Referent referent, const std::string& name) {
            check_name(at, referent, name, "Remove the trigger", removing_trigger(index));
        });
        check_keys(at, trigger.extra);
        check_keys(at, trigger.when);
        for (std::ptrdiff_t step = 0; step < std::ssize(trigger.deeds); ++step) {
            const Deed& deed = trigger.deeds[step];
            const auto remove = [index, step](Level& whole) {
                std::vector<Deed>& deeds = whole.mission.triggers[index].deeds;
                deeds.erase(deeds.begin() + step);
            };
            for_each_reference(deed, [&](Referent referent, const std::string& name) {
                check_name(at, referent, name, "Remove the action", remove);
            });
            check_keys(at, deed.extra);
            check_keys(at, deed.orders.extra);
            if (const auto fault = fault_of(deed)) add(at, fault->first, fault->second, "Remove the action", remove);
        }
    }

    std::optional<std::string> fault_of_setting(const Deed& deed) {
        const std::string key = deed.name + json_line(deed.value);
        if (set_rules_.contains(key)) return std::nullopt;
        if (set_rules_.size() >= most_set_rules)
            return fmt::format("the mission sets more values than the limit of {}", most_set_rules);
        set_rules_.insert(key);
        try {
            mech::with_rule_set(rules_, deed.name, deed.value);
            return std::nullopt;
        } catch (const Error& error) {
            return error.what();
        }
    }

    bool has_clip(const std::string& model, const std::string& clip) {
        const auto [known, is_new] = clips_.try_emplace(model);
        try {
            if (is_new) {
                for (const RigClip& each : load_rig(paths_.require(model)).clips) known->second.insert(each.name);
            }
        } catch (const Error&) {
            // A model that cannot be read is a fault of its own.
            known->second.insert(clip);
        }
        return known->second.contains(clip);
    }

    std::optional<std::pair<Gravity, std::string>> fault_of(const Deed& deed) {
        if (deed.kind == DeedKind::give && !mech::find_weapon(rules_, deed.name))
            return std::pair(Gravity::unplayable, fmt::format("no weapon is named \"{}\"", deed.name));
        if (const auto fault = deed.kind == DeedKind::set ? fault_of_setting(deed) : std::nullopt)
            return std::pair(Gravity::unplayable, *fault);
        if (deed.kind == DeedKind::music) {
            const std::string file = music_file(deed.text);
            if (climbs_out(file) || !(has_suffix(file, ".mp3") || has_suffix(file, ".wav")))
                return std::pair(Gravity::unplayable,
                                 fmt::format("the music \"{}\" is no MP3 or WAV within the level's folder", file));
            if (!paths_.find(file)) return std::pair(Gravity::odd, fmt::format("the music \"{}\" is missing", file));
        }
        if (deed.kind != DeedKind::clip && deed.kind != DeedKind::destroy) return std::nullopt;
        const Named& named = cast_.at(deed.name);
        if (deed.kind == DeedKind::destroy) {
            if (!named.spawns.empty() || !named.has_structure() || level_.destruction) return std::nullopt;
            return std::pair(Gravity::odd,
                             fmt::format("\"{}\" cannot break in a level without destruction", deed.name));
        }
        const auto kind = named.spawns.empty()
                              ? std::nullopt
                              : mech::find_enemy_kind(rules_, level_.spawns[named.spawns.front()].kind);
        const std::string model = named.prop ? level_.props[*named.prop].model
                                  : kind     ? rules_.enemies[*kind].model
                                             : "";
        if (!named.fits(Referent::thing) || (!model.empty() && has_clip(model, deed.text))) return std::nullopt;
        return std::pair(Gravity::odd, fmt::format(R"("{}" has no clip named "{}")", deed.name, deed.text));
    }

    /// Changes the spawns that have that id, or are in that squad.
    static std::function<void(Level&)> changing_spawns(std::string name, std::function<void(Spawn&)> change) {
        return [name = std::move(name), change = std::move(change)](Level& whole) {
            for (Spawn& spawn : whole.spawns) {
                if (spawn.info.id == name || spawn.squad == name) change(spawn);
            }
        };
    }

    /// A slip in one member's squad would leave it out of all that the squad does.
    void check_squad(const MissionFault& at, const std::string& squad) {
        const auto meant = spellings_.find(bare_name(squad));
        if (squad.empty() || meant == spellings_.end() || meant->second.contains(squad)) return;
        const std::string& right = *meant->second.begin();
        add(at, Gravity::unplayable, fmt::format(R"(its squad is "{}", but the mission names "{}")", squad, right),
            fmt::format("Use \"{}\"", right), changing_spawns(squad, [right](Spawn& own) { own.squad = right; }));
    }

    void check_spawn(const Spawn& spawn) {
        if (!has_mission_keys(spawn)) return;
        const MissionFault at{.id = spawn.info.id};
        const auto clear_orders = changing_spawns(spawn.info.id, [](Spawn& own) { own.orders = {}; });
        for_each_reference(spawn.orders, [&](Referent referent, const std::string& name) {
            check_name(at, referent, name, "Remove its orders", clear_orders);
        });
        check_keys(at, spawn.orders.extra);
        check_squad(at, spawn.squad);
        const auto kind = mech::find_enemy_kind(rules_, spawn.kind);
        const bool must_move = spawn.orders.kind == OrdersKind::patrol || spawn.orders.kind == OrdersKind::go;
        if (must_move && kind && rules_.enemies[*kind].behaviour == mech::Behaviour::turret)
            add(at, Gravity::odd, fmt::format("the {} cannot move, so it cannot follow its orders", spawn.kind),
                "Remove its orders", clear_orders);
    }

    void check_spawning(const MissionReach& reach, bool must_all_die) {
        std::set<std::string> told;
        for (std::size_t index = 0; index < level_.spawns.size(); ++index) {
            const Spawn& spawn = level_.spawns[index];
            const std::string name = spawn.squad.empty() ? spawn.info.id : spawn.squad;
            if (reach.can_spawn[index] || !told.insert(name).second) continue;
            const std::string cause = reach.spawned_by.contains(index)
                                          ? fmt::format("\"{}\" never fires", at_trigger(reach.spawned_by.at(index)).id)
                                          : "no trigger spawns it";
            const bool blocks = must_all_die && spawn.team == Team::enemy && mech::find_enemy_kind(rules_, spawn.kind);
            add({.id = spawn.info.id}, blocks ? Gravity::unwinnable : Gravity::odd,
                fmt::format("the {} \"{}\" waits, and never spawns: {}", spawn.squad.empty() ? spawn.kind : "squad",
                            name, cause),
                "Have it there from the start", changing_spawns(name, [](Spawn& own) { own.waits = false; }));
        }
    }

    void check_goal(const MissionReach& reach, std::size_t index) {
        const Objective& objective = mission_.objectives[index];
        const Gravity gravity = objective.optional || reach.can_win_by_trigger ? Gravity::odd : Gravity::unwinnable;
        if (!reach.can_show[index]) {
            const std::string cause = reach.shown_by.contains(index)
                                          ? fmt::format("\"{}\" never fires", at_trigger(reach.shown_by.at(index)).id)
                                          : "no trigger shows it";
            return add(at_objective(index), gravity, "it waits, and is never shown: " + cause, "Show it from the start",
                       [index](Level& whole) { whole.mission.objectives[index].waits = false; });
        }
        if (!objective.done) {
            if (objective.optional || reach.can_win_by_trigger) return;
            return add(at_objective(index), gravity, "it can never be done: nothing says when it is",
                       "Make it optional", [index](Level& whole) { whole.mission.objectives[index].optional = true; });
        }
        if (reach.can_do[index]) return;
        const Condition& obstacle = reach.obstacle_in(*objective.done);
        const std::string message = "it can never be done: " + reach.cause_of(obstacle);
        const bool is_about_damage = obstacle.kind == ConditionKind::dead ||
                                     obstacle.kind == ConditionKind::destroyed ||
                                     obstacle.kind == ConditionKind::health;
        if (!is_about_damage || !cast_.at(obstacle.name).spawns.empty())
            return add(at_objective(index), gravity, message);
        add(at_objective(index), gravity, message, "Let it break", [name = obstacle.name](Level& whole) {
            whole.destruction = true;
            for (Building& building : whole.buildings)
                building.indestructible = building.indestructible && building.info.id != name;
            for (Prop& prop : whole.props) prop.indestructible = prop.indestructible && prop.info.id != name;
        });
    }

    void check_reach(const MissionReach& reach) {
        std::set<std::size_t> told;
        for (std::size_t index = 0; index < mission_.triggers.size() && faults_.size() < most_mission_faults; ++index) {
            if (reach.can_fire[index] || told.contains(index)) continue;
            std::vector<std::string> ids;
            for (const std::size_t other : reach.circle_of(index)) {
                told.insert(other);
                if (other != index) ids.push_back("\"" + at_trigger(other).id + "\"");
            }
            const std::string cause =
                !told.contains(index) ? reach.cause_of(reach.obstacle_in(mission_.triggers[index].when))
                : ids.empty()         ? "it waits on itself"
                                      : fmt::format("it and {} wait on each other", fmt::join(ids, " and "));
            add(at_trigger(index), Gravity::odd, "it never fires: " + cause);
        }
        check_spawning(reach,
                       !reach.can_win_by_trigger && std::ranges::all_of(mission_.objectives, &Objective::optional));
        for (std::size_t index = 0; index < mission_.objectives.size(); ++index) check_goal(reach, index);
    }

    const Level& level_;
    const Mission& mission_;
    const mech::Rules& rules_;
    const AssetPaths& paths_;
    Cast cast_;
    std::set<std::string> objectives_;
    std::set<std::string> triggers_;
    std::set<std::string> set_rules_;
    std::map<std::string, std::set<std::string>> spellings_;  ///< Of the actors that are named, by their bare names.
    std::map<std::string, std::set<std::string>> clips_;
    std::vector<MissionFault> faults_;
};

}  // namespace

bool has_mission_keys(const Spawn& spawn) {
    return !spawn.squad.empty() || spawn.waits || spawn.team == Team::ally || spawn.orders.kind != OrdersKind::none;
}

std::vector<MissionFault> mission_faults(const Level& level, const mech::Rules& rules, const AssetPaths& paths) {
    return MissionChecker(level, rules, paths).check();
}

}  // namespace scorchcore
