#include "editor/ui/app/documents.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "editor/export/site_writer.hpp"
#include "editor/ui/app/start_screen.hpp"
#include "editor/ui/builder/builder_workspace.hpp"
#include "editor/ui/exchange/import_dialog.hpp"
#include "editor/ui/level/workspace/level_workspace.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "formats/file.hpp"
#include "formats/model.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

/// The document at `source`, as if it were the one at `file`. They differ when a backup is recovered.
std::unique_ptr<Workspace> open_workspace(Shell& shell, const fs::path& file, const fs::path& source) {
    if (is_model_file(file) || has_suffix(file, ".smf")) return open_builder_workspace(shell, file, source);
    return open_level_workspace(shell, file, source);
}

}  // namespace

OpenDocument& Documents::add(std::unique_ptr<Workspace> workspace) {
    show(documents_.emplace_back(std::make_unique<OpenDocument>(shell_, std::move(workspace))).get());
    return *current_;
}

void Documents::show(OpenDocument* document) {
    if (current_) current_->workspace().interrupt();
    current_ = document;
}

void Documents::import_place(const fs::path& file) {
    open_import_dialog(shell_, file, [this](Level level) {
        add(new_level_workspace(shell_, std::move(level))).workspace().history().mark_unsaved();
    });
}

void Documents::share_levels(Sharing sharing) {
    const bool is_site = sharing == Sharing::site;
    if (is_site) require_web_player(web_player_folder());
    std::vector<fs::path> levels;
    for (const auto& document : documents_) {
        const Workspace& workspace = document->workspace();
        if (workspace.suffix() != ".level.json") continue;
        if (document->is_modified() || (workspace.needs_name() && document.get() == current_)) {
            return shell_.dialogs.ask(
                "Save first?",
                fmt::format("A {} is made of saved files, and {} is not saved.", is_site ? "site" : "pack",
                            document->name()),
                {{"Save", [this, sharing,
                           unsaved = document.get()] { unsaved->save([this, sharing] { share_levels(sharing); }); }},
                 {is_site ? "Publish without it" : "Pack without it",
                  [this, sharing, levels] { open_sharing_dialog(shell_, sharing, levels); }},
                 {"Cancel"}});
        }
        if (!workspace.needs_name()) levels.push_back(workspace.path());
    }
    open_sharing_dialog(shell_, sharing, levels);
}

void Documents::open(const fs::path& file) {
    if (is_place_file(file)) return import_place(file);
    for (const auto& document : documents_) {
        if (std::error_code missing; fs::equivalent(document->workspace().path(), file, missing))
            return show(document.get());
    }
    const Workspace& opened = add(open_workspace(shell_, file, file)).workspace();
    if (!opened.needs_name()) shell_.preferences.add_recent(opened.path());
}

void Documents::recover(const Recovery& recovery) {
    std::unique_ptr<Workspace> workspace = open_workspace(shell_, recovery.original, recovery.backup);
    workspace->history().mark_unsaved();
    if (!recovery.based_on.empty()) {
        workspace->assume_stamp(recovery.based_on);
    } else if (std::error_code missing;
               fs::last_write_time(recovery.original, missing) > fs::last_write_time(recovery.backup)) {
        workspace->assume_stamp("older");
    }
    // It takes the place of the saved file, if that was opened at the start.
    show(nullptr);
    std::erase_if(documents_, [&](const auto& open) {
        return open->workspace().path() == workspace->path() && !open->is_modified();
    });
    add(std::move(workspace)).set_recovered(recovery);
}

void Documents::offer_recoveries() {
    std::vector<Recovery> recoveries = Backups::recoveries(backups_folder());
    // The last dialog to open is the first to be seen.
    std::ranges::reverse(recoveries);
    for (const Recovery& recovery : recoveries) {
        shell_.dialogs.ask(
            "Recover unsaved work?",
            fmt::format("The editor was stopped while {} had changes that were not saved. They are in a backup.",
                        recovery.original.filename().string()),
            {{"Recover", [this, recovery] { recover(recovery); }},
             {"Discard", [recovery] { recovery.dismiss(); }},
             {"Later"}});
    }
}

void Documents::close(OpenDocument& document, const std::function<void()>& then) {
    show(&document);
    document.close([this, &document, then] {
        document.settle();
        std::erase_if(documents_, [&](const auto& open) { return open.get() == &document; });
        current_ = documents_.empty() ? nullptr : documents_.back().get();
        if (then) then();
    });
}

void Documents::close_all(bool& closed) {
    closed = documents_.empty();
    if (!closed) close(*documents_.back(), [this, &closed] { close_all(closed); });
}

void Documents::autosave(bool now) {
    for (const auto& document : documents_) document->autosave(now);
}

void Documents::choose_and_open(const char* title, const fs::path& folder) {
    choose_file(shell_.dialogs,
                {.title = title,
                 .folder = folder,
                 .suffixes = {".level.json", ".model.json", ".smf"},
                 .recent = shell_.preferences.recent},
                [this](const fs::path& file) { open(file); });
}

