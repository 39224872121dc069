#include "game/client/menus/map_chooser.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "game/content/spawn_role.hpp"
#include "game/engine/imgui_releases.hpp"
#include "game/engine/landmarks.hpp"
#include "platform/os.hpp"

namespace scorchcore::client {
namespace {

constexpr float picture_aspect = 2.2f;
constexpr const char* shipped_title = "Scorchcore";

std::vector<std::filesystem::path> maps_below(const std::filesystem::path& root) {
    std::vector<std::filesystem::path> files;
    for (const std::string& name : AssetPaths{{root}}.list("levels", ".level.json")) files.push_back(root / name);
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
    add_section(shipped_title, shipped_maps());
    add_section("Your levels", maps_below(user_maps_folder().parent_path()));
    for (const Campaign& campaign : installed_campaigns(campaigns_folder()))
        add_section(campaign.manifest.name, campaign.levels(), campaign);
}

void MapChooser::add_section(std::string title, const std::vector<std::filesystem::path>& files,
                             std::optional<Campaign> campaign) {
    if (files.empty()) return;
    Section& section = sections_.emplace_back(Section{std::move(title), {}, std::move(campaign)});
    for (const std::filesystem::path& file : files)
        section.cards.push_back({file, level_stem(file), "", "", best_results(file), best_scores(file)});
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
        Stage stage(level, card.file);
        const Camera camera = stage.tour_camera(0);
        // Twice the size that it is shown at, which smooths its edges.
        const float width = 590 * game.display().ui.scale();
        card.picture.resize(glm::vec2(width, width / picture_aspect));
        game.display().renderer.draw(stage.draw_list(camera, 0, Quality::medium), camera, card.picture.framebuffer());
    } catch (const Error& error) {
        card.broken = true;
        card.description = error.cause();
    }
}

bool MapChooser::draw_heading(const Widgets& widgets, const Section& section) {
    if (&section == sections_.data() && section.title == shipped_title && !section.campaign) return false;
    if (section.campaign) ImGui::AlignTextToFramePadding();
    widgets.text(widgets.fonts().bold, theme::accent, shortened(section.title, 60));
    if (!section.campaign) return false;
    const auto won = std::ranges::count_if(section.cards, [](const Card& card) { return !card.best.empty(); });
    ImGui::SameLine();
    widgets.text(widgets.fonts().body, won == std::ssize(section.cards) ? theme::good : theme::text_dim,
                 fmt::format("{} of {} won", won, section.cards.size()));
    const bool confirming = removing_ == section.campaign->folder;
    ImGui::SameLine(ImGui::GetContentRegionMax().x - widgets.pixels(130));
    ImGui::PushID(&section);
    const bool clicked =
        ImGui::Button(confirming ? "Click again###remove" : "Remove###remove", {widgets.pixels(130), 0});
    ImGui::PopID();
    if (const std::string& about = section.campaign->manifest.description; !about.empty())
        widgets.wrapped(theme::text_dim, shortened(about, 300));
    if (clicked) removing_ = section.campaign->folder;
    std::error_code failure;
    return clicked && confirming && std::filesystem::remove_all(removing_, failure) > 0 && !failure;
}

bool MapChooser::draw_card(Game& game, const Widgets& widgets, Card& card, float width, const std::string& number,
                           bool is_siege) {
    const float picture_height = width / picture_aspect;
    const float padding = widgets.pixels(11);
    const ImVec2 min = ImGui::GetCursorScreenPos();
    ImGui::PushID(&card);
    const bool clicked = ImGui::Button("##card", {width, picture_height + widgets.pixels(98)}) ||
                         (ImGui::IsItemFocused() && gui::key_pressed(ImGuiKey_Enter));
    ImGui::PopID();
    const ImVec2 max = ImGui::GetItemRectMax();
    card.in_view = ImGui::IsItemVisible();
    mark_item(card.name);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float rounding = ImGui::GetStyle().FrameRounding;
    list.AddRectFilled(min, {max.x, min.y + picture_height}, theme::backdrop, rounding, ImDrawFlags_RoundCornersTop);
    if (card.prepared && !card.broken) {
        list.AddImageRounded(gui::texture(card.picture.texture_id()), min, {max.x, min.y + picture_height}, {0, 1},
                             {1, 0}, IM_COL32_WHITE, rounding, ImDrawFlags_RoundCornersTop);
    }
    const auto write = [&](ImFont* font, float size, float top, float bottom, ImU32 color, const std::string& text,
                           float wrap) {
        const ImVec4 area(min.x, min.y, max.x - padding, min.y + picture_height + widgets.pixels(bottom));
        list.AddText(font, widgets.pixels(size), {min.x + padding, min.y + picture_height + widgets.pixels(top)}, color,
                     text.c_str(), nullptr, wrap, &area);
    };
    const Fonts& fonts = widgets.fonts();
    const auto best = card.best.find(game.settings().difficulty);
    write(fonts.heading, 20, 8, 32, theme::text, number + card.name, 0);
    write(fonts.body, 15, 34, 65, card.broken ? theme::danger : theme::text_dim, card.description, width - 2 * padding);
    const int score = card.scores[game.settings().difficulty];
    const bool has_best = is_siege ? score > 0 : best != card.best.end();
    const std::string what = is_siege ? "Endless waves" : card.enemies;
    write(fonts.bold, 15, 73, 95, has_best ? theme::good : theme::text,
          has_best ? fmt::format("{}   ·   best {}", what,
                                 is_siege ? std::to_string(score) : time_text(best->second.seconds))
                   : what,
          0);
    if (ImGui::IsItemHovered()) list.AddRect(min, max, theme::accent, rounding, 0, widgets.pixels(2));
    return clicked;
}

MapChooser::Choice MapChooser::draw(Game& game, const std::string& notice, bool& is_siege) {
    constexpr std::size_t columns = 3;
    const Widgets widgets(game);
    Choice choice;
    widgets.dim(0.5f);
    widgets.begin_panel("Maps", 980, 684);
    widgets.text(widgets.fonts().heading, theme::text, "Choose a map");
    ImGui::SameLine(ImGui::GetContentRegionMax().x - widgets.pixels(730));
    if (const auto clicked = widgets.choice("rules", {"Mission", "Siege"}, is_siege ? 1 : 0, 170))
        is_siege = *clicked == 1;
    ImGui::SameLine(ImGui::GetContentRegionMax().x - widgets.pixels(540));
    widgets.destruction_switch();
    ImGui::SameLine(ImGui::GetContentRegionMax().x - widgets.pixels(300));
    widgets.setting_choice("difficulty", difficulty_names, 300);
    widgets.gap(2);

    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {widgets.pixels(4), widgets.pixels(4)});
    gui::begin_child("Cards", {0, -widgets.pixels(56)}, {.padded = true, .shares_focus = true});
    ImGui::PopStyleVar();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {widgets.pixels(12), widgets.pixels(12)});
    const float width = (ImGui::GetContentRegionAvail().x - widgets.pixels(12) * (columns - 1)) / columns;
    for (std::size_t at = 0; at < sections_.size(); ++at) {
        Section& section = sections_[at];
        if (draw_heading(widgets, section)) choice.is_stale = true;
        const auto unwon = std::ranges::find_if(section.cards, [](const Card& card) { return card.best.empty(); });
        const Card& next = section.campaign && unwon != section.cards.end() ? *unwon : section.cards.front();
        for (std::size_t index = 0; index < section.cards.size(); ++index) {
            Card& card = section.cards[index];
            if (index % columns != 0) ImGui::SameLine();
            if (draw_card(game, widgets, card, width, section.campaign ? fmt::format("{}. ", index + 1) : "", is_siege))
                choice.map = card.file;
            if (at == 0 && &card == &next) ImGui::SetItemDefaultFocus();
        }
    }

    ImGui::PopStyleVar();
    ImGui::EndChild();

    widgets.gap(0);
    choice.back = widgets.button("Back", false, 180);
    ImGui::SameLine(0, widgets.pixels(20));
    widgets.wrapped(
        notice.empty() ? theme::text_dim : theme::danger,
        notice.empty()
            ? fmt::format("Drop a pack on this window to install it. Levels that you save in {} are listed too.",
                          user_maps_folder().string())
            : notice);
    ImGui::End();
    if (choice.map) game.audio().play("menu-choose");
    return choice;
}

}  // namespace scorchcore::client
