#include "editor/ui/exchange/import_dialog.hpp"

#include <algorithm>
#include <cstdio>

#include <fmt/core.h>

#include "editor/import/features/extents.hpp"
#include "editor/import/maps/map_signature.hpp"
#include "editor/import/place_import.hpp"
#include "editor/ui/exchange/crop_view.hpp"
#include "editor/ui/exchange/sharing_dialogs.hpp"
#include "editor/ui/widgets/job.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "formats/file.hpp"
#include "formats/limits.hpp"
#include "game/engine/imgui_releases.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

using Suffixes = std::vector<std::string>;

Suffixes map_suffixes() {
    return {".osm", ".osm.gz", ".osm.bz2", ".osm.zip", ".osm.json", ".pbf", ".geojson", ".shp", ".gpkg"};
}

Suffixes elevation_suffixes() {
    return {".tif", ".tiff", ".hgt", ".hgt.zip", ".hgt.gz", ".asc.gz", ".asc", ".pgm", ".raw", ".r8", ".r16", ".r32"};
}

bool has_any(const fs::path& file, const Suffixes& suffixes) {
    return std::ranges::any_of(suffixes, [&](const std::string& suffix) { return has_suffix(file, suffix); });
}

/// Overpass calls its files export.json or interpreter, so the name may say nothing.
bool is_map_file(const fs::path& file) {
    if (has_any(file, map_suffixes())) return true;
    return !has_any(file, elevation_suffixes()) && !has_any(file, {".level.json", ".model.json", ".smf"}) &&
           starts_like_map(file);
}

bool is_raw(const fs::path& file) {
    const Suffixes raw{".raw", ".r8", ".r16", ".r32"};
    return has_any(file, raw) || has_any(file.stem(), raw);
}

/// A list whose first choice leaves the matter open. Returns whether another was chosen.
template <typename T>
bool optional_choice(const char* label, std::optional<T>& value, std::vector<std::string> names) {
    names.insert(names.begin(), "Detect");
    std::string name = names[value ? static_cast<int>(*value) + 1 : 0];
    if (!choice_field(label, name, [&] { return names; })) return false;
    const auto index = std::ranges::find(names, name) - names.begin();
    value = index == 0 ? std::nullopt : std::optional(static_cast<T>(index - 1));
    return true;
}

class ImportDialog : public std::enable_shared_from_this<ImportDialog> {
public:
    ImportDialog(Shell& shell, std::function<void(Level)> then) : shell_(shell), then_(std::move(then)) {}

    void choose(bool is_map, const fs::path& file) {
        (is_map ? request_.map : request_.elevation) = file;
        if (!is_map) request_.raw = {};
        if (!file.empty()) folder_ = file.parent_path();
        if (is_map || request_.map.empty()) survey();
    }

    bool draw() {
        const glm::vec2 room(px(440), std::min(px(440), ImGui::GetIO().DisplaySize.y - px(150)));
        draw_picture(room);
        ImGui::SameLine(0, px(16));
        ImGui::BeginChild("choices", {px(310), room.y});
        draw_file("Map", true, "OpenStreetMap, GeoJSON, Shapefile or GeoPackage");
        draw_file("Elevation", false, "GeoTIFF, SRTM, ESRI ASCII, PNG, PGM or RAW");
        draw_options();
        ImGui::EndChild();

        ImGui::BeginDisabled(!picture_);
        const bool entered =
            picture_ && !ImGui::IsWindowAppearing() && !was_typing_ && gui::key_pressed(ImGuiKey_Enter);
        if (accent_button("Import", px(90)) || entered)
            shell_.dialogs.defer([self = shared_from_this()] { self->import(); });
        ImGui::EndDisabled();
        was_typing_ = ImGui::GetIO().WantTextInput;
        ImGui::SameLine();
        const bool cancelled = ImGui::Button("Cancel", {px(90), 0});
        ImGui::SameLine(0, px(16));
        if (picture_) draw_size();
        return cancelled || done_;
    }

private:
    void survey() {
        picture_.reset();
        request_.window = ImportRequest().window;
        const fs::path source = request_.map.empty() ? request_.elevation : request_.map;
        if (source.empty()) return;
        request_.name = source.filename().string();
        request_.name.erase(std::min(request_.name.find('.', 1), request_.name.size()));
        run_job(shell_, "Looking at " + source.filename().string(),
                [self = weak_from_this(), request = request_](Progress& progress) {
                    return [self, survey = survey_place(request, progress)] {
                        if (const auto dialog = self.lock()) {
                            dialog->picture_.emplace(survey.picture);
                            dialog->survey_ = survey;
                        }
                    };
                });
    }

    void import() {
        run_job(shell_, "Importing " + request_.name,
                [self = weak_from_this(), request = request_](Progress& progress) {
                    return [self, place = std::make_shared<ImportedPlace>(import_place(request, progress))] {
                        const auto dialog = self.lock();
                        if (!dialog) return;
                        dialog->done_ = true;
                        show_outcome(dialog->shell_.dialogs, "Imported " + place->level.name, summary_text(*place),
                                     place->summary.warnings);
                        dialog->then_(std::move(place->level));
                    };
                });
    }

