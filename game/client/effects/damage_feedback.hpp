#pragma once

#include <deque>

#include "game/client/effects/effects.hpp"
#include "game/destruction/destruction.hpp"
#include "game/engine/audio.hpp"
#include "game/meshing/scorch_mesh.hpp"

namespace scorchcore::client {

inline constexpr glm::vec3 masonry_color{0.6f, 0.56f, 0.5f};

/// The space that what falls in a collapse took up.
Box space_of(const Destruction& destruction, const Collapse& collapse);

/// The dust, fire, scorch marks and noise of a level that breaks. All but the marks follow from the Destruction alone,
/// so a loaded game has them too.
class DamageFeedback {
public:
    /// Beyond these, the oldest marks go, and only the nearest fires are shown.
    static constexpr std::size_t most_scorches = 64;
    static constexpr std::size_t most_fires = 20;

    struct Scene {
        const Destruction& destruction;
        const World& world;
        glm::vec3 listener;
        Effects& effects;
        Audio& audio;
    };

    /// Call it after each tick of the rules. Gives how hard the ground shakes at the listener, from 0 to 1.
    float tick(const Scene& scene);
    /// Leaves the mark of a blast.
    void scorch(const World& world, const Scorch& scorch);

    /// Adds the marks, for the `scorch_texture`, and the light of the fires.
    void draw(DrawList& list, glm::vec3 eye) const;
    void keep_up_sounds(Audio& audio) const;

private:
    struct Fire {
        glm::vec3 position{0};
        float radius = 1;
    };
    struct Mark {
        Scorch scorch;
        MeshData mesh;
    };

    float show_collapse(const Scene& scene, const Collapse& collapse);
    /// The storey that gives way blows out first. Then dust billows from the foot, and rolls away along the ground.
    void raise_dust(const Scene& scene, const Collapse& collapse, const Box& space, float metres_fallen);
    void roll_dust(const Scene& scene, glm::vec3 from, glm::vec2 way, float radius, float metres_fallen);
    float show_prop(const Scene& scene, const BreakableProp& prop, const DamagedProp& state);
    void find_fires(const Scene& scene);
    void add_section_fires(const Scene& scene, const DamagedBuilding& building, std::size_t section);
    void renew_marks(const Scene& scene);
    /// Many things break at once, and one sound does for them.
    void play_sparingly(const Scene& scene, const std::string& sound, glm::vec3 place, float gain = 1);

    Random random_;
    int tick_ = -1;
    std::vector<Fire> fires_;  ///< The nearest first.
    std::deque<Mark> marks_;
    std::size_t removed_seen_ = 0;
    std::map<std::string, int> played_at_;
};

}  // namespace scorchcore::client
