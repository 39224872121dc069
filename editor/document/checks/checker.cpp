#include "editor/document/checks/checker.hpp"

#include <algorithm>

#include "game/content/spawn_role.hpp"
#include "game/mission/references.hpp"

namespace scorchcore {
namespace {

constexpr float bin_size = 40;

Box flat_box(const Extent& area) {
    return {{area.min - 0.01, -1}, {area.max + 0.01, 1}};
}

}  // namespace

Checker::Checker(const LevelDocument& document, const AssetPaths& paths)
    : document_(document),
      kinds_(paths, document.settings().rules),
      validator_(paths, {document.settings().rules}),
      rules_(document.settings().rules) {
    check_all();
}

void Checker::check_all() {
    bounds_ = document_.settings().bounds;
    buildings_ = spawns_ = Grid(flat_box({bounds_.min, bounds_.max}), bin_size);
    keys_by_id_.clear();
    object_problems_.clear();
    styles_.clear();
    players_.clear();
    squads_.clear();
    cast_.clear();
    is_mission_stale_ = true;
    seen_ = document_.objects();
    std::vector<ObjectKey> keys;
    for (ObjectKey key = 0; key < seen_.size(); ++key) index(key, true, keys);
    check(std::move(keys));
}

void Checker::update(const LevelChanges& changes) {
    if (changes.empty()) return;
    is_mission_stale_ = is_mission_stale_ || changes.settings;
    if (changes.settings && document_.settings().rules != rules_) {
        rules_ = document_.settings().rules;
        kinds_ = SpawnKinds(validator_.paths(), rules_);
        validator_.use_rules({rules_});
        return check_all();
    }
    if (document_.settings().bounds != bounds_) return check_all();
    seen_.resize(document_.objects().size());
    std::vector<ObjectKey> affected;
    for (const ObjectKey key : changes.objects) {
        if (seen_[key] == document_.objects()[key]) continue;
        index(key, false, affected);
        seen_[key] = document_.objects()[key];
        index(key, true, affected);
    }
    // Sculpting under one corner of a building moves its roof everywhere, so any spawn may be concerned.
    if (changes.settings || changes.sculpted) {
        spawns_.query(flat_box({bounds_.min, bounds_.max}), [&](ObjectKey spawn) { affected.push_back(spawn); });
        for (const auto& [key, problems] : object_problems_) affected.push_back(key);
    }
    // Which of them is first may have changed.
    if (!changes.objects.empty() && players_.size() <= 64)
        affected.insert(affected.end(), players_.begin(), players_.end());
    check(std::move(affected));
}

void Checker::index(ObjectKey key, bool add, std::vector<ObjectKey>& affected) {
    if (!seen_[key]) return;
    const LevelObject& object = *seen_[key];
    affected.push_back(key);

    // Only the first holder of an id is in the right, so only that place can change hands.
    std::set<ObjectKey>& holders = keys_by_id_[info_of(object).id];
    if (!add) holders.erase(key);
    if (!holders.empty()) affected.push_back(*holders.begin());
    if (add) holders.insert(key);
    if (holders.empty()) keys_by_id_.erase(info_of(object).id);

    if (const std::string* style = parts_of(object).style) {
        if (add) {
            ++styles_[*style];
        } else if (--styles_[*style] == 0) {
            styles_.erase(*style);
        }
    }

    const Box box = flat_box(extent_of(object));
    const auto* spawn = std::get_if<Spawn>(&object);
    const bool is_cast = spawn ? has_mission_keys(*spawn) : std::holds_alternative<Zone>(object);
    is_mission_stale_ = is_mission_stale_ || is_cast || names_in_use_.contains(info_of(object).id);
    if (is_cast && add) cast_.insert(key);
    if (is_cast && !add) cast_.erase(key);
    if (spawn && !spawn->squad.empty()) {
        std::set<ObjectKey>& members = squads_[spawn->squad];
        if (add) members.insert(key);
        if (!add) members.erase(key);
        if (members.empty()) squads_.erase(spawn->squad);
    }
    if (spawn && role_of(*spawn) == SpawnRole::player) {
        if (!add) players_.erase(key);
        if (!players_.empty()) affected.push_back(*players_.begin());
        if (add) players_.insert(key);
    }
    const bool is_building = std::holds_alternative<Building>(object);
    if (is_building || std::holds_alternative<Area>(object))
        spawns_.query(box, [&](ObjectKey near) { affected.push_back(near); });
    if (!spawn && !is_building) return;
    Grid& grid = spawn ? spawns_ : buildings_;
    if (add) {
        grid.insert(key, box);
    } else {
        grid.remove(key);
    }
}

void Checker::check(std::vector<ObjectKey> keys) {
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    const CheckContext context{document_, validator_, buildings_, keys_by_id_, styles_, players_};
    for (const ObjectKey key : keys) {
        object_problems_.erase(key);
        if (!seen_[key]) continue;
        if (std::vector<Problem> found = check_object(context, key); !found.empty())
            object_problems_[key] = std::move(found);
    }
    level_problems_ = check_level(context);
    if (std::exchange(is_mission_stale_, false)) check_mission();
}

void Checker::check_mission() {
    // Only what the mission concerns, so that the work does not grow with the town. A small level goes whole, which
    // lets a misspelt name be matched with any id.
    constexpr std::size_t small_level = 3000;
    mission_problems_.clear();
    names_in_use_.clear();
    if (cast_.empty() && document_.settings().mission == Mission()) return;
    const auto note = [&](Referent referent, const std::string& name) {
        if (is_object(referent)) names_in_use_.insert(name);
    };
    for_each_reference(document_.settings().mission, note);
    for (const ObjectKey key : cast_) {
        if (const auto* spawn = document_.find<Spawn>(key)) for_each_reference(spawn->orders, note);
    }
    std::set<ObjectKey> keys = cast_;
    bool is_any_unknown = false;
    for (const std::string& name : names_in_use_) {
        const Selection holders = named(name);
        keys.insert(holders.begin(), holders.end());
        is_any_unknown = is_any_unknown || holders.empty();
    }
    for (ObjectKey key = 0; is_any_unknown && seen_.size() < small_level && key < seen_.size(); ++key) {
        if (seen_[key]) keys.insert(key);
    }
    Level level{document_.settings()};
    for (const ObjectKey key : keys) add_object(level, *seen_[key]);
    for (MissionFault& fault : validator_.mission(level)) {
        Problem& problem = mission_problems_.emplace_back(Problem{severity_of(fault), fault.message, fault.fix_label});
        if (!fault.place.empty()) {
            problem.place = fault.place;
            problem.id = fault.id;
        } else if (const Selection holders = named(fault.id); !holders.empty()) {
            problem.key = holders.front();
        }
        if (!fault.fix) continue;
        problem.fix = [fix = std::move(fault.fix)](LevelDocument& document) {
            Level whole = document.level();
            fix(whole);
            document.assign(whole);
        };
    }
}

Selection Checker::named(const std::string& name) const {
    std::set<ObjectKey> keys;
    if (const auto holders = keys_by_id_.find(name); holders != keys_by_id_.end()) keys = holders->second;
    if (const auto members = squads_.find(name); members != squads_.end())
        keys.insert(members->second.begin(), members->second.end());
    return {keys.begin(), keys.end()};
}

std::vector<std::string> Checker::squads() const {
    std::vector<std::string> names;
    names.reserve(squads_.size());
    for (const auto& squad : squads_) names.push_back(squad.first);
    return names;
}

std::vector<const Problem*> Checker::problems() const {
    std::vector<const Problem*> all;
    all.reserve(level_problems_.size() + object_problems_.size());
    for (const Problem& problem : level_problems_) all.push_back(&problem);
    for (const auto& [key, problems] : object_problems_) {
        for (const Problem& problem : problems) all.push_back(&problem);
    }
    for (const Problem& problem : mission_problems_) all.push_back(&problem);
    std::stable_partition(all.begin(), all.end(),
                          [](const Problem* problem) { return problem->severity == Severity::error; });
    return all;
}

}  // namespace scorchcore
