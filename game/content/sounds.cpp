#include "game/content/sounds.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/json_reader.hpp"
#include "formats/pack.hpp"

namespace scorchcore {
namespace {

std::uint32_t little_endian(std::string_view bytes, std::size_t at, std::size_t count) {
    std::uint32_t value = 0;
    while (count-- > 0) value = value << 8 | static_cast<std::uint8_t>(bytes[at + count]);
    return value;
}

/// What is wrong with the "fmt " chunk of a WAV; empty if nothing is.
std::string wav_format_fault(std::string_view chunk) {
    enum Encoding : std::uint16_t {
        pcm = 1,
        adpcm = 2,
        floats = 3,
        a_law = 6,
        mu_law = 7,
        ima_adpcm = 0x11,
        extensible = 0xfffe
    };
    if (chunk.size() < 16) return "its header is cut short";
    std::uint32_t encoding = little_endian(chunk, 0, 2);
    if (encoding == extensible && chunk.size() >= 26) encoding = little_endian(chunk, 24, 2);
    if (little_endian(chunk, 2, 2) == 0) return "it has no channels";
    if (little_endian(chunk, 4, 4) == 0) return "its sample rate is 0";
    const std::uint32_t bits = little_endian(chunk, 14, 2);
    const bool playable = (encoding == pcm && bits % 8 == 0 && bits >= 8 && bits <= 32) ||
                          (encoding == floats && bits == 32) ||
                          ((encoding == a_law || encoding == mu_law) && bits == 8) ||
                          ((encoding == adpcm || encoding == ima_adpcm) && bits == 4);
    return playable ? ""
                    : fmt::format("its samples (encoding {}, {} bits) cannot be played; save it as 16-bit PCM",
                                  encoding, bits);
}

std::string wav_fault(std::string_view bytes) {
    constexpr std::size_t riff_header = 12;
    constexpr std::size_t chunk_header = 8;
    bool has_format = false;
    for (std::size_t at = riff_header; at + chunk_header <= bytes.size();) {
        const std::string_view id = bytes.substr(at, 4);
        const std::size_t size = little_endian(bytes, at + 4, 4);
        // Programs that record as they write leave the size of the samples too large, and players accept that.
        const std::string_view chunk = bytes.substr(at + chunk_header, size);
        if (id == "data")
            return !has_format                 ? "its samples come before their format"
                   : chunk.empty() && size > 0 ? "its samples are missing"
                                               : "";
        if (id == "fmt ") {
            if (std::string fault = wav_format_fault(chunk); !fault.empty()) return fault;
            has_format = true;
        }
        at += chunk_header + size + size % 2;
    }
    return "it ends before its samples";
}

/// The mixer goes by what a file holds, whatever its name.
bool is_compressed_sound(std::string_view bytes) {
    constexpr std::size_t shortest = 64;
    if (bytes.size() < shortest) return false;
    const bool mp3_frame = (little_endian(bytes, 0, 2) & 0xe0ff) == 0xe0ff;
    return mp3_frame || std::ranges::any_of(std::array{"ID3", "OggS", "fLaC", "FORM"},
                                            [&](const char* mark) { return bytes.starts_with(mark); });
}

}  // namespace

std::map<std::string, SoundLevels> load_sound_list(const AssetPaths& paths) {
    std::map<std::string, SoundLevels> sounds;
    for (const std::filesystem::path& list : paths.layers(sound_list_file)) {
        const Json document = read_json(list);
        for (const auto& [name, entry] : JsonReader(document, list).members()) {
            entry["volume"].read(sounds[name].volume, 0, 1);
            entry["reach"].read(sounds[name].reach, 1, 1e6);
            entry["vary"].read(sounds[name].vary, 0, 12);
        }
    }
    return sounds;
}

std::vector<std::string> sound_takes(const AssetPaths& paths, const std::string& name) {
    constexpr std::size_t most_takes = 9;
    std::vector<std::string> takes{sound_file(name)};
    const auto root = std::ranges::find_if(
        paths.roots, [&](const std::filesystem::path& folder) { return find_file(folder, takes.front()).has_value(); });
    while (root != paths.roots.end() && takes.size() < most_takes) {
        std::string next = sound_file(fmt::format("{}.{}", name, takes.size() + 1));
        if (!find_file(*root, next)) break;
        takes.push_back(std::move(next));
    }
    return takes;
}

void check_sound_file(const std::filesystem::path& file) {
    const std::string bytes = read_file(file, limits::pack_bytes);
    if (bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.compare(8, 4, "WAVE") == 0) {
        if (const std::string fault = wav_fault(bytes); !fault.empty())
            throw Error(file, "the WAV is broken: " + fault);
    } else if (!is_compressed_sound(bytes)) {
        throw Error(file, "it is no sound that can be played: save an effect as a WAV, and music as an MP3");
    }
}

}  // namespace scorchcore
