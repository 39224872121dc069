#include "game/artillery/battlefield.hpp"

#include <algorithm>
#include <array>

namespace scorchcore::artillery {
namespace {

constexpr double generated_side = 400;
/// Metres between samples that still show a crater.
constexpr float widest_spacing = 2.4f;
constexpr int most_cells = 1024;
/// Shells arc far above the barrier's roof, which this mode does not have.
constexpr double sky_height = 1e6;
/// Metres below the lowest ground at which digging meets bedrock.
constexpr float deepest_dig = 40;
/// A crater's depth as a share of its radius. Tanks can climb out of a fresh one.
constexpr float crater_depth = 0.52f;

/// The same surface, with each cell divided evenly.
Terrain refined(const Terrain& coarse, const Level& level) {
    glm::ivec2 cells(coarse.columns() - 1, coarse.rows() - 1);
    const glm::ivec2 wanted = glm::ceil(coarse.spacing() / widest_spacing);
    const glm::ivec2 factors = glm::max(glm::min(wanted, most_cells / cells), 1);
    const int even = std::max(std::min(std::max(wanted.x, wanted.y), most_cells / std::max(cells.x, cells.y)), 1);
    if (!coarse.is_flat() && even == 1) return coarse;
    cells *= coarse.is_flat() ? factors : glm::ivec2(even);

    LevelSettings settings{.bounds = level.bounds, .terrain = TerrainSettings{.low = coarse.lowest()}};
    Terrain fine(settings, Heightmap(cells.x + 1, cells.y + 1));
    for (int row = 0; row <= cells.y; ++row) {
        for (int column = 0; column <= cells.x; ++column) {
            fine.set_sample(column, row, coarse.height_at(fine.position(column, row)));
        }
    }
    return fine;
}

float distance_across(const Solid& solid, glm::vec2 point) {
    if (const auto* prism = std::get_if<Prism>(&solid.shape)) {
        return covers(*prism, point) ? 0 : glm::distance(closest_wall_point(*prism, point), point);
    }
    if (const auto* faces = std::get_if<Polyhedron>(&solid.shape)) {
        const Span heights{faces->bounds().min.z, faces->bounds().max.z};
        return column_span(*faces, point, 0) ? 0 : glm::distance(closest_point_between(*faces, point, heights), point);
    }
    const auto& box = std::get<OrientedBox>(solid.shape);
    return glm::distance(glm::vec2(closest_point(box, {point, box.center.z})), point);
}

/// The solids that stand on the ground near a crater, by their indices, rising.
std::vector<Grid::Id> founded_solids(const Battlefield& field, const Dig& sphere) {
    const World& world = field.world;
    const glm::vec3 reach(glm::vec2(2 * sphere.radius), sky_height);
    std::vector<Grid::Id> founded;
    world.grid().query(Box{sphere.center - reach, sphere.center + reach}, [&](Grid::Id id) {
        const Solid& solid = world.solids()[id];
        if (field.breakables && solid.surface == Surface::prop && field.breakables->props[solid.source].strength > 0)
            return;
        const Box box = bounds_of(solid);
        if (box.min.z < world.terrain().height_at((box.min + box.max) / 2.0f) + 1) founded.push_back(id);
    });
    std::ranges::sort(founded);
    return founded;
}

/// How low a sample can be dug towards `wanted` and still leave the founded solids their banks.
float diggable_height(const World& world, const std::vector<Grid::Id>& founded, glm::ivec2 sample, float wanted) {
    float floor = wanted;
    const float undug = world.terrain().sample(sample.x, sample.y);
    const float cell = glm::length(world.terrain().spacing());
    const glm::vec2 place = world.terrain().position(sample.x, sample.y);
    const glm::vec2 reach(std::max(undug - floor, 0.0f) + cell + 1);
    world.grid().query(Box{{place - reach, -sky_height}, {place + reach, sky_height}}, [&](Grid::Id id) {
        if (floor < undug && std::ranges::binary_search(founded, id))
            floor = std::max(floor, undug - std::max(distance_across(world.solids()[id], place) - cell, 0.0f));
    });
    return floor;
}

/// The ground's height after a levelling dig, `distance` from its center. The floor ends in a slope that tanks can
/// climb.
float levelled(float height, float distance, const Dig& sphere) {
    const float slope = sphere.adds ? 0.25f : 0.8f;
    const float bank = std::max(distance - sphere.radius / 4, 0.0f) * slope;
    return sphere.adds ? std::max(height, sphere.center.z - bank) : std::min(height, sphere.center.z + bank);
}

}  // namespace

std::shared_ptr<const Battlefield> make_battlefield(Level level, const RigSource& rigs, const AssetPaths& paths,
                                                    const NamedStyles& unsaved_styles) {
    const World plain = make_world(level, rigs);
    Box bounds = plain.bounds();
    bounds.min.z = plain.terrain().lowest() - deepest_dig;
    bounds.max.z = sky_height;
    World world(bounds, refined(plain.terrain(), level), plain.solids(), plain.water());
    auto breakables = level.destruction
                          ? make_breakables(std::make_shared<const World>(world), level, rigs, paths, unsaved_styles)
                          : nullptr;
    return std::make_shared<const Battlefield>(Battlefield{std::move(level), std::move(world), std::move(breakables)});
}

std::shared_ptr<const Battlefield> generate_battlefield(TerrainKind kind, std::uint64_t seed) {
    constexpr std::array hours{7.6, 9.0, 10.5, 14.5, 21.5, 16.4, 17.0, 15.4};
    Random random{seed};
    Level level;
    level.bounds = {{-generated_side / 2, -generated_side / 2, 0}, {generated_side / 2, generated_side / 2, 200}};
    level.terrain = suggested_terrain(kind, generated_side);
    level.heights = generate_heights({.kind = kind, .seed = random.next()});
    level.sky.time = hours.at(random.below(hours.size()));
    level.sky.clouds = random.between(0.3f, 0.6f);
    level.sky.fog = 0.15;
    return make_battlefield(std::move(level), {});
}

Dig pour(const Terrain& terrain, glm::vec3 point, float radius) {
    constexpr int cells = 12;  // From the center to the rim.
    const float volume = 0.025f * radius * radius * radius;
    const float cell = radius / cells;
    std::vector<glm::vec2> samples;  // Heights, and distances from the center.
    for (int row = -cells; row <= cells; ++row) {
        for (int column = -cells; column <= cells; ++column) {
            const glm::vec2 offset = glm::vec2(column, row) * cell;
            if (glm::length(offset) < radius)
                samples.emplace_back(terrain.height_at(glm::vec2(point) + offset), glm::length(offset));
        }
    }
    Dig pool{point, radius, true, true};
    Span levels{terrain.lowest() - 1, terrain.highest() + radius};
    for (int halving = 0; halving < 16; ++halving) {
        pool.center.z = (levels.low + levels.high) / 2;
        float held = 0;
        for (const glm::vec2 sample : samples) held += (levelled(sample.x, sample.y, pool) - sample.x) * cell * cell;
        (held < volume ? levels.low : levels.high) = pool.center.z;
    }
    return pool;
}

void dig(Terrain& terrain, const Battlefield& field, const Dig& sphere) {
    const std::vector<Grid::Id> founded = founded_solids(field, sphere);
    const glm::vec2 last(terrain.columns() - 1, terrain.rows() - 1);
    const glm::vec2 center = glm::vec2(sphere.center) - terrain.origin();
    const glm::ivec2 from = glm::clamp((center - sphere.radius) / terrain.spacing(), glm::vec2(0), last);
    const glm::ivec2 to = glm::clamp((center + sphere.radius) / terrain.spacing(), glm::vec2(0), last);
    // The widest craters have a hundred thousand samples, so nothing that is the same for all is worked out for each.
    const glm::vec2 spacing = terrain.spacing();
    const float per_squared_radius = 1 / (sphere.radius * sphere.radius);
    const float depth = sphere.radius * crater_depth;
    const float center_z = sphere.center.z;
    const float bedrock = field.world.bounds().min.z;
    for (int row = from.y; row <= to.y; ++row) {
        const float north = static_cast<float>(row) * spacing.y - center.y;
        for (int column = from.x; column <= to.x; ++column) {
            const float east = static_cast<float>(column) * spacing.x - center.x;
            const float half = depth * (1 - (east * east + north * north) * per_squared_radius);
            if (!(half > 0)) continue;
            // What is above a hole falls into it, and added earth falls onto the ground.
            const float height = terrain.sample(column, row);
            const float buried = std::clamp(height - (center_z - half), 0.0f, 2 * half);
            float wanted = sphere.adds ? height + (2 * half - buried) : std::max(height - buried, bedrock);
            if (sphere.levels) wanted = levelled(height, std::sqrt(east * east + north * north), sphere);
            if (wanted < height && !founded.empty())
                wanted = std::min(height, diggable_height(field.world, founded, {column, row}, wanted));
            if (wanted != height) terrain.set_sample(column, row, wanted);
        }
    }
}

}  // namespace scorchcore::artillery
