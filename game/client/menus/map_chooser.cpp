#include "game/client/menus/map_chooser.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "game/client/menus/medal_widgets.hpp"
#include "game/content/spawn_role.hpp"
#include "game/engine/imgui_releases.hpp"
#include "game/engine/landmarks.hpp"
#include "game/mech/rules.hpp"
#include "platform/browser.hpp"
#include "platform/natural_order.hpp"
#include "platform/os.hpp"

namespace scorchcore::client {
namespace {

constexpr float picture_aspect = 2.5f;

std::vector<std::filesystem::path> maps_below(const std::filesystem::path& root) {
    std::vector<std::filesystem::path> files;
    for (const std::string& name : in_natural_order(AssetPaths{{root}}.list("levels", ".level.json")))
        files.push_back(root / name);
    return files;
}

std::string enemy_count(const Level& level) {
    if (const std::size_t goals = level.mission.objectives.size(); goals > 0)
        return fmt::format("{} {}", goals, goals == 1 ? "objective" : "objectives");
    const std::size_t count = spawns_of(level, SpawnRole::enemy).size();

    return count == 0 ? "Free roam" : fmt::format("{} {}", count, count == 1 ? "enemy" : "enemies");
}

/// By difficulty.
std::map<std::string, Record> best_results(const std::filesystem::path& level) try {
    std::map<std::string, Record> results;
    for (const std::string& difficulty : difficulty_names) {
        if (const auto best = read_record(user_records_file(), record_key(level, difficulty)))
            results[difficulty] = *best;
    }
    return results;
} catch (const Error&) {
    // The end screen is where damaged records are reported.
    return {};
}

std::map<std::string, int> best_scores(const std::filesystem::path& level) try {
    std::map<std::string, int> scores;
    for (const std::string& difficulty : difficulty_names)
        scores[difficulty] = read_score(user_records_file(), record_key(level, difficulty));
    return scores;
} catch (const Error&) {
    return {};
}

std::map<std::string, Medal> best_medals(const std::filesystem::path& level) {
    std::map<std::string, Medal> medals;
    for (const std::string& difficulty : difficulty_names) {
        try {
            medals[difficulty] = read_medal(user_records_file(), level, difficulty);
        } catch (const Error&) {
            medals[difficulty] = Medal::none;
        }
    }
    return medals;
}

/// None for a level that cannot be won, or whose rules are broken, which starting it reports.
std::vector<Feat> feats_on_offer(const Level& level, const std::filesystem::path& file) try {
    if (level.mission.objectives.empty() && spawns_of(level, SpawnRole::enemy).empty()) return {};
    return feats_of(mech::load_rules(AssetPaths::for_level(file), {level.rules, file}).campaign.par,
                    std::ranges::any_of(level.mission.objectives, &Objective::optional));
} catch (const Error&) {
    return {};
}

/// One line of a stranger's text, cut between letters.
std::string shortened(std::string text, std::size_t bytes) {
    std::ranges::replace(text, '\n', ' ');
    if (text.size() <= bytes) return text;
    while (bytes > 0 && (text[bytes] & 0xC0) == 0x80) --bytes;
    return text.substr(0, bytes) + "…";
}

}  // namespace

std::vector<std::filesystem::path> shipped_maps() {
    return maps_below(shipped_assets());
}

std::filesystem::path user_maps_folder() {
    return os::data_folder() / "levels";
}

MapChooser::MapChooser() {
    add_section("The campaign", shipped_maps(), true);
    add_section("Your levels", maps_below(user_maps_folder().parent_path()), false);
    for (const Campaign& campaign : installed_campaigns(campaigns_folder()))
        add_section(campaign.manifest.name, campaign.levels(), true, campaign);
}

void MapChooser::add_section(std::string title, const std::vector<std::filesystem::path>& files, bool is_ordered,
                             std::optional<Campaign> campaign) {
    if (files.empty()) return;
    Section& section = sections_.emplace_back(Section{std::move(title), {}, std::move(campaign), is_ordered});
    for (const std::filesystem::path& file : files)
        section.cards.push_back(
            {file, level_stem(file), "", "", best_results(file), best_scores(file), best_medals(file)});
}

void MapChooser::bring_forward(const Campaign& campaign) {
    std::ranges::stable_partition(sections_, [&](const Section& section) {
        return section.campaign && section.campaign->folder == campaign.folder;
    });
}

void MapChooser::prepare_next(Game& game) {
    for (Section& section : sections_) {
        for (Card& card : section.cards) {
            if (card.in_view && !card.prepared) return prepare(game, card);
        }
    }
}

void MapChooser::prepare(Game& game, Card& card) {
    card.prepared = true;
    try {
        const Level level = read_level(card.file);
        if (!level.name.empty()) card.name = level.name;
        card.description = level.description.empty() ? level.credit : level.description;
        card.enemies = enemy_count(level) + (level.destruction ? ", destructible" : "");
        card.feats = feats_on_offer(level, card.file);
        Stage stage(level, card.file);
        const Camera camera = stage.tour_camera(0);
        // Twice the size that it is shown at, which smooths its edges.
        const float width = 440 * game.display().ui.scale();
        card.picture.resize(glm::vec2(width, width / picture_aspect));
        game.display().renderer.draw(stage.draw_list(camera, 0, Quality::medium), camera, card.picture.framebuffer());
    } catch (const Error& error) {
        card.broken = true;
        card.description = error.cause();
    }
}

bool MapChooser::draw_heading(const Widgets& widgets, const Section& section, const std::string& difficulty) {
    const float right = ImGui::GetContentRegionMax().x;
    ImGui::AlignTextToFramePadding();
    widgets.text(widgets.fonts().bold, theme::accent, shortened(section.title, 60));
    mark_item(section.title);
    if (!section.is_ordered) return false;
    std::vector<Medal> medals(section.cards.size());
    std::ranges::transform(section.cards, medals.begin(), [&](const Card& card) { return card.medals.at(difficulty); });
    const auto won = std::ssize(medals) - std::ranges::count(medals, Medal::none);
    ImGui::SameLine();
    widgets.text(widgets.fonts().body, won == std::ssize(medals) ? theme::good : theme::text_dim,
                 fmt::format("{} of {} won", won, medals.size()));
    if (won > 0) {
        ImGui::SameLine(0, widgets.pixels(24));
        medal_tally(widgets, medals, 21);
    }
    if (!section.campaign) return false;
    const bool confirming = removing_ == section.campaign->folder;
    bool clicked = false;
    // A page brings its own levels again with each visit.
    if (!os::in_browser || section.campaign->folder.filename() != site_campaign) {
        ImGui::SameLine(right - widgets.pixels(130));
        ImGui::PushID(&section);
        clicked = ImGui::Button(confirming ? "Click again###remove" : "Remove###remove", {widgets.pixels(130), 0});
        ImGui::PopID();
    }
    if (const std::string& about = section.campaign->manifest.description; !about.empty()) {
        const std::string shown = shortened(about, 900);
        widgets.wrapped(theme::text, shown);
        mark_item(shown);
    }
    if (clicked) removing_ = section.campaign->folder;
    std::error_code failure;
    return clicked && confirming && std::filesystem::remove_all(removing_, failure) > 0 && !failure;
}

bool MapChooser::draw_card(Game& game, const Widgets& widgets, Card& card, float width, const std::string& number,
                           bool is_next, MapRules rules) {
    const float picture_height = width / picture_aspect;
    const float padding = widgets.pixels(9);
    const ImVec2 min = ImGui::GetCursorScreenPos();
    ImGui::PushID(&card);
    const bool clicked = ImGui::Button("##card", {width, picture_height + widgets.pixels(48)}) ||
                         (ImGui::IsItemFocused() && gui::key_pressed(ImGuiKey_Enter));
    ImGui::PopID();
    const ImVec2 max = ImGui::GetItemRectMax();
    card.in_view = ImGui::IsItemVisible();
    mark_item(card.name);
    // A pointer that merely rests on a card chooses nothing.
    const ImGuiIO& io = ImGui::GetIO();
    const bool has_moved = io.MouseDelta.x != 0 || io.MouseDelta.y != 0 || io.MouseWheel != 0;
    if (has_moved ? ImGui::IsItemHovered() : ImGui::IsItemFocused() && io.NavVisible) detailed_ = &card;

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float rounding = ImGui::GetStyle().FrameRounding;
    list.AddRectFilled(min, {max.x, min.y + picture_height}, theme::backdrop, rounding, ImDrawFlags_RoundCornersTop);
    if (card.prepared && !card.broken) {
        list.AddImageRounded(gui::texture(card.picture.texture_id()), min, {max.x, min.y + picture_height}, {0, 1},
                             {1, 0}, IM_COL32_WHITE, rounding, ImDrawFlags_RoundCornersTop);
    }
    const auto write = [&](ImFont* font, float top, ImU32 color, const std::string& text) {
        ImGui::PushFont(font);
        ImGui::PushStyleColor(ImGuiCol_Text, color);
        gui::draw_shortened({min.x + padding, min.y + picture_height + widgets.pixels(top)}, width - 2 * padding,
                            shortened(text, 200));
        ImGui::PopStyleColor();
        ImGui::PopFont();
    };
    const std::string& difficulty = game.settings().difficulty;
    const auto best = card.best.find(difficulty);
    write(widgets.fonts().bold, 7, theme::text, card.prepared ? number + card.name : card.name);
    if (card.broken) {
        write(widgets.fonts().body, 26, theme::danger, "It cannot be read");
    } else if (rules == MapRules::versus) {
        write(widgets.fonts().body, 26, theme::text_dim, "Mech against mech");
    } else if (const int score = card.scores[difficulty]; rules == MapRules::siege) {
        write(widgets.fonts().body, 26, score > 0 ? theme::good : theme::text_dim,
              score > 0 ? fmt::format("Best score {}", score) : "Endless waves");
    } else if (best != card.best.end()) {
        write(widgets.fonts().body, 26, theme::good, "Best " + time_text(best->second.seconds));
    } else {
        write(widgets.fonts().body, 26, is_next ? theme::accent : theme::text_dim,
              is_next ? "Play next" : card.enemies);
    }
    if (const Medal medal = card.medals.at(difficulty); medal != Medal::none && rules == MapRules::mission) {
        const float radius = widgets.pixels(14);
        draw_medal(list, {max.x - radius - padding, min.y + radius * 1.7f}, radius, medal);
        mark_item(card.name + ": " + medal_label(medal));
    }
    if (detailed_ == &card) list.AddRect(min, max, theme::accent, rounding, 0, widgets.pixels(2));
    return clicked;
}

void MapChooser::draw_sections(Game& game, const Widgets& widgets, MapRules rules, Choice& choice) {
    constexpr std::size_t columns = 5;
    const float gap = widgets.pixels(9);
    const std::string& difficulty = game.settings().difficulty;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
    const float width = std::floor((ImGui::GetContentRegionAvail().x - gap * (columns - 1)) / columns);
    for (Section& section : sections_) {
        if (draw_heading(widgets, section, difficulty)) choice.is_stale = true;
        const auto unwon =
            std::ranges::find(section.cards, Medal::none, [&](const Card& card) { return card.medals.at(difficulty); });
        const Card* const next = section.is_ordered && unwon != section.cards.end() ? &*unwon : nullptr;
        const Card* const first = next ? next : &section.cards.front();
        if (!detailed_) detailed_ = first;
        for (std::size_t index = 0; index < section.cards.size(); ++index) {
            Card& card = section.cards[index];
            if (index % columns != 0) ImGui::SameLine();
            const std::string number = section.is_ordered ? fmt::format("{}. ", index + 1) : "";
            if (draw_card(game, widgets, card, width, number, &card == next, rules)) choice.map = card.file;
            if (&section == sections_.data() && &card == first) ImGui::SetItemDefaultFocus();
        }
    }
    ImGui::PopStyleVar();
}

void MapChooser::draw_details(const Widgets& widgets, MapRules rules) const {
    constexpr float height = 84;
    constexpr float feats_width = 350;
    const gui::ChildStyle plain{.flags = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoNav};
    ImGui::Separator();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {widgets.pixels(10), widgets.pixels(6)});
    gui::begin_child("About", {-widgets.pixels(feats_width + 20), widgets.pixels(height)}, plain);
    if (detailed_) {
        widgets.text(widgets.fonts().bold, theme::text, shortened(detailed_->name, 60));
        ImGui::SameLine();
        widgets.text(widgets.fonts().body, theme::text_dim,
                     rules == MapRules::siege    ? "Endless waves"
                     : rules == MapRules::versus ? "Mech against mech"
                                                 : detailed_->enemies);
        widgets.wrapped(detailed_->broken ? theme::danger : theme::text, shortened(detailed_->description, 340));
    }
    ImGui::EndChild();
    ImGui::SameLine(0, widgets.pixels(20));
    gui::begin_child("Feats", {0, widgets.pixels(height)}, plain);
    if (detailed_ && rules == MapRules::mission) list_feats(widgets, detailed_->feats, false);
    ImGui::EndChild();
    ImGui::PopStyleVar();
}

