#include "formats/model.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <set>
#include <unordered_map>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "formats/limits.hpp"
#include "formats/pack.hpp"
#include "formats/skin.hpp"

namespace scorchcore {
namespace {

/// Where a model file waits while its SMF is replaced.
std::filesystem::path pending_path(const std::filesystem::path& file) {
    return file.parent_path() / ("." + file.filename().string() + ".next");
}

namespace fs = std::filesystem;

constexpr std::string_view model_suffix = ".model.json";

/// Other programs use the suffix too. Their files are neither read, removed nor replaced.
bool is_foreign_weights(const fs::path& file) {
    std::string start(64, ' ');
    std::ifstream stream(file, std::ios::binary);
    stream.read(start.data(), std::ssize(start));
    std::erase(start, '\0');
    return stream.gcount() > 0 && lower_case(start).find("scorchcore") == start.npos;
}

/// The weights beside an SMF, and those that a killed save has left waiting.
std::vector<WeightsFile> stored_weights(const fs::path& file) {
    std::vector<WeightsFile> found;
    for (const fs::path& each : {file, pending_path(file)}) {
        if (std::error_code missing; !fs::exists(each, missing)) continue;
        if (leaves_pack(each.parent_path(), each.filename().string()))
            throw Error(each, "it is a link that leads out of the pack");
        if (!is_foreign_weights(each)) found.push_back(parse_weights(read_file(each, limits::model_bytes), each));
    }
    return found;
}

/// Returns false, and changes nothing, unless there is an entry for each vertex.
bool give_skins(WeightsFile& weights, Smf& smf) {
    const auto fits = [](const Skin& skin, const SmfObject& object) {
        return skin.empty() || skin.vertices.size() == object.vertices.size();
    };
    if (!std::ranges::equal(weights.skins, smf.objects, fits)) return false;
    for (std::size_t at = 0; at < smf.objects.size(); ++at) smf.objects[at].skin = std::move(weights.skins[at]);
    return true;
}

/// Returns a warning, or nothing. `text` is the SMF's.
std::string attach_weights(const ModelPaths& paths, std::string_view text, ModelFiles& files) {
    std::vector<WeightsFile> stored = stored_weights(paths.weights);
    if (stored.empty())
        return is_foreign_weights(paths.weights) ? paths.weights.string() + ": it is no weights file, and is ignored"
                                                 : "";
    auto own = std::ranges::find(stored, hash_text(content_hash(text)), &WeightsFile::smf_hash);
    if (own == stored.end()) own = std::ranges::find(stored, smf_hash(files.smf), &WeightsFile::smf_hash);
    if (own == stored.end() || !give_skins(*own, files.smf)) {
        return paths.weights.string() + ": it was written for another version of " + paths.smf.filename().string() +
               ", so the model does not bend; bake or convert the model again";
    }
    std::set<std::string_view> parts;
    for (const ModelPart& part : files.model.parts) parts.insert(part.name);
    for (const SmfObject& object : files.smf.objects) {
        for (const SkinBone& bone : object.skin.bones) {
            if (!parts.contains(bone.part))
                return paths.weights.string() + ": the bone \"" + bone.part + "\" is no part of the model";
        }
    }
    return {};
}

/// An SMF and its weights, written out but not yet in place.
class MeshSave {
public:
    MeshSave(const ModelPaths& paths, const Smf& smf) : weights_path_(paths.weights), smf_file_(paths.smf) {
        ContentHasher hasher;
        stream_smf(smf, paths.smf, [&](std::string_view piece) {
            hasher.add(piece);
            smf_file_.append(piece);
        });
        hash_ = hash_text(hasher.hash());
        if (!has_skins(smf)) return;
        if (is_foreign_weights(weights_path_))
            throw Error(weights_path_,
                        "it is another program's file, so it is not replaced; move it, or choose another name");
        weights_ = weights_text(smf, hash_, weights_path_);
        weights_file_.emplace(weights_path_).append(weights_);
    }

    const std::string& hash() const { return hash_; }

