#include "editor/ui/level/workspace/level_workspace.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "editor/merge/stopped_merge.hpp"
#include "editor/ui/exchange/sharing_dialogs.hpp"
#include "editor/ui/level/mission_marks.hpp"
#include "editor/ui/level/overlays.hpp"
#include "editor/ui/level/panels/enemy_kinds.hpp"
#include "editor/ui/level/panels/mission_panel.hpp"
#include "editor/ui/level/panels/panels.hpp"
#include "editor/ui/level/panels/playtest_panel.hpp"
#include "editor/ui/level/tools/order_handles.hpp"
#include "editor/ui/level/tools/tool.hpp"
#include "editor/ui/level/workspace/disk_watch.hpp"
#include "editor/ui/level/workspace/play_controls.hpp"
#include "editor/ui/widgets/icons.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "formats/file.hpp"
#include "game/engine/landmarks.hpp"
#include "game/mech/rules.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

struct ToolEntry {
    const char* name;
    const char* icon;
    const char* shortcut;
    std::unique_ptr<Tool> tool;
};

class LevelWorkspace : public Workspace {
public:
    LevelWorkspace(Shell& shell, Level level, LevelFile file)
        : editor_(shell, std::move(level), std::move(file)), browser_(shell) {
        tools_.push_back({"Select and move", icon::move, "G", make_select_tool(editor_, GizmoMode::move)});
        tools_.push_back({"Rotate", icon::rotate, "R", make_select_tool(editor_, GizmoMode::rotate)});
        tools_.push_back({"Scale", icon::scale, "T", make_select_tool(editor_, GizmoMode::scale)});
        tools_.push_back({"Building", icon::building, "B", make_building_tool(editor_)});
        tools_.push_back({"Reshape", icon::corners, "V", make_shape_tool(editor_)});
        tools_.push_back({"Cut", icon::scissors, "C", make_cut_tool(editor_)});
        tools_.push_back({"Street", icon::road, "L", make_street_tool(editor_)});
        tools_.push_back({"Area", icon::leaf, "O", make_area_tool(editor_)});
        tools_.push_back({"River", icon::drop, "I", make_river_tool(editor_)});
        tools_.push_back({"District", icon::blocks, "U", make_district_tool(editor_)});
        tools_.push_back({"Prop", icon::tree, "P", make_prop_tool(editor_)});
        tools_.push_back({"Spawn", icon::marker, "N", make_spawn_tool(editor_)});
        tools_.push_back({"Zone", icon::flag, "Z", make_zone_tool(editor_)});
        tools_.push_back({"Terrain", icon::brush, "Y", make_terrain_tool(editor_)});
        tools_.push_back({"Try a blast", icon::bomb, "X", make_blast_tool(editor_)});
    }

    History& history() override { return editor_.document.history(); }
    fs::path path() const override { return editor_.file.path(); }
    std::string suffix() const override { return ".level.json"; }
    bool needs_name() const override { return editor_.file.needs_name(); }
    bool changed_on_disk() const override { return editor_.file.changed_on_disk(); }

    std::string stamp() const override { return editor_.file.stamp(); }
    void assume_stamp(const std::string& stamp) override { editor_.file.assume_stamp(stamp); }
    std::size_t undecided_conflicts() const override { return conflicts_.undecided(); }
    std::vector<std::string> left_behind(const fs::path& path) const override { return editor_.file.left_behind(path); }

    std::function<void()> merger() override {
        if (!disk_.can_merge()) return {};
        return [this] { disk_.merge(); };
    }

    void save(const fs::path& path) override {
        const fs::path old_path = editor_.file.path();
        for (const std::string& notice : editor_.file.save(editor_.document, path))
            editor_.shell.dialogs.notify(notice, true);
        if (editor_.file.path() == old_path) conflicts_.finish();
        if (editor_.file.path() != old_path) editor_.reload_assets();
    }

    void write_backup(const fs::path& path) const override {
        for (const auto& [name, style] : editor_.document.styles().unsaved())
            save_style(path.parent_path(), name, style);
        Level level = editor_.document.level();
        write_level(path, level);
    }

    /// Takes up the edits of styles that write_backup() has kept.
    void recover_styles(const fs::path& backup) {
        const AssetPaths kept{{backup.parent_path()}};
        editor_.document.edit("change the style", [&] {
            for (const std::string& name : look_names(kept, "styles"))
                editor_.document.styles().set(history(), name, editor_.assets.style(name).style,
                                              load_style(kept, name));
        });
    }

    ConflictPanel& conflicts() { return conflicts_; }

