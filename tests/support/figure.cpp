#include "tests/support/figure.hpp"

#include <algorithm>
#include <cmath>

#include <glm/trigonometric.hpp>

#include "formats/skin.hpp"

namespace scorchcore::test {

ModelFiles bending_figure(int bones, int rings, int sides) {
    constexpr float height = 4;
    const auto count = static_cast<float>(bones);
    ModelFiles figure;
    SmfObject& body = figure.smf.objects.emplace_back(SmfObject{"body"});
    ModelClip walk{"walk", 2};
    for (int bone = 0; bone < bones; ++bone) {
        const std::string name = "bone " + std::to_string(bone + 1);
        figure.model.parts.push_back(
            {name, bone > 0 ? body.skin.bones.back().part : "", {0, 0, height * static_cast<float>(bone) / count}});
        body.skin.bones.push_back({name});
        walk.tracks.push_back({.part = name, .rotation = {{0}, {1, {90 / count, 0, 0}}, {2}}, .shortest_turn = true});
    }
    figure.model.clips = {walk, {"death", 1, false, {{.part = "bone 1", .rotation = {{0}, {1, {90, 0, 0}}}}}}};
    figure.model.objects = {{"bone 1"}};
    for (int ring = 0; ring <= rings; ++ring) {
        const float share = static_cast<float>(ring) / static_cast<float>(rings);
        VertexWeights weights;
        for (int bone = 0; bone < bones; ++bone) {
            const float away = std::abs(share * count - static_cast<float>(bone) - 0.5F);
            add_weight(weights, static_cast<std::uint16_t>(bone), std::min(count / 2, 2.0F) - away);
        }
        normalize_weights(weights);
        for (int side = 0; side < sides; ++side) {
            const float angle = glm::radians(360 * static_cast<float>(side) / static_cast<float>(sides));
            const glm::vec2 out{std::cos(angle), std::sin(angle)};
            body.vertices.push_back({{out / 2.0F, height * share}, {out, 0}});
            body.skin.vertices.push_back(weights);
            if (ring == 0) continue;
            const auto at = [&](int up, int round) {
                return static_cast<std::uint32_t>((ring - 1 + up) * sides + (side + round) % sides);
            };
            body.indices.insert(body.indices.end(), {at(0, 0), at(0, 1), at(1, 1), at(0, 0), at(1, 1), at(1, 0)});
        }
    }
    return figure;
}

}  // namespace scorchcore::test
