#include "formats/file.hpp"
#include "modelconv/write/writers.hpp"

namespace scorchcore {

void write_textures(const std::filesystem::path& folder, const TexturedModel& model) {
    for (const auto& [name, bytes] : model.textures) {
        std::error_code absent;
        const bool same_size = std::filesystem::file_size(folder / name, absent) == bytes.size();
        if (!same_size || read_file(folder / name, bytes.size()) != bytes) write_file(folder / name, bytes);
    }
}

void write_own_files(const std::filesystem::path& file, const TexturedModel& model) {
    write_textures(file.parent_path(), model);
    write_model_files(file, model.smf, model.model);
}

}  // namespace scorchcore
