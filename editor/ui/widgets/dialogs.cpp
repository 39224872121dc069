#include "editor/ui/widgets/dialogs.hpp"

#include <SDL.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "editor/ui/widgets/widgets.hpp"
#include "game/engine/imgui_releases.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore {
namespace {

constexpr std::size_t most_notices = 4;

bool enter_pressed() {
    return gui::key_pressed(ImGuiKey_Enter) && !ImGui::IsWindowAppearing();
}

}  // namespace

bool is_usable_name(const std::string& name) {
    return !name.empty() && name.front() != '.' && name.find_first_of("/\\:*?\"<>|") == name.npos;
}

void Dialogs::open(std::string title, std::function<bool()> body) {
    stack_.push_back({std::move(title), std::move(body)});
}

void Dialogs::ask(std::string title, std::string question, std::vector<Choice> choices) {
    open(std::move(title), [this, question = std::move(question), choices = std::move(choices)] {
        ImGui::PushTextWrapPos(px(480));
        text(question);
        ImGui::PopTextWrapPos();
        ImGui::Dummy({px(360), px(4)});
        bool closing = false;
        for (const Choice& choice : choices) {
            const bool first = &choice == choices.data();
            const float width = std::max(px(90), ImGui::CalcTextSize(choice.label.c_str()).x + px(24));
            if (!first) ImGui::SameLine();
            const bool clicked = first ? accent_button(choice.label.c_str(), width) || enter_pressed()
                                       : ImGui::Button(choice.label.c_str(), {width, 0});
            mark_item(choice.label);
            const bool keyed =
                ImGui::GetIO().KeyAlt && gui::place_pressed(SDL_GetScancodeFromKey(SDL_tolower(choice.label[0])));
            if (!closing && (clicked || keyed)) {
                defer(choice.run);
                closing = true;
            }
        }
        return closing;
    });
}

void Dialogs::ask_name(std::string title, std::string suggestion, std::function<void(const std::string&)> then) {
    open(std::move(title), [this, name = std::move(suggestion), then = std::move(then)]() mutable {
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(px(340));
        ImGui::InputText("##name", &name, ImGuiInputTextFlags_AutoSelectAll);
        const bool usable = is_usable_name(name);
        if (!usable && !name.empty()) text(unusable_name_reason, theme::warning);

        const bool accepted = (accent_button("OK", px(90)) || enter_pressed()) && usable;
        if (accepted) defer([then, name] { then(name); });
        ImGui::SameLine();
        return ImGui::Button("Cancel", {px(90), 0}) || accepted;
    });
}

void Dialogs::notify(std::string message, bool is_warning) {
    notices_.push_back({std::move(message), is_warning, SDL_GetTicks64() + (is_warning ? 9000 : 3500)});
    if (notices_.size() > most_notices) notices_.erase(notices_.begin());
}

bool Dialogs::expire_notices() {
    return std::erase_if(notices_, [](const Notice& notice) { return notice.until_ms < SDL_GetTicks64(); }) > 0;
}

void Dialogs::defer(std::function<void()> action) {
    if (action) deferred_.push_back(std::move(action));
}

bool Dialogs::run_deferred() {
    const auto actions = std::exchange(deferred_, {});
    for (const auto& action : actions) {
        try {
            action();
        } catch (const std::exception& error) {
            show_error("That did not work", error.what());
        }
    }
    return !actions.empty();
}

void Dialogs::draw() {
    draw_notices();
    if (stack_.empty()) return;
    const std::size_t top = stack_.size() - 1;
    const std::string id = "dialog " + stack_[top].title;
    if (!ImGui::IsPopupOpen(id.c_str())) ImGui::OpenPopup(id.c_str());
    ImGui::SetNextWindowPos(to_imgui(to_glm(ImGui::GetIO().DisplaySize) * glm::vec2(0.5f, 0.45f)), ImGuiCond_Always,
                            {0.5f, 0.5f});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(16), px(14)});
    const bool shown = ImGui::BeginPopupModal(
        id.c_str(), nullptr, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!shown) return;
    text(stack_[top].title, theme::accent);
    ImGui::Spacing();
    // The body may open another dialog, which would move this one.
    std::function<bool()> body = std::move(stack_[top].body);
    if (body() || gui::key_pressed(ImGuiKey_Escape)) {
        stack_.erase(stack_.begin() + static_cast<std::ptrdiff_t>(top));
        ImGui::CloseCurrentPopup();
    } else {
        stack_[top].body = std::move(body);
    }
    ImGui::EndPopup();
}

void Dialogs::draw_notices() {
    ImDrawList& draw = *ImGui::GetForegroundDrawList();
    glm::vec2 at(ImGui::GetIO().DisplaySize.x / 2, px(84));
    const glm::vec2 padding(px(12), px(7));
    for (const Notice& notice : notices_) {
        const std::string message = notice.message.substr(0, 600);
        const glm::vec2 size = to_glm(ImGui::CalcTextSize(message.c_str(), nullptr, false, px(560)));
        const glm::vec2 corner(std::floor(at.x - size.x / 2), at.y);
        draw.AddRectFilled(to_imgui(corner - padding), to_imgui(corner + size + padding),
                           theme::with_alpha(theme::backdrop, 0.92f), px(6));
        draw.AddText(nullptr, 0, to_imgui(corner), notice.is_warning ? theme::warning : theme::text, message.c_str(),
                     nullptr, px(560));
        at.y += size.y + padding.y * 2 + px(4);
    }
}

}  // namespace scorchcore
