#include "editor/export/level_export.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "editor/export/export_textures.hpp"
#include "formats/file.hpp"
#include "formats/model_motion.hpp"
#include "game/content/level_object.hpp"
#include "game/meshing/area_mesh.hpp"
#include "game/meshing/bridge_mesh.hpp"
#include "game/meshing/facade.hpp"
#include "game/meshing/street_mesh.hpp"
#include "game/meshing/tree_room.hpp"
#include "game/rig/rig.hpp"
#include "modelconv/mesh/pbr_colors.hpp"
#include "modelconv/write/gltf_scene.hpp"

namespace scorchcore {
namespace {

/// Above this many, buildings are joined by district and style: programs choke on more objects.
constexpr std::size_t most_separate_buildings = 5000;
constexpr double district_side = 250;
constexpr int most_terrain_cells = 2048;
/// Metres between the coats of a street, which the game keeps apart in its shader.
constexpr float coat_thickness = 0.007f;
/// Paint up to this is close enough to white; brighter needs a brighter texture.
constexpr float brightest_plain_paint = 1.3f;

const SmfMaterial matte{.diffuse = glm::vec3(1), .glossiness = 10};

glm::vec3 paint_of(const Vertex& vertex) {
    return glm::vec3(vertex.color) / 127.5f;
}

template <typename Object>
std::vector<const Object*> pointers_to(const std::vector<Object>& objects) {
    std::vector<const Object*> pointers;
    pointers.reserve(objects.size());
    for (const Object& object : objects) pointers.push_back(&object);
    return pointers;
}

Json id_extras(const ObjectInfo& info) {
    return Json::Object{{"id", info.id}};
}

class LevelExporter {
public:
    LevelExporter(const Level& level, const AssetPaths& paths, const NamedStyles& styles, Progress& progress)
        : level_(level),
          paths_(paths),
          progress_(progress),
          terrain_(level),
          textures_(paths, styles),
          scene_(textures_.bytes(), true) {}

    void add_ground() {
        progress_.begin_stage("Ground", 0.25);
        if (!level_.terrain)
            return add_mesh("Ground", -1,
                            {plane(0, textures_.layer("concrete", ExportTextures::ground_layers.plain, false).color)});
        add_mesh("Terrain", -1, {scene_.primitive(terrain_object())});
        const auto water = level_.terrain->water;
        if (!water || *water <= terrain_.lowest()) return;
        add_mesh("Water", -1, {water_primitive(plane_object(static_cast<float>(*water)))});
    }

    void add_streets() {
        progress_.begin_stage("Streets", 0.4);
        const std::vector<const Street*> streets = pointers_to(level_.streets);
        StreetNetwork network(streets, streets, terrain_);
        MeshData mesh;
        for (std::size_t i = 0; i < streets.size(); ++i) {
            progress_.report(i, streets.size());
            const std::size_t first = mesh.vertices.size();
            add_street(mesh, *streets[i], network, ExportTextures::ground_layers, Detail::near);
            // Where two streets cross at just the same height, a ray tracer shows the junction black.
            constexpr double golden_share = 0.618034;
            const auto stagger =
                static_cast<float>(glm::fract(static_cast<double>(i) * golden_share)) * coat_thickness * 0.8f;
            for (std::size_t at = first; at < mesh.vertices.size(); ++at) mesh.vertices[at].position.z += stagger;
        }

        for (Vertex& vertex : mesh.vertices) {
            const glm::vec2 within =
                glm::clamp(glm::vec2(vertex.position), glm::vec2(level_.bounds.min), glm::vec2(level_.bounds.max));
            vertex.position = {within, vertex.position.z + lift_of(vertex)};
        }
        add_mesh("Streets", -1, city_primitives(mesh, Building().style));
    }

