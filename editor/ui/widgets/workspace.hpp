#pragma once

#include "editor/document/core/history.hpp"
#include "editor/ui/widgets/commands.hpp"
#include "editor/ui/widgets/dialogs.hpp"
#include "editor/ui/widgets/preferences.hpp"
#include "game/engine/ui.hpp"
#include "game/render/renderer.hpp"

namespace scorchcore {

/// What all the workspaces in the window share.
struct Shell {
    Window& window;
    Ui& ui;
    Renderer& renderer;
    Dialogs& dialogs;
    Preferences& preferences;
    /// Opens a level or a model in a tab of its own.
    std::function<void(const std::filesystem::path&)> open;
    /// Backs up all unsaved work now, as before play.
    std::function<void()> back_up;
    /// The editor sleeps until there is input. Set this in each frame that needs another after it.
    bool keep_awake = false;
    /// When a key or a button was last used, by SDL's clock.
    std::uint64_t last_input_ms = 0;
};

/// One open document with its panels. The application gives it tabs, undo, saving, backups and closing.
class Workspace {
public:
    virtual ~Workspace() = default;

    virtual History& history() = 0;
    /// Even a new document has one, in a scratch folder; the backups are named after it.
    virtual std::filesystem::path path() const = 0;
    /// ".level.json" or ".model.json".
    virtual std::string suffix() const = 0;
    /// Saving must ask where: it is new, or shipped.
    virtual bool needs_name() const = 0;
    virtual bool changed_on_disk() const = 0;
    /// Names what the file held when the work began. Recovered work is given the one that it had.
    virtual std::string stamp() const = 0;
    virtual void assume_stamp(const std::string& stamp) = 0;
    /// What joins the work with a file that has changed; empty if nothing can.
    virtual std::function<void()> merger() { return {}; }
    virtual std::size_t undecided_conflicts() const { return 0; }
    /// Files that saving at `path` could not take along.
    virtual std::vector<std::string> left_behind(const std::filesystem::path& /*path*/) const { return {}; }
    /// Saves, takes that path as its own and marks the history as saved, or throws Error.
    virtual void save(const std::filesystem::path& path) = 0;
    /// Writes a copy that can be recovered from, and changes nothing.
    virtual void write_backup(const std::filesystem::path& path) const = 0;

    /// Commands run after the frame, and what they throw becomes a dialog.
    virtual void add_commands(Commands& commands) = 0;
    virtual void draw_toolbar() = 0;
    /// Fills the space between the toolbar and the status line.
    virtual void draw() = 0;
    /// What the mouse will do, and for the line's right end a word on the state of things.
    virtual std::string hint() const = 0;
    virtual std::string status() const = 0;

    /// Ends any drag or preview, leaving no step of the history open: focus is lost, or a save or an undo is next.
    virtual void interrupt() = 0;
    /// Called about twice a second, also while the editor sleeps. True if there is something new to show.
    virtual bool poll() { return false; }
    /// A file or folder was dropped on the window. False leaves it to the application to open.
    virtual bool take_dropped(const std::filesystem::path& /*path*/) { return false; }
};

/// Lays out a left, a right and a bottom panel round the center, with splitters between them.
struct Panels {
    std::function<void()> left;
    std::function<void()> center;
    std::function<void()> bottom;
    std::function<void()> right;
};
void draw_panels(Preferences& sizes, const Panels& panels);

/// Makes one undo step of a field's edit, however long it is dragged or typed in.
class FieldSteps {
public:
    /// Call when a field has changed. True if that starts an edit, for which the caller must begin a step; otherwise
    /// the step is still open.
    bool starts_edit(const History& history);
    /// Call after the frame's fields. Commits the step once its field is let go.
    void finish_frame(History& history);

private:
    std::optional<unsigned> field_;
};

}  // namespace scorchcore
