#pragma once

#include <memory>
#include <vector>

#include "editor/merge/merge.hpp"
#include "editor/ui/level/level_editor.hpp"

namespace scorchcore {

/// The conflicts of a merge, in a list and in the view. The level has our side of each until the user chooses.
class ConflictPanel {
public:
    explicit ConflictPanel(LevelEditor& editor) : editor_(editor) {}

    /// Makes the document the merge of the sides, as a step that can be undone. Throws Error.
    void merge(MergeSides sides);
    /// For a document that was made of the merge.
    void take_over(MergeSides sides, std::vector<Conflict> conflicts);
    /// Call once the merged level is saved.
    void finish();
    /// Part of the open step.
    void drop();

    bool has_conflicts() const { return !choices_.empty(); }
    std::size_t undecided() const;

    void draw();
    /// Both versions of each undecided conflict, over the picture.
    void draw_marks();

private:
    enum class Choice : std::uint8_t { undecided, ours, theirs };
    struct Merge {
        MergeSides sides;
        std::vector<Conflict> conflicts;
    };

    void set(std::shared_ptr<const Merge> merge, std::vector<Choice> choices);
    void choose(const std::vector<Choice>& choices);
    void draw_row(std::size_t index);

    LevelEditor& editor_;
    std::shared_ptr<const Merge> merge_;
    std::vector<Choice> choices_;
    std::optional<std::size_t> hovered_;
};

}  // namespace scorchcore
