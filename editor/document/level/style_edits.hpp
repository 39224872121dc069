#pragma once

#include <map>
#include <string>

#include "editor/document/core/history.hpp"
#include "formats/asset_paths.hpp"
#include "game/content/looks.hpp"

namespace scorchcore {

/// A level document's edits of facade styles. They are steps of its history, and reach their files when it is saved.
class StyleEdits {
public:
    /// Part of the open step. `stored` is the style as its files have it.
    void set(History& history, const std::string& name, const FacadeStyle& stored, const FacadeStyle& edited);

    /// The styles that differ from their files.
    NamedStyles unsaved() const;
    /// Writes only the values that were edited, so that another program's changes to the others stay. Throws Error.
    void save(const AssetPaths& paths);
    void mark_saved();

private:
    struct Edit {
        FacadeStyle stored;
        FacadeStyle edited;
    };

    std::map<std::string, Edit> edits_;
};

}  // namespace scorchcore
