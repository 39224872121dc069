#include "editor/ui/exchange/sharing_dialogs.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "editor/export/level_export.hpp"
#include "editor/export/site_writer.hpp"
#include "editor/ui/exchange/level_picture.hpp"
#include "editor/ui/widgets/icons.hpp"
#include "editor/ui/widgets/job.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "formats/file.hpp"
#include "game/engine/imgui_releases.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_warnings_shown = 200;

class SharingDialog : public std::enable_shared_from_this<SharingDialog> {
public:
    SharingDialog(Shell& shell, Sharing sharing, std::vector<fs::path> levels)
        : shell_(shell), is_site_(sharing == Sharing::site), request_{std::move(levels)} {
        request_.name = request_.levels.empty() ? "My campaign" : level_stem(request_.levels.front());
    }

    bool draw() {
        ImGui::BeginChild("pack", {px(480), px(330)});
        text_field("Name", request_.name);
        text_field("Description", request_.description);
        section("Levels, in the order of play");
        draw_levels();
        if (ImGui::Button("Add a level…")) {
            choose_file(shell_.dialogs,
                        {.title = "Add a level",
                         .folder = folder(),
                         .suffixes = {".level.json"},
                         .recent = shell_.preferences.recent},
                        [self = shared_from_this()](const fs::path& file) { self->add(file); });
        }
        note(std::string("Their own models, textures, styles, enemies and rules go along. ") +
             (is_site_ ? "The site plays them in a browser, in both modes."
                       : "Dropping the pack on the game installs it."));
        ImGui::EndChild();

        ImGui::BeginDisabled(request_.levels.empty());
        const bool entered =
            !request_.levels.empty() && !ImGui::IsWindowAppearing() && gui::key_pressed(ImGuiKey_Enter);
        if (accent_button("Save as a zip…", px(130)) || entered) choose_output(".zip");
        ImGui::SameLine();
        if (ImGui::Button("Save as a folder…", {px(140), 0})) choose_output("");
        ImGui::EndDisabled();
        ImGui::SameLine();
        return ImGui::Button("Cancel", {px(90), 0}) || done_;
    }

private:
    fs::path folder() const { return request_.levels.empty() ? "." : request_.levels.back().parent_path(); }

    void add(const fs::path& file) {
        if (std::ranges::count(request_.levels, file) == 0) request_.levels.push_back(file);
    }

    void draw_levels() {
        std::vector<fs::path>& levels = request_.levels;
        ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::backdrop);
        gui::begin_child("levels", {0, px(160)}, {.padded = true});
        for (std::size_t i = 0; i < levels.size(); ++i) {
            ImGui::PushID(static_cast<int>(i));
            ImGui::BeginDisabled(i == 0);
            if (icon_button(icon::up, "Play it earlier")) std::swap(levels[i], levels[i - 1]);
            ImGui::EndDisabled();
            ImGui::SameLine();
            const bool removed = icon_button("×", "Leave it out");
            ImGui::SameLine();
            text(fmt::format("{}.  {}", i + 1, level_stem(levels[i])));
            tooltip(levels[i].string());
            if (removed) levels.erase(levels.begin() + static_cast<std::ptrdiff_t>(i));
            ImGui::PopID();
        }
        if (levels.empty()) note("None yet.");
        ImGui::EndChild();
        ImGui::PopStyleColor();
    }

    void choose_output(const std::string& suffix) {
        std::string name = request_.name.empty() ? "campaign" : request_.name;
        std::ranges::replace_if(
            name, [](char letter) { return std::string_view("/\\:*?\"<>|").find(letter) != std::string_view::npos; },
            '-');
        choose_file(shell_.dialogs,
                    {.title = fmt::format(fmt::runtime(suffix.empty() ? "Name the {}'s folder" : "Save the {}"),
                                          is_site_ ? "site" : "pack"),
                     .folder = folder(),
                     .suffixes = {suffix},
                     .suggested_name = name + suffix,
                     .allow_folder = suffix.empty()},
                    [self = shared_from_this()](const fs::path& output) { self->write(output); });
    }

    void write(const fs::path& output) {
        request_.output = output;
        if (is_site_) return publish();
        run_job(shell_, "Packing " + request_.name, [self = weak_from_this(), request = request_](Progress& progress) {
            return [self, summary = write_pack(request, progress)] {
                if (const auto dialog = self.lock()) dialog->finish("Packed", summary_text(summary), summary.warnings);
            };
        });
    }

    void publish() {
        // The picture is drawn here, since a job may not use OpenGL.
        const SiteRequest site{request_, cover_picture(request_.levels.front())};
        const std::string advice = has_suffix(request_.output, ".zip")
                                       ? "Upload it to itch.io as an HTML game, or unpack it on any web host."
                                       : "Copy the folder to any web host.";
        run_job(shell_, "Publishing " + request_.name, [self = weak_from_this(), site, advice](Progress& progress) {
            return [self, advice, summary = write_site(site, progress)] {
                if (const auto dialog = self.lock())
                    dialog->finish("Published", summary_text(summary) + ".\n" + advice, summary.warnings);
            };
        });
    }

    void finish(const char* title, const std::string& summary, const std::vector<std::string>& warnings) {
        done_ = true;
        show_outcome(shell_.dialogs, title, request_.output.string() + "\n" + summary, warnings);
    }

    Shell& shell_;
    bool is_site_;
    PackRequest request_;
    bool done_ = false;
};

}  // namespace

