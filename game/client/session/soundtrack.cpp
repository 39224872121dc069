#include "game/client/session/soundtrack.hpp"

#include <algorithm>

#include "game/content/sounds.hpp"

namespace scorchcore::client {
namespace {

// Seconds.
constexpr double lull_before_calming = 7;
constexpr double shortest_piece = 1;
constexpr double longest_piece = 130;

}  // namespace

Soundtrack::Soundtrack(const AssetPaths& paths) : pieces_{{{"calm", "calm-2"}, {"battle", "battle-2"}, {"boss"}}} {
    const auto is_own = [&](const std::string& name) {
        return paths.roots.size() > 1 && paths.find(music_file(name)) != AssetPaths::for_level().find(music_file(name));
    };
    // Shipped pieces would not match a level's own, so they make way. Its own "battle" stands in for any that it lacks.
    for (std::vector<std::string>& pieces : pieces_) {
        if (std::ranges::any_of(pieces, is_own)) {
            std::erase_if(pieces, [&](const std::string& name) { return !is_own(name); });
        } else if (is_own("battle")) {
            pieces = {"battle"};
        }
    }
}

const Soundtrack::Piece& Soundtrack::follow(const MusicCue& cue, double seconds) {
    playing_for_ += seconds;
    calmer_for_ = cue.intensity < intensity_ ? calmer_for_ + seconds : 0;
    if (!playing_.name.empty() && playing_for_ < shortest_piece) return playing_;

    const bool rises = cue.intensity > intensity_;
    const bool changes = rises || calmer_for_ > lull_before_calming || (cue.is_over && cue.intensity != intensity_);
    const auto index = [&] { return static_cast<std::size_t>(intensity_); };
    if (!playing_.name.empty() && (changes || playing_for_ > longest_piece)) ++turns_.at(index());
    if (changes) {
        intensity_ = cue.intensity;
        calmer_for_ = 0;
    }
    const std::vector<std::string>& pieces = pieces_.at(index());
    const std::string& wanted = cue.file.empty() ? pieces[turns_.at(index()) % pieces.size()] : cue.file;
    if (wanted == playing_.name) return playing_;
    const bool is_sudden = rises || cue.is_over || !cue.file.empty() || playing_.name.empty();
    playing_ = {wanted, is_sudden ? 1.0f : 3.5f};
    playing_for_ = 0;
    return playing_;
}

std::string ambience_for(const LevelSettings& level, const Weather& weather) {
    constexpr float slight = 0.1f;
    const bool is_night = level.sky.time < 5.5 || level.sky.time > 18.5;
    const bool has_sea = level.terrain && level.terrain->water.value_or(level.terrain->low) > level.terrain->low;
    if (weather.rain > slight) return "ambience/rain";
    if (weather.ash > slight || weather.embers > slight) return "ambience/embers";
    if (weather.snow > slight || weather.bare_trees) return "ambience/wind";
    if (is_night) return "ambience/night";
    if (has_sea) return "ambience/shore";
    // Birds keep quiet in thick fog.
    return level.sky.fog > 0.6 ? "ambience/wind" : "ambience/day";
}

}  // namespace scorchcore::client
