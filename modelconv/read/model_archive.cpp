#include "modelconv/read/model_archive.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <map>
#include <memory>
#include <random>

#include <fmt/core.h>
#include <zip.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/limits.hpp"
#include "platform/input_guard.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

/// From the format that keeps the most.
constexpr std::array model_suffixes{".smf", ".glb", ".gltf", ".fbx", ".dae", ".obj", ".3ds", ".ply", ".stl"};

class Unpacker {
public:
    explicit Unpacker(fs::path named) : named_(std::move(named)) {}

    void unpack(const fs::path& file, const fs::path& folder, int depth) {
        int code = 0;
        const std::unique_ptr<zip_t, void (*)(zip_t*)> zip(zip_open(file.string().c_str(), ZIP_RDONLY, &code),
                                                           zip_discard);
        if (!zip && depth > 0) {
            unopened_ = file.filename().string();
            return;
        }
        if (!zip)
            throw Error(named_, code == ZIP_ER_NOENT ? "cannot be read: there is no such file"
                                                     : "it is no zip, or is cut short");
        const std::vector<Entry> entries = list(zip.get());
        for (const Entry& entry : entries) extract(zip.get(), entry, folder / entry.path);
        // Sketchfab keeps the artist's own upload, often another zip, in source/.
        constexpr int deepest = 2;
        for (const Entry& entry : entries) {
            if (is_archive(entry.path) && depth < deepest)
                unpack(folder / entry.path, (folder / entry.path).parent_path(), depth + 1);
        }
    }

    /// The name of a zip within that could not be opened, which matters only if there is no model beside it.
    const std::string& unopened() const { return unopened_; }

private:
    struct Entry {
        zip_uint64_t index;
        zip_uint64_t size;
        fs::path path;
    };

    std::vector<Entry> list(zip_t* zip) {
        constexpr std::size_t most_files = 50'000;
        std::vector<Entry> entries;
        const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(zip, 0));
        for (zip_uint64_t index = 0; index < count; ++index) {
            zip_stat_t stated;
            if (zip_stat_index(zip, index, 0, &stated) != 0) throw Error(named_, "the zip is damaged");
            std::string name = stated.name;
            std::ranges::replace(name, '\\', '/');
            const fs::path path = fs::path(name).lexically_normal();
            if (path.has_root_path() || (!path.empty() && *path.begin() == ".."))
                throw Error(named_, name, "its path leads out of the zip");
            // macOS adds a "._name" for each file.
            if (!path.has_filename() || path.filename().string().starts_with('.')) continue;
            if (stated.size > limits::model_bytes - bytes_ || ++files_ > most_files)
                throw Error(named_, "it unpacks to more than the limit of 2 GiB or 50,000 files");
            bytes_ += stated.size;
            entries.push_back({index, stated.size, path});
        }
        return entries;
    }

    void extract(zip_t* zip, const Entry& entry, const fs::path& target) const {
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip, entry.index, 0), zip_fclose);
        if (!file)
            throw Error(named_, entry.path.generic_string(),
                        std::string("it cannot be unpacked: ") + zip_strerror(zip));
        if (std::error_code failure; fs::create_directories(target.parent_path(), failure), failure)
            throw Error(named_, entry.path.generic_string(), "its folder cannot be made: " + failure.message());
        std::ofstream out(target, std::ios::binary);
        std::string piece(std::min<zip_uint64_t>(entry.size + 1, 1 << 20), '\0');
        zip_uint64_t total = 0;
        while (const zip_int64_t count = zip_fread(file.get(), piece.data(), piece.size())) {
            total += count;
            if (count < 0 || total > entry.size) throw Error(named_, entry.path.generic_string(), "it is damaged");
            out.write(piece.data(), count);
        }
        if (!out.flush())
            throw Error(named_, entry.path.generic_string(), "it cannot be written to the temporary folder");
    }

    fs::path named_;
    std::string unopened_;
    std::uintmax_t bytes_ = 0;
    std::size_t files_ = 0;
};

std::vector<fs::path> best_formats_in(const fs::path& folder) {
    // Kits repeat their models in a folder for each format, so it goes by the name alone.
    std::map<std::string, std::map<std::size_t, std::vector<fs::path>>> by_name;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        const fs::path& file = entry.path();
        const auto* suffix =
            std::ranges::find_if(model_suffixes, [&](const char* each) { return has_suffix(file, each); });
        if (suffix != model_suffixes.end() && entry.is_regular_file() && !has_suffix(file, ".source.smf"))
            by_name[lower_case(file.stem().string())][suffix - model_suffixes.begin()].push_back(file);
    }
    std::vector<fs::path> models;
    for (const auto& [name, formats] : by_name) std::ranges::copy(formats.begin()->second, std::back_inserter(models));
    std::ranges::sort(models);
    return models;
}

}  // namespace

bool is_archive(const fs::path& file) {
    return has_suffix(file, ".zip") || has_suffix(file, ".zae");
}

ModelArchive::TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    if (!path.empty()) fs::remove_all(path, ignored);
}

ModelArchive::ModelArchive(const fs::path& file) {
    InputGuard::note(file);
    for (std::random_device random; folder_.path.empty();) {
        const fs::path place = fs::temp_directory_path() / fmt::format("scorchcore-zip-{:08x}", random());
        if (fs::create_directory(place)) folder_.path = place;
    }
    fs::permissions(folder(), fs::perms::owner_all);
    Unpacker unpacker(file);
    unpacker.unpack(file, folder(), 0);
    models_ = best_formats_in(folder());
    if (models_.empty() && !unpacker.unopened().empty())
        throw Error(file, unpacker.unopened(), "it is no zip, or is cut short");
    if (models_.empty()) throw Error(file, "it holds no glTF, FBX, OBJ, Collada, 3DS, STL or PLY file");
}

}  // namespace scorchcore
