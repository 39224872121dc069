#pragma once

#include <deque>

#include "game/client/session/game.hpp"

struct ImGuiInputTextCallbackData;

namespace scorchcore::client {

/// The drop-down console, and the queue of commands that it shares with scripts.
class Console {
public:
    bool is_open() const { return open_; }
    void set_open(bool open);
    void warn(const std::string& message);

    /// For a script from the command line: it prints to standard output too, and its failure throws.
    void enqueue_script(const std::vector<Command>& script);
    /// Runs what is queued, up to a `wait`. Call it between frames of the UI.
    void run_queued(Game& game);
    /// Within a frame of the UI.
    void draw(Game& game);

private:
    struct Line {
        std::string text;
        ImU32 color = 0;
    };
    struct Queued {
        Command command;
        bool scripted = false;
    };

    void print(const std::string& text, ImU32 color);
    void submit();
    void complete(Game& game, ImGuiInputTextCallbackData& edit);
    void recall(ImGuiInputTextCallbackData& edit);

    bool open_ = false;
    bool scroll_down_ = false;
    std::array<char, 512> typed_{};
    std::deque<Line> lines_;
    std::deque<Queued> queue_;
    std::vector<std::string> history_;
    std::size_t recalled_ = 0;  ///< An index into the history; its size for a fresh line.
};

}  // namespace scorchcore::client
