#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "formats/asset_paths.hpp"
#include "formats/level.hpp"
#include "game/content/weather.hpp"

// Which music and which ambience suit the moment.
namespace scorchcore::client {

enum class Intensity : std::uint8_t { calm, fight, boss };

/// What a mode asks of the music.
struct MusicCue {
    Intensity intensity = Intensity::fight;
    std::string file;      ///< A mission's own choice, which plays whatever the intensity; else empty.
    bool is_over = false;  ///< The outcome is decided, so nothing will flare up again.
};

/// Turns cues, which may flicker, into pieces that change seldom.
class Soundtrack {
public:
    struct Piece {
        std::string name;  ///< For Audio::play_music().
        float fade_seconds = 0;
    };

    /// `paths` tells which pieces a level has replaced.
    explicit Soundtrack(const AssetPaths& paths = {});

    /// What should play, `seconds` after the last call. The intensity rises at once, and falls only after a while.
    const Piece& follow(const MusicCue& cue, double seconds);

private:
    std::array<std::vector<std::string>, 3> pieces_;  ///< For each intensity, those that take turns.
    std::array<std::size_t, 3> turns_{};
    Intensity intensity_ = Intensity::calm;
    Piece playing_;
    double playing_for_ = 0;  ///< Seconds.
    double calmer_for_ = 0;   ///< Seconds for which the cues have been below `intensity_`.
};

/// Its name for Audio::play_ambience(), such as "ambience/rain".
std::string ambience_for(const LevelSettings& level, const Weather& weather);

}  // namespace scorchcore::client
