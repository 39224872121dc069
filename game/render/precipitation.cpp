#include "game/render/precipitation.hpp"

#include "game/sim/random.hpp"

namespace scorchcore {
namespace {

struct Kind {
    float Weather::*amount;
    float share;  ///< Of the quality's drops, at an amount of 1.
    /// As shaders/precipitation.glsl describes them.
    std::array<glm::vec4, 3> parameters;
};

constexpr std::array<Kind, 4> kinds{{
    {&Weather::rain, 1, {{{2.2f, 0.9f, -15, 0}, {0.9f, 0.93f, 1, 0.36f}, {0.005f, 0.022f, 26, 0}}}},
    {&Weather::snow, 1, {{{0.9f, 0.4f, -1.5f, 0.35f}, {1.15f, 1.15f, 1.15f, 0.95f}, {0.032f, 0, 32, 0}}}},
    {&Weather::ash, 1, {{{1.3f, 0.5f, -0.8f, 0.5f}, {0.72f, 0.7f, 0.68f, 0.85f}, {0.028f, 0.01f, 32, 0}}}},
    {&Weather::embers, 0.25f, {{{1.9f, 0.8f, 1.1f, 0.6f}, {1, 0.45f, 0.12f, 1}, {0.026f, 0.025f, 41, 1}}}},
}};

MeshData drop_mesh(int count) {
    MeshData mesh;
    Random random;
    const auto anywhere = [&] { return glm::vec3{random.unit(), random.unit(), random.unit()}; };
    for (int drop = 0; drop < count; ++drop) {
        const glm::vec3 place = anywhere();
        const Bytes4 variety = to_bytes({anywhere(), 0});
        const auto corner = [&](float x, float y) { return Vertex{place, {x, y}, {}, variety}; };
        mesh.add_quad(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1));
    }
    return mesh;
}

}  // namespace

void Precipitation::draw(const Weather& weather, Painter& painter) {
    for (const Kind& kind : kinds) {
        const auto count =
            static_cast<std::uint32_t>(weather.*kind.amount * kind.share * static_cast<float>(painter.quality.drops));
        if (count == 0) continue;
        if (drops_.index_count() == 0) drops_.upload(drop_mesh(painter.quality.drops));
        painter.shaders.use(Program::precipitation).set("parameters", kind.parameters);
        painter.draw(drops_, 6 * count);
    }
}

}  // namespace scorchcore
