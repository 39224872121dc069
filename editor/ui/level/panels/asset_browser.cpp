#include <algorithm>

#include <fmt/core.h>

#include "editor/ui/level/panels/panels.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "formats/file.hpp"
#include "game/engine/imgui_releases.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

bool is_importable(const fs::path& file) {
    return is_convertible_model(file) || (has_suffix(file, ".smf") && !has_suffix(file, ".source.smf"));
}

void draw_thumbnail(const ModelView& model, Renderer& renderer, Framebuffer target) {
    DrawList list = studio(model.bounds());
    list.sky.zenith = list.sky.horizon = {0.3f, 0.33f, 0.39f};
    model.add_to(list.items, glm::mat4(1));
    const float aspect = static_cast<float>(target.size.x) / static_cast<float>(target.size.y);
    renderer.draw(list, framed({.yaw = 130, .pitch = -22, .field_of_view = 30}, model.bounds(), aspect), target);
}

}  // namespace

bool AssetBrowser::rescan(const LevelEditor& editor) {
    std::vector<std::string> models = editor.assets.paths().list("models", ".smf");
    std::erase_if(models, [](const std::string& name) { return !is_importable(name); });
    // The level's own first, then the shipped props, then the game's machines.
    const auto rank = [&](const std::string& name) {
        return !find_file(shipped_assets(), name) ? 0 : name.starts_with("models/props/") ? 1 : 2;
    };
    std::ranges::stable_sort(models, {}, rank);
    return std::exchange(models_, models) != models;
}

bool AssetBrowser::draw(LevelEditor& editor) {
    if (std::exchange(generation_, editor.assets.generation()) != editor.assets.generation()) {
        thumbnails_.clear();
        rescan(editor);
    }
    ImGui::BeginGroup();
    ImGui::SetNextItemWidth(px(130));
    search_box(query_, "Search models");
    if (ImGui::Button("Import…", {px(130), 0})) choose_import(editor);
    tooltip("glTF, FBX, OBJ, Collada, 3DS, STL, PLY or SMF. You can also drop files or folders on the window.");
    ImGui::EndGroup();
    ImGui::SameLine();

    gui::begin_child("models", {0, 0}, {.flags = ImGuiWindowFlags_NoScrollWithMouse});
    const glm::vec2 size(px(88), px(66));
    // By whole rows, or one row's names would seem to belong to the next row's pictures.
    if (const float wheel = ImGui::GetIO().MouseWheel; wheel != 0 && ImGui::IsWindowHovered())
        ImGui::SetScrollY(ImGui::GetScrollY() - wheel * (size.y + ImGui::GetFrameHeightWithSpacing()));
    const int columns = std::max(1, static_cast<int>((ImGui::GetContentRegionAvail().x + px(6)) / (size.x + px(6))));
    int shown = 0;
    bool chosen = false;
    for (const std::string& name : models_) {
        if (!matches(name, query_)) continue;
        if (shown++ % columns != 0) ImGui::SameLine(0, px(6));
        const auto draw = [&](Renderer& renderer, Framebuffer target) {
            draw_thumbnail(editor.assets.model(name), renderer, target);
        };
        ImGui::PushID(shown);
        if (picture_card(ImGui::IsRectVisible(to_imgui(size)) ? thumbnails_.get(name, size, draw) : 0, size,
                         fs::path(name).stem().string(), name == editor.chosen_model)) {
            editor.chosen_model = name;
            chosen = true;
        }
        if (ImGui::IsItemClicked(ImGuiMouseButton_Right))
            editor.shell.dialogs.defer([&editor, name] { editor.shell.open(editor.assets.paths().require(name)); });
        tooltip(name + "\nClick to place it; right-click to open it in the builder.");
        ImGui::PopID();
    }
    if (shown == 0) note("No model matches.");
    ImGui::EndChild();
    return chosen;
}

void AssetBrowser::choose_import(LevelEditor& editor) {
    const FileRequest request{.title = "Import a model, or with no name every model in the folder",
                              .folder = ".",
                              .suffixes = model_suffixes(),
                              .allow_folder = true};
    choose_file(editor.shell.dialogs, request, [this, &editor](const fs::path& path) {
        if (!import(editor, path))
            editor.shell.dialogs.notify(path.string() + " is no model that can be converted.", true);
    });
}

bool AssetBrowser::import(LevelEditor& editor, const fs::path& path) {
    if (!fs::is_directory(path)) {
        if (is_importable(path)) waiting_.emplace_back(path, "");
        return is_importable(path);
    }
    const fs::path folder = fs::canonical(path);
    std::vector<fs::path> files;
    for (const auto& entry : fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
        if (entry.is_regular_file() && is_importable(entry.path()) &&
            !entry.path().filename().string().starts_with('.'))
            files.push_back(entry.path());
    }
    std::ranges::sort(files);
    for (const fs::path& file : files)
        waiting_.emplace_back(file, file.parent_path().lexically_relative(folder.parent_path()));
    if (files.empty()) editor.shell.dialogs.notify("There are no models in " + folder.string(), true);
    return true;
}

bool AssetBrowser::update_imports(LevelEditor& editor) {
    if (imports_left() == 0) return false;
    editor.shell.keep_awake = true;
    std::optional<ModelImport::Result> result;
    try {
        if (!running_) {
            const auto [file, below] = waiting_.front();
            waiting_.pop_front();
            running_ = std::make_unique<ModelImport>(file, editor.file.folder(), below);
        }
        result = running_->poll();
    } catch (const std::runtime_error& error) {
        result = {"", error.what()};
    }
    if (!result) return false;
    running_.reset();
    if (result->model.empty()) {
        failures_ += result->messages + "\n";
    } else {
        ++imported_;
        editor.chosen_model = result->model;
        if (!result->messages.empty()) editor.shell.dialogs.notify(result->messages, true);
    }
    if (!waiting_.empty()) return false;

    editor.reload_assets();
    rescan(editor);
    query_.clear();
    if (!failures_.empty())
        editor.shell.dialogs.show_error("Could not be converted", std::exchange(failures_, {}).substr(0, 1500));
    if (imported_ > 0)
        editor.shell.dialogs.notify(imported_ == 1 ? "Imported " + editor.chosen_model
                                                   : fmt::format("Imported {} models", imported_));
    return std::exchange(imported_, 0) > 0;
}

}  // namespace scorchcore
