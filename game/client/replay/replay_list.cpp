#include "game/client/replay/replay_list.hpp"

#include <fmt/core.h>

#include "game/client/menus/widgets.hpp"
#include "game/client/modes/modes.hpp"
#include "game/engine/imgui_releases.hpp"

namespace scorchcore::client {

ReplayList::ReplayList() {
    for (const std::filesystem::path& file : kept_replays()) {
        const std::filesystem::path stem = file.stem();
        Entry& entry = entries_.emplace_back(
            Entry{.file = file, .name = (stem.extension() == ".auto" ? stem.stem() : stem).string()});
        try {
            const net::ReplayHeading heading = net::read_replay_heading(file);
            const std::string time = time_text(to_seconds(static_cast<int>(heading.ticks)));
            entry.title = heading.title;
            entry.about =
                fmt::format("{}  ·  {}  ·  {}", mode_named(heading.mode).about.title, time.substr(0, time.size() - 2),
                            heading.result.empty() ? "Left unfinished" : heading.result);
        } catch (const Error& error) {
            entry.title = "It cannot be read";
            entry.about = sentence(error.cause());
        }
    }
}

ReplayList::Choice ReplayList::draw(Game& game, const std::string& notice) const {
    const Widgets widgets(game);
    Choice choice;
    widgets.dim(0.4f);
    widgets.begin_panel("Replays", 760, 620);
    widgets.text(widgets.fonts().heading, theme::text, "Replays");
    gui::begin_child("List", {0, -widgets.pixels(84)}, {.padded = true, .shares_focus = true});
    if (entries_.empty()) widgets.wrapped(theme::text_dim, "Every game that you play is recorded, and listed here.");
    for (const Entry& entry : entries_) {
        if (widgets.list_entry(entry.file.string(), entry.title, entry.about, entry.name)) choice.replay = entry.file;
    }
    ImGui::EndChild();
    widgets.gap(10);
    choice.back = widgets.button("Back", false, 140);
    ImGui::SameLine(0, widgets.pixels(16));
    widgets.wrapped(notice.empty() ? theme::text_dim : theme::danger,
                    notice.empty() ? fmt::format("The latest twelve are kept in {}. To keep one for good, take "
                                                 "\".auto\" out of its name. Drop a friend's "
                                                 "on this window to watch it.",
                                                 replays_folder().string())
                                   : notice);
    ImGui::End();
    return choice;
}

}  // namespace scorchcore::client
