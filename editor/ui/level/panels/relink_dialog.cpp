#include <algorithm>

#include "editor/ui/level/panels/panels.hpp"
#include "editor/ui/widgets/icons.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "formats/file.hpp"
#include "game/engine/imgui_releases.hpp"

namespace scorchcore {
namespace {

/// Those whose file names are most like the lost one's come first.
std::vector<std::string> relink_candidates(const AssetPaths& paths, const std::string& lost) {
    const auto stem_of = [](const std::string& path) {
        const std::string file = lower_case(path.substr(path.find_last_of("/\\") + 1));
        return file.substr(0, file.find('.'));
    };
    std::vector<std::string> models = paths.list("models", ".smf");
    std::erase_if(models, [&](const std::string& name) { return name == lost || has_suffix(name, ".source.smf"); });
    std::ranges::stable_sort(models, {}, [&, wanted = stem_of(lost)](const std::string& name) {
        const std::string stem = stem_of(name);
        return stem == wanted                                                     ? 0
               : stem.find(wanted) != stem.npos || wanted.find(stem) != stem.npos ? 1
               : find_file(shipped_assets(), name)                                ? 3
                                                                                  : 2;
    });
    return models;
}

void relink(LevelEditor& editor, const std::string& lost, const std::string& model) {
    editor.document.edit("relink", [&] { relink_model(editor.document, lost, model); });
    editor.reload_assets();
}

void relink_to_file(LevelEditor& editor, const std::string& lost) {
    choose_file(editor.shell.dialogs,
                {.title = "Find the model",
                 .folder = editor.file.needs_name() ? "." : editor.file.folder(),
                 .suffixes = {".smf", ".gltf", ".glb", ".fbx", ".obj", ".dae", ".3ds", ".stl", ".ply"}},
                [&editor, lost](const std::filesystem::path& file) {
                    const ModelImport::Result result = ModelImport(file, editor.file.folder()).wait();
                    if (result.model.empty()) throw Error(result.messages);
                    if (!result.messages.empty()) editor.shell.dialogs.notify(result.messages, true);
                    relink(editor, lost, result.model);
                });
}

}  // namespace

void open_relink_dialog(LevelEditor& editor, const std::string& lost) {
    editor.shell.dialogs.open("Relink a model", [&editor, lost, models = relink_candidates(editor.assets.paths(), lost),
                                                 query = std::string()]() mutable {
        ImGui::PushTextWrapPos(px(450));
        text("Choose another for every prop that has " + lost, theme::text_dim);
        ImGui::PopTextWrapPos();
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(px(440));
        search_box(query, "Search models");
        std::string chosen;
        bool first = true;
        ImGui::BeginChild("models", {px(440), px(240)});
        for (const std::string& name : models) {
            if (!matches(name, query)) continue;
            ImGui::PushID(&name);
            if (list_row(icon::tree, name, first) || (first && gui::key_pressed(ImGuiKey_Enter))) chosen = name;
            first = false;
            ImGui::PopID();
        }
        ImGui::EndChild();
        if (!chosen.empty()) editor.shell.dialogs.defer([&editor, lost, chosen] { relink(editor, lost, chosen); });
        const bool browses = ImGui::Button("From a file…", {px(120), 0});
        if (browses) editor.shell.dialogs.defer([&editor, lost] { relink_to_file(editor, lost); });
        ImGui::SameLine();
        return ImGui::Button("Cancel", {px(90), 0}) || browses || !chosen.empty();
    });
}

}  // namespace scorchcore
