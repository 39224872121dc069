#pragma once

#include "editor/ui/app/open_document.hpp"
#include "editor/ui/exchange/sharing_dialogs.hpp"

namespace scorchcore {

/// The open tabs, and the File and undo commands that work on them.
class Documents {
public:
    explicit Documents(Shell& shell) : shell_(shell) {}

    /// Null while the start screen is in front.
    OpenDocument* current() const { return current_; }
    /// A level, a model file or an SMF; one that is open already comes to the front. Throws Error.
    void open(const std::filesystem::path& file);
    /// Asks about each piece of work that a killed editor has left.
    void offer_recoveries();
    /// Asks about unsaved work, and sets `closed` once all is settled.
    void close_all(bool& closed);
    void autosave(bool now = false);

    void add_commands(Commands& commands, bool& quit);
    /// Its file's name, with its folder or a number if another tab has that name too.
    std::string title_of(const OpenDocument& document) const;
    /// For the menu bar.
    void draw_tabs();

private:
    OpenDocument& add(std::unique_ptr<Workspace> workspace);
    void show(OpenDocument* document);
    void close(OpenDocument& document, const std::function<void()>& then = {});
    void recover(const Recovery& recovery);
    /// `file` may be empty.
    void import_place(const std::filesystem::path& file);
    /// Offers the open levels.
    void share_levels(Sharing sharing);
    void choose_and_open(const char* title, const std::filesystem::path& folder);

    Shell& shell_;
    std::vector<std::unique_ptr<OpenDocument>> documents_;
    OpenDocument* current_ = nullptr;
};

}  // namespace scorchcore
