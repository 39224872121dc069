#pragma once

#include "game/client/session/ground.hpp"
#include "game/engine/ui.hpp"
#include "game/render/renderer.hpp"
#include "game/scene/greenery.hpp"
#include "game/scene/level_scene.hpp"
#include "game/scene/outskirts.hpp"

namespace scorchcore::client {

/// What the game draws with: its own, or the editor's.
struct Display {
    Window& window;
    Ui& ui;
    Renderer& renderer;
};

/// A level's scenery, loaded and ready to draw. It needs a window that outlives it.
class Stage {
public:
    /// `file` is where the level's own assets are looked up.
    Stage(const Level& level, const std::filesystem::path& file);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    SceneAssets& assets() { return assets_; }
    LevelScene& scene() { return scene_; }
    /// Shows that ground in place of the level, and catches up with its clearings.
    void follow(const Ground& ground);
    /// The next follow() starts afresh. Call it when the ground and the damage that were followed are gone.
    void forget_ground() {
        round_shown_.reset();
        scene_.forget_damage();
    }
    /// Loads all that the damage may need, so that the first collapse does not stutter.
    void preload(const Breakables& breakables);
    DrawList draw_list(const Camera& camera, float seconds, Quality quality);
    /// A camera that circles the level, for menus and previews.
    Camera tour_camera(float seconds) const;

private:
    SceneAssets assets_;
    Terrain terrain_;
    LevelScene scene_{assets_};
    std::optional<Greenery> greenery_;
    Level level_;  ///< As much of the one shown as the outskirts need.
    std::optional<Outskirts> outskirts_;
    std::optional<int> round_shown_;
    std::size_t clearings_shown_ = 0;
    glm::vec3 middle_{0};
    float reach_ = 0;
    float skyline_ = 0;  ///< Metres above the middle that clear the buildings on the camera's path.
};

}  // namespace scorchcore::client
