#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace scorchcore {

/// Something that the user can ask for. The menus, the shortcuts and the palette all come from one list of these,
/// made anew for each frame.
struct Command {
    /// "Edit", or "File/Open recent" for a submenu. Menus appear in the order of first mention.
    std::string menu;
    std::string name;
    /// "Ctrl+Shift+S", with the modifiers in the order Ctrl, Alt, Shift; alternatives after " or ".
    std::string shortcut;
    std::function<void()> run;
    bool enabled = true;
    bool checked = false;
    bool starts_group = false;
};

class Commands {
public:
    Command& add(std::string menu, std::string name, std::string shortcut, std::function<void()> run,
                 bool enabled = true);
    /// Draws a line before the next command.
    void separate() { separate_ = true; }
    const std::vector<Command>& all() const { return commands_; }
    /// Makes the commands from the `first` on call `prepare` before they run.
    void before_each(std::size_t first, const std::function<void()>& prepare);

    /// Each gives the action that the user chose, if any. Run it after the frame's drawing.
    std::function<void()> draw_menus() const;
    std::function<void()> find_shortcut(const std::string& keys) const;

private:
    std::vector<Command> commands_;
    bool separate_ = false;
};

/// The body of a dialog that finds a command by a few letters of its name. Returns it once it is chosen.
class CommandPalette {
public:
    std::function<void()> draw(const Commands& commands);

private:
    std::string query_;
    int cursor_ = 0;
};

}  // namespace scorchcore
