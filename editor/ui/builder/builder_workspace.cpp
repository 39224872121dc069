#include "editor/ui/builder/builder_workspace.hpp"

#include <fmt/core.h>

#include "editor/ui/builder/builder.hpp"
#include "formats/file.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;
using namespace builder;

class BuilderWorkspace : public Workspace {
public:
    BuilderWorkspace(Shell& shell, ModelSource source, ModelFile file)
        : builder_(shell, std::move(source), std::move(file)) {
        update_preview();
        builder_.view.look(135, -22);
        builder_.view.frame(builder_.preview.bounds(), builder_.model().parts.empty() ? 0.25F : 0.85F);
        // The tree opens down to the parts that move; what is welded to those stays folded away.
        for (const ModelPart& part : builder_.model().parts) {
            if (!part.welded) builder_.unfolded.insert(part.parent);
        }
    }

    History& history() override { return builder_.document.history(); }
    fs::path path() const override { return builder_.file.path(); }
    std::string suffix() const override { return ".model.json"; }
    bool needs_name() const override { return builder_.file.needs_name(); }
    bool changed_on_disk() const override { return builder_.file.changed_on_disk(); }

    std::string stamp() const override { return builder_.file.stamp(); }
    void assume_stamp(const std::string& stamp) override { builder_.file.assume_stamp(stamp); }

    void save(const fs::path& path) override {
        builder_.file.save(builder_.document, path);
        builder_.assets.set_paths(builder_.file.assets());
    }

    void write_backup(const fs::path& path) const override {
        write_model_source(path, builder_.model(), builder_.document.meshes());
    }

    void add_commands(Commands& commands) override { add_builder_commands(builder_, commands); }
    void draw_toolbar() override { draw_tools(builder_); }

    void draw() override {
        if (!builder_.shown_clip() && !builder_.clip.empty()) builder_.show_clip({});
        advance_playhead();
        // The inspector goes last in the frame, so a field's change is baked for the view in the next.
        draw_panels(builder_.shell.preferences, {.left = [&] { draw_outliner(builder_); },
                                                 .center = [&] { update_preview(), draw_view(builder_); },
                                                 .bottom = [&] { draw_timeline(builder_); },
                                                 .right = [&] { draw_inspector(builder_); }});
        builder_.steps.finish_frame(history());
        for (std::string& warning : builder_.assets.take_warnings())
            builder_.shell.dialogs.notify(std::move(warning), true);
    }

    std::string hint() const override {
        if (builder_.import) return "Adding a model…";
        if (builder_.model().parts.empty()) return "Add a shape from the toolbar, or drop a model on the window.";
        if (!builder_.document.active())
            return "Click a part to select it. Alt-drag orbits, the wheel zooms, and F frames.";
        if (builder_.tool == Tool::pivot) return "Drag the handles to move the pivot. The geometry stays where it is.";
        if (builder_.shown_clip())
            return "Drag the handles, or type a pose, to set a key at the playhead. Space plays.";
        return "Drag the handles to change the part and all below it. Shift-click selects more; Ctrl turns snapping "
               "round.";
    }

    std::string status() const override {
        const glm::vec3 size = builder_.preview.triangles() > 0 ? builder_.preview.bounds().size() : glm::vec3{0};
        const std::size_t parts = builder_.model().parts.size();
        return fmt::format("{} part{}, {} triangles, {:.2f} × {:.2f} × {:.2f} m", parts, parts == 1 ? "" : "s",
                           builder_.preview.triangles(), size.x, size.y, size.z);
    }

    void interrupt() override {
        if (builder_.gizmo.is_dragging() || builder_.key_dragged_from) history().cancel();
        builder_.gizmo.release();
        builder_.key_dragged_from.reset();
        history().commit();
    }

    bool poll() override {
        const bool imported = finish_import(builder_);
        return builder_.assets.refresh() || imported;
    }

    bool take_dropped(const fs::path& path) override {
        if (has_suffix(path, ".png") || has_suffix(path, ".jpg") || has_suffix(path, ".jpeg")) {
            set_texture(builder_, path);
        } else if (is_convertible_model(path) || has_suffix(path, ".smf")) {
            start_import(builder_, path);
        } else {
            return false;
        }
        return true;
    }

private:
    void update_preview() { builder_.preview.update(builder_.document, builder_.assets, builder_.clip, builder_.time); }

    void advance_playhead() {
        const ModelClip* clip = builder_.shown_clip();
        if (!clip || !builder_.playing) return;
        constexpr float longest_step = 0.1F;  // the first frame after a sleep has a long one
        builder_.time += std::min(ImGui::GetIO().DeltaTime, longest_step);
        if (builder_.time >= clip->duration) {
            builder_.playing = clip->loop && clip->duration > 0;
            builder_.time = builder_.playing ? std::fmod(builder_.time, clip->duration) : clip->duration;
        }
        builder_.shell.keep_awake = true;
    }

    Builder builder_;
};

}  // namespace

std::unique_ptr<Workspace> new_builder_workspace(Shell& shell) {
    return std::make_unique<BuilderWorkspace>(shell, ModelSource{}, ModelFile());
}

std::unique_ptr<Workspace> open_builder_workspace(Shell& shell, const fs::path& file, const fs::path& source) {
    return std::make_unique<BuilderWorkspace>(shell, read_model_source(source), ModelFile(file));
}

}  // namespace scorchcore