    /// `between` runs as soon as the SMF is in place.
    void commit(const std::function<void()>& between) {
        const fs::path pending = pending_path(weights_path_);
        if (weights_file_) write_file(pending, weights_);
        smf_file_.commit();
        between();
        std::error_code missing;
        if (weights_file_) {
            weights_file_->commit();
        } else if (!is_foreign_weights(weights_path_)) {
            fs::remove(weights_path_, missing);
        }
        fs::remove(pending, missing);
    }

private:
    fs::path weights_path_;
    FileWriter smf_file_;
    std::optional<FileWriter> weights_file_;
    std::string hash_;
    std::string weights_;
};

}  // namespace

bool is_model_file(const fs::path& file) {
    return has_suffix(file, model_suffix);
}

ModelPaths model_paths(const fs::path& file) {
    const bool from_model = is_model_file(file);
    const fs::path name = from_model ? file.stem().stem() : file.stem();
    const auto beside = [&](std::string_view suffix) { return (file.parent_path() / name).concat(suffix); };
    return {from_model ? beside(".smf") : file, from_model ? file : beside(model_suffix), beside(".source.smf"),
            beside(".weights"), beside(".source.weights")};
}

Model read_model(const fs::path& file) {
    const fs::path pending = pending_path(file);
    for (const fs::path& each : {file, pending, model_paths(file).smf}) {
        if (leaves_pack(each.parent_path(), each.filename().string()))
            throw Error(each, "it is a link that leads out of the pack");
    }
    std::error_code missing;
    if (!fs::exists(pending, missing)) return parse_model(read_file(file, limits::level_bytes), file);
    // A save was killed. If that was between its two files, the SMF is new already, and its model file is waiting.
    const fs::path smf = model_paths(file).smf;
    Model next = parse_model(read_file(pending, limits::level_bytes), file);
    const bool smf_is_new =
        fs::exists(smf, missing) && next.smf_hash == hash_text(content_hash(read_file(smf, limits::model_bytes)));

    Model old = parse_model(read_file(file, limits::level_bytes), file);
    return smf_is_new && old.smf_hash != next.smf_hash ? next : old;
}

void write_model(const fs::path& file, const Model& model) {
    write_file(file, model_text(model));
}

ModelFiles read_model_files(const fs::path& file) {
    const ModelPaths paths = model_paths(file);
    ModelFiles files;
    std::error_code unreadable;
    if (is_model_file(file) || fs::exists(paths.model, unreadable)) files.model = read_model(paths.model);
    const std::string text = read_file(paths.smf, limits::model_bytes);
    files.smf = parse_smf(text, paths.smf);
    const std::string& recorded = files.model.smf_hash;
    // The bytes settle it at once; other line ends or spacing take the slower
    // comparison.
    const bool same = recorded.empty() || recorded == hash_text(content_hash(text)) || recorded == smf_hash(files.smf);
    const bool fits = files.model.objects.empty() || files.model.objects.size() == files.smf.objects.size();
    if (!same || !fits) {
        files.warning = paths.model.string() + ": it was written for another version of " +
                        paths.smf.filename().string() + "; bake or convert the model again";
    }
    if (std::string warning = attach_weights(paths, text, files); !warning.empty())
        files.warning += (files.warning.empty() ? "" : ". ") + warning;
    return files;
}

void write_model_files(const fs::path& file, const Smf& smf, Model model) {
    const ModelPaths paths = model_paths(file);
    FileWriter model_file(paths.model);
    MeshSave mesh(paths, smf);
    model.smf_hash = mesh.hash();
    const std::string text = model_text(model);
    parse_model(text, paths.model);  // never save what would not open again
    model_file.append(text);
    const fs::path pending = pending_path(paths.model);
    std::error_code missing;
    // An earlier save that was killed half way is finished first, since its waiting file is about to be replaced.
    if (fs::exists(pending, missing) && fs::exists(paths.model, missing))
        write_model(paths.model, read_model(paths.model));
    const bool replaces = fs::exists(paths.model, missing);
    if (replaces) write_file(pending, text);
    mesh.commit([&] { model_file.commit(); });
    fs::remove(pending, missing);
}

void adopt_weights(const fs::path& smf_file, Smf& smf) {
    const fs::path file = model_paths(smf_file).weights;
    std::vector<WeightsFile> stored = stored_weights(file);
    if (stored.empty()) return;
    const auto own = std::ranges::find(stored, smf_hash(smf), &WeightsFile::smf_hash);
    if (!give_skins(own == stored.end() ? stored.front() : *own, smf)) {
        throw Error(file, "it does not fit the vertices of " + smf_file.filename().string() +
                              "; convert the model again, or remove the weights to make it rigid");
    }
}

void write_smf_and_weights(const fs::path& file, const Smf& smf) {
    MeshSave(model_paths(file), smf).commit([] {});
}

std::vector<std::string> model_textures(const Smf& smf, const Model& model) {
    std::vector<std::string> textures = smf_textures(smf);
    std::set<std::string> seen(textures.begin(), textures.end());
    for (const ModelObject& object : model.objects) {
        const std::string& glow = object.surface.glow_texture;
        if (!glow.empty() && seen.insert(glow).second) textures.push_back(glow);
    }
    return textures;
}

std::vector<int> part_parents(const Model& model) {
    std::unordered_map<std::string_view, int> indices;
    for (int part = 0; part < std::ssize(model.parts); ++part) indices.emplace(model.parts[part].name, part);
    std::vector<int> parents;
    parents.reserve(model.parts.size());
    for (const ModelPart& part : model.parts) {
        const auto found = indices.find(part.parent);
        parents.push_back(found == indices.end() ? -1 : found->second);
    }
    return parents;
}

std::vector<int> parts_top_down(const std::vector<int>& parents) {
    std::vector<std::vector<int>> children(parents.size());
    std::vector<int> order;
    for (int part = 0; part < std::ssize(parents); ++part) {
        (parents[part] < 0 ? order : children[parents[part]]).push_back(part);
    }
    for (std::size_t next = 0; next < order.size(); ++next) {
        const std::vector<int>& below = children[order[next]];
        order.insert(order.end(), below.begin(), below.end());
    }
    return order;
}

std::string_view shape_kind_name(ShapeKind kind) {
    constexpr std::array<std::string_view, shape_kind_count> names{"box",   "wedge",   "cylinder", "cone", "sphere",
                                                                   "torus", "extrude", "lathe",    "mesh"};
    return names[static_cast<std::size_t>(kind)];
}

std::string_view key_easing_name(KeyEasing easing) {
    constexpr std::array<std::string_view, key_easing_count> names{"linear", "step", "smooth"};
    return names[static_cast<std::size_t>(easing)];
}

}  // namespace scorchcore
