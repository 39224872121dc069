#include "game/meshing/bridge_mesh.hpp"

#include <cmath>

#include "game/geometry/angles.hpp"
#include "game/meshing/facade.hpp"
#include "game/meshing/street_mesh.hpp"

namespace scorchcore {
namespace {

constexpr glm::vec3 part_paints[] = {{0.7f, 0.69f, 0.66f}, {0.86f, 0.84f, 0.8f}, {0.66f, 0.64f, 0.6f}};

void add_block(MeshData& mesh, const BridgeBlock& block, std::uint8_t layer) {
    const std::vector<Face> faces = block.faces();
    // The deck's top, which is its first two faces, is paved instead.
    for (std::size_t index = block.part == BridgeBlock::Part::deck ? 2 : 0; index < faces.size(); ++index) {
        const Face& face = faces[index];
        const glm::vec3 normal = unit_or(glm::cross(face[1] - face[0], face[2] - face[0]), world_up);
        const auto vertex = [&](glm::vec3 at) {
            const glm::vec2 uv =
                std::abs(normal.z) > 0.5f ? glm::vec2(at) : glm::vec2(glm::dot(glm::vec2(at), left_of(normal)), at.z);
            return city_vertex(at, uv / surface_repeat, normal, part_paints[static_cast<int>(block.part)], layer);
        };
        mesh.add_triangle(vertex(face[0]), vertex(face[1]), vertex(face[2]));
    }
}

/// The deck from one station to the next.
struct DeckPiece {
    MeshData& mesh;
    const DeckStation& from;
    const DeckStation& to;

    float length() const { return glm::distance(from.middle, to.middle); }

    /// `along` is in shares of the piece.
    void paint(Span along, Span aside, const Coat& coat) const {
        const glm::vec3 normal = unit_or(glm::cross(to.middle - from.middle, from.left), world_up);
        const auto vertex = [&](float share, float metres) {
            const glm::vec3 at = glm::mix(from.at(metres), to.at(metres), share);
            return city_vertex(at, glm::vec2(at) / surface_repeat, normal, coat.paint, coat.layer,
                               static_cast<int>(coat.rank));
        };
        mesh.add_quad(vertex(along.low, aside.low), vertex(along.high, aside.low), vertex(along.high, aside.high),
                      vertex(along.low, aside.high));
    }
};

void pave_road(const DeckPiece& piece, float half, GroundLayers layers) {
    const float walk = half >= 3.5f ? std::min(half * 0.25f, 2.0f) : 0;
    piece.paint({0, 1}, {walk - half, half - walk}, bed_of(StreetKind::road, layers));
    if (walk == 0) return;
    for (const float aside : {-half, half - walk})
        piece.paint({0, 1}, {aside, aside + walk}, {CoatRank::pavement, glm::vec3(1), layers.paving});
    piece.paint({0.33f, 0.67f}, {-0.11f, 0.11f}, {CoatRank::marking, glm::vec3(1.5f), layers.plain});
}

void lay_tracks(const DeckPiece& piece, StreetKind kind, float half, GroundLayers layers) {
    const int sleepers = kind == StreetKind::rail ? std::min(static_cast<int>(piece.length() / 1.6f), 8) : 0;
    for (const float middle : track_offsets(half)) {
        for (const float aside : {middle - half_gauge, middle + half_gauge})
            piece.paint({0, 1}, {aside - half_rail, aside + half_rail}, rail_coat(kind, layers));
        for (int sleeper = 0; sleeper < sleepers; ++sleeper) {
            const auto share = [&](float within) {
                return (static_cast<float>(sleeper) + within) / static_cast<float>(sleepers);
            };
            piece.paint({share(0.38f), share(0.62f)}, {middle - 1.25f, middle + 1.25f},
                        {CoatRank::pavement, {0.5f, 0.42f, 0.36f}, layers.plain});
        }
    }
}

}  // namespace

void add_bridge(MeshData& mesh, const Street& bridge, const BridgeShape& shape, GroundLayers layers,
                const std::function<bool(std::uint32_t)>& has_bay) {
    std::vector<bool> has_deck;  // From each station to the next.
    for (const BridgeBlock& block : shape.blocks) {
        const bool is_there = !has_bay || has_bay(block.bay);
        if (is_there) add_block(mesh, block, layers.concrete);
        if (block.part == BridgeBlock::Part::deck) has_deck.push_back(is_there);
    }
    const auto half = static_cast<float>(bridge.width / 2);
    for (std::size_t i = 1; i < shape.stations.size(); ++i) {
        if (!has_deck[i - 1]) continue;
        const DeckPiece piece{mesh, shape.stations[i - 1], shape.stations[i]};
        if (bridge.kind == StreetKind::road) {
            pave_road(piece, half, layers);
            continue;
        }
        piece.paint({0, 1}, {-half, half}, bed_of(bridge.kind, layers));
        if (bridge.kind != StreetKind::path) lay_tracks(piece, bridge.kind, half, layers);
    }
}

}  // namespace scorchcore
