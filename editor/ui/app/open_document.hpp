#pragma once

#include <memory>

#include "editor/document/core/backups.hpp"
#include "editor/ui/widgets/workspace.hpp"

namespace scorchcore {

/// A tab: a workspace, and all that keeps its work from being lost.
class OpenDocument {
public:
    OpenDocument(Shell& shell, std::unique_ptr<Workspace> workspace);

    Workspace& workspace() const { return *workspace_; }
    std::string name() const { return workspace_->path().filename().string(); }
    bool is_modified() const { return workspace_->history().is_modified(); }

    /// These ask what they must, and call `then` only if the work is safe or was given up.
    void save(const std::function<void()>& then = {});
    void save_as(const std::function<void()>& then = {});
    void close(const std::function<void()>& then);

    /// Makes a backup if there is new work and it is time for one, or at once if `now`.
    void autosave(bool now = false);
    /// The work was taken from this backup, which is offered again until there is a newer one.
    void set_recovered(Recovery recovery) { recovered_ = std::move(recovery); }
    void settle();

private:
    /// Asks first if the file has changed.
    void write_in_place(const std::function<void()>& then);
    /// Asks first if files would be left behind.
    void write_elsewhere(const std::filesystem::path& path, const std::function<void()>& then);
    void write(const std::filesystem::path& path, const std::function<void()>& then);

    Shell& shell_;
    std::unique_ptr<Workspace> workspace_;
    Backups backups_;
    std::optional<Recovery> recovered_;
    std::optional<std::uint64_t> backed_up_state_;
    std::uint64_t next_backup_ms_ = 0;
    std::uint64_t last_kept_ms_ = 0;
};

}  // namespace scorchcore
