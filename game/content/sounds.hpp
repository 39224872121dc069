#pragma once

#include <map>

#include "formats/asset_paths.hpp"

namespace scorchcore {

inline constexpr const char* sound_list_file = "audio/sounds.json";

struct SoundLevels {
    float volume = 1;
    float reach = 500;  ///< Metres at which it has faded to nothing.
    float vary = 0;     ///< The most semitones by which each playing is out of tune, either way.
};

/// The shipped effects by name, with a level's own list laid over them. Throws Error.
std::map<std::string, SoundLevels> load_sound_list(const AssetPaths& paths);

inline std::string sound_file(const std::string& name) {
    return "audio/" + name + ".wav";
}

/// The sound_file(), and after it audio/NAME.2.wav and so on, as far as they lie in the same folder as that one.
std::vector<std::string> sound_takes(const AssetPaths& paths, const std::string& name);

/// Throws Error for a file that is no sound, or a WAV that is damaged. It needs no sound device.
void check_sound_file(const std::filesystem::path& file);

/// The file that a mission's `music` names. One without a suffix, such as "battle", is an MP3 in audio/.
inline std::string music_file(const std::string& name) {
    return name.find('.') == std::string::npos ? "audio/" + name + ".mp3" : name;
}

}  // namespace scorchcore
