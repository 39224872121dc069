#include "editor/document/level/edits/fragment.hpp"
#include "editor/document/level/edits/object_edits.hpp"
#include "editor/document/level/mission/mission_edits.hpp"
#include "editor/import/elevation/heightmap_import.hpp"
#include "editor/ui/exchange/import_dialog.hpp"
#include "editor/ui/level/panels/panels.hpp"
#include "editor/ui/widgets/job.hpp"
#include "formats/file.hpp"
#include "formats/limits.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

constexpr const char* prefab_suffix = ".prefab.json";

void show_notices(LevelEditor& editor, const std::set<std::string>& notices) {
    for (const std::string& notice : notices) editor.shell.dialogs.notify(notice, true);
}

void insert(LevelEditor& editor, Fragment fragment, bool in_place) {
    if (fragment.objects.empty()) return;
    const bool from_elsewhere = fragment.folder != editor.file.folder();
    const glm::dvec2 offset =
        in_place ? glm::dvec2(0)
                 : glm::round((glm::dvec2(editor.cursor()) - fragment.center()) / editor.snapping.grid) *
                       editor.snapping.grid;
    editor.document.edit("paste", [&] {
        show_notices(editor, paste_fragment(editor.document, editor.file.assets(), std::move(fragment), offset));
    });
    if (from_elsewhere) editor.reload_assets();
}

/// It arrives as one group, named after its file.
void insert_prefab(LevelEditor& editor, const fs::path& file) {
    Fragment fragment = parse_fragment(read_file(file, limits::level_bytes), file);
    for (LevelObject& object : fragment.objects) info_of(object).group = file.stem().stem().string();
    insert(editor, std::move(fragment), false);
}

void paste(LevelEditor& editor, bool in_place) {
    const char* clipboard = ImGui::GetClipboardText();
    const std::string_view text = clipboard ? clipboard : "";
    if (text.find("scorchcore-level") == text.npos)
        return editor.shell.dialogs.notify("The clipboard holds no objects.");
    insert(editor, parse_fragment(text, editor.file.folder() / "the clipboard"), in_place);
}

void duplicate(LevelEditor& editor) {
    const glm::dvec2 offset(
        std::ceil(editor.selection_bounds().size().x / editor.snapping.grid + 1) * editor.snapping.grid, 0);
    const auto action = [&document = editor.document, offset] {
        add_copies(document, selected_objects(document), offset, mission_of_selection(document));
    };
    editor.document.edit("duplicate", action);
    editor.remember(action, true);
}

void add_clipboard_commands(LevelEditor& editor, Commands& commands) {
    LevelDocument& document = editor.document;
    const bool any = !document.selection().empty();
    const auto copy = [&] {
        ImGui::SetClipboardText(fragment_text(copy_selection(document, editor.file.assets())).c_str());
    };
    commands.add(
        "Edit", "Repeat the last action", "Ctrl+R",
        [&] {
            document.edit("repeat", [&] {
                for (const auto& action : editor.repeatable) action();
            });
        },
        any && !editor.repeatable.empty());
    commands.separate();
    commands.add(
        "Edit", "Cut", "Ctrl+X",
        [&document, copy] {
            copy();
            document.edit("cut", [&] { document.remove(document.selection()); });
        },
        any);
    commands.add("Edit", "Copy", "Ctrl+C", copy, any);
    commands.add("Edit", "Paste at the cursor", "Ctrl+V", [&] { paste(editor, false); });
    commands.add("Edit", "Paste in place", "Ctrl+Shift+V", [&] { paste(editor, true); });
    commands.add(
        "Edit", "Duplicate", "Ctrl+D", [&] { duplicate(editor); }, any);
}

