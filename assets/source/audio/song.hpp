#pragma once

#include <array>
#include <string_view>

#include "assets/source/audio/recipes.hpp"

// A sequencer and its instruments. Every piece is in a mode of D, so that any two can be heard together as they
// cross-fade.
namespace scorchcore::synth {

/// A stereo loop, counted in sixteenth notes. What rings past its end sounds at its start.
class Song {
public:
    Song(float beats_a_minute, int bars) : sixteenth_(15 / beats_a_minute) {
        dry_[0] = dry_[1] = hall_ = silence(seconds(bars * 16));
    }

    float seconds(int sixteenths) const { return sixteenth_ * static_cast<float>(sixteenths); }

    /// `pan` runs from -1, left, to 1; `hall` is the share sent to the reverberation.
    void play(int sixteenth, const Signal& sound, float gain, float pan = 0, float hall = 0.1f) {
        add(dry_[0], sixteenth, sound, gain * std::sqrt((1 - pan) / 2));
        add(dry_[1], sixteenth, sound, gain * std::sqrt((1 + pan) / 2));
        add(hall_, sixteenth, sound, gain * hall);
    }

    /// With repeats three sixteenths apart, from side to side.
    void play_echoing(int sixteenth, const Signal& sound, float gain) {
        play(sixteenth, sound, gain, 0, 0.4f);
        play(sixteenth + 3, sound, gain * 0.4f, -0.8f, 0.4f);
        play(sixteenth + 6, sound, gain * 0.2f, 0.8f, 0.4f);
    }

    /// A bar of one drum: x is a stroke, o a soft one.
    void drum(int bar, std::string_view pattern, const Signal& sound, float gain, float pan = 0, float hall = 0.1f) {
        for (int step = 0; step < 16; ++step) {
            if (pattern[step] != '.')
                play(bar * 16 + step, sound, pattern[step] == 'x' ? gain : gain * 0.45f, pan, hall);
        }
    }

    std::vector<Signal> mix(float hall_decay) const {
        std::vector<Signal> channels;
        for (int side = 0; side < 2; ++side) {
            Signal channel = dry_.at(side);
            add(channel, 0, reflections(filter(hall_, Band::high, 220), hall_decay, side), 1);
            channels.push_back(overdrive(channel, 0.9f));
        }
        return channels;
    }

private:
    void add(Signal& track, int sixteenth, const Signal& sound, float gain) const {
        const auto start = static_cast<std::size_t>(seconds(sixteenth) * sample_rate);
        for (std::size_t index = 0; index < sound.size(); ++index)
            track[(start + index) % track.size()] += sound[index] * gain;
    }

    float sixteenth_;
    std::array<Signal, 2> dry_;
    Signal hall_;
};

struct Chord {
    int root;  ///< The bass's MIDI note.
    std::array<int, 4> notes;
};

inline constexpr Chord d_minor{38, {57, 62, 65, 69}};
inline constexpr Chord b_flat{34, {58, 62, 65, 70}};
inline constexpr Chord f_major{41, {57, 60, 65, 69}};
inline constexpr Chord c_major{36, {55, 60, 64, 67}};
inline constexpr Chord g_minor{31, {55, 58, 62, 67}};
inline constexpr Chord a_major{33, {57, 61, 64, 69}};
inline constexpr Chord g_major{31, {55, 59, 62, 67}};
inline constexpr Chord a_minor{33, {57, 60, 64, 69}};
inline constexpr Chord e_flat{39, {58, 63, 67, 70}};

struct Note {
    int pitch;   ///< 0 is a rest.
    int length;  ///< Sixteenths.
};

Signal kick();
Signal snare();
Signal cymbal(float decay);
Signal tom(float pitch);
// `brightness` is a filter's cutoff.
Signal bass(int note, float seconds, float brightness);
Signal string_pluck(int note, float brightness);
Signal lead(int note, float seconds, float brightness);
Signal bell(int note);
/// A root, its fifth and its octave, distorted together.
Signal power_chord(int note, float seconds, float brightness);

void play_pad(Song& song, int bar, int bars, const Chord& chord, float brightness, float gain);
void play_tune(Song& song, int bar, const std::vector<Note>& tune, float brightness, float gain);
void play_bells(Song& song, int bar, const std::vector<Note>& tune, float gain);
/// Noise that swells over two bars, into the next section.
void play_riser(Song& song, int bar, float gain);

}  // namespace scorchcore::synth