    void add_commands(Commands& commands) override {
        const std::size_t first = commands.all().size();
        commands.separate();
        commands.add("File", "Import models…", "Ctrl+I", [this] { browser_.choose_import(editor_); });
        commands.add("File", "Export as GLB…", "",
                     [this] { open_export_dialog(editor_.shell, editor_.document, editor_.file); });
        add_edit_commands(editor_, commands);
        add_arrange_commands(editor_, commands);
        for (std::size_t i = 0; i < tools_.size(); ++i) {
            commands.add("Tools", tools_[i].name, tools_[i].shortcut, [=, this] { choose_tool(i); }).checked =
                i == tool_;
        }
        commands.add("Level", "Enemy kinds…", "", [this] {
            edit_enemy_kinds(editor_, "", [this](const std::string& kind) {
                editor_.chosen_kind = kind;
                choose_tool("Spawn");
            });
        });
        commands.add("Level", "Bounds, sky and water", "", [this] { front_tab_ = "Level"; });
        commands.add("Level", "Facade styles", "", [this] { front_tab_ = "Styles"; });
        commands.add("Level", "Problems", "", [this] { show_problems_ = true; });
        add_view_commands(commands);
        play_.add_commands(commands);
        mission_.add_commands(commands);
        playtest_.add_commands(commands);
        commands.before_each(first, [this] { finish_step(); });

        commands.add(
            "Edit", "Delete", "Delete",
            [this] {
                if (tool().take_delete()) return;
                interrupt();
                editor_.document.edit("delete", [&] { editor_.document.remove(editor_.document.selection()); });
            },
            !editor_.document.selection().empty());
    }

    void draw_toolbar() override {
        for (std::size_t i = 0; i < tools_.size(); ++i) {
            if (icon_button(tools_[i].icon, fmt::format("{} ({})", tools_[i].name, tools_[i].shortcut), i == tool_))
                choose_tool(i);
            ImGui::SameLine(0, i == 2 || i + 1 == tools_.size() ? px(16) : -1);
        }
        editor_.snapping.draw_controls({0.1, 0.25, 0.5, 1, 2, 5, 10});
        ImGui::SameLine(0, px(16));
        if (icon_button(icon::map, "Look straight down (Tab)", editor_.view.is_top_view()))
            editor_.view.set_top_view(!editor_.view.is_top_view());
        play_.draw_buttons();
    }

    void draw() override {
        if (browser_.update_imports(editor_)) choose_tool("Prop");
        editor_.sync();
        draw_panels(editor_.shell.preferences, {[&] { outliner_.draw(editor_); }, [&] { draw_viewport(); },
                                                [&] { draw_bottom(); }, [&] { draw_right(); }});
        editor_.fields.finish_frame(history());
        // The problem list says the same, and keeps saying it.
        editor_.assets.take_warnings();
    }

    std::string hint() const override {
        const std::string special = editor_.picker.hint() + orders_.hint();
        return special.empty() ? tool().hint() : special;
    }

    std::string status() const override {
        if (browser_.imports_left() > 0) return fmt::format("Converting: {} to go", browser_.imports_left());
        const std::size_t selected = editor_.document.selection().size();
        return playtest_.status() + (selected > 0 ? fmt::format("{} selected     ", selected) : "") +
               (pointer_ ? fmt::format("x {}   y {}   z {}", std::lround(pointer_->x), std::lround(pointer_->y),
                                       std::lround(pointer_->z))
                         : "");
    }

    void interrupt() override {
        history().commit();
        orders_.reset();
        editor_.picker.cancel();
        tool().reset();
    }

    bool poll() override {
        const FileStamp rules = FileStamp::of(editor_.file.folder() / mech::rules_file);
        const bool changed = editor_.assets.refresh() || std::exchange(rules_, rules).value_or(rules) != rules;
        if (changed) editor_.reload_assets();
        const bool surveyed = playtest_.poll();
        const bool reloaded = disk_.poll();
        return (++polls_ % 4 == 0 && browser_.rescan(editor_)) || changed || surveyed || reloaded;
    }

    bool take_dropped(const fs::path& path) override { return browser_.import(editor_, path); }

private:
    Tool& tool() const { return *tools_[tool_].tool; }

    bool has_order_handles() const {
        const std::string_view name = tools_[tool_].name;
        return tool_ == 0 || name == "Reshape" || name == "Spawn";
    }

    void show_mission() {
        constexpr float roomy = 290;
        front_tab_ = "Mission";
        float& height = editor_.shell.preferences.bottom_height;
        if (!std::exchange(has_shown_mission_, true)) height = std::max(height, roomy);
    }

    /// A command must not land in the middle of a tool's step.
    void finish_step() {
        if (history().is_open()) interrupt();
    }

    void choose_tool(std::size_t index) {
        interrupt();
        tool_ = index;
        front_tab_ = "Properties";
    }
    void choose_tool(std::string_view name) {
        choose_tool(std::ranges::find(tools_, name, &ToolEntry::name) - tools_.begin());
    }

