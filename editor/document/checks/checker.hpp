#pragma once

#include "editor/document/checks/checks.hpp"
#include "editor/document/level/spawn_kinds.hpp"

namespace scorchcore {

/// Keeps a level's problems up to date, looking again only at what an edit can have affected.
class Checker {
public:
    /// Checks it all. The document must outlive the checker.
    Checker(const LevelDocument& document, const AssetPaths& paths);

    void update(const LevelChanges& changes);
    /// Errors first, and in the level's order. Good until the next update.
    std::vector<const Problem*> problems() const;
    const SpawnKinds& kinds() const { return kinds_; }
    /// The objects that have that id, or are in that squad.
    Selection named(const std::string& name) const;
    std::vector<std::string> squads() const;

private:
    void check_all();
    /// Adds or removes what `seen_[key]` contributes, and notes who else that concerns.
    void index(ObjectKey key, bool add, std::vector<ObjectKey>& affected);
    void check(std::vector<ObjectKey> keys);
    void check_mission();

    const LevelDocument& document_;
    SpawnKinds kinds_;
    Validator validator_;
    LevelBounds bounds_;
    std::vector<SharedObject> seen_;
    Grid buildings_;
    Grid spawns_;
    std::unordered_map<std::string, std::set<ObjectKey>> keys_by_id_;
    std::map<std::string, std::size_t> styles_;
    std::set<ObjectKey> players_;
    Json rules_;
    std::map<ObjectKey, std::vector<Problem>> object_problems_;
    std::vector<Problem> level_problems_;
    std::map<std::string, std::set<ObjectKey>> squads_;
    std::set<ObjectKey> cast_;  ///< Zones, and the spawns that have keys of a mission.
    std::set<std::string> names_in_use_;
    bool is_mission_stale_ = true;
    std::vector<Problem> mission_problems_;
};

}  // namespace scorchcore