void open_export_dialog(Shell& shell, const LevelDocument& document, const LevelFile& file) {
    const FileRequest request{.title = "Export as GLB",
                              .folder = file.needs_name() ? "." : file.folder(),
                              .suffixes = {".glb"},
                              .suggested_name = level_stem(file.path()) + ".glb"};
    const auto choose = [&shell, request, paths = file.assets(),
                         shared = std::make_shared<const Level>(document.level()),
                         styles = document.styles().unsaved()](ExportOptions options) {
        options.styles = styles;
        choose_file(shell.dialogs, request, [=, &shell](const fs::path& output) {
            run_job(shell, "Exporting " + output.filename().string(), [=, &shell](Progress& progress) {
                return [&shell, output, warnings = export_level(*shared, paths, output, options, progress)] {
                    show_outcome(shell.dialogs, "Exported", output.string(), warnings);
                };
            });
        });
    };
    shell.dialogs.ask(
        "Export as GLB",
        "One file for Blender or Godot, with the ground, streets, buildings, props and spawns.\n\n"
        "Trim is parapets, roof clutter and rubble. Without it, buildings have just the shapes that play collides "
        "with.",
        {{"With trim", [choose] { choose({.trim = true}); }}, {"Plain shapes", [choose] { choose({}); }}, {"Cancel"}});
}

void open_sharing_dialog(Shell& shell, Sharing sharing, std::vector<fs::path> levels) {
    shell.dialogs.open(
        sharing == Sharing::site ? "Publish for the web" : "Pack levels",
        [dialog = std::make_shared<SharingDialog>(shell, sharing, std::move(levels))] { return dialog->draw(); });
}

void show_outcome(Dialogs& dialogs, std::string title, std::string summary, std::vector<std::string> warnings) {
    if (const std::size_t count = warnings.size(); count > most_warnings_shown) {
        warnings.resize(most_warnings_shown);
        warnings.push_back(fmt::format("and {} more", count - most_warnings_shown));
    }
    dialogs.open(std::move(title), [summary = std::move(summary), warnings = std::move(warnings)] {
        ImGui::PushTextWrapPos(px(600));
        text(summary);
        ImGui::PopTextWrapPos();
        ImGui::Dummy({px(360), px(2)});
        if (!warnings.empty()) {
            ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::backdrop);
            gui::begin_child("warnings", {px(580), px(warnings.size() > 3 ? 170 : 90)}, {.padded = true});
            for (const std::string& warning : warnings) note(warning, theme::warning);
            ImGui::EndChild();
            ImGui::PopStyleColor();
        }
        return accent_button("OK", px(90)) || (!ImGui::IsWindowAppearing() && gui::key_pressed(ImGuiKey_Enter));
    });
}

}  // namespace scorchcore
