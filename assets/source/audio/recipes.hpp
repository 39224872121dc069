#pragma once

#include <cmath>
#include <string>

#include "assets/source/audio/synth.hpp"

namespace scorchcore::synth {

struct Effect {
    std::string name;  ///< "step.2" is the second take of "step".
    Signal signal;
};

std::vector<Effect> common_effects();
std::vector<Effect> mech_effects();

/// A long stereo loop.
struct Piece {
    std::string name;
    std::vector<Signal> channels;  ///< Left and right, ending where they begin.
    float peak = 0;
};

std::vector<Piece> music_pieces();
std::vector<Piece> ambience_pieces();

/// Hertz of a MIDI note.
inline float note_pitch(int note) {
    return 440 * std::exp2(static_cast<float>(note - 69) / 12);
}

/// Three sawteeth, slightly out of tune with one another.
inline Signal chorus(float seconds, float pitch) {
    return (tone(seconds, Wave::saw, pitch * 0.994f) + tone(seconds, Wave::saw, pitch) +
            tone(seconds, Wave::saw, pitch * 1.0065f)) *
           0.33f;
}

}  // namespace scorchcore::synth
