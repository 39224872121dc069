#include "formats/model.hpp"

#include <array>
#include <unordered_map>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "formats/limits.hpp"
#include "formats/pack.hpp"

namespace scorchcore {
namespace {

/// Where a model file waits while its SMF is replaced.
std::filesystem::path pending_path(const std::filesystem::path& file) {
    return file.parent_path() / ("." + file.filename().string() + ".next");
}

namespace fs = std::filesystem;

constexpr std::string_view model_suffix = ".model.json";

}  // namespace

bool is_model_file(const fs::path& file) {
    return has_suffix(file, model_suffix);
}

ModelPaths model_paths(const fs::path& file) {
    const bool from_model = is_model_file(file);
    const fs::path name = from_model ? file.stem().stem() : file.stem();
    const auto beside = [&](std::string_view suffix) { return (file.parent_path() / name).concat(suffix); };
    return {from_model ? beside(".smf") : file, from_model ? file : beside(model_suffix), beside(".source.smf")};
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
    return files;
}

void write_model_files(const fs::path& file, const Smf& smf, Model model) {
    const ModelPaths paths = model_paths(file);
    FileWriter smf_file(paths.smf);
    FileWriter model_file(paths.model);
    ContentHasher hasher;
    stream_smf(smf, paths.smf, [&](std::string_view piece) {
        hasher.add(piece);
        smf_file.append(piece);
    });
    model.smf_hash = hash_text(hasher.hash());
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
    smf_file.commit();
    model_file.commit();
    fs::remove(pending, missing);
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
