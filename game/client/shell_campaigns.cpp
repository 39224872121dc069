// Packs that are dropped on the window, and the order in which maps follow each other.

#include <fmt/core.h>

#include "formats/file.hpp"
#include "game/client/shell.hpp"

namespace scorchcore::client {

std::optional<std::filesystem::path> Shell::next_map() {
    std::vector<std::vector<std::filesystem::path>> orders{shipped_maps()};
    for (const Campaign& campaign : installed_campaigns(campaigns_folder())) orders.push_back(campaign.levels());
    for (const std::vector<std::filesystem::path>& maps : orders) {
        for (std::size_t index = 1; index < maps.size(); ++index) {
            if (std::error_code gone; std::filesystem::equivalent(maps[index - 1], game_.session()->match().file, gone))
                return maps[index];
        }
    }
    return std::nullopt;
}

void Shell::show_campaign(const Campaign& campaign) {
    show(Screen::maps);
    map_chooser_->bring_forward(campaign);
}

void Shell::take_dropped(const std::filesystem::path& file) {
    if (in_editor_) return;
    if (!looks_like_pack(file)) {
        if (is_outside_play() && has_suffix(file, ".level.json")) return start_map(file);
        return warn(fmt::format("{} is no pack. Drop a pack's zip or folder here, or a level on the menu.",
                                file.filename().string()));
    }
    try {
        const Campaign campaign = install_pack(file, campaigns_folder());
        if (is_outside_play()) return show_campaign(campaign);
        warn(fmt::format("\"{}\" is installed. It is listed with the maps.", campaign.manifest.name));
    } catch (const Error& error) {
        warn(fmt::format("The pack was not installed. {}", error.what()));
    }
}

}  // namespace scorchcore::client
