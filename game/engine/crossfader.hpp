#pragma once

#include "game/engine/track.hpp"

namespace scorchcore {

/// Plays one track at a time, and fades each into the next. One that has faded out waits where it stopped, so that a
/// piece which comes and goes is not always heard from its start.
class Crossfader {
public:
    bool holds(const std::filesystem::path& file) const;
    void add(const std::filesystem::path& file, Track track);
    /// Brings in the track of that file over `seconds`, and takes out the others. Any other file gives silence.
    void fade_to(const std::filesystem::path& file, float seconds);
    void drop_silent_tracks();
    /// Adds what comes next to `samples`.
    void mix(std::span<glm::vec2> samples, float volume);

private:
    struct Deck {
        std::filesystem::path file;
        Track track;
        float level = 0;  ///< How far it has faded in, from 0 to 1.
        bool is_wanted = false;
    };

    std::vector<Deck> decks_;
    float step_ = 1;  ///< How much a level changes with each sample.
    std::vector<glm::vec2> scratch_;
};

}  // namespace scorchcore
