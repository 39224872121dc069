#include "editor/ui/app/open_document.hpp"

#include <SDL.h>
#include <fmt/core.h>
#include <fmt/ranges.h>

#include "formats/level.hpp"
#include "platform/os.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t shortest_backup_gap_ms = 2000;
/// Backups within this time replace each other, so that the ten that are kept reach further back.
constexpr std::uint64_t kept_backup_gap_ms = 120'000;

/// A backup that was opened is no place to keep work: it will be rotated out.
bool needs_name(const Workspace& workspace) {
    std::error_code elsewhere;
    return workspace.needs_name() ||
           fs::equivalent(workspace.path().parent_path().parent_path().parent_path(), backups_folder(), elsewhere);
}

}  // namespace

OpenDocument::OpenDocument(Shell& shell, std::unique_ptr<Workspace> workspace)
    : shell_(shell), workspace_(std::move(workspace)), backups_(backups_folder(), workspace_->path()) {}

void OpenDocument::save(const std::function<void()>& then) {
    if (needs_name(*workspace_)) return save_as(then);
    const std::size_t open = workspace_->undecided_conflicts();
    if (open == 0) return write_in_place(then);
    shell_.dialogs.ask("Save with conflicts left?",
                       fmt::format("{} not settled. Saving keeps our side of each.",
                                   open == 1 ? "One conflict is" : fmt::format("{} conflicts are", open)),
                       {{"Cancel"}, {"Save", [this, then] { write_in_place(then); }}});
}

void OpenDocument::write_in_place(const std::function<void()>& then) {
    const auto overwrite = [this, then] { write(workspace_->path(), then); };
    if (!workspace_->changed_on_disk()) return overwrite();
    std::vector<Dialogs::Choice> choices{
        {"Save as…", [this, then] { save_as(then); }}, {"Overwrite", overwrite}, {"Cancel"}};
    if (const std::function<void()> merge = workspace_->merger()) choices.insert(choices.begin() + 1, {"Merge", merge});
    shell_.dialogs.ask(
        "The file has changed on disk",
        fmt::format(
            "Something else has changed {} since it was opened here. Overwriting it leaves that only in a backup.",
            name()),
        std::move(choices));
}

void OpenDocument::write_elsewhere(const fs::path& path, const std::function<void()>& then) {
    constexpr std::size_t most_listed = 6;
    std::vector<std::string> files = workspace_->left_behind(path);
    if (files.empty()) return write(path, then);
    if (const std::size_t count = files.size(); count > most_listed) {
        files.resize(most_listed);
        files.push_back(fmt::format("and {} more", count - most_listed));
    }
    fs::path folder = path.parent_path() / level_stem(path);
    for (int number = 2; fs::exists(folder); ++number)
        folder = path.parent_path() / fmt::format("{}-{}", level_stem(path), number);
    shell_.dialogs.ask(
        "Give it a folder of its own?",
        fmt::format("The level has its own sounds, models or textures in place of the game's:\n\n{}\n\nThey would "
                    "change the other levels in that folder. In a new folder, {}, it keeps them.",
                    fmt::join(files, "\n"), folder.filename().string()),
        {{"New folder", [this, then, own = folder / path.filename()] { write(own, then); }},
         {"Leave them behind", [this, then, path] { write(path, then); }},
         {"Cancel"}});
}

void OpenDocument::save_as(const std::function<void()>& then) {
    const fs::path folder = needs_name(*workspace_) ? os::data_folder() / "levels" : workspace_->path().parent_path();
    choose_file(shell_.dialogs,
                {.title = "Save as",
                 .folder = folder,
                 .suffixes = {workspace_->suffix()},
                 .suggested_name = name(),
                 .recent = shell_.preferences.recent},
                [this, then](const fs::path& path) { write_elsewhere(path, then); });
}

void OpenDocument::write(const fs::path& path, const std::function<void()>& then) {
    workspace_->interrupt();
    try {
        workspace_->save(path);
    } catch (const std::runtime_error& error) {
        return shell_.dialogs.ask(
            "Not saved", fmt::format("{}\n\nThe old file is as it was, and your changes are still here.", error.what()),
            {{"OK"}, {"Save as…", [this, then] { save_as(then); }}});
    }
    settle();
    backups_ = Backups(backups_folder(), workspace_->path());
    shell_.preferences.add_recent(workspace_->path());
    shell_.dialogs.notify("Saved " + workspace_->path().string());
    if (then) then();
}

void OpenDocument::close(const std::function<void()>& then) {
    workspace_->interrupt();
    if (!is_modified()) return then();
    shell_.dialogs.ask("Save your changes?", name() + " has changes that are not saved.",
                       {{"Save", [this, then] { save(then); }}, {"Discard", then}, {"Cancel"}});
}

void OpenDocument::autosave(bool now) {
    const History& history = workspace_->history();
    if (history.is_open()) return;
    if (!history.is_modified()) return backed_up_state_ ? settle() : void();
    const std::uint64_t start = SDL_GetTicks64();
    if (backed_up_state_ == history.state() || (!now && start < next_backup_ms_)) return;
    try {
        const bool soon_after = last_kept_ms_ != 0 && start < last_kept_ms_ + kept_backup_gap_ms;
        backups_.store([&](const fs::path& path) { workspace_->write_backup(path); }, soon_after, workspace_->stamp());
        if (!soon_after) last_kept_ms_ = start;
        if (recovered_) std::exchange(recovered_, std::nullopt)->dismiss();
        backed_up_state_ = history.state();
        // A huge level takes a while to write, and is given twenty times that to be worked on.
        next_backup_ms_ = start + std::max(shortest_backup_gap_ms, (SDL_GetTicks64() - start) * 20);
    } catch (const std::runtime_error& error) {
        shell_.dialogs.notify(fmt::format("No backup could be made: {}", error.what()), true);
        next_backup_ms_ = start + kept_backup_gap_ms;
    }
}

void OpenDocument::settle() {
    backups_.settle();
    backed_up_state_.reset();
    if (recovered_) std::exchange(recovered_, std::nullopt)->dismiss();
}

}  // namespace scorchcore