void Documents::add_commands(Commands& commands, bool& quit) {
    for (const LevelTemplate& choice : level_templates()) {
        commands.add("File/New level", choice.name, &choice == level_templates().data() ? "Ctrl+N" : "",
                     [this, &choice] { add(new_level_workspace(shell_, new_level(choice.recipe))); });
    }
    commands.add("File", "New model", "Ctrl+Shift+N", [this] { add(new_builder_workspace(shell_)); });
    const bool named = current_ && !current_->workspace().needs_name();
    commands.add("File", "Open…", "Ctrl+O",
                 [=, this] { choose_and_open("Open", named ? current_->workspace().path().parent_path() : "."); });
    for (const fs::path& file : shell_.preferences.recent) {
        commands.add("File/Open recent", file.filename().string(), "", [this, file] { open(file); });
    }
    commands.add("File", "Import a real place…", "", [this] { import_place({}); });
    commands.add("File", "Open a backup…", "", [this] { choose_and_open("Open a backup", backups_folder()); });
    commands.add(
        "File", "Start screen", "", [this] { show(nullptr); }, current_);
    commands.separate();
    commands.add(
        "File", "Save", "Ctrl+S", [this] { current_->save(); }, current_);
    commands.add(
        "File", "Save as…", "Ctrl+Shift+S", [this] { current_->save_as(); }, current_);

    if (current_) {
        Workspace& workspace = current_->workspace();
        History& history = workspace.history();
        const auto stepping = [&workspace, &history](void (History::*step)()) {
            return [&workspace, &history, step] {
                workspace.interrupt();
                (history.*step)();
            };
        };
        commands.add("Edit", "Undo " + history.undo_label(), "Ctrl+Z", stepping(&History::undo), history.can_undo());
        commands.add("Edit", "Redo " + history.redo_label(), "Ctrl+Shift+Z or Ctrl+Y", stepping(&History::redo),
                     history.can_redo());
        workspace.add_commands(commands);
    }
    commands.add("File", "Pack levels…", "", [this] { share_levels(Sharing::pack); });
    commands.add("File", "Publish for the web…", "", [this] { share_levels(Sharing::site); });

    commands.separate();
    commands.add(
        "File", "Next tab", "Ctrl+Tab",
        [this] {
            const auto at = std::ranges::find(documents_, current_, &std::unique_ptr<OpenDocument>::get);
            show((at == documents_.end() || at + 1 == documents_.end() ? documents_.front() : *(at + 1)).get());
        },
        documents_.size() > (current_ ? 1 : 0));
    commands.add(
        "File", "Close", "Ctrl+W", [this] { close(*current_); }, current_);
    commands.add("File", "Quit", "Ctrl+Q", [this, &quit] { close_all(quit); });
}

std::string Documents::title_of(const OpenDocument& document) const {
    std::vector<const OpenDocument*> namesakes;
    for (const auto& open : documents_) {
        if (open->name() == document.name()) namesakes.push_back(open.get());
    }
    if (namesakes.size() < 2) return document.name();
    if (document.workspace().needs_name())
        return fmt::format("{}: {}", std::ranges::find(namesakes, &document) - namesakes.begin() + 1, document.name());
    // As many of its folders as tell it from the others. They come first, since a long title loses its end.
    fs::path shown = document.name();
    for (fs::path folder = document.workspace().path().parent_path(); folder.has_relative_path();
         folder = folder.parent_path()) {
        shown = folder.filename() / shown;
        const auto ends_alike = [&](const OpenDocument* other) {
            return other->workspace().path().generic_string().ends_with("/" + shown.generic_string());
        };
        if (std::ranges::count_if(namesakes, ends_alike) == 1) break;
    }
    return shown.generic_string();
}

void Documents::draw_tabs() {
    ImGui::Dummy({px(16), 0});
    const float widest =
        std::max(ImGui::GetContentRegionAvail().x / static_cast<float>(documents_.size() + 1) - px(50), px(20));
    for (const auto& owned : documents_) {
        OpenDocument* document = owned.get();
        ImGui::PushID(document);
        const std::string title = title_of(*document) + (document->is_modified() ? " •" : "");
        const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
        const float width = std::min(ImGui::CalcTextSize(title.c_str()).x + 1, widest);
        const glm::vec2 size(width + px(42), ImGui::GetFrameHeight());
        if (document == current_)
            ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(corner), to_imgui(corner + size), theme::control, px(4),
                                                      ImDrawFlags_RoundCornersTop);
        const bool clicked = ImGui::InvisibleButton("tab", to_imgui(size));
        const bool on_cross = ImGui::IsItemHovered() && ImGui::GetMousePos().x > corner.x + size.x - px(24);
        if (clicked) shell_.dialogs.defer([=, this] { on_cross ? close(*document) : show(document); });
        tooltip(document->workspace().needs_name() ? "Not saved under a name of its own yet"
                                                   : document->workspace().path().string());
        const float top = ImGui::GetStyle().FramePadding.y;
        draw_fitted(corner + glm::vec2(px(12), top), width, document == current_ ? theme::text : theme::text_dim,
                    title);
        draw_fitted(corner + glm::vec2(size.x - px(19), top), px(16), on_cross ? theme::accent : theme::text_dim, "×");
        ImGui::PopID();
    }
}

}  // namespace scorchcore
