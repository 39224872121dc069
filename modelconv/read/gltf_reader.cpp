#include <algorithm>

#include <fmt/core.h>
#include <glm/gtc/type_ptr.hpp>

#include "modelconv/read/gltf_primitive.hpp"
#include "modelconv/read/readers.hpp"
#include "modelconv/scene/sampling.hpp"

namespace scorchcore {
namespace {

template <typename Number>
std::vector<Number> numbers_of(const JsonReader& list) {
    std::vector<Number> numbers;
    for (const JsonReader& item : list.items()) numbers.push_back(item.as<Number>());
    return numbers;
}

glm::dquat quaternion(glm::dvec4 xyzw) {
    return {xyzw.w, xyzw.x, xyzw.y, xyzw.z};
}

/// Samples a cubic spline, whose values come as in-tangent, value and out-tangent for each key.
SourceChannel sampled_spline(const SourceChannel& spline) {
    const std::vector<double>& times = spline.times;
    const auto value_at = [&](double time) {
        const auto next = static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin());
        const std::size_t key = next > 0 ? next - 1 : 0;
        const glm::dvec4* at = &spline.values[key * 3];
        glm::dvec4 value = at[1];
        if (next > 0 && next < times.size()) {
            const double span = times[next] - times[key];
            const double t = (time - times[key]) / span;
            const double eased = t * t * (3 - 2 * t);
            value = at[1] * (1 - eased) + at[4] * eased + (at[2] * (1 - t) - at[3] * t) * (span * t * (1 - t));
        }
        return spline.kind == ChannelKind::rotation ? channel_value(channel_rotation(value)) : value;
    };
    constexpr double finest = 1 / 500.0;
    return sample_channel(spline.node, spline.kind, times, value_at, finest);
}

class GltfReader {
public:
    explicit GltfReader(GltfFile& file) : file_(file), places_(file.list("nodes").size(), -1) {}

    SourceScene read() {
        scene_.axes = to_z_up(UpAxis::y);
        scene_.states_alpha_modes = true;
        check_extensions();
        mappings_ = read_gltf_materials(file_, scene_);
        read_nodes();
        // Only now that all their triangles have been counted.
        for (const auto& [primitive, weights] : primitives_)
            scene_.meshes.push_back(read_gltf_primitive(file_, primitive, weights, mappings_, scene_));
        return_skinned_meshes();
        for (const JsonReader& skin : file_.list("skins")) read_skin(skin);
        for (const JsonReader& animation : file_.list("animations")) read_clip(animation);
        return std::move(scene_);
    }

private:
    void check_extensions() {
        static const std::set<std::string> known{"KHR_draco_mesh_compression",
                                                 "KHR_mesh_quantization",
                                                 "KHR_texture_transform",
                                                 "EXT_mesh_gpu_instancing",
                                                 "EXT_meshopt_compression",
                                                 "KHR_meshopt_compression",
                                                 "KHR_materials_emissive_strength",
                                                 "KHR_materials_pbrSpecularGlossiness",
                                                 "KHR_materials_transmission",
                                                 "KHR_lights_punctual",
                                                 "EXT_texture_webp",
                                                 "MSFT_texture_dds"};
        // Without these the shape is still right.
        static const std::set<std::string> only_looks{
            "KHR_materials_anisotropy", "KHR_materials_clearcoat", "KHR_materials_diffuse_transmission",
            "KHR_materials_dispersion", "KHR_materials_ior",       "KHR_materials_iridescence",
            "KHR_materials_sheen",      "KHR_materials_specular",  "KHR_materials_unlit",
            "KHR_materials_variants",   "KHR_materials_volume",    "KHR_texture_basisu",
            "EXT_texture_avif"};
        for (const JsonReader& required : file_.list("extensionsRequired")) {
            const auto name = required.as<std::string>();
            if (!known.contains(name) && !only_looks.contains(name))
                required.fail(fmt::format("it needs the extension {}, which cannot be read; export it without", name));
        }
        for (const JsonReader& used : file_.list("extensionsUsed")) {
            const auto name = used.as<std::string>();
            if (!known.contains(name))
                scene_.warnings.insert(fmt::format("what the extension {} adds is left out", name));
        }
    }

    void read_nodes() {
        const std::vector<JsonReader>& nodes = file_.list("nodes");
        std::vector<bool> is_child(nodes.size());
        for (const JsonReader& node : nodes) {
            for (const JsonReader& child : node["children"].items()) is_child[file_.index("nodes", child)] = true;
        }
        const std::vector<JsonReader>& scenes = file_.list("scenes");
        if (scenes.size() > 1) scene_.warnings.insert("scenes other than the default one are left out");
        if (!scenes.empty()) {
            const JsonReader shown =
                file_.root()["scene"] ? file_.item("scenes", file_.root()["scene"]) : scenes.front();
            for (const JsonReader& root : shown["nodes"].items()) {
                const int index = file_.index("nodes", root);
                if (places_[index] < 0) read_tree(index, true);
            }
        }
        // Nodes outside the scene may still be a skin's joints.
        for (int index = 0; index < std::ssize(nodes); ++index) {
            if (!is_child[index] && places_[index] < 0) read_tree(index, scenes.empty());
        }
        for (int index = 0; index < std::ssize(nodes); ++index) {
            if (places_[index] < 0) nodes[index].fail("the nodes' children run in a circle");
        }
        if (!nodes.empty()) return;
        for (int mesh = 0; mesh < std::ssize(file_.list("meshes")); ++mesh) {
            scene_.nodes.push_back({.meshes = use_mesh(mesh, file_.list("meshes")[mesh], 1)});
        }
    }

