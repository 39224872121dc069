#pragma once

#include <cmath>

#include "assets/source/audio/synth.hpp"

namespace scorchcore::synth {

struct Effect {
    std::string name;
    Signal signal;
};

std::vector<Effect> sound_effects();

/// Left and right, ending where they begin.
std::vector<Signal> menu_music();
std::vector<Signal> battle_music();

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
