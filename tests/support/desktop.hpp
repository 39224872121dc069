#pragma once

#include <memory>

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include "formats/image.hpp"
#include "formats/json.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {

/// Waits for `condition`, which may throw Error until it holds. The time limit is for a hung program: it is generous,
/// since the machine may be busy.
bool eventually(const std::function<bool()>& condition, int seconds = 60);

/// Where a control is in the window, in pixels.
struct ScreenArea {
    glm::vec2 min{0};
    glm::vec2 max{0};

    /// A point by its shares of the width and the height, from the top left.
    glm::ivec2 at(float across, float down) const { return glm::round(min + (max - min) * glm::vec2(across, down)); }
    glm::ivec2 middle() const { return at(0.5f, 0.5f); }
};

/// An X server of its own, 1280 by 720, with one of our programs in a real window, and real mouse and key events.
/// The program gets a home folder of its own too. Events are queued in order, so a test needs to wait only where it
/// looks at the result.
class Desktop {
public:
    Desktop();
    ~Desktop();

    /// Starts a program, ending the last, and waits for its window to be drawn.
    void launch(std::string_view program, std::vector<std::string> arguments,
                std::vector<std::string> environment = {});
    /// As the window's close button would.
    void ask_to_close() { program_->terminate(); }
    /// As a crash would.
    void kill();
    /// The program's result, if it has ended.
    std::optional<os::ProcessResult> result() { return program_->poll(); }
    /// What it has printed so far.
    const os::ProcessResult& output();
    /// XDG_CONFIG_HOME is "config" below it, and XDG_DATA_HOME "data".
    const TempFolder& home() const { return home_; }

    /// Runs xdotool, and gives what it printed.
    std::string xdotool(std::vector<std::string> arguments) const;
    /// Keys as xdotool names them, with spaces between: "ctrl+s Return".
    void keys(const std::string& names) const;
    void type(const std::string& text) const;
    void move(glm::ivec2 to) const;
    /// The controls that show once all earlier input has been handled, by the names that the program marks them with.
    Json landmarks() const;
    bool shows(const std::string& name) const { return landmarks().find(name) != nullptr; }
    /// Waits for a control to show. Throws Error, listing those that do, if it never does.
    ScreenArea find(const std::string& name) const;
    void click(const std::string& name) const { click(find(name).middle()); }
    /// Button 1 is the left, 2 the middle, 3 the right, and 4 and 5 the wheel.
    void click(glm::ivec2 at, int button = 1) const;
    void drag(glm::ivec2 from, glm::ivec2 to, int button = 1) const;
    /// Gives the window the keyboard, or takes it away.
    void focus(bool focused) const;

    std::string title() const;
    Image screenshot() const;

private:
    TempFolder home_;
    TempFolder scratch_;
    std::unique_ptr<os::Process> server_;
    std::unique_ptr<os::Process> program_;
    std::string display_;
    std::string window_;
};

}  // namespace scorchcore::test