    void draw_picture(glm::vec2 room) {
        const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
        ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(corner), to_imgui(corner + room), theme::backdrop, px(4));
        if (picture_)
            return crop_.draw(picture_->id(), static_cast<float>(survey_.size.x / survey_.size.y), room,
                              request_.window);
        constexpr const char* advice =
            "Choose a map, an elevation file, or both.\n\nFor your own town, go to openstreetmap.org,\npress Export, "
            "and choose the file that it gives you.";
        ImGui::GetWindowDrawList()->AddText(
            to_imgui(glm::floor(corner + (room - to_glm(ImGui::CalcTextSize(advice))) / 2.0f)), theme::text_dim,
            advice);
        ImGui::Dummy(to_imgui(room));
    }

    void draw_file(const char* title, bool is_map, const char* kinds) {
        const fs::path& file = is_map ? request_.map : request_.elevation;
        ImGui::PushID(title);
        section(title);
        if (ImGui::Button("Choose…", {px(84), 0})) {
            Suffixes suffixes = is_map ? map_suffixes() : elevation_choices();
            if (is_map) suffixes.insert(suffixes.end(), {".zip", ".gz", ".bz2", ".json", ".xml"});
            choose_file(shell_.dialogs,
                        {.title = is_map ? "Choose a map" : "Choose an elevation file",
                         .folder = folder_,
                         .suffixes = suffixes},
                        [self = shared_from_this(), is_map](const fs::path& chosen) { self->choose(is_map, chosen); });
        }
        if (file.empty()) {
            note(kinds);
        } else {
            ImGui::SameLine();
            draw_fitted(to_glm(ImGui::GetCursorScreenPos()) + glm::vec2(0, ImGui::GetStyle().FramePadding.y), px(180),
                        theme::text, file.filename().string());
            ImGui::SameLine(px(284));
            if (icon_button("×", "Do without it"))
                shell_.dialogs.defer([self = shared_from_this(), is_map] { self->choose(is_map, {}); });
            text_field("Coordinates", is_map ? request_.map_crs : request_.elevation_crs);
            tooltip("Only if the file does not say: a code such as EPSG:3067, or \"metres\"");
            if (ImGui::IsItemDeactivatedAfterEdit() && (is_map || request_.map.empty()))
                shell_.dialogs.defer([self = shared_from_this()] { self->survey(); });
            draw_unit(is_map);
            if (!is_map && is_raw(file)) draw_raw_layout();
        }
        ImGui::PopID();
    }

    void draw_unit(bool is_map) {
        const bool was_feet = (is_map ? request_.height_unit : request_.elevation_unit) == metres_per_foot;
        bool feet = was_feet;
        if (!check_field("In feet", feet)) return tooltip("For heights whose unit the file does not name");
        if (is_map) request_.height_unit = feet ? metres_per_foot : 1;
        if (!is_map) request_.elevation_unit = feet ? std::optional(metres_per_foot) : std::nullopt;
    }

    void draw_raw_layout() {
        RawLayout& raw = request_.raw;
        if (!raw.size && !ImGui::IsAnyItemActive()) raw_size_.clear();
        text_field("Samples", raw_size_);
        bool changed = ImGui::IsItemDeactivatedAfterEdit();
        tooltip("Columns and rows, such as 1025 x 513, if the RAW file is refused or misread");
        glm::ivec2 size(0);
        const bool is_size = std::sscanf(raw_size_.c_str(), "%5d%*[^0-9]%5d", &size.x, &size.y) == 2;
        raw.size = is_size && size.x > 1 && size.y > 1 ? std::optional(size) : std::nullopt;
        changed |= optional_choice("Type", raw.sample, {"8 bits", "16 bits", "16 bits, signed", "32-bit float"});
        changed |= optional_choice("Byte order", raw.big_endian, {"Little-endian", "Big-endian"});
        if (changed && request_.map.empty()) shell_.dialogs.defer([self = shared_from_this()] { self->survey(); });
    }

    void draw_options() {
        if (!picture_) return;
        section("Level");
        text_field("Name", request_.name);
        if (!request_.map.empty()) check_field("Trees, cars", request_.props);
        ImGui::Spacing();
        note("Drag across the picture to crop it. A fight needs no more than a kilometre each way.");
        if (request_.window.max - request_.window.min != glm::dvec2(1) && ImGui::Button("Take it all"))
            request_.window = ImportRequest().window;
    }

    void draw_size() const {
        const glm::dvec2 size = survey_.size * (request_.window.max - request_.window.min);
        const bool too_large = std::max(size.x, size.y) > limits::level_side;
        std::string words = fmt::format("{:.2f} by {:.2f} km", size.x / 1000, size.y / 1000);
        if (!request_.map.empty())
            words += fmt::format(", {} buildings", std::ranges::count_if(survey_.buildings, [&](glm::dvec2 at) {
                                     return holds(request_.window, at);
                                 }));
        if (too_large)
            words += request_.map.empty() ? ": past 20 km, so it will be scaled down" : ": crop it to 20 km or less";
        ImGui::AlignTextToFramePadding();
        text(words, too_large ? theme::warning : theme::text);
    }

    Shell& shell_;
    std::function<void(Level)> then_;
    ImportRequest request_;
    fs::path folder_ = ".";
    std::string raw_size_;
    PlaceSurvey survey_;
    std::optional<Texture> picture_;
    CropView crop_;
    bool was_typing_ = false;
    bool done_ = false;
};

}  // namespace

bool is_place_file(const fs::path& file) {
    return is_map_file(file) || has_any(file, elevation_suffixes());
}

std::vector<std::string> elevation_choices() {
    Suffixes suffixes = elevation_suffixes();
    suffixes.insert(suffixes.end(), {".png", ".zip", ".gz", ".bz2"});
    return suffixes;
}

void open_import_dialog(Shell& shell, const fs::path& file, std::function<void(Level)> then) {
    const auto dialog = std::make_shared<ImportDialog>(shell, std::move(then));
    shell.dialogs.open("Import a real place", [dialog] { return dialog->draw(); });
    if (!file.empty()) dialog->choose(is_map_file(file), file);
}

}  // namespace scorchcore
