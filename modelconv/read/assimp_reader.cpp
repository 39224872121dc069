#include <map>
#include <span>

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/scene.h>
#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/limits.hpp"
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

double setting(const aiScene& source, const char* key, double usual) {
    std::int32_t whole = 0;
    float single = 0;
    if (!source.mMetaData) return usual;
    if (source.mMetaData->Get(key, whole)) return whole;
    if (source.mMetaData->Get(key, single)) return single;
    source.mMetaData->Get(key, usual);
    return usual;
}

/// An FBX file names its right, front and up axes. Its front faces the viewer, which is our -Y.
glm::dmat3 fbx_axes(const aiScene& source) {
    const auto axis = [&](const char* name, const char* sign, int usual) {
        glm::dvec3 direction{0};
        direction[static_cast<int>(glm::clamp(setting(source, name, usual), 0.0, 2.0))] =
            setting(source, sign, 1) < 0 ? -1 : 1;
        return direction;
    };
    const glm::dmat3 axes =
        glm::transpose(glm::dmat3{axis("CoordAxis", "CoordAxisSign", 0), -axis("FrontAxis", "FrontAxisSign", 2),
                                  axis("UpAxis", "UpAxisSign", 1)});
    return glm::determinant(axes) == 0 ? to_z_up(UpAxis::y) : axes;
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
            constexpr std::string_view helper_mark = "_$AssimpFbx$_";
            const std::size_t mark = node.name.find(helper_mark);
            helped_.push_back(mark == node.name.npos ? "" : node.name.substr(0, mark));
            if (parent < 0 || mark != node.name.npos) {
                node.role = NodeRole::helper;
            } else if (from->mNumMeshes == 0 && from->mNumChildren == 0) {
                node.role = NodeRole::socket;
            }
            if (mark != node.name.npos) node.name.replace(mark, helper_mark.size(), " ");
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
            if (const aiColor4D* colours = from.mColors[0])
                mesh.colours.push_back(colour_bytes({colours[at].r, colours[at].g, colours[at].b}));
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
            mesh.weights.resize(from.mNumVertices);
            for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
                if (weight.mVertexId < from.mNumVertices)
                    mesh.weights[weight.mVertexId].add(static_cast<int>(joints.size()), weight.mWeight);
            }
            joints.push_back({node, matrix_of(bone->mOffsetMatrix)});
        }
    }

    /// Assimp spreads an FBX node's transform over a chain of helpers, but keys on the node itself hold all of it, as
    /// for any bone with a pre-rotation. Left in place, the helpers would apply it twice.
    void absorb_helpers(int index) {
        SourceNode& node = scene_.nodes[index];
        for (int above = node.parent; above >= 0 && helped_[above] == node.name; above = scene_.nodes[above].parent) {
            node.set_matrix(scene_.nodes[above].matrix * node.matrix);
            scene_.nodes[above].set_matrix(glm::dmat4{1});
        }
    }

    void read_clip(const aiAnimation& from) {
        constexpr double usual_ticks_a_second = 25;
        const double rate = from.mTicksPerSecond > 0 ? from.mTicksPerSecond : usual_ticks_a_second;
        // Blender's FBX calls a clip "Armature|Walk".
        const std::string name = from.mName.C_Str();
        SourceClip& clip = scene_.clips.emplace_back(SourceClip{name.substr(name.rfind('|') + 1)});
        if (from.mNumMorphMeshChannels + from.mNumMeshChannels > 0) scene_.warnings.insert(morph_animation_warning);
        for (const aiNodeAnim* track : std::span(from.mChannels, from.mNumChannels)) {
            const int node = find_node(track->mNodeName);
            if (node >= 0 && !scene_.nodes[node].name.empty()) absorb_helpers(node);
            const auto add = [&]<typename Key>(ChannelKind kind, const Key* keys, unsigned count) {
                SourceChannel channel{node, kind};
                for (const Key& key : std::span(keys, count)) {
                    channel.times.push_back(key.mTime / rate);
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
    std::vector<std::string> helped_;  ///< for each node that is an FBX helper, the name of the node that it serves
};

/// Assimp 5.2 stops at a number with a space before it, as in "<color> 1 0 0 1 </color>", so those spaces go.
const aiScene* import_collada(Assimp::Importer& importer, const fs::path& file) {
    const std::string bytes = read_file(file, limits::model_bytes);
    std::string text(utf8_text(bytes, file));
    const auto space_after_tag = [](char kept, char next) {
        return kept == '>' && std::isspace(static_cast<unsigned char>(next));
    };
    std::size_t length = 0;
    for (const char next : text) {
        if (length == 0 || !space_after_tag(text[length - 1], next)) text[length++] = next;
    }
    if (length == 0) throw Error(file, "the file is empty");
    return importer.ReadFileFromMemory(text.data(), length, 0, "dae");
}

std::string explain(const fs::path& file, const std::string& message) {
    if (has_suffix(file, ".fbx") && message.find("old format version") != message.npos) {
        return "this FBX version is too old to read; export it again as FBX 2011 or later, or as glTF";
    }
    if (message.starts_with("No suitable reader")) {
        return "this is not a model that can be read; use glTF, FBX, OBJ, Collada, 3DS, STL or PLY";
    }
    return message;
}

}  // namespace

SourceScene read_with_assimp(const fs::path& file, bool ignore_axes) {
    std::error_code unreadable;
    // A file that is missing or too large gets the same error as in any other format.
    if (fs::file_size(file, unreadable) > limits::model_bytes) read_file(file, limits::model_bytes);
    Assimp::Importer importer;
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_IGNORE_UP_DIRECTION, ignore_axes);
    importer.SetPropertyBool("AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION", true);  // Assimp 6 would apply them itself
    const aiScene* source =
        has_suffix(file, ".dae") ? import_collada(importer, file) : importer.ReadFile(file.string(), 0);
    if (!source || !source->mRootNode) throw Error(file, explain(file, importer.GetErrorString()));
    SourceScene scene = AssimpReader(*source, file).read();
    scene.axes = to_z_up(UpAxis::y);
    if (has_suffix(file, ".fbx")) {
        constexpr double centimetre = 0.01;
        scene.axes = fbx_axes(*source);
        scene.unit = setting(*source, "UnitScaleFactor", 1) * centimetre;
    } else if (has_suffix(file, ".3ds")) {
        // Assimp has turned this Z-up format to Y-up; turning it back lets --up mean the file's own axes.
        scene.nodes[0].set_matrix(glm::dmat4(std::exchange(scene.axes, glm::dmat3{1})) * scene.nodes[0].matrix);
    } else if (!is_source_model(file) && !ignore_axes) {
        scene.warnings.insert("this format is taken as Y-up and in metres; use --up and --scale if it is not");
    }
    return scene;
}

}  // namespace scorchcore
