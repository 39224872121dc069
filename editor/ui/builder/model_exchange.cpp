// Models coming into the builder, and going from it into the game.

#include <span>

#include <SDL.h>

#include "editor/templates/new_level.hpp"
#include "editor/ui/builder/builder.hpp"
#include "formats/error.hpp"
#include "game/client/app/play.hpp"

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

void add_clips(Builder& builder, const fs::path& file, std::size_t first) {
    const std::vector<ModelClip> clips = read_model(model_paths(file).model).clips;
    builder.document.edit("Add clips", [&](Model& model) {
        for (ModelClip clip : std::span(clips).subspan(first)) {
            // The model may have been edited meanwhile.
            std::erase_if(clip.tracks, [&](const ModelTrack& track) { return !part_named(model, track.part); });
            builder.show_clip(add_clip(model, std::move(clip)));
        }
    });
}

}  // namespace

void start_import(Builder& builder, const fs::path& file) {
    if (!is_convertible_model(file)) return add_file(builder, file);
    if (builder.import) throw Error("Another model is still being converted.");
    builder.import = std::make_unique<ModelImport>(file, scratch_folder("import-"));
    builder.clips_before_import.reset();
}

void start_clip_import(Builder& builder, const fs::path& file) {
    if (builder.import) throw Error("Another model is still being converted.");
    // The converter needs only the skeleton and the names of the clips.
    Model skeleton{.clips = builder.model().clips};
    for (const ModelPart& part : builder.model().parts)
        skeleton.parts.push_back({part.name, part.parent, part.pivot, part.axes});
    const fs::path own = scratch_folder("import-") / "skeleton.smf";
    write_model_files(own, {}, skeleton);
    builder.import = std::make_unique<ModelImport>(own, own.parent_path(), "", file);
    builder.clips_before_import = skeleton.clips.size();
}

bool finish_import(Builder& builder) {
    const bool is_free = builder.import && !builder.document.history().is_open();
    const auto result = is_free ? builder.import->poll() : std::nullopt;
    if (!result) return false;
    builder.import.reset();
    builder.shell.dialogs.defer([&builder, result, first_clip = builder.clips_before_import] {
        const ScratchFolder folder{scratch_folder("import-")};
        if (result->model.empty()) throw Error(result->messages);
        if (!result->messages.empty()) builder.shell.dialogs.notify(result->messages, true);
        if (first_clip) return add_clips(builder, folder.path / result->model, *first_clip);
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
    const Box box = builder.preview.bounds();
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
