#include "editor/ui/widgets/commands.hpp"

#include <algorithm>

#include "editor/ui/widgets/widgets.hpp"
#include "formats/file.hpp"
#include "game/engine/imgui_releases.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore {
namespace {

std::string top_menu(const Command& command) {
    return command.menu.substr(0, command.menu.find('/'));
}

std::string first_shortcut(const Command& command) {
    return command.shortcut.substr(0, command.shortcut.find(" or "));
}

void draw_item(const Command& command, std::function<void()>& chosen) {
    ImGui::PushID(&command);
    if (ImGui::MenuItem(command.name.c_str(), first_shortcut(command).c_str(), command.checked, command.enabled))
        chosen = command.run;
    mark_item(command.name);
    ImGui::PopID();
}

void draw_menu(const std::vector<Command>& commands, const std::string& menu, std::function<void()>& chosen) {
    std::string last_submenu;
    for (const Command& command : commands) {
        if (top_menu(command) != menu || command.menu == last_submenu) continue;
        if (command.starts_group) ImGui::Separator();
        if (command.menu == menu) {
            draw_item(command, chosen);
            continue;
        }
        last_submenu = command.menu;
        if (!ImGui::BeginMenu(command.menu.c_str() + menu.size() + 1)) continue;
        for (const Command& member : commands) {
            if (member.menu == command.menu) draw_item(member, chosen);
        }
        ImGui::EndMenu();
    }
}

bool pressed(ImGuiKey key) {
    return gui::key_pressed(key, true);
}

}  // namespace

Command& Commands::add(std::string menu, std::string name, std::string shortcut, std::function<void()> run,
                       bool enabled) {
    return commands_.emplace_back(Command{std::move(menu), std::move(name), std::move(shortcut), std::move(run),
                                          enabled, false, std::exchange(separate_, false)});
}

void Commands::before_each(std::size_t first, const std::function<void()>& prepare) {
    for (std::size_t i = first; i < commands_.size(); ++i) {
        commands_[i].run = [prepare, run = std::move(commands_[i].run)] {
            prepare();
            run();
        };
    }
}

std::function<void()> Commands::draw_menus() const {
    std::function<void()> chosen;
    std::vector<std::string> drawn;
    for (const Command& command : commands_) {
        const std::string menu = top_menu(command);
        if (std::ranges::find(drawn, menu) != drawn.end()) continue;
        drawn.push_back(menu);
        if (!ImGui::BeginMenu(menu.c_str())) {
            mark_item(menu + " menu");
            continue;
        }
        draw_menu(commands_, menu, chosen);
        ImGui::EndMenu();
    }
    return chosen;
}

std::function<void()> Commands::find_shortcut(const std::string& keys) const {
    const auto found = std::ranges::find_if(commands_, [&](const Command& command) {
        return command.enabled && (" " + command.shortcut + " ").find(" " + keys + " ") != std::string::npos;
    });
    return found == commands_.end() ? nullptr : found->run;
}

std::function<void()> CommandPalette::draw(const Commands& commands) {
    if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(px(520));
    if (search_box(query_, "Type a command")) cursor_ = 0;

    std::vector<const Command*> found;
    for (const Command& command : commands.all()) {
        if (command.enabled && matches(command.menu + " " + command.name, query_)) found.push_back(&command);
    }
    std::stable_partition(found.begin(), found.end(), [&](const Command* command) {
        return lower_case(command->name).starts_with(lower_case(query_));
    });
    const int step = pressed(ImGuiKey_DownArrow) - pressed(ImGuiKey_UpArrow);
    cursor_ = std::max(std::min(cursor_ + step, static_cast<int>(found.size()) - 1), 0);

    std::function<void()> chosen;
    ImGui::BeginChild("found", {px(520), px(300)});
    for (int i = 0; i < std::ssize(found); ++i) {
        ImGui::PushID(i);
        if (list_row("", found[i]->name, i == cursor_) || (i == cursor_ && pressed(ImGuiKey_Enter)))
            chosen = found[i]->run;
        if (i == cursor_ && step != 0) ImGui::SetScrollHereY();
        ImGui::SameLine(px(290));
        text(found[i]->menu, theme::text_dim);
        ImGui::SameLine(px(410));
        text(first_shortcut(*found[i]), theme::text_dim);
        ImGui::PopID();
    }
    if (found.empty()) note("No command has that in its name.");
    ImGui::EndChild();
    return chosen;
}

}  // namespace scorchcore
