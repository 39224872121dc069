#include <algorithm>

#include "editor/document/level/edits/arrange.hpp"
#include "editor/document/level/edits/levelling.hpp"
#include "editor/ui/level/panels/panels.hpp"

namespace scorchcore {

void add_arrange_commands(LevelEditor& editor, Commands& commands) {
    LevelDocument& document = editor.document;
    const std::size_t count = document.selection().size();
    const auto add = [&](const char* name, const char* shortcut, const char* label, bool enabled,
                         const std::function<void()>& change) {
        commands.add(
            "Arrange", name, shortcut, [&document, label, change] { document.edit(label, change); }, enabled);
    };
    add("Mirror west to east", "M", "mirror", count > 0, [&] { mirror_selection(document, 0); });
    add("Mirror south to north", "Shift+M", "mirror", count > 0, [&] { mirror_selection(document, 1); });

    constexpr const char* edges[2][3] = {
        {"Align west edges", "Align middles on a north–south line", "Align east edges"},
        {"Align south edges", "Align middles on an east–west line", "Align north edges"}};
    for (int axis = 0; axis < 2; ++axis) {
        commands.separate();
        for (int edge = 0; edge < 3; ++edge)
            add(edges[axis][edge], "", "align", count > 1,
                [&document, axis, edge] { align_selection(document, axis, edge / 2.0); });
    }
    commands.separate();
    add("Distribute west to east", "", "distribute", count > 2, [&] { distribute_selection(document, 0); });
    add("Distribute south to north", "", "distribute", count > 2, [&] { distribute_selection(document, 1); });

    commands.separate();
    const bool has_pad = std::ranges::any_of(document.selection(),
                                             [&](ObjectKey key) { return !parts_of(document.object(key)).position; });
    add("Level the ground under it", "K", "level the ground", has_pad && !document.heights().empty(),
        [&] { level_ground_under_selection(document); });
}

}  // namespace scorchcore
