#include "editor/document/model/model_file.hpp"

#include <map>

#include "editor/document/level/files/asset_copier.hpp"
#include "editor/document/level/files/own_files.hpp"
#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "formats/image.hpp"
#include "formats/limits.hpp"

namespace scorchcore {

namespace fs = std::filesystem;

ModelFile::ModelFile() : place_(LevelFile().folder() / "untitled.model.json") {}

ModelFile::ModelFile(const fs::path& path) : place_(model_paths(path).model) {}

void ModelFile::save(ModelDocument& document, const fs::path& path) {
    const fs::path target = fs::absolute(model_paths(path).model).lexically_normal();
    if (target != this->path() || changed_on_disk()) back_up_replaced(target);
    // Names that change in the new folder change in the document too, as a step that can be undone.
    document.edit("Save to another folder", [&](Model& model) {
        bring_textures(model, assets(), target.parent_path());
        const fs::path home = this->path().parent_path();
        if (std::string& wreck = model.breakage.wreck;
            home != target.parent_path() && !wreck.empty() && find_file(home, wreck))
            wreck = FileCarrier(home, target.parent_path()).import_model(wreck, "models");
        write_model_source(target, model, document.meshes());
    });
    document.history().mark_saved();
    *this = ModelFile(target);
}

std::string bring_texture(const fs::path& image, const fs::path& folder) {
    const fs::path relative =
        fs::absolute(image).lexically_normal().lexically_relative(fs::absolute(folder).lexically_normal());
    if (!relative.empty() && *relative.begin() != "..") return relative.generic_string();
    const std::string bytes = read_file(image, limits::image_bytes);
    decode_image(bytes, image);
    if (!is_checked_asset(image, FileRole::texture)) throw Error(image, "it is not named as an image is");
    // Named for its bytes, as the converter's are, so that it replaces no other.
    constexpr std::size_t hash_digits = 12;
    std::string name = "textures/" + image.stem().stem().string() + "." +
                       hash_text(content_hash(bytes)).substr(0, hash_digits) + lower_case(image.extension().string());
    if (!fs::exists(folder / name)) write_file(folder / name, bytes);
    return name;
}

void bring_textures(Model& model, const AssetPaths& from, const fs::path& folder) {
    std::map<std::string, std::string> names;
    for (ModelPart& part : model.parts) {
        for (std::string* texture : {&part.material.smf.texture, &part.material.surface.glow_texture}) {
            if (texture->empty()) continue;
            const auto [entry, added] = names.try_emplace(*texture, *texture);
            if (const auto image = added ? from.find(*texture) : std::nullopt)
                entry->second = bring_texture(*image, folder);
            *texture = entry->second;
        }
    }
}

}  // namespace scorchcore
