// Packs that are dropped on the window, and the order in which maps follow each other.

#include <fmt/core.h>

#include "formats/file.hpp"
#include "game/client/app/shell.hpp"

namespace scorchcore::client {

namespace {

/// The levels of the campaign that a level is in, or the shipped ones, and its index among them.
std::pair<std::vector<std::filesystem::path>, std::size_t> place_in_campaign(const std::filesystem::path& file) {
    std::vector<std::vector<std::filesystem::path>> orders{shipped_maps()};
    for (const Campaign& campaign : installed_campaigns(campaigns_folder())) orders.push_back(campaign.levels());
    for (const std::vector<std::filesystem::path>& maps : orders) {
        for (std::size_t index = 0; index < maps.size(); ++index) {
            if (std::error_code gone; std::filesystem::equivalent(maps[index], file, gone)) return {maps, index};
        }
    }
    return {};
}

}  // namespace

std::optional<std::filesystem::path> Shell::next_map() {
    const auto [maps, index] = place_in_campaign(game_.session()->config().file);
    return index + 1 < maps.size() ? std::optional(maps[index + 1]) : std::nullopt;
}

std::vector<std::string> Shell::weapons_won_before(const std::filesystem::path& file) {
    const auto [maps, index] = place_in_campaign(file);
    std::vector<std::string> weapons;
    try {
        for (const std::filesystem::path& earlier : std::span(maps).first(index))
            std::ranges::copy(read_weapons(user_records_file(), earlier), std::back_inserter(weapons));
    } catch (const Error& error) {
        warn(fmt::format("The weapons that you have won cannot be read: {}", error.what()));
    }
    return weapons;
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