    /// Our export stands a skinned mesh at the top, as glTF asks, and notes the part that it came from.
    void return_skinned_meshes() {
        for (std::size_t index = 0; index < places_.size(); ++index) {
            const Json* noted = own_extra(file_.list("nodes")[index], "part");
            const double* part = noted ? noted->get_if<double>() : nullptr;
            if (!part || !(*part >= 0 && *part < static_cast<double>(index)) || !file_.list("nodes")[index]["skin"])
                continue;
            SourceNode& node = scene_.nodes[places_[index]];
            std::ranges::copy(std::exchange(node.meshes, {}),
                              std::back_inserter(scene_.nodes[places_[static_cast<std::size_t>(*part)]].meshes));
            node.role = NodeRole::helper;
        }
    }

    void read_tree(int root, bool shown) {
        std::vector<std::pair<int, int>> waiting{{root, -1}};
        while (!waiting.empty()) {
            const auto [index, parent] = waiting.back();
            waiting.pop_back();
            const JsonReader json = file_.list("nodes")[index];
            if (places_[index] >= 0 && !shown) continue;
            if (places_[index] >= 0) json.fail("this node has two parents, or is its own ancestor");
            places_[index] = static_cast<int>(scene_.nodes.size());
            scene_.nodes.push_back(read_node(json, shown));
            scene_.nodes.back().parent = parent;
            const std::vector<JsonReader> children = json["children"].items();
            for (auto child = children.rbegin(); child != children.rend(); ++child) {
                waiting.emplace_back(file_.index("nodes", *child), places_[index]);
            }
        }
    }

