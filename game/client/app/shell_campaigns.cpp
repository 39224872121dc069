// Files that are dropped on the window, the order in which maps follow each other, and what is kept of a result.

#include <fmt/core.h>

#include "formats/file.hpp"
#include "game/client/app/shell.hpp"
#include "platform/browser.hpp"

namespace scorchcore::client {

namespace {

/// Where a level stands in an installed campaign, or among the shipped maps.
struct CampaignPlace {
    std::string campaign;
    std::vector<std::filesystem::path> maps;  ///< Empty for a level that is in none.
    std::size_t index = 0;
};

CampaignPlace place_in_campaign(const std::filesystem::path& file) {
    std::vector<CampaignPlace> places{{"Scorchcore", shipped_maps()}};
    for (const Campaign& campaign : installed_campaigns(campaigns_folder()))
        places.push_back({campaign.manifest.name, campaign.levels()});
    for (CampaignPlace& place : places) {
        for (; place.index < place.maps.size(); ++place.index) {
            if (std::error_code gone; std::filesystem::equivalent(place.maps[place.index], file, gone)) return place;
        }
    }
    return {};
}

}  // namespace

void Shell::finish_match() {
    Session& session = *game_.session();
    ending_ = {session.mode().summary(), session.mode().outcome() == Outcome::won, {}, !in_editor_ && next_map()};
    ending_.has_checkpoint = !ending_.won && !session.mode().checkpoint().is_null();
    if (ending_.summary.record && !ending_.summary.feats.empty()) ending_.medal = medal_for(ending_.summary.feats);
    if (in_editor_) return;
    if (std::error_code gone;
        keeping() != Keeping::never && !ending_.has_checkpoint && !(is_scripted_ && keeping() == Keeping::on_leaving))
        std::filesystem::remove(mode_->autosave_file(), gone);
    if (!mode_->about.keeps_records || !ending_.summary.standings.rows.empty()) return;
    // A level that is in no campaign has an ending only if it has words for one.
    ending_.has_epilogue =
        ending_.won && !ending_.has_next_map &&
        (!ending_.summary.last_words.empty() || !place_in_campaign(session.config().file).maps.empty());
    try {
        const std::string key = record_key(session.config().file, game_.settings().difficulty);
        ending_.best_before = read_record(user_records_file(), key);
        ending_.medal_before = read_medal(user_records_file(), session.config().file, game_.settings().difficulty);
        offer_medal(user_records_file(), key, ending_.medal);
        if (ending_.summary.record) offer_record(user_records_file(), key, *ending_.summary.record);
        ending_.best_score_before = read_score(user_records_file(), key);
        offer_score(user_records_file(), key, ending_.summary.score.value_or(0));
        keep_weapons(user_records_file(), session.config().file, ending_.summary.weapons);
    } catch (const Error& error) {
        warn(fmt::format("Best results cannot be kept: {}", error.what()));
    }
}

void Shell::show_epilogue() {
    const SessionConfig& config = game_.session()->config();
    CampaignPlace place = place_in_campaign(config.file);
    if (place.maps.empty()) place = {config.level.name, {config.file}};
    epilogue_ = {place.campaign, ending_.summary.last_words, mission_results(place.maps, game_.settings().difficulty)};
    show(Screen::epilogue);
    game_.audio().load(AssetPaths::for_level());
    game_.audio().play_music("menu", 3);
}

std::optional<std::filesystem::path> Shell::next_map() {
    const CampaignPlace place = place_in_campaign(hosted() ? hosted()->chosen_file() : game_.session()->config().file);
    return place.index + 1 < place.maps.size() ? std::optional(place.maps[place.index + 1]) : std::nullopt;
}

std::vector<std::string> Shell::weapons_won_before(const std::filesystem::path& file) {
    const CampaignPlace place = place_in_campaign(file);
    std::vector<std::string> weapons;
    try {
        for (const std::filesystem::path& earlier : std::span(place.maps).first(place.index))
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
    if (is_outside_play() && has_suffix(file, ".level.json")) return start_map(file);
    if (is_outside_play() && !network() && has_suffix(file, ".replay")) return open_replay(file);
    // A zip may hold either, so the screen decides.
    if (town_screen_ && file.filename() != pack_manifest_name) return town_screen_->take(file);
    if (!looks_like_pack(file)) {
        if (os::in_browser || !is_outside_play() || !looks_like_map(file)) {
            return warn(fmt::format(
                "{} is no pack. Drop a pack's zip or folder here, or a level, a map or a replay on the menu.",
                file.filename().string()));
        }
        show(Screen::town);
        return town_screen_->take(file);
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