void add_selection_commands(LevelDocument& document, Commands& commands) {
    const bool any = !document.selection().empty();
    const auto marking = [&document](const char* label, bool ObjectInfo::*flag, bool on) {
        return [=, &document] {
            const Selection keys =
                on ? document.selection()
                   : document.keys_where([&](const LevelObject& object) { return info_of(object).*flag; });
            document.edit(label, [&] { change_info(document, keys, [&](ObjectInfo& info) { info.*flag = on; }); });
            if (on) document.select({});
        };
    };
    commands.add("Select", "Select all", "Ctrl+A", [&] { document.select(document.keys_where(is_pickable)); });
    commands.add(
        "Select", "Select none", "Ctrl+Shift+A", [&] { document.select({}); }, any);
    commands.add("Select", "Invert the selection", "", [&] {
        Selection others = document.keys_where(is_pickable);
        std::erase_if(others, [&](ObjectKey key) { return document.is_selected(key); });
        document.select(std::move(others));
    });
    commands.separate();
    commands.add(
        "Select", "Group", "Ctrl+G", [&] { document.edit("group", [&] { group_selection(document); }); }, any);
    commands.add(
        "Select", "Ungroup", "Ctrl+Shift+G",
        [&] {
            document.edit("ungroup", [&] {
                change_info(document, document.selection(), [](ObjectInfo& info) { info.group.clear(); });
            });
        },
        any);
    commands.separate();
    commands.add("Select", "Hide", "H", marking("hide", &ObjectInfo::hidden, true), any);
    commands.add("Select", "Show all", "Shift+H", marking("show all", &ObjectInfo::hidden, false));
    commands.add("Select", "Lock", "Ctrl+L", marking("lock", &ObjectInfo::locked, true), any);
    commands.add("Select", "Unlock all", "Ctrl+Shift+L", marking("unlock all", &ObjectInfo::locked, false));
}

void add_prefab_commands(LevelEditor& editor, Commands& commands) {
    const fs::path library = os::data_folder() / "prefabs";
    commands.separate();
    commands.add("File", "Insert a prefab…", "", [=, &editor] {
        choose_file(editor.shell.dialogs,
                    {.title = "Insert a prefab", .folder = library, .suffixes = {prefab_suffix, ".level.json"}},
                    [&editor](const fs::path& file) { insert_prefab(editor, file); });
    });
    commands.add(
        "File", "Save the selection as a prefab…", "",
        [=, &editor] {
            choose_file(editor.shell.dialogs,
                        {.title = "Save a prefab",
                         .folder = library,
                         .suffixes = {prefab_suffix},
                         .suggested_name = std::string("prefab") + prefab_suffix},
                        [&editor](const fs::path& file) {
                            Fragment fragment = copy_selection(editor.document, editor.file.assets());
                            show_notices(editor, move_to_folder(fragment, file.parent_path()));
                            fragment.folder.clear();
                            write_file(file, fragment_text(fragment));
                            editor.shell.dialogs.notify("Saved " + file.string());
                        });
        },
        !editor.document.selection().empty());
}

void import_ground(LevelEditor& editor, const fs::path& file) {
    run_job(editor.shell, "Reading " + file.filename().string(), [&editor, file](Progress& progress) {
        return [&editor, imported = std::make_shared<ImportedHeightmap>(import_heightmap(file, progress))] {
            LevelDocument& document = editor.document;
            document.edit("import heightmap", [&] {
                document.set_ground(document.settings().terrain.value_or(TerrainSettings()),
                                    std::move(imported->heights));
            });
            for (const std::string& warning : imported->warnings) editor.shell.dialogs.notify(warning);
        };
    });
}

void add_heightmap_commands(LevelEditor& editor, Commands& commands) {
    LevelDocument& document = editor.document;
    commands.add("File", "Import a heightmap…", "", [&] {
        choose_file(editor.shell.dialogs,
                    {.title = "Import a heightmap, north at the top", .folder = ".", .suffixes = elevation_choices()},
                    [&](const fs::path& file) { import_ground(editor, file); });
    });
    commands.add(
        "File", "Export the heightmap…", "",
        [&] {
            choose_file(editor.shell.dialogs,
                        {.title = "Export a 16-bit PNG",
                         .folder = ".",
                         .suffixes = {".png"},
                         .suggested_name = "heightmap.png"},
                        [&](const fs::path& file) {
                            write_heightmap(file, document.heights());
                            editor.shell.dialogs.notify("Saved " + file.string());
                        });
        },
        !document.heights().empty());
}

}  // namespace

void add_edit_commands(LevelEditor& editor, Commands& commands) {
    add_heightmap_commands(editor, commands);
    add_prefab_commands(editor, commands);
    add_clipboard_commands(editor, commands);
    add_selection_commands(editor.document, commands);
}

}  // namespace scorchcore
