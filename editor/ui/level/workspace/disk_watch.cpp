#include "editor/ui/level/workspace/disk_watch.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include "editor/merge/stopped_merge.hpp"

namespace scorchcore {

bool DiskWatch::poll() {
    const History& history = editor_.document.history();
    if (polls_to_skip_-- > 0 || history.is_open() || ImGui::IsAnyMouseDown() || editor_.shell.dialogs.is_open())
        return false;
    polls_to_skip_ = 0;
    if (!editor_.file.changed_on_disk()) return false;
    // A question that came up in the middle of typing would take the next key for its answer.
    constexpr std::uint64_t pause_ms = 1000;
    if (history.is_modified() &&
        (SDL_GetTicks64() < editor_.shell.last_input_ms + pause_ms || SDL_HasEvent(SDL_KEYDOWN)))
        return false;
    const bool is_new = std::exchange(reported_, editor_.file.stamp_on_disk()) != editor_.file.stamp_on_disk();
    if (history.is_modified()) {
        if (is_new) editor_.shell.dialogs.defer([this] { offer(); });
        return is_new;
    }
    try {
        reload();
        reported_.clear();
    } catch (const Error& error) {
        // It may be half written, or its heightmap may be yet to come.
        polls_to_skip_ = 3;
        if (is_new)
            editor_.shell.dialogs.notify(fmt::format("The file has changed, and cannot be read: {}", error.what()),
                                         true);
        return is_new;
    }
    return true;
}

void DiskWatch::offer() {
    std::vector<Dialogs::Choice> choices{{"Keep mine"}, {"Reload", [this] { reload(); }}};
    const bool mergeable = can_merge();
    if (mergeable) choices.insert(choices.begin(), {"Merge", [this] { merge(); }});
    editor_.shell.dialogs.ask(
        "The file has changed on disk",
        fmt::format(
            "Something else has changed {}, and you have changes here that are not saved.\n\n{}Reload takes the "
            "file as it is. Ctrl+Z brings your version back.",
            editor_.file.path().filename().string(), mergeable ? "Merge keeps both. " : ""),
        std::move(choices));
}

bool DiskWatch::can_merge() const {
    try {
        return conflicts_.undecided() == 0 && editor_.file.knows_contents() &&
               !has_conflict_markers(editor_.file.path());
    } catch (const Error&) {
        return false;
    }
}

void DiskWatch::merge() {
    interrupt_();
    LevelFile now(editor_.file.path());
    const Level theirs = read_level(now.path());
    now.note_contents(theirs);
    conflicts_.merge({editor_.file.contents(), editor_.document.level(), theirs});
    editor_.document.history().mark_unsaved();
    editor_.file = std::move(now);
    if (!conflicts_.has_conflicts()) editor_.shell.dialogs.notify("Merged, with no conflicts.");
}

void DiskWatch::reload() {
    LevelDocument& document = editor_.document;
    LevelFile now(editor_.file.path());
    if (has_conflict_markers(now.path())) {
        MergeSides sides = read_stopped_merge(now.path());
        interrupt_();
        conflicts_.merge(std::move(sides));
        document.history().mark_unsaved();
        editor_.shell.dialogs.notify("Git stopped on this level, and the editor has merged it. Saving finishes that.",
                                     true);
    } else {
        const Level level = read_level(now.path());
        interrupt_();
        now.note_contents(level);
        document.edit("reload", [&] {
            document.assign(level);
            conflicts_.drop();
        });
        if (document.styles().unsaved().empty()) document.history().mark_saved();
        editor_.shell.dialogs.notify("Reloaded " + now.path().filename().string() + ", which has changed on disk.");
    }
    editor_.file = std::move(now);
}

}  // namespace scorchcore
