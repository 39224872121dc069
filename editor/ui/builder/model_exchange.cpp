// Models coming into the builder, and going from it into the game.

#include <SDL.h>

#include "editor/generate/new_level.hpp"
#include "editor/ui/builder/builder.hpp"
#include "formats/error.hpp"
#include "game/client/play.hpp"

namespace scorchcore::builder {
namespace {

namespace fs = std::filesystem;

/// Removed with all that it holds at the end of the scope.
struct ScratchFolder {
    fs::path path;

    ~ScratchFolder() {
        std::error_code ignored;
        fs::remove_all(path, ignored);
    }
};

fs::path scratch_folder(const char* use) {
    return os::data_folder() / "unsaved" / (use + std::to_string(os::process_id()));
}

void add_file(Builder& builder, const fs::path& file) {
    ModelSource source = read_model_source(file);
    bring_textures(source.model, AssetPaths::for_level(file), builder.file.path().parent_path());
    const bool was_empty = builder.model().parts.empty();
    builder.show_clip({});
    builder.document.add_model(std::move(source), builder.document.active() ? builder.document.active()->name : "");
    builder.preview.update(builder.document, builder.assets, {}, 0);
    if (was_empty) builder.view.frame(builder.preview.bounds(), 0.85F);
}

}  // namespace

void start_import(Builder& builder, const fs::path& file) {
    if (!is_convertible_model(file)) return add_file(builder, file);
    if (builder.import) throw Error("Another model is still being converted.");
    builder.import = std::make_unique<ModelImport>(file, scratch_folder("import-"));
}

bool finish_import(Builder& builder) {
    const bool is_free = builder.import && !builder.document.history().is_open();
    const auto result = is_free ? builder.import->poll() : std::nullopt;
    if (!result) return false;
    builder.import.reset();
    builder.shell.dialogs.defer([&builder, result] {
        const ScratchFolder folder{scratch_folder("import-")};
        if (result->model.empty()) throw Error(result->messages);
        if (!result->messages.empty()) builder.shell.dialogs.notify(result->messages, true);
        add_file(builder, folder.path / result->model);
    });
    return true;
}

void try_in_game(Builder& builder) {
    builder.document.history().commit();
    const ScratchFolder folder{scratch_folder("trial-")};
    Model model = builder.model();
    // A prop plays "idle", so the clip on show takes that name.
    if (const ModelClip* shown = builder.shown_clip()) model.clips = {{"idle", shown->duration, true, shown->tracks}};
    bring_textures(model, builder.file.assets(), folder.path);
    write_model_source(folder.path / "trial.smf", model, builder.document.meshes());

    Level level = new_level({.name = "Trial"});
    const Bounds box = builder.preview.bounds();
    const double distance = std::min(5.0 + glm::length(box.size()) * 1.2, level.bounds.max.x * 0.8);
    // It is seen from the front and a little to one side, with the afternoon sun on it.
    level.props = {{.model = "trial.smf", .position = {0, 0, std::max(0.0F, -box.min.z)}, .rotation = {0, 0, -90}}};
    level.spawns = {{.kind = "player", .position = {distance * -0.6, distance * -0.8, 0}, .heading = 53}};
    Shell& shell = builder.shell;
    const client::PlayEnd end =
        client::play_level(shell.window, shell.ui, shell.renderer, level, folder.path / "trial.level.json");
    shell.ui.release_all();
    if (SDL_Event quit{SDL_QUIT}; end == client::PlayEnd::window_closed) SDL_PushEvent(&quit);
}

}  // namespace scorchcore::builder