    void add_bridges() {
        if (std::ranges::none_of(level_.streets, &Street::bridge)) return;
        const int group = add_node("Bridges", -1);
        StreetCover cover(pointers_to(level_.streets));
        for (const Street& street : level_.streets) {
            if (!street.bridge) continue;
            progress_.report(1);
            MeshData mesh;
            add_bridge(mesh, street, bridge_shape(street, terrain_, cover), ExportTextures::ground_layers);
            // Paint on the deck is all that lies over another coat.
            for (Vertex& vertex : mesh.vertices) {
                const bool is_paint = vertex.normal.w > 0 && vertex.glow.a == ExportTextures::ground_layers.plain;
                if (is_paint) vertex.position.z += static_cast<float>(vertex.normal.w) * coat_thickness / 4;
            }
            add_mesh(name_of(street.info, "bridge"), group, city_primitives(mesh, Building().style),
                     id_extras(street.info));
        }
    }

    void add_areas() {
        if (level_.areas.empty()) return;
        const int group = add_node("Areas", -1);
        StreetCover cover(pointers_to(level_.streets));
        const TreeObstacles obstacles{pointers_to(level_.buildings), pointers_to(level_.areas)};
        for (const Area& area : level_.areas) {
            progress_.report(1);
            MeshData mesh;
            add_area(mesh, area, terrain_, ExportTextures::ground_layers, Detail::near);
            for (Vertex& vertex : mesh.vertices) vertex.position.z += lift_of(vertex);
            if (area.kind == AreaKind::forest) {
                for (const Plant& tree : trees_with_room(area, terrain_, cover, obstacles))
                    add_plant(mesh, tree, ExportTextures::ground_layers.concrete, true);
            }
            Json::Array primitives = city_primitives(mesh, Building().style);
            if (area.kind == AreaKind::water) {
                MeshData water;
                add_water_surface(water, area, terrain_);
                SmfObject surface{.indices = water.indices};
                for (const Vertex& vertex : water.vertices)
                    surface.vertices.push_back({vertex.position, {0, 0, 1}, {}});
                if (!surface.indices.empty()) primitives.push_back(water_primitive(std::move(surface)));
            }
            add_mesh(name_of(area.info, area_kind_names.at(static_cast<std::size_t>(area.kind))), group,
                     std::move(primitives), id_extras(area.info));
        }
    }

    void add_buildings(const ExportOptions& options) {
        progress_.begin_stage("Buildings", 0.8);
        if (level_.buildings.empty()) return;
        const int group = add_node("Buildings", -1);
        std::map<std::tuple<int, int, std::string>, MeshData> districts;
        const bool separate = level_.buildings.size() <= most_separate_buildings;
        for (std::size_t i = 0; i < level_.buildings.size(); ++i) {
            progress_.report(i, level_.buildings.size());
            const Building& building = level_.buildings[i];
            const glm::ivec2 cell = glm::floor(building.footprint.front() / district_side);
            MeshData own;
            MeshData& mesh = separate ? own : districts[{cell.x, cell.y, building.style}];
            add_building(mesh, building, building_span(building, terrain_), textures_.style(building.style), terrain_,
                         options.trim ? Detail::near : Detail::bare);
            if (separate)
                add_mesh(name_of(building.info, "building"), group, city_primitives(mesh, building.style),
                         id_extras(building.info));
        }
        for (auto& [key, mesh] : districts) {
            progress_.report(1);
            const auto& [x, y, style] = key;
            add_mesh(fmt::format("district {} {} {}", x, y, style), group,
                     city_primitives(std::exchange(mesh, {}), style));
        }
    }

    void add_props() {
        progress_.begin_stage("Props", 0.9);
        if (level_.props.empty()) return;
        const int group = add_node("Props", -1);
        std::map<std::string, std::optional<int>> meshes;
        for (std::size_t i = 0; i < level_.props.size(); ++i) {
            progress_.report(i, level_.props.size());
            const Prop& prop = level_.props[i];
            const std::string model = std::filesystem::path(prop.model).stem().string();
            if (!meshes.contains(prop.model)) meshes[prop.model] = model_mesh(prop.model, model);
            const glm::mat4 matrix = prop_matrix(prop, terrain_);
            const glm::quat turn = glm::normalize(glm::quat_cast(glm::mat3(matrix) / static_cast<float>(prop.scale)));
            Json& node = scene_.node(add_node(name_of(prop.info, model), group, {matrix[3], turn}));
            if (prop.scale != 1) node["scale"] = glm::dvec3(prop.scale);
            if (const auto mesh = meshes[prop.model]) node["mesh"] = *mesh;
            node["extras"] = id_extras(prop.info);
        }
    }