    void add_view_commands(Commands& commands) {
        Viewport& view = editor_.view;
        commands.add("View", "Frame the selection", "F", [this] { editor_.frame_selection(); });
        commands.add("View", "Frame the level", "Home", [this] { editor_.view.frame(editor_.level_bounds()); });
        commands.add("View", "Top view", "Tab", [&] { view.set_top_view(!view.is_top_view()); }).checked =
            view.is_top_view();
        commands.separate();
        for (const auto& [name, flag] : {std::pair("Snap", &editor_.snapping.on),
                                         {"Show the grid", &editor_.show_grid},
                                         {"Show all cones of awareness", &editor_.show_cones}}) {
            commands.add("View", name, "", [value = flag] { *value = !*value; }).checked = *flag;
        }
    }

    /// Esc steps back: out of a drag, then out of the tool, then out of the selection.
    void escape() {
        history().cancel();
        if (editor_.picker.cancel() || orders_.reset() || tool().reset()) return;
        if (tool_ != 0) return choose_tool(0);
        editor_.document.select({});
    }

    void draw_viewport() {
        Viewport& view = editor_.view;
        view.begin([this](const Segment& ray) {
            const auto surface = editor_.pick_surface(ray);
            return surface ? std::optional(surface->point) : std::nullopt;
        });
        const Box level = editor_.level_bounds();
        const auto north_west = view.project({level.min.x, level.max.y, level.min.z});
        const auto south_east = view.project({level.max.x, level.min.y, level.min.z});
        if (view.is_top_view() && north_west && south_east) mark_area("level", *north_west, *south_east);
        // A click here ends typing in a field, whose step must be over before a tool begins its own.
        editor_.fields.finish_frame(history());
        pointer_ = view.has_mouse() ? editor_.pick_ground() : std::nullopt;
        const std::optional<LevelObject> last_ghost = std::exchange(editor_.ghost, std::nullopt);
        // The spawns' marks would drown a playtest's heat, but editing needs them.
        const bool shows_marks = !std::exchange(is_playtest_in_front_, false) || !playtest_.shows_result();
        draw_overlays(editor_, shows_marks);
        if (shows_marks) draw_mission_marks(editor_);
        mission_.draw_marks();
        playtest_.draw_marks();
        conflicts_.draw_marks();
        if (!editor_.shell.dialogs.is_open() && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
            if (key_pressed(ImGuiKey_Escape)) escape();
            if (!editor_.picker.update(editor_) && !(has_order_handles() && orders_.update())) tool().update();
        }
        editor_.sync();
        const std::tuple shown(editor_.document.revision() + playtest_.revision() + editor_.tool_pictures,
                               editor_.assets.generation(), editor_.show_grid && editor_.snapping.on,
                               editor_.snapping.grid);
        if (std::exchange(shown_, shown) != shown || last_ghost != editor_.ghost) ++picture_;
        view.present(picture_, [this](const Camera& camera) {
            DrawList list = editor_scene(editor_, camera);
            playtest_.add_to(list, camera);
            return list;
        });
    }

    void tab(const char* title, const std::function<void()>& body) {
        const bool bring_to_front = front_tab_ == title;
        if (bring_to_front) front_tab_ = "";
        if (!ImGui::BeginTabItem(title, nullptr, bring_to_front ? ImGuiTabItemFlags_SetSelected : 0)) return;
        if (ImGui::BeginChild("body")) body();
        ImGui::EndChild();
        ImGui::EndTabItem();
    }

    void draw_bottom() {
        std::vector<const Problem*> problems = editor_.checker->problems();
        playtest_.survey().add_problems(editor_.document, problems);
        const bool has_error = !problems.empty() && problems.front()->severity == Severity::error;
        if (!ImGui::BeginTabBar("bottom")) return;
        tab("Models", [&] {
            if (browser_.draw(editor_)) choose_tool("Prop");
        });
        draw_mission_tab();
        const char* mark = problems.empty() ? icon::check : has_error ? icon::error : icon::warning;
        ImGui::PushStyleColor(ImGuiCol_Text, problems.empty() ? theme::text
                                             : has_error      ? theme::danger
                                                              : theme::warning);
        const std::string title = fmt::format("{} Problems: {}###problems", mark, problems.size());
        const bool open = ImGui::BeginTabItem(title.c_str(), nullptr,
                                              std::exchange(show_problems_, false) ? ImGuiTabItemFlags_SetSelected : 0);
        ImGui::PopStyleColor();
        if (open) {
            draw_problems(editor_, problems);
            ImGui::EndTabItem();
        }
        draw_conflicts();
        ImGui::EndTabBar();
    }

