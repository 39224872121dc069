#pragma once

#include <deque>

#include "editor/document/model/model_import.hpp"
#include "editor/ui/level/level_editor.hpp"
#include "editor/ui/widgets/thumbnails.hpp"

namespace scorchcore {

/// Every object, by group and by kind, with a search.
class Outliner {
public:
    void draw(LevelEditor& editor);

private:
    /// A heading, or one of the keys under it.
    struct Row {
        std::size_t section;
        std::optional<ObjectKey> key;
    };
    struct Section {
        std::string title;
        bool is_group;
        Selection keys;
    };

    void list_rows(const LevelDocument& document);
    void draw_heading(LevelEditor& editor, const Section& section);
    void draw_object(LevelEditor& editor, int row);

    std::string query_;
    std::set<std::string> folded_;
    std::vector<Section> sections_;
    std::vector<Row> rows_;
    std::optional<std::uint64_t> listed_state_;
    int last_clicked_ = 0;
    std::optional<ObjectKey> revealed_;
};

/// The selection's properties. A field changes every selected object that has it.
class Inspector {
public:
    void draw(LevelEditor& editor);

private:
    void draw_transform(LevelEditor& editor);

    Transform typed_;
};

/// Name, bounds, sky, ground and water.
void draw_level_settings(LevelEditor& editor);
void draw_problems(LevelEditor& editor, const std::vector<const Problem*>& problems);
/// Asks for a model to take the place of one that is missing.
void open_relink_dialog(LevelEditor& editor, const std::string& lost);

/// Facade styles. A change shows on the level at once, and is a step of its history.
class StylePanel {
public:
    void draw(LevelEditor& editor);

private:
    std::string name_ = Building().style;
};

/// The models that the level can reach, and the conversion of new ones.
class AssetBrowser {
public:
    explicit AssetBrowser(Shell& shell) : thumbnails_(shell) {}

    /// True when a model has been chosen for placing.
    bool draw(LevelEditor& editor);
    /// A model file, or every one in and below a folder. False if it is neither.
    bool import(LevelEditor& editor, const std::filesystem::path& path);
    void choose_import(LevelEditor& editor);
    /// Moves the conversions on. True when the last has finished, having brought in a model.
    bool update_imports(LevelEditor& editor);
    /// Looks for new files. True if the list has changed.
    bool rescan(const LevelEditor& editor);
    std::size_t imports_left() const { return waiting_.size() + (running_ ? 1 : 0); }

private:
    Thumbnails thumbnails_;
    std::uint64_t generation_ = 0;
    std::vector<std::string> models_;
    std::string query_;
    /// Each file, and its folder below models/.
    std::deque<std::pair<std::filesystem::path, std::filesystem::path>> waiting_;
    std::unique_ptr<ModelImport> running_;
    int imported_ = 0;
    std::string failures_;
};

/// Clipboard, selection, grouping, prefabs and heightmap files.
void add_edit_commands(LevelEditor& editor, Commands& commands);
/// Mirror, align, distribute, and levelling the ground.
void add_arrange_commands(LevelEditor& editor, Commands& commands);

}  // namespace scorchcore