    void add_spawns() {
        if (level_.spawns.empty()) return;
        const int group = add_node("Spawns", -1);
        for (const Spawn& spawn : level_.spawns) {
            const std::string& own = spawn.info.name.empty() ? spawn.info.id : spawn.info.name;
            const GltfFrame frame{absolute_position(spawn.position, terrain_),
                                  angles_to_quat(glm::vec3(0, 0, spawn.heading))};
            const int node =
                add_node(fmt::format("spawn_{}{}{}", spawn.kind, own.empty() ? "" : "_", own), group, frame);
            scene_.node(node)["extras"] = Json::Object{{"id", spawn.info.id}, {"kind", spawn.kind}};
        }
    }

    std::vector<std::string> save(const std::filesystem::path& file) {
        progress_.begin_stage("Writing");
        scene_.finish(level_.name).save(file, level_.credit);
        return textures_.warnings();
    }

private:
    static std::string name_of(const ObjectInfo& info, const std::string& kind) {
        return !info.name.empty() ? info.name : info.id.empty() ? kind : kind + "_" + info.id;
    }

    int add_node(const std::string& name, int parent, const GltfFrame& frame = {}) {
        const int node = scene_.add_node(name, frame);
        scene_.attach(node, parent);
        return node;
    }

    void add_mesh(const std::string& name, int parent, Json::Array primitives, const Json& extras = {}) {
        if (primitives.empty()) return;
        const int mesh = scene_.add_mesh(name, std::move(primitives));
        Json& node = scene_.node(add_node(name, parent));
        node["mesh"] = mesh;
        if (!extras.is_null()) node["extras"] = extras;
    }

    float lift_of(const Vertex& coat) const {
        return terrain_.is_flat() ? static_cast<float>(coat.normal.w) * coat_thickness : 0;
    }

    Json water_primitive(SmfObject surface) {
        const glm::vec4 color = SkyPreset().water;
        surface.material = {.diffuse = color, .glossiness = 90};
        return scene_.primitive(surface, {.opacity = color.a});
    }

    SmfObject plane_object(float z) const {
        SmfObject object{.material = matte, .indices = {0, 1, 2, 0, 2, 3}};
        const glm::vec2 low = level_.bounds.min;
        const glm::vec2 high = level_.bounds.max;
        for (const glm::vec2 corner : {low, {high.x, low.y}, high, {low.x, high.y}})
            object.vertices.push_back({{corner, z}, {0, 0, 1}, (corner - low) / (surface_repeat * 4)});
        return object;
    }

    Json plane(float z, const std::string& texture) {
        SmfObject object = plane_object(z);
        object.material.texture = texture;
        return scene_.primitive(object);
    }

