#include <array>
#include <string_view>

#include "assets/source/audio/recipes.hpp"

namespace scorchcore::synth {
namespace {

using enum Band;
using enum Wave;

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
            add(channel, 0, reflections(filter(hall_, high, 220), hall_decay, side), 1);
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

constexpr Chord d_minor{38, {57, 62, 65, 69}};
constexpr Chord b_flat{34, {58, 62, 65, 70}};
constexpr Chord f_major{41, {57, 60, 65, 69}};
constexpr Chord c_major{36, {55, 60, 64, 67}};
constexpr Chord g_minor{31, {55, 58, 62, 67}};
constexpr Chord a_major{33, {57, 61, 64, 69}};

struct Note {
    int pitch;   ///< 0 is a rest.
    int length;  ///< Sixteenths.
};

Signal kick() {
    return as_one_shot(overdrive(tone(0.4f, sine, glide(170, 47, 0.025f)) * pluck(0.001f, 0.11f), 2) +
                       filter(noise(0.02f, 1), high, 2000) * pluck(0.0005f, 0.004f) * 0.3f);
}

Signal snare() {
    return as_one_shot(filter(noise(0.4f, 2), middle, 2600, 0.6f) * pluck(0.001f, 0.07f) * 1.6f +
                       tone(0.3f, triangle, glide(260, 170, 0.02f)) * pluck(0.001f, 0.05f) * 0.7f);
}

Signal cymbal(float decay) {
    return as_one_shot(filter(noise(decay * 6, 3) + clang(decay * 6, 2300, decay) * 0.3f, high, 6500) *
                       pluck(0.001f, decay));
}

Signal bass(int note, float seconds, float brightness) {
    const float length = seconds + 0.02f;
    const Signal buzz = filter(tone(length, saw, note_pitch(note)), low, glide(brightness, 220, 0.07f), 2);
    return overdrive(buzz + tone(length, sine, note_pitch(note)) * 0.6f, 1.6f) * sustain(0.004f, seconds, 0.02f);
}

Signal string_pluck(int note, float brightness) {
    const Signal voice =
        tone(0.7f, square, note_pitch(note)) * 0.5f + tone(0.7f, saw, note_pitch(note) * 1.004f) * 0.5f;
    return as_one_shot(filter(voice, low, glide(brightness, 500, 0.06f), 1.8f) * pluck(0.002f, 0.12f));
}

Signal lead(int note, float seconds, float brightness) {
    const float pitch = note_pitch(note);
    const Curve vibrato([=](float t) { return pitch * (1 + 0.007f * std::min(t * 2, 1.0f) * std::sin(35 * t)); });
    const Signal voice = tone(seconds + 0.15f, saw, vibrato) * 0.6f + chorus(seconds + 0.15f, pitch / 2) * 0.5f;
    return filter(voice, low, glide(brightness * 1.8f, brightness, 0.2f), 1.3f) *
           sustain(0.015f, seconds - 0.03f, 0.18f);
}

void play_pad(Song& song, int bar, int bars, const Chord& chord, float brightness, float gain) {
    const float held = song.seconds(16 * bars);
    float pan = -0.75f;
    for (const int note : chord.notes) {
        const Signal voice =
            filter(chorus(held + 1, note_pitch(note)), low, wobble(brightness, brightness / 3, 0.21f + pan / 20));
        song.play(bar * 16, voice * sustain(held / 4, held, 1), gain, pan, 0.6f);
        pan += 0.5f;
    }
}

void play_tune(Song& song, int bar, const std::vector<Note>& tune, float brightness, float gain) {
    int at = bar * 16;
    for (const Note note : tune) {
        if (note.pitch != 0) song.play_echoing(at, lead(note.pitch, song.seconds(note.length), brightness), gain);
        at += note.length;
    }
}

/// Eight bars. Both pieces share it.
std::vector<Note> theme() {
    return {{74, 6}, {69, 2}, {74, 4}, {76, 4}, {77, 8}, {76, 4}, {74, 4}, {77, 6},  {74, 2},
            {70, 8}, {0, 4},  {74, 4}, {77, 4}, {79, 4}, {81, 6}, {79, 2}, {77, 4},  {72, 4},
            {77, 8}, {79, 4}, {77, 4}, {76, 6}, {74, 2}, {72, 4}, {76, 4}, {79, 12}, {0, 4}};
}

}  // namespace

std::vector<Signal> menu_music() {
    constexpr int bars = 24;
    constexpr std::array chords{d_minor, b_flat,  f_major, c_major, d_minor, b_flat,
                                f_major, c_major, g_minor, d_minor, b_flat,  a_major};
    Song song(84, bars);
    for (int bar = 0; bar < bars; ++bar) {
        const Chord& chord = chords.at(bar / 2);
        if (bar % 2 == 0) {
            play_pad(song, bar, 2, chord, bar < 8 ? 800 : 1300, 0.16f);
            song.play(bar * 16,
                      bass(chord.root, song.seconds(32), 300) * sustain(0.4f, song.seconds(24), song.seconds(8)),
                      0.17f);
        }
        for (int step = 0; step < 16; step += 2) {
            const int note = chord.notes.at(std::array{0, 2, 1, 3, 2, 1, 3, 2}.at(step / 2));
            song.play_echoing(bar * 16 + step, string_pluck(note + 12, 1400 + 90 * static_cast<float>(bar % 12)),
                              step % 8 == 0 ? 0.11f : 0.07f);
        }
        if (bar >= 4 && bar < 22) song.drum(bar, "x.....o...x.....", kick(), 0.3f);
        if (bar >= 8 && bar < 22) {
            song.drum(bar, "........x.......", snare(), 0.14f, 0.1f, 1.2f);
            song.drum(bar, "..o...x...o...xo", cymbal(0.025f), 0.06f, 0.4f);
        }
    }
    play_tune(song, 8, theme(), 1300, 0.15f);
    play_tune(
        song, 16,
        {{74, 12}, {70, 4}, {67, 16}, {69, 12}, {74, 4}, {77, 16}, {77, 8}, {74, 8}, {70, 16}, {73, 16}, {76, 12}},
        1000, 0.12f);
    return song.mix(3.4f);
}

std::vector<Signal> battle_music() {
    // Five sections of eight bars: riff, theme, break, climb, theme.
    constexpr int bars = 40;
    constexpr std::array riff{d_minor, d_minor, b_flat, c_major};
    constexpr std::array under_theme{d_minor, b_flat, f_major, c_major};
    constexpr std::array climb{g_minor, d_minor, b_flat, a_major};
    Song song(138, bars);
    for (int bar = 0; bar < bars; ++bar) {
        const int section = bar / 8;
        const bool is_break = section == 2 && bar % 8 < 6;
        const Chord& chord = (section == 0 ? riff : section % 3 == 1 ? under_theme : climb).at(bar / 2 % 4);
        if (bar % 2 == 0) play_pad(song, bar, 2, chord, section == 0 ? 900 : 1900, is_break ? 0.16f : 0.1f);
        if (bar % 8 == 0) song.play(bar * 16, cymbal(0.6f), 0.2f, -0.3f, 0.4f);
        if (bar % 8 == 6) {
            const float length = song.seconds(32);
            song.play(bar * 16,
                      filter(noise(length, 4), middle, glide(300, 9000, length * 2), 2) *
                          sustain(length, length - 0.03f, 0.03f),
                      0.12f, 0, 0.5f);
        }
        song.drum(bar,
                  is_break       ? "x.........x....."
                  : bar % 2 == 0 ? "x...x...x...x..."
                                 : "x...x...x..ox.o.",
                  kick(), 0.55f, 0, 0.02f);
        song.drum(bar,
                  bar % 8 == 7 ? "....x...o.ooxoxx"
                  : is_break   ? "........x......."
                               : "....x.......x..o",
                  snare(), 0.36f, 0.05f, 0.35f);
        song.drum(bar, is_break ? "..o...o...o...o." : "ooxoooxoooxoooxo", cymbal(0.022f), 0.13f, 0.35f);
        if (section >= 3) song.drum(bar, "...x......x...o.", as_one_shot(clang(0.5f, 392, 0.07f)), 0.14f, -0.5f, 0.5f);
        for (int step = 0; step < 16; ++step) {
            const int at = bar * 16 + step;
            const int leap = std::array{0, 0, 12, 0, 0, 0, 12, 0, 0, 0, 12, 0, 0, 7, 12, 7}.at(step);
            // The bass leaves each beat to the kick.
            if (step % 4 != 0 && (!is_break || step % 4 == 2)) {
                song.play(at, bass(chord.root + leap, song.seconds(1) * 0.8f, leap == 0 ? 1100 : 2300), 0.24f, 0,
                          0.02f);
            }
            if (bar >= 4) {
                const int note = chord.notes.at(std::array{0, 1, 2, 3, 2, 1}.at(at % 6)) + (section >= 3 ? 12 : 0);
                song.play(at, string_pluck(note, 1500 + 25 * static_cast<float>(at % 128)), 0.1f,
                          step % 2 == 0 ? -0.55f : 0.55f, 0.3f);
            }
        }
    }
    play_tune(song, 8, theme(), 2600, 0.22f);
    play_tune(song, 24,
              {{67, 6},
               {70, 6},
               {74, 4},
               {79, 16},
               {69, 6},
               {74, 6},
               {77, 4},
               {81, 16},
               {70, 6},
               {74, 6},
               {77, 4},
               {82, 16},
               {81, 8},
               {76, 8},
               {73, 8},
               {76, 8}},
              2200, 0.19f);
    play_tune(song, 32, theme(), 3400, 0.24f);
    return song.mix(2);
}

}  // namespace scorchcore::synth
