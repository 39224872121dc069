#include "game/client/console/console.hpp"

#include <fmt/ranges.h>

#include "game/client/console/commands.hpp"
#include "game/client/hud/hud.hpp"
#include "platform/terminal.hpp"

namespace scorchcore::client {

void Console::set_open(bool open) {
    open_ = open;
    if (open && lines_.empty())
        print("Type help for the commands. Tab completes; Up and Down recall.", theme::text_dim);
}

void Console::print(const std::string& text, ImU32 color) {
    constexpr std::size_t most_lines = 200;
    constexpr std::size_t longest = 30'000;
    lines_.push_back({text.substr(0, longest), color});
    if (lines_.size() > most_lines) lines_.pop_front();
    scroll_down_ = true;
}

void Console::warn(const std::string& message) {
    print_warning(message);
    print(message, theme::warning);
}

void Console::enqueue_script(const std::vector<Command>& script) {
    for (const Command& command : script) queue_.push_back({command, true});
}

void Console::run_queued(Game& game) {
    while (!is_waiting(game) && !queue_.empty() && !game.quit_requested) {
        const Queued next = std::move(queue_.front());
        queue_.pop_front();
        try {
            const std::string output = run_command(game, next.command);
            if (output.empty()) continue;
            print(output, theme::text);
            print_line(output);

        } catch (const Error& error) {
            if (next.scripted) throw;
            print(error.what(), theme::danger);
            std::erase_if(queue_, [](const Queued& queued) { return !queued.scripted; });
        }
    }
}

void Console::submit() {
    const std::string line = typed_.data();
    typed_ = {};
    if (line.empty()) return;
    std::erase(history_, line);
    history_.push_back(line);
    recalled_ = history_.size();
    print("> " + line, theme::accent);
    try {
        for (Command& command : parse_script(line)) queue_.push_back({std::move(command)});
    } catch (const Error& error) {
        print(error.what(), theme::danger);
    }
}

void Console::complete(Game& game, ImGuiInputTextCallbackData& edit) {
    const std::string line(edit.Buf, edit.CursorPos);
    const std::vector<std::string> choices = completions(game, line);
    if (choices.empty()) return;
    std::string common = choices.front();
    for (const std::string& choice : choices) {
        common.erase(std::mismatch(common.begin(), common.end(), choice.begin(), choice.end()).first, common.end());
    }
    const auto start = static_cast<int>(line.find_last_of(" ;") + 1);
    edit.DeleteChars(start, edit.CursorPos - start);
    edit.InsertChars(start, (common + (choices.size() == 1 ? " " : "")).c_str());
    if (choices.size() == 1) return;
    // Names are offered up to their next dot, since there are hundreds.
    std::vector<std::string> stems;
    for (const std::string& choice : choices) {
        std::string stem = choice.substr(0, choice.find('.', common.size()));
        if (stems.empty() || stems.back() != stem) stems.push_back(std::move(stem));
    }
    print(fmt::format("{}", fmt::join(stems, "  ")), theme::text_dim);
}

void Console::recall(ImGuiInputTextCallbackData& edit) {
    if (edit.EventKey == ImGuiKey_UpArrow && recalled_ > 0) --recalled_;
    if (edit.EventKey == ImGuiKey_DownArrow && recalled_ < history_.size()) ++recalled_;
    edit.DeleteChars(0, edit.BufTextLen);
    if (recalled_ < history_.size()) edit.InsertChars(0, history_[recalled_].c_str());
}

void Console::draw(Game& game) {
    if (!open_) return;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({screen.x, screen.y * 0.52f});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleColor(ImGuiCol_WindowBg, to_color(game.settings().colors.console, 0.84f));
    ImGui::PushFont(game.display().ui.fonts().mono);
    ImGui::Begin("Console", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);

    ImGui::BeginChild("Output", {0, -ImGui::GetFrameHeightWithSpacing()}, false, ImGuiWindowFlags_NoNav);
    ImGui::PushTextWrapPos();
    for (const Line& line : lines_)
        ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(line.color), "%s", line.text.c_str());
    ImGui::PopTextWrapPos();
    if (std::exchange(scroll_down_, false)) ImGui::SetScrollHereY(1);
    ImGui::EndChild();

    std::pair<Console*, Game*> context(this, &game);
    const auto on_key = [](ImGuiInputTextCallbackData* edit) {
        const auto [console, played] = *static_cast<std::pair<Console*, Game*>*>(edit->UserData);
        if (edit->EventFlag == ImGuiInputTextFlags_CallbackCompletion) console->complete(*played, *edit);
        if (edit->EventFlag == ImGuiInputTextFlags_CallbackHistory) console->recall(*edit);
        return 0;
    };
    ImGui::SetNextItemWidth(-1);
    const bool entered =
        ImGui::InputText("##command", typed_.data(), typed_.size(),
                         ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CallbackCompletion |
                             ImGuiInputTextFlags_CallbackHistory,
                         on_key, &context);
    if (entered) submit();
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere(-1);

    ImGui::GetForegroundDrawList()->AddRectFilled({0, ImGui::GetWindowHeight()},
                                                  {screen.x, ImGui::GetWindowHeight() + 2}, theme::accent);
    ImGui::End();
    ImGui::PopFont();
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
}

}  // namespace scorchcore::client
