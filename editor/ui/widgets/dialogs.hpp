#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace scorchcore {

/// Modal dialogs, one at a time, and notices that fade. Esc closes a dialog and does nothing.
class Dialogs {
public:
    struct Choice {
        std::string label;
        std::function<void()> run;
    };

    /// `body` draws the dialog, and returns true to close it.
    void open(std::string title, std::function<bool()> body);
    /// The first choice is the one that Enter takes; Alt and a choice's first letter take that one.
    void ask(std::string title, std::string question, std::vector<Choice> choices);
    void show_error(std::string title, std::string message) { ask(std::move(title), std::move(message), {{"OK"}}); }
    /// Asks for a name that can be part of a file's.
    void ask_name(std::string title, std::string suggestion, std::function<void(const std::string&)> then);
    bool is_open() const { return !stack_.empty(); }

    void notify(std::string message, bool is_warning = false);
    /// Drops old notices, and says whether there were any.
    bool expire_notices();

    /// Runs `action` once the frame is drawn, when it may replace what the frame refers to. Whatever it throws
    /// becomes a dialog.
    void defer(std::function<void()> action);
    void draw();
    /// Says whether there was anything to run.
    bool run_deferred();

private:
    struct Dialog {
        std::string title;
        std::function<bool()> body;
    };
    struct Notice {
        std::string message;
        bool is_warning;
        std::uint64_t until_ms;
    };

    void draw_notices();

    std::vector<Dialog> stack_;
    std::vector<Notice> notices_;
    std::vector<std::function<void()>> deferred_;
};

/// Whether it can be a file's or a folder's name on any system.
bool is_usable_name(const std::string& name);
inline constexpr const char* unusable_name_reason = R"(A name cannot start with a dot, or hold / \ : * ? " < > |)";

struct FileRequest {
    std::string title;
    std::filesystem::path folder;
    /// Files to list. When saving, the first is added to a name that lacks it.
    std::vector<std::string> suffixes;
    /// Makes it a request to save, which asks before replacing a file.
    std::string suggested_name;
    bool allow_folder = false;
    std::vector<std::filesystem::path> recent;
};

/// Opens the file browser.
void choose_file(Dialogs& dialogs, FileRequest request, std::function<void(const std::filesystem::path&)> then);

}  // namespace scorchcore