    SourceNode read_node(const JsonReader& json, bool shown) {
        SourceNode node;
        json["name"].read(node.name);
        if (json["matrix"]) {
            const std::vector<double> numbers = numbers_of<double>(json["matrix"]);
            if (numbers.size() != 16) json["matrix"].fail("a matrix has 16 numbers");
            node.set_matrix(glm::make_mat4(numbers.data()));
        } else {
            glm::dvec4 rotation{0, 0, 0, 1};
            json["translation"].read(node.position);
            json["rotation"].read(rotation);
            json["scale"].read(node.scale);
            node.set_parts(node.position, quaternion(rotation), node.scale);
        }
        const bool is_camera_or_light = json["camera"] || json["extensions"]["KHR_lights_punctual"];
        if (is_camera_or_light && shown) scene_.warnings.insert(cameras_and_lights_warning);
        if (!shown || is_camera_or_light) {
            node.role = NodeRole::helper;
        } else if (const Json* role = own_extra(json, "role")) {
            node.role = *role == Json("box")      ? NodeRole::box
                        : *role == Json("helper") ? NodeRole::helper
                                                  : NodeRole::part;
        } else if (!json["mesh"] && json["children"].items().empty() && !node.name.empty()) {
            node.role = NodeRole::socket;
        }
        if (!shown || !json["mesh"]) return node;
        if (node.name.empty()) file_.item("meshes", json["mesh"])["name"].read(node.name);
        node.instances = read_instances(json["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]);
        node.meshes =
            use_mesh(file_.index("meshes", json["mesh"]), json, std::max<std::size_t>(node.instances.size(), 1));
        for (SourceMeshUse& use : node.meshes) use.skin = json["skin"] ? file_.index("skins", json["skin"]) : -1;
        return node;
    }

    std::vector<glm::dmat4> read_instances(const JsonReader& attributes) {
        static const std::vector<float> absent;
        const auto read = [&](const char* name, int width) -> const std::vector<float>& {
            return attributes[name] ? file_.floats(attributes[name], width) : absent;
        };
        const std::vector<float>& moves = read("TRANSLATION", 3);
        const std::vector<float>& turns = read("ROTATION", 4);
        const std::vector<float>& scales = read("SCALE", 3);
        std::vector<glm::dmat4> instances(std::max({moves.size() / 3, turns.size() / 4, scales.size() / 3}));
        for (std::size_t at = 0; at < instances.size(); ++at) {
            SourceNode place;
            place.set_parts(at * 3 < moves.size() ? glm::make_vec3(&moves[at * 3]) : glm::vec3{0},
                            quaternion(at * 4 < turns.size() ? glm::make_vec4(&turns[at * 4]) : glm::vec4{0, 0, 0, 1}),
                            at * 3 < scales.size() ? glm::make_vec3(&scales[at * 3]) : glm::vec3{1});
            instances[at] = place.matrix;
        }
        return instances;
    }

    std::vector<SourceMeshUse> use_mesh(int index, const JsonReader& user, std::size_t copies) {
        const JsonReader mesh = file_.list("meshes")[index];
        const std::vector<JsonReader> primitives = mesh["primitives"].items();
        for (const JsonReader& primitive : primitives)
            triangles_ += stated_triangles(file_, primitive) * static_cast<double>(copies);
        check_triangle_count(triangles_, file_.path());
        const std::vector<float> weights = numbers_of<float>(user["weights"] ? user["weights"] : mesh["weights"]);
        const auto [entry, added] = meshes_.try_emplace({index, weights});
        if (!added) return entry->second;
        for (const JsonReader& primitive : primitives) {
            entry->second.push_back({static_cast<int>(primitives_.size())});
            primitives_.emplace_back(primitive, weights);
        }
        return entry->second;
    }

    void read_skin(const JsonReader& skin) {
        std::vector<SourceJoint>& joints = scene_.skins.emplace_back();
        for (const JsonReader& joint : skin.at("joints").items()) {
            joints.push_back({places_[file_.index("nodes", joint)]});
            NodeRole& role = scene_.nodes[joints.back().node].role;
            if (role == NodeRole::socket) role = NodeRole::part;
        }
        if (!skin["inverseBindMatrices"]) return;
        const std::vector<float>& numbers = file_.floats(skin["inverseBindMatrices"], 16);
        if (numbers.size() < joints.size() * 16)
            skin["inverseBindMatrices"].fail("there are fewer matrices than joints");
        for (std::size_t joint = 0; joint < joints.size(); ++joint)
            joints[joint].inverse_bind = glm::make_mat4(&numbers[joint * 16]);
    }

    void read_clip(const JsonReader& animation) {
        SourceClip& clip = scene_.clips.emplace_back();
        animation["name"].read(clip.name);
        if (const Json* loop = own_extra(animation, "loop")) clip.loop = *loop == Json(true);
        const std::vector<JsonReader> samplers = animation["samplers"].items();
        for (const JsonReader& json : animation["channels"].items()) {
            const JsonReader target = json.at("target");
            const auto path = target.at("path").as<std::string>();
            if (path == "weights") scene_.warnings.insert(morph_animation_warning);
            if (!target["node"] || (path != "translation" && path != "rotation" && path != "scale")) continue;
            const auto sampler =
                static_cast<std::size_t>(json.at("sampler").within(0, static_cast<double>(samplers.size()) - 1));
            SourceChannel channel{places_[file_.index("nodes", target["node"])]};
            channel.kind = path == "rotation" ? ChannelKind::rotation
                           : path == "scale"  ? ChannelKind::scale
                                              : ChannelKind::position;
            read_sampler(samplers[sampler], channel);
            clip.channels.push_back(std::move(channel));
        }
    }

    void read_sampler(const JsonReader& sampler, SourceChannel& channel) {
        std::string interpolation;
        sampler["interpolation"].read(interpolation);
        const bool spline = interpolation == "CUBICSPLINE";
        const std::vector<float>& times = file_.floats(sampler.at("input"), 1);
        if (!std::all_of(times.begin(), times.end(), [](float time) { return std::isfinite(time); }))
            sampler.fail("a time is not finite");
        channel.times.assign(times.begin(), times.end());
        channel.steps.assign(times.size(), interpolation == "STEP");
        const int width = channel.kind == ChannelKind::rotation ? 4 : 3;
        const std::vector<float>& numbers = file_.floats(sampler.at("output"), width);
        const std::size_t count = times.size() * (spline ? 3 : 1);
        if (count == 0 || numbers.size() < count * width) sampler.fail("there are fewer values than times, or none");
        for (const float* n = numbers.data(); channel.values.size() < count; n += width) {
            channel.values.emplace_back(n[0], n[1], n[2], width == 4 ? n[3] : 0);
        }
        if (!spline) return;
        if (!std::ranges::is_sorted(times)) sampler.fail("its times do not rise");
        channel = sampled_spline(channel);
    }

    GltfFile& file_;
    SourceScene scene_;
    std::vector<int> places_;  ///< for each of the file's nodes, its index in the scene
    std::vector<GltfUvMapping> mappings_;
    std::map<std::pair<int, std::vector<float>>, std::vector<SourceMeshUse>> meshes_;
    double triangles_ = 0;
    std::vector<std::pair<JsonReader, std::vector<float>>> primitives_;  ///< With their morph weights.
};

}  // namespace

SourceScene read_gltf(const std::filesystem::path& file) {
    GltfFile gltf(file);
    if (gltf.is_version_1()) return read_with_assimp(file, false);
    const JsonReader version = gltf.root().at("asset").at("version");
    if (!version.as<std::string>().starts_with('2'))
        version.fail("this version is too new to read; export the model as glTF 2.0");
    return GltfReader(gltf).read();
}

}  // namespace scorchcore