    SmfObject terrain_object() {
        SmfObject object{.material = matte};
        object.material.texture = textures_.terrain(terrain_, *level_.terrain);
        const glm::ivec2 last(terrain_.columns() - 1, terrain_.rows() - 1);
        const glm::ivec2 cells = glm::min(last, most_terrain_cells);
        for (int row = 0; row <= cells.y; ++row) {
            progress_.report(static_cast<double>(row) / cells.y);
            for (int column = 0; column <= cells.x; ++column) {
                const glm::ivec2 sample = glm::ivec2(column, row) * last / cells;
                const glm::vec2 point = terrain_.position(sample.x, sample.y);
                const auto height = [&](int east, int north) {
                    return terrain_.sample(std::clamp(sample.x + east, 0, last.x),
                                           std::clamp(sample.y + north, 0, last.y));
                };
                const glm::vec2 fall =
                    glm::vec2(height(-1, 0) - height(1, 0), height(0, -1) - height(0, 1)) / (terrain_.spacing() * 2.0f);
                object.vertices.push_back({{point, height(0, 0)}, {fall, 1}, glm::vec2(sample) / glm::vec2(last)});
                if (row == 0 || column == 0) continue;
                const auto here = static_cast<std::uint32_t>(object.vertices.size() - 1);
                const std::uint32_t south = here - static_cast<std::uint32_t>(cells.x + 1);
                object.indices.insert(object.indices.end(), {south - 1, south, here, south - 1, here, here - 1});
            }
        }
        return object;
    }

    /// The game draws all of this with one array texture; glTF needs a primitive for each picture.
    Json::Array city_primitives(const MeshData& mesh, const std::string& style) {
        std::map<std::pair<int, bool>, std::pair<SmfObject, GltfExtras>> pieces;
        std::vector<std::uint32_t> new_index(mesh.vertices.size(), UINT32_MAX);
        for (const std::uint32_t index : mesh.indices) {
            const Vertex& vertex = mesh.vertices[index];
            const glm::vec3 paint = paint_of(vertex);
            const int layer = vertex.glow.a;
            // Only the streets' coats are of one paint throughout, so that no triangle is split between two pieces.
            const bool bright = layer >= ExportTextures::ground_layers.asphalt && paint.r > brightest_plain_paint;
            auto& [object, extras] = pieces[{layer, bright}];
            if (new_index[index] == UINT32_MAX) {
                new_index[index] = static_cast<std::uint32_t>(object.vertices.size());
                object.vertices.push_back({vertex.position, glm::vec3(vertex.normal), vertex.uv});
                extras.colors.push_back(srgb_to_linear(paint / (bright ? ExportTextures::brightening : 1)));
            }
            object.indices.push_back(new_index[index]);
        }
        Json::Array primitives;
        for (auto& [key, piece] : pieces) {
            const ExportTextures::Names names = textures_.layer(style, key.first, key.second);
            piece.first.material = matte;
            piece.first.material.texture = names.color;
            primitives.push_back(scene_.primitive(piece.first, {.glow_texture = names.glow}, {}, piece.second));
        }
        return primitives;
    }

    /// In its rest pose.
    std::optional<int> model_mesh(const std::string& path, const std::string& name) {
        Rig rig = load_rig(paths_.require(path));
        Json::Array primitives;
        for (std::size_t i = 0; i < rig.mesh.objects.size(); ++i) {
            SmfObject& object = rig.mesh.objects[i];
            if (object.indices.empty()) continue;
            for (std::string* texture : {&object.material.texture, &rig.objects[i].surface.glow_texture}) {
                if (!texture->empty()) *texture = textures_.model_texture(rig.file, *texture);
            }
            primitives.push_back(scene_.primitive(object, rig.objects[i].surface));
        }
        return primitives.empty() ? std::nullopt : std::optional(scene_.add_mesh(name, std::move(primitives)));
    }

    const Level& level_;
    const AssetPaths& paths_;
    Progress& progress_;
    Terrain terrain_;
    ExportTextures textures_;
    GltfScene scene_;
};

}  // namespace

std::vector<std::string> export_level(const Level& level, const AssetPaths& paths, const std::filesystem::path& file,
                                      const ExportOptions& options, Progress& progress) {
    if (!has_suffix(file, ".glb")) throw Error(file, "a level is exported as one GLB, so the name must end in .glb");
    LevelExporter exporter(level, paths, options.styles, progress);
    exporter.add_ground();
    exporter.add_streets();
    exporter.add_bridges();
    exporter.add_areas();
    exporter.add_buildings(options);
    exporter.add_props();
    exporter.add_spawns();
    return exporter.save(file);
}

}  // namespace scorchcore
