#include <cstring>
#include <map>
#include <span>

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/scene.h>
#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/limits.hpp"
#include "modelconv/collada/collada_file.hpp"
#include "modelconv/mesh/pbr_colors.hpp"
#include "modelconv/mesh/triangulate.hpp"
#include "modelconv/read/assimp_materials.hpp"
#include "modelconv/read/readers.hpp"

// Assimp only parses. None of its post-processing is used: that is where its faults and most of its time are.
namespace scorchcore {
namespace {

namespace fs = std::filesystem;

glm::vec3 vector_of(const aiVector3D& from) {
    return {from.x, from.y, from.z};
}

glm::dmat4 matrix_of(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

class AssimpReader {
public:
    AssimpReader(const aiScene& source, const fs::path& file) : source_(source), file_(file) {}

    SourceScene read() {
        mappings_ = read_assimp_materials(source_, file_, scene_);
        read_nodes();
        for (const aiMesh* mesh : std::span(source_.mMeshes, source_.mNumMeshes)) read_mesh(*mesh);
        for (const aiAnimation* clip : std::span(source_.mAnimations, source_.mNumAnimations)) read_clip(*clip);
        for (const aiCamera* camera : std::span(source_.mCameras, source_.mNumCameras)) set_aside(camera->mName);
        for (const aiLight* light : std::span(source_.mLights, source_.mNumLights)) set_aside(light->mName);
        return std::move(scene_);
    }

private:
    int find_node(const aiString& name) const {
        const auto found = nodes_.find(name.C_Str());
        return found == nodes_.end() ? -1 : found->second;
    }

    void set_aside(const aiString& name) {
        scene_.warnings.insert(cameras_and_lights_warning);
        if (const int node = find_node(name); node >= 0) scene_.nodes[node].role = NodeRole::helper;
    }

    void read_nodes() {
        std::vector<std::pair<const aiNode*, int>> waiting{{source_.mRootNode, -1}};
        while (!waiting.empty()) {
            const auto [from, parent] = waiting.back();
            waiting.pop_back();
            SourceNode node{from->mName.C_Str(), parent};
            node.set_matrix(matrix_of(from->mTransformation));
            nodes_.try_emplace(node.name, static_cast<int>(scene_.nodes.size()));
            if (parent < 0) {
                node.role = NodeRole::helper;
            } else if (from->mNumMeshes == 0 && from->mNumChildren == 0) {
                node.role = NodeRole::socket;
            }
            for (const unsigned mesh : std::span(from->mMeshes, from->mNumMeshes)) {
                if (mesh >= source_.mNumMeshes) throw Error(file_, "a node names a mesh that does not exist");
                node.meshes.push_back(
                    {static_cast<int>(mesh), source_.mMeshes[mesh]->HasBones() ? static_cast<int>(mesh) : -1});
            }
            for (unsigned child = from->mNumChildren; child-- > 0;) {
                waiting.emplace_back(from->mChildren[child], static_cast<int>(scene_.nodes.size()));
            }
            scene_.nodes.push_back(std::move(node));
        }
    }

    void read_vertices(const aiMesh& from, SourceMesh& mesh) const {
        const AssimpUvMapping mapping = mesh.material < 0 ? AssimpUvMapping{} : mappings_[mesh.material];
        const aiVector3D* uvs = from.HasTextureCoords(mapping.channel) ? from.mTextureCoords[mapping.channel] : nullptr;
        for (const aiVector3D* channel : from.mTextureCoords) uvs = uvs ? uvs : channel;
        mesh.shape.vertices.reserve(from.mNumVertices);
        for (unsigned at = 0; at < from.mNumVertices; ++at) {
            SmfVertex vertex{vector_of(from.mVertices[at]),
                             from.mNormals ? vector_of(from.mNormals[at]) : glm::vec3{0}};
            if (uvs) vertex.uv = mapping.transform * glm::vec3{uvs[at].x, uvs[at].y, 1};
            mesh.shape.vertices.push_back(vertex);
            if (const aiColor4D* colors = from.mColors[0])
                mesh.colors.push_back(color_bytes({colors[at].r, colors[at].g, colors[at].b}));
        }
    }

    void read_mesh(const aiMesh& from) {
        SourceMesh& mesh = scene_.meshes.emplace_back();
        if (from.mMaterialIndex < source_.mNumMaterials) mesh.material = static_cast<int>(from.mMaterialIndex);
        read_vertices(from, mesh);
        for (const aiFace& face : std::span(from.mFaces, from.mNumFaces)) {
            const std::span corners(face.mIndices, face.mNumIndices);
            if (corners.size() < 3) scene_.warnings.insert(points_and_lines_warning);
            for (const unsigned corner : corners) {
                if (corner >= from.mNumVertices) throw Error(file_, "a face names a vertex that does not exist");
            }
            triangulate_polygon(mesh.shape.vertices, corners, mesh.shape.indices);
        }
        if (from.mNumAnimMeshes > 0) scene_.warnings.insert("morph targets are left out");
        std::vector<SourceJoint>& joints = scene_.skins.emplace_back();
        for (const aiBone* bone : std::span(from.mBones, from.mNumBones)) {
            const int node = find_node(bone->mName);
            if (node < 0) continue;
            scene_.nodes[node].role = NodeRole::part;
            mesh.shape.skin.vertices.resize(from.mNumVertices);
            for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
                if (weight.mVertexId < from.mNumVertices)
                    add_joint_weight(mesh.shape.skin.vertices[weight.mVertexId], joints.size(), weight.mWeight,
                                     scene_.warnings);
            }
            joints.push_back({node, matrix_of(bone->mOffsetMatrix)});
        }
    }

    void read_clip(const aiAnimation& from) {
        constexpr double usual_ticks_a_second = 25;
        const double rate = from.mTicksPerSecond > 0 ? from.mTicksPerSecond : usual_ticks_a_second;
        SourceClip& clip = scene_.clips.emplace_back(SourceClip{from.mName.C_Str()});
        if (from.mNumMorphMeshChannels + from.mNumMeshChannels > 0) scene_.warnings.insert(morph_animation_warning);
        for (const aiNodeAnim* track : std::span(from.mChannels, from.mNumChannels)) {
            const int node = find_node(track->mNodeName);
            const auto add = [&]<typename Key>(ChannelKind kind, const Key* keys, unsigned count) {
                SourceChannel channel{node, kind};
                for (const Key& key : std::span(keys, count)) {
                    channel.times.push_back(key.mTime / rate);
                    channel.steps.push_back(false);
                    channel.values.emplace_back(key.mValue.x, key.mValue.y, key.mValue.z, 0);
                    if constexpr (std::is_same_v<Key, aiQuatKey>) channel.values.back().w = key.mValue.w;
                }
                if (node >= 0 && count > 0) clip.channels.push_back(std::move(channel));
            };
            add(ChannelKind::position, track->mPositionKeys, track->mNumPositionKeys);
            add(ChannelKind::rotation, track->mRotationKeys, track->mNumRotationKeys);
            add(ChannelKind::scale, track->mScalingKeys, track->mNumScalingKeys);
        }
    }

    const aiScene& source_;
    const fs::path& file_;
    SourceScene scene_;
    std::vector<AssimpUvMapping> mappings_;
    std::map<std::string, int> nodes_;
};

const aiScene& checked(const aiScene* source, const Assimp::Importer& importer, const fs::path& file) {
    if (source && source->mRootNode) return *source;
    const std::string message = importer.GetErrorString();
    if (!message.starts_with("No suitable reader")) throw Error(file, message);
    throw Error(file, "this is not a model that can be read; use glTF, FBX, OBJ, Collada, 3DS, STL or PLY");
}

SourceScene read_collada(Assimp::Importer& importer, const fs::path& file) {
    ColladaFile collada(file);
    const std::string text = collada.take_text_for_assimp();
    const aiScene& source = checked(importer.ReadFileFromMemory(text.data(), text.size(), 0, "dae"), importer, file);
    SourceScene scene = AssimpReader(source, file).read();
    for (std::size_t mesh = 0; mesh < scene.meshes.size(); ++mesh)
        scene.meshes[mesh].origin = collada.origin_of(source.mMeshes[mesh]->mName.C_Str());
    collada.complete(scene);
    if (!collada.is_from_blender()) return scene;
    for (SourceMaterial& material : scene.materials) {
        material.smf.diffuse = linear_to_srgb(material.smf.diffuse);
        material.smf.emissive = linear_to_srgb(material.smf.emissive);
    }
    return scene;
}

/// The master scale of a 3DS file multiplies its lengths. Assimp 5.2 divides by it instead, in the root's matrix.
void apply_master_scale(const fs::path& file, SourceScene& scene) {
    const std::string bytes = read_file(file, limits::model_bytes);
    constexpr std::size_t header = 6;
    float scale = 1;
    for (std::size_t at = 0; at + header + sizeof scale <= bytes.size();) {
        std::uint16_t id = 0;
        std::uint32_t length = 0;
        std::memcpy(&id, &bytes[at], sizeof id);
        std::memcpy(&length, &bytes[at + sizeof id], sizeof length);
        if (id == 0x0100) std::memcpy(&scale, &bytes[at + header], sizeof scale);
        // It lies in the editor's chunk, within the main one.
        at += id == 0x4D4D || id == 0x3D3D ? header : std::max<std::size_t>(length, header);
    }
    if (!(scale > 0) || !std::isfinite(scale) || scale == 1) return;
    SourceNode& root = scene.nodes[0];
    root.set_parts(root.position / std::abs(root.scale.x), root.rotation, root.scale / std::abs(root.scale.x));
    scene.unit = scale;
}

}  // namespace

SourceScene read_with_assimp(const fs::path& file, bool ignore_axes) {
    std::error_code unreadable;
    // A file that is missing or too large gets the same error as in any other format.
    if (fs::file_size(file, unreadable) > limits::model_bytes) read_file(file, limits::model_bytes);
    Assimp::Importer importer;
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_IGNORE_UP_DIRECTION, ignore_axes);
    SourceScene scene = has_suffix(file, ".dae")
                            ? read_collada(importer, file)
                            : AssimpReader(checked(importer.ReadFile(file.string(), 0), importer, file), file).read();
    scene.axes = to_z_up(UpAxis::y);
    if (has_suffix(file, ".3ds")) {
        apply_master_scale(file, scene);
        // Assimp has turned this Z-up format to Y-up; turning it back lets --up mean the file's own axes.
        scene.nodes[0].set_matrix(glm::dmat4(std::exchange(scene.axes, glm::dmat3{1})) * scene.nodes[0].matrix);
    } else if (!is_source_model(file) && !ignore_axes) {
        scene.warnings.insert("this format is taken as Y-up and in metres; use --up and --scale if it is not");
    }
    return scene;
}

}  // namespace scorchcore