    void draw_mission_tab() {
        const bool bring_to_front = front_tab_ == "Mission";
        const bool open = ImGui::BeginTabItem("Mission", nullptr, bring_to_front ? ImGuiTabItemFlags_SetSelected : 0);
        mark_item("Mission tab");
        if (open && !has_shown_mission_) show_mission();
        if (front_tab_ == "Mission") front_tab_ = "";
        if (!open) return;
        mission_.draw();
        ImGui::EndTabItem();
    }

    void draw_conflicts() {
        const bool are_new = !std::exchange(had_conflicts_, conflicts_.has_conflicts());
        if (!conflicts_.has_conflicts()) return;
        ImGui::PushStyleColor(ImGuiCol_Text, conflicts_.undecided() > 0 ? theme::warning : theme::text);
        const bool open = ImGui::BeginTabItem(fmt::format("Conflicts: {}###conflicts", conflicts_.undecided()).c_str(),
                                              nullptr, are_new ? ImGuiTabItemFlags_SetSelected : 0);
        ImGui::PopStyleColor();
        if (!open) return;
        conflicts_.draw();
        ImGui::EndTabItem();
    }

    void draw_right() {
        if (!ImGui::BeginTabBar("right")) return;
        tab("Properties", [&] {
            tool().draw_options();
            inspector_.draw(editor_);
        });
        tab("Level", [&] { draw_level_settings(editor_); });
        tab("Styles", [&] { styles_.draw(editor_); });
        tab("Playtest", [&] {
            is_playtest_in_front_ = true;
            playtest_.draw();
        });
        ImGui::EndTabBar();
    }

    LevelEditor editor_;
    std::vector<ToolEntry> tools_;
    std::size_t tool_ = 0;
    bool is_playtest_in_front_ = false;
    Outliner outliner_;
    Inspector inspector_;
    StylePanel styles_;
    AssetBrowser browser_;
    PlayControls play_{editor_, [this] { interrupt(); }};
    PlaytestPanel playtest_{editor_, std::bind_front(&PlayControls::watch, &play_),
                            [this] { front_tab_ = "Playtest"; }};
    MissionPanel mission_{editor_, std::bind_front(&PlayControls::play_from, &play_), [this] { show_mission(); }};
    OrderHandles orders_{editor_};
    bool has_shown_mission_ = false;
    ConflictPanel conflicts_{editor_};
    DiskWatch disk_{editor_, conflicts_, [this] { interrupt(); }};
    bool had_conflicts_ = false;
    std::optional<glm::vec3> pointer_;
    std::tuple<std::uint64_t, std::uint64_t, bool, double> shown_;
    std::uint64_t picture_ = 0;
    std::optional<FileStamp> rules_;
    unsigned polls_ = 0;
    std::string_view front_tab_;
    bool show_problems_ = !editor_.checker->problems().empty();
};

std::unique_ptr<Workspace> open_stopped_merge(Shell& shell, LevelFile file, const fs::path& source) {
    MergeSides sides = read_stopped_merge(source);
    MergedLevel merged = merge_levels(sides);
    for (const std::string& notice : merged.notices) shell.dialogs.notify(notice, true);
    shell.dialogs.notify(
        merged.conflicts.empty()
            ? "The file has conflict markers, and both sides' changes fit together. Save it to finish the merge."
            : "The file has conflict markers. Keep ours or theirs for each conflict below, and save.",
        true);
    auto workspace = std::make_unique<LevelWorkspace>(shell, std::move(merged.level), std::move(file));
    workspace->conflicts().take_over(std::move(sides), std::move(merged.conflicts));
    workspace->history().mark_unsaved();
    return workspace;
}

}  // namespace

std::unique_ptr<Workspace> new_level_workspace(Shell& shell, Level level) {
    return std::make_unique<LevelWorkspace>(shell, std::move(level), LevelFile());
}

std::unique_ptr<Workspace> open_level_workspace(Shell& shell, const fs::path& file, const fs::path& source) {
    LevelFile place(file);
    if (has_conflict_markers(source)) return open_stopped_merge(shell, std::move(place), source);
    std::string lost_heightmap;
    Level level = read_level_leniently(source, lost_heightmap);
    try {
        place.note_contents(source == file ? level : read_level(file));
    } catch (const Error&) {
        // The work is recovered all the same, but cannot be merged with a file that is gone or broken.
        place = LevelFile(file);
    }
    auto workspace = std::make_unique<LevelWorkspace>(shell, std::move(level), std::move(place));
    if (source != file) workspace->recover_styles(source);
    if (!lost_heightmap.empty()) {
        shell.dialogs.show_error("The heightmap cannot be read",
                                 lost_heightmap +
                                     "\n\nThe ground is shown flat. The level still names that file, until you sculpt, "
                                     "generate or import terrain.");
    }
    return workspace;
}

}  // namespace scorchcore
