#include "editor/cli/merge_command.hpp"

#include <fmt/core.h>

#include "editor/document/level/files/level_file.hpp"
#include "editor/merge/stopped_merge.hpp"
#include "platform/input_guard.hpp"
#include "platform/terminal.hpp"

namespace scorchcore::cli {
namespace {

void print_merge_json(const MergedLevel& merged) {
    Json::Array conflicts;
    for (const Conflict& conflict : merged.conflicts) {
        Json entry = Json::Object{{"place", conflict.place()}, {"list", conflict.list}, {"id", conflict.id},
                                  {"field", conflict.field},   {"base", conflict.base}, {"ours", conflict.ours},
                                  {"theirs", conflict.theirs}};
        if (conflict.area) entry["area"] = Json::Array{conflict.area->min, conflict.area->max};
        conflicts.push_back(std::move(entry));
    }
    print_line(
        json_line(Json::Object{{"merged", conflicts.empty()}, {"conflicts", conflicts}, {"notices", merged.notices}}));
}

bool finish_merge(MergedLevel merged, const std::filesystem::path& output, bool as_json, const char* next_step) {
    const bool clean = merged.conflicts.empty();
    if (clean) {
        back_up_replaced(output);
        write_level(output, merged.level);
    }
    for (const std::string& notice : merged.notices) print_warning(notice);
    if (as_json) {
        print_merge_json(merged);
        return clean;
    }
    for (const Conflict& conflict : merged.conflicts) {
        print_line(fmt::format("conflict: {}\n  ours:   {}\n  theirs: {}", conflict.place(),
                               conflict_value_text(conflict.ours), conflict_value_text(conflict.theirs)));
    }
    print_line(clean ? fmt::format("{}: merged{}", output.string(), next_step)
                     : fmt::format("{}: not written, because of {} conflict{}", output.string(),
                                   merged.conflicts.size(), merged.conflicts.size() == 1 ? "" : "s"));
    return clean;
}

}  // namespace

bool merge_files(const std::filesystem::path& base, const std::filesystem::path& ours,
                 const std::filesystem::path& theirs, const std::filesystem::path& output, bool as_json) {
    const InputGuard guard;
    MergeSides sides{read_level(base), read_level(ours), read_level(theirs)};
    InputGuard::inputs_are_read();
    if (InputGuard::is_input(output)) throw Error(output, "the output would replace an input; give it another name");
    return finish_merge(merge_levels(std::move(sides)), output, as_json, "");
}

bool merge_in_place(const std::filesystem::path& level, bool as_json) {
    const MergeSides sides = read_stopped_merge(level);
    if (!finish_merge(merge_levels(sides), level, as_json, "; add it and its heightmap to git")) {
        if (!as_json && has_conflict_markers(level))
            print_line("Open it in the editor to choose between ours and theirs.");
        return false;
    }
    for (const Level* side : {&sides.ours, &sides.theirs}) retire_heightmap_of(*side, level);
    return true;
}

}  // namespace scorchcore::cli
