#include "modelconv/read/linked_file.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include "formats/asset_paths.hpp"

namespace scorchcore {
namespace {

std::string decode_escapes(std::string_view name) {
    std::string decoded;
    for (std::size_t at = 0; at < name.size(); ++at) {
        unsigned char byte = 0;
        const char* digits = name.data() + at + 1;
        if (name[at] == '%' && at + 2 < name.size() &&
            std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            decoded += static_cast<char>(byte);
            at += 2;
        } else {
            decoded += name[at];
        }
    }
    return decoded;
}

/// The path, then each shorter tail of it, down to the bare name.
std::vector<std::string> tails(std::string path) {
    constexpr std::size_t longest_path = 4096;
    if (path.size() > longest_path) return {};
    std::replace(path.begin(), path.end(), '\\', '/');
    std::vector<std::string> found{path};
    for (std::size_t slash = path.find('/'); slash != path.npos; slash = path.find('/', slash + 1)) {
        found.push_back(path.substr(slash + 1));
    }
    return found;
}

}  // namespace

std::optional<std::filesystem::path> find_linked_file(const std::filesystem::path& folder, std::string_view name) {
    for (const std::string& spelling : {decode_escapes(name), std::string(name)}) {
        const std::vector<std::string> paths = tails(spelling);
        if (paths.empty() || paths.back().empty()) continue;
        for (const std::string& path : paths) {
            if (auto found = find_file(folder, path)) return found;
        }
        // Where asset packs keep them when the path in the model has gone stale.
        for (const char* usual :
             {"textures/", "texture/", "images/", "maps/", "../textures/", "../texture/", "../../textures/"}) {
            if (auto found = find_file(folder, usual + paths.back())) return found;
        }
    }
    return std::nullopt;
}

std::vector<std::filesystem::path> find_linked_images(const std::filesystem::path& folder, std::string_view name) {
    const std::size_t mark = name.find_last_of("./\\");
    const std::string whole(name);
    const std::string stem = mark != name.npos && name[mark] == '.' ? whole.substr(0, mark) : whole;
    std::vector<std::filesystem::path> found;
    const auto look_for = [&](const std::string& spelling) {
        if (const auto file = find_linked_file(folder, spelling)) found.push_back(*file);
    };
    look_for(whole);
    for (const char* suffix : {".png", ".jpg", ".jpeg", ".tga", ".webp", ".dds", ".bmp"}) {
        // One to fall back on is enough, in case the named one is in a format that cannot be read.
        if (found.size() < 2 && stem + suffix != whole) look_for(stem + suffix);
        if (found.empty() && stem != whole) look_for(whole + suffix);
    }
    return found;
}

std::string linked_file_name(std::string_view name) {
    const std::string decoded = decode_escapes(name);
    return decoded.substr(decoded.find_last_of("/\\") + 1);
}

}  // namespace scorchcore