MapChooser::Choice MapChooser::draw(Game& game, const std::string& notice, MapRules& rules) {
    const Widgets widgets(game);
    Choice choice;
    widgets.dim(0.5f);
    widgets.begin_panel("Maps", 1180, 696);
    widgets.text(widgets.fonts().heading, theme::text, "Choose a map");
    ImGui::SameLine(ImGui::GetContentRegionMax().x - widgets.pixels(800));
    if (const auto clicked =
            widgets.choice("rules", {"Mission", "Siege", "Versus"}, static_cast<std::size_t>(rules), 240))
        rules = static_cast<MapRules>(*clicked);
    ImGui::SameLine(ImGui::GetContentRegionMax().x - widgets.pixels(540));
    widgets.destruction_switch();
    ImGui::SameLine(ImGui::GetContentRegionMax().x - widgets.pixels(300));
    widgets.setting_choice("difficulty", difficulty_names, 300);

    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {widgets.pixels(4), widgets.pixels(4)});
    gui::begin_child("Cards", {0, -widgets.pixels(146)}, {.padded = true, .shares_focus = true});
    ImGui::PopStyleVar();
    draw_sections(game, widgets, rules, choice);
    ImGui::EndChild();
    draw_details(widgets, rules);

    choice.back = widgets.button("Back", false, 180);
    ImGui::SameLine(0, widgets.pixels(20));
    std::string hint = "Drop a pack on this window to install it.";
    if (!os::in_browser)
        hint += fmt::format(" Levels that you save in {} are listed too.", user_maps_folder().string());
    widgets.wrapped(notice.empty() ? theme::text_dim : theme::danger, notice.empty() ? hint : notice);
    ImGui::End();
    if (choice.map) game.audio().play("menu-choose");
    return choice;
}

}  // namespace scorchcore::client
