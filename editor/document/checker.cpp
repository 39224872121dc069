#include "editor/document/checker.hpp"

#include <algorithm>

namespace scorchcore {
namespace {

constexpr float bin_size = 40;

Aabb flat_box(const Extent& area) {
    return {{area.min - 0.01, -1}, {area.max + 0.01, 1}};
}

}  // namespace

Checker::Checker(const LevelDocument& document, const AssetPaths& paths)
    : document_(document), kinds_(paths), assets_(paths) {
    check_all();
}

void Checker::check_all() {
    bounds_ = document_.settings().bounds;
    buildings_ = spawns_ = Grid(flat_box({bounds_.min, bounds_.max}), bin_size);
    keys_by_id_.clear();
    object_problems_.clear();
    players_ = 0;
    seen_ = document_.objects();
    std::vector<ObjectKey> keys;
    for (ObjectKey key = 0; key < seen_.size(); ++key) index(key, true, keys);
    check(std::move(keys));
}

void Checker::update(const LevelChanges& changes) {
    if (changes.empty()) return;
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

    const Aabb box = flat_box(extent_of(object));
    const auto* spawn = std::get_if<Spawn>(&object);
    if (spawn && spawn->kind == "player") players_ = add ? players_ + 1 : players_ - 1;
    if (!spawn && !std::holds_alternative<Building>(object)) return;
    if (!spawn) spawns_.query(box, [&](ObjectKey near) { affected.push_back(near); });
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
    const CheckContext context{document_, kinds_, assets_, buildings_, keys_by_id_, players_};
    for (const ObjectKey key : keys) {
        object_problems_.erase(key);
        if (!seen_[key]) continue;
        if (std::vector<Problem> found = check_object(context, key); !found.empty())
            object_problems_[key] = std::move(found);
    }
    level_problems_ = check_level(context);
}

std::vector<const Problem*> Checker::problems() const {
    std::vector<const Problem*> all;
    all.reserve(level_problems_.size() + object_problems_.size());
    for (const Problem& problem : level_problems_) all.push_back(&problem);
    for (const auto& [key, problems] : object_problems_) {
        for (const Problem& problem : problems) all.push_back(&problem);
    }
    std::stable_partition(all.begin(), all.end(),
                          [](const Problem* problem) { return problem->severity == Severity::error; });
    return all;
}

}  // namespace scorchcore
