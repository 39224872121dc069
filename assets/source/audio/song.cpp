#include "assets/source/audio/song.hpp"

namespace scorchcore::synth {

using enum Band;
using enum Wave;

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

Signal tom(float pitch) {
    return as_one_shot(overdrive(tone(0.7f, sine, glide(pitch * 1.7f, pitch, 0.04f)) * pluck(0.001f, 0.13f), 1.8f) +
                       filter(noise(0.2f, 5), middle, pitch * 6) * pluck(0.001f, 0.03f) * 1.5f);
}

Signal bell(int note) {
    Signal signal;
    for (const float partial : {1.0f, 2.0f, 3.01f, 4.2f})
        signal = signal + tone(3, sine, note_pitch(note) * partial) * pluck(0.004f, 0.7f / partial) *
                              (0.8f / (partial * partial));
    return as_one_shot(signal);
}

Signal power_chord(int note, float seconds, float brightness) {
    Signal strings;
    for (const int interval : {0, 7, 12}) strings = strings + chorus(seconds + 0.04f, note_pitch(note + interval));
    return filter(filter(overdrive(strings, 4), low, glide(brightness * 1.6f, brightness, 0.08f), 1.1f), high, 140) *
           sustain(0.004f, seconds, 0.04f);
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

void play_bells(Song& song, int bar, const std::vector<Note>& tune, float gain) {
    int at = bar * 16;
    for (const Note note : tune) {
        if (note.pitch != 0) song.play_echoing(at, bell(note.pitch), gain);
        at += note.length;
    }
}

void play_riser(Song& song, int bar, float gain) {
    const float length = song.seconds(32);
    song.play(
        bar * 16,
        filter(noise(length, 4), middle, glide(300, 9000, length * 2), 2) * sustain(length, length - 0.03f, 0.03f),
        gain, 0, 0.5f);
}

}  // namespace scorchcore::synth
