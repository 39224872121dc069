#include "editor/document/checks.hpp"
#include "formats/error.hpp"
#include "game/rig/rig.hpp"
#include "game/world/looks.hpp"

namespace scorchcore {

const AssetFaults::Fault& AssetFaults::model(const std::string& name) {
    const auto [known, added] = models_.try_emplace(name);
    Fault& fault = known->second;
    if (!added) return fault;
    const auto file = paths_.find(name);
    if (!file) return fault = {"it is neither beside the level nor among the shipped assets"};
    try {
        for (const std::string& texture : smf_textures(load_rig(*file).mesh)) {
            if (!find_file(file->parent_path(), texture) && !paths_.find(texture))
                fault.missing_textures.push_back(texture);
        }
    } catch (const Error& error) {
        fault.error = error.what();
    }
    return fault;
}

const AssetFaults::Fault& AssetFaults::look(const std::string& folder, const std::string& name) {
    const auto [known, added] = looks_.try_emplace({folder, name});
    Fault& fault = known->second;
    if (!added) return fault;
    if (!paths_.find(folder + "/" + name + ".json")) return fault = {"there is no " + folder + "/" + name + ".json"};
    try {
        fault.missing_textures = look_textures(paths_, folder, name);
        std::erase_if(fault.missing_textures, [&](const std::string& texture) { return paths_.find(texture); });
    } catch (const Error& error) {
        fault.error = error.what();
    }
    return fault;
}

}  // namespace scorchcore
