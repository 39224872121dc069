#include "game/client/menus/town_screen.hpp"

#include <fmt/core.h>

#include "formats/error.hpp"
#include "game/client/menus/map_chooser.hpp"
#include "game/engine/imgui_releases.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore::client {
namespace {

constexpr const char* export_page = "https://www.openstreetmap.org/export";

/// Leaves its group open, for more below the text.
void begin_step(const Widgets& widgets, int number, const std::string& title, const std::string& text) {
    widgets.text(widgets.fonts().heading, theme::accent, std::to_string(number));
    ImGui::SameLine(widgets.pixels(32));
    ImGui::BeginGroup();
    widgets.text(widgets.fonts().bold, theme::text, title);
    widgets.wrapped(theme::text_dim, text);
}

void end_step(const Widgets& widgets) {
    ImGui::EndGroup();
    widgets.gap(22);
}

}  // namespace

void TownScreen::take(const std::filesystem::path& file) {
    cancel();
    problem_.clear();
    if (std::error_code unreadable; std::filesystem::is_directory(file, unreadable)) return browser_.go_to(file);
    try {
        import_.emplace(file, user_maps_folder());
    } catch (const Error& error) {
        problem_ = error.what();
    }
}

bool TownScreen::cancel() {
    const bool was_importing = is_importing();
    import_.reset();
    return was_importing;
}

std::optional<std::filesystem::path> TownScreen::poll() {
    std::optional<std::filesystem::path> level;
    try {
        if (import_) level = import_->poll();
        if (level) import_.reset();
    } catch (const Error& error) {
        import_.reset();
        problem_ = error.what();
        // The importer's advice is for its command line.
        if (error.cause().find("--") != std::string::npos || error.cause().find("crop") != std::string::npos)
            problem_ += ". The editor has these choices, under File > Import a real place.";
    }
    return level;
}

void TownScreen::draw_steps(const Widgets& widgets) {
    begin_step(widgets, 1, "Find your town on openstreetmap.org",
               "It is a free map of the whole world, and needs no account. Zoom in until you see about a kilometre "
               "each way.");
    if (ImGui::Button(has_copied_ ? "\uf00c Copied: paste it into your browser###copy"
                                  : "\uf0c5 Copy the address###copy")) {
        ImGui::SetClipboardText(export_page);
        has_copied_ = true;
    }
    end_step(widgets);
    begin_step(widgets, 2, "Press Export, and save map.osm",
               "If the site says that the area is too large, zoom in, or use its Overpass API link. A .pbf, GeoJSON, "
               "Shapefile or GeoPackage will do too.");
    end_step(widgets);
    begin_step(widgets, 3, "Drop the file on this window",
               "Or choose it on the right. Its streets, roofs and bridges become a level with a mission of its own, "
               "which starts at once and is kept under Your levels.");
    end_step(widgets);
}

void TownScreen::draw_progress(const Widgets& widgets) {
    widgets.gap(70);
    ImGui::PushTextWrapPos();
    widgets.text(widgets.fonts().heading, theme::text, import_->name());
    ImGui::PopTextWrapPos();
    widgets.gap(4);
    ImGui::ProgressBar(import_->share(), {-FLT_MIN, widgets.pixels(14)}, "");
    mark_item("Importing");
    widgets.wrapped(theme::text_dim, fmt::format("{:.0f}%   {}", import_->share() * 100, import_->stage()));
    widgets.gap(12);
    if (widgets.button("Cancel", false, 180)) cancel();
}

bool TownScreen::draw(Game& game) {
    const Widgets widgets(game);
    widgets.dim(0.4f);
    widgets.begin_panel("Town", 940, 500);
    widgets.text(widgets.fonts().heading, theme::text, "Play your town");
    widgets.gap(10);
    const float above_footer = -widgets.pixels(82);
    gui::begin_child("Steps", {widgets.pixels(400), above_footer}, {.shares_focus = true});
    draw_steps(widgets);
    ImGui::EndChild();
    ImGui::SameLine(0, widgets.pixels(30));
    gui::begin_child("File", {0, above_footer}, {.shares_focus = true});
    if (import_) {
        draw_progress(widgets);
    } else if (const auto file = browser_.draw(widgets)) {
        take(*file);
    }
    ImGui::EndChild();

    widgets.gap(10);
    const bool closes = widgets.button("Back", false, 180);
    if (!problem_.empty()) {
        ImGui::SameLine(0, widgets.pixels(20));
        gui::begin_child("Problem", {0, 0}, {});
        widgets.wrapped(theme::danger, "No town was made. " + problem_);
        mark_item("No town was made");
        ImGui::EndChild();
    }
    ImGui::End();
    return closes;
}

}  // namespace scorchcore::client
