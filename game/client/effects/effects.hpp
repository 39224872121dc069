#pragma once

#include "game/engine/draw_list.hpp"
#include "game/engine/quality.hpp"
#include "game/sim/random.hpp"

namespace scorchcore::client {

/// Fire, smoke, sparks and flashes. They advance with the ticks, and have no effect on the rules.
class Effects {
public:
    /// `normal` is that of the surface struck, or zero in the air; `radius` is the blast's, in metres.
    void explosion(glm::vec3 position, glm::vec3 normal, float radius, glm::vec3 tint);
    /// A machine of that height blowing apart, which then smoulders.
    void destruction(glm::vec3 position, float size);
    void muzzle_flash(glm::vec3 position, glm::vec3 direction, glm::vec3 tint);
    /// The smoke that a missile leaves between two points.
    void trail(glm::vec3 from, glm::vec3 to, glm::vec3 tint, float width);
    void sparks(glm::vec3 position, glm::vec3 direction, int count, float speed, glm::vec3 color);
    void dust(glm::vec3 position, float radius);
    void smoke(glm::vec3 position, float radius);
    void exhaust(glm::vec3 position, glm::vec3 velocity, glm::vec3 color);
    void touch_barrier(glm::vec3 position);
    /// A missile that a shield has stopped; `normal` points back the way that it came.
    void deflection(glm::vec3 position, glm::vec3 normal);

    // effects_shells.cpp
    /// A shell's blast on the ground: fire, a skirt of dust, clods, and rising smoke.
    void ground_burst(glm::vec3 position, float radius, glm::vec3 tint);
    /// A `glare` of 1 lights up the land as a nuke does.
    void mushroom(glm::vec3 position, float radius, float glare = 1);
    void thrown_earth(glm::vec3 position, float radius);
    void splash(glm::vec3 position, float radius);
    void flames(glm::vec3 position, float radius);
    void marker_smoke(glm::vec3 position, glm::vec3 color);
    void gun_blast(glm::vec3 position, glm::vec3 direction);

    // effects_ruin.cpp
    /// A billow that slows to a stop at `to`, and has grown to about `radius` by the time it is gone.
    void dust_cloud(glm::vec3 from, glm::vec3 to, float radius, float seconds);
    void fragments(glm::vec3 position, glm::vec3 direction, int count, float speed, glm::vec3 color);
    /// One tick of a fire and its column of smoke.
    void blaze(glm::vec3 position, float radius);

    /// Smoke drifts with the `breeze`.
    void tick(glm::vec3 breeze = {});
    /// `blend` is as in Frame. What would loom over the `eye` fades out, to keep the fight readable and quick to draw;
    /// with less `near_fade`, it comes nearer first. Clouds of dust and smoke are thinned to what the `quality`
    /// affords.
    void draw(DrawList& list, float blend, glm::vec3 eye, Quality quality, float near_fade = 1) const;

private:
    static constexpr glm::vec3 flame{1, 0.55f, 0.16f};
    static constexpr glm::vec3 white_heat{1, 0.92f, 0.7f};
    /// A cloud has faded out when it is this many of its radii from the eye.
    static constexpr float cloud_nearness = 1.7f;
    struct LiveParticle {
        Particle look;
        glm::vec3 velocity{0};
        float life = 1;    ///< Seconds.
        float growth = 0;  ///< Metres that the radius gains over its life, most of it early.
        float drag = 0;    ///< The share of its velocity that it loses in a second.
        float weight = 0;  ///< Downward acceleration; negative rises.
        float streak = 0;  ///< Seconds of its motion that it is drawn out by.
        float age = 0;     ///< Negative until it appears.
        /// Above 0 for a cloud of dust or smoke. Where there are too many, those of the highest rank are left out.
        float cloud_rank = 0;
    };
    struct Glow {
        PointLight light;
        float life = 1;
        float age = 0;
    };

    void add(LiveParticle particle);
    void add_cloud(LiveParticle cloud);
    /// The share of the clouds that would cover the view `most_layers` times over.
    float share_of_clouds(glm::vec3 eye, float most_layers) const;
    void clods(glm::vec3 position, float radius, int count);
    /// Puffs that race outwards along the ground.
    void skirt(glm::vec3 position, float radius, glm::vec4 color);
    glm::vec3 random_direction();

    Random random_;
    int ticks_ = 0;
    std::vector<LiveParticle> particles_;
    std::vector<Glow> flashes_;
    std::vector<Glow> barrier_touches_;
    std::vector<Glow> fires_;
};

}  // namespace scorchcore::client
