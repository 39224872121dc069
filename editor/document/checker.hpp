#pragma once

#include "editor/document/checks.hpp"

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

private:
    void check_all();
    /// Adds or removes what `seen_[key]` contributes, and notes who else that concerns.
    void index(ObjectKey key, bool add, std::vector<ObjectKey>& affected);
    void check(std::vector<ObjectKey> keys);

    const LevelDocument& document_;
    SpawnKinds kinds_;
    AssetFaults assets_;
    LevelBounds bounds_;
    std::vector<SharedObject> seen_;
    Grid buildings_;
    Grid spawns_;
    std::unordered_map<std::string, std::set<ObjectKey>> keys_by_id_;
    std::size_t players_ = 0;
    std::map<ObjectKey, std::vector<Problem>> object_problems_;
    std::vector<Problem> level_problems_;
};

}  // namespace scorchcore
