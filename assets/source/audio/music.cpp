#include "assets/source/audio/song.hpp"

namespace scorchcore::synth {
namespace {

/// Eight bars. The menu and the first battle share it, and the calm piece quotes it.
std::vector<Note> theme() {
    return {{74, 6}, {69, 2}, {74, 4}, {76, 4}, {77, 8}, {76, 4}, {74, 4}, {77, 6},  {74, 2},
            {70, 8}, {0, 4},  {74, 4}, {77, 4}, {79, 4}, {81, 6}, {79, 2}, {77, 4},  {72, 4},
            {77, 8}, {79, 4}, {77, 4}, {76, 6}, {74, 2}, {72, 4}, {76, 4}, {79, 12}, {0, 4}};
}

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
        if (bar % 8 == 6) play_riser(song, bar, 0.12f);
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

/// Between fights: a muted pulse that keeps the player walking, and pieces of the theme on bells.
std::vector<Signal> patrol_music() {
    constexpr int bars = 24;
    constexpr std::array chords{d_minor, d_minor, b_flat, c_major, d_minor, f_major,
                                g_minor, a_minor, b_flat, g_minor, d_minor, a_minor};
    Song song(100, bars);
    for (int bar = 0; bar < bars; ++bar) {
        const Chord& chord = chords.at(bar / 2);
        if (bar % 2 == 0) play_pad(song, bar, 2, chord, bar < 8 ? 600 : 900, 0.12f);
        for (int step = 0; step < 16; step += 2) {
            const bool is_stressed = step == 0 || step == 6 || step == 12;
            song.play(bar * 16 + step, bass(chord.root + 12, song.seconds(1), is_stressed ? 1000 : 500),
                      is_stressed ? 0.12f : 0.07f);
        }
        song.drum(bar, bar % 4 == 3 ? "x..o......o.o..." : "x..o............", tom(98), 0.13f, 0, 0.5f);
        if (bar < 8 || bar >= 22) continue;
        song.drum(bar, "....o......x..o.", as_one_shot(clang(0.2f, 1175, 0.012f)), 0.09f, 0.5f, 0.7f);
        song.play_echoing(bar * 16 + 10, string_pluck(chord.notes.at(bar % 4), 1500), 0.09f);
    }
    play_bells(song, 2, {{74, 6}, {69, 2}, {74, 4}, {76, 20}, {77, 8}, {74, 24}, {76, 6}, {72, 26}}, 0.13f);
    play_bells(song, 10, {{77, 6}, {76, 2}, {72, 24}, {74, 6}, {70, 2}, {67, 24}, {69, 8}, {72, 8}, {76, 16}}, 0.13f);
    play_tune(song, 16, {{65, 12}, {62, 4}, {70, 16}, {67, 12}, {70, 4}, {74, 16}, {69, 24}, {65, 8}, {64, 24}}, 800,
              0.09f);
    return song.mix(3.2f);
}

/// Between fights: no drums, and the brighter sixth of the Dorian mode.
std::vector<Signal> lull_music() {
    constexpr int bars = 16;
    constexpr std::array chords{d_minor, g_major, d_minor, c_major, f_major, g_major, a_minor, c_major};
    Song song(72, bars);
    for (int bar = 0; bar < bars; ++bar) {
        const Chord& chord = chords.at(bar / 2);
        if (bar % 2 == 0) {
            play_pad(song, bar, 2, chord, 700, 0.12f);
            song.play(bar * 16,
                      bass(chord.root + 12, song.seconds(32), 300) * sustain(0.8f, song.seconds(20), song.seconds(12)),
                      0.06f);
        }
        int turn = bar;
        for (const int step : {0, 3, 6, 10, 13}) {
            song.play_echoing(bar * 16 + step, string_pluck(chord.notes.at(turn++ * 3 % 4), bar < 8 ? 1000 : 1600),
                              step == 0 ? 0.12f : 0.08f);
        }
    }
    play_bells(song, 2, {{71, 8}, {74, 4}, {79, 20}, {77, 6}, {76, 2}, {74, 8}, {69, 16}, {72, 8}, {76, 24}}, 0.12f);
    play_bells(song, 8,
               {{81, 6},
                {79, 2},
                {77, 8},
                {72, 16},
                {74, 6},
                {76, 2},
                {79, 8},
                {83, 16},
                {81, 12},
                {76, 20},
                {79, 8},
                {76, 8},
                {72, 16}},
               0.12f);
    return song.mix(4);
}

/// The second battle: quicker, over a broken beat, with its riff stressed three, three and two.
std::vector<Signal> pursuit_music() {
    // Four sections of eight bars: riff, tune, break, tune an octave up.
    constexpr int bars = 32;
    constexpr std::array riff{d_minor, f_major, g_minor, a_minor};
    constexpr std::array under_tune{b_flat, c_major, d_minor, a_minor};
    std::vector<Note> tune{{65, 3}, {67, 3}, {70, 6}, {69, 2},  {67, 2}, {65, 12}, {0, 4},  {64, 3}, {67, 3},
                           {72, 6}, {70, 2}, {69, 2}, {67, 12}, {0, 4},  {69, 3},  {72, 3}, {74, 6}, {72, 2},
                           {69, 2}, {77, 8}, {74, 8}, {76, 6},  {72, 6}, {69, 4},  {64, 12}};
    Song song(154, bars);
    for (int bar = 0; bar < bars; ++bar) {
        const int section = bar / 8;
        const bool is_break = section == 2 && bar % 8 < 4;
        const Chord& chord = (section % 2 == 0 ? riff : under_tune).at(bar / 2 % 4);
        if (bar % 2 == 0 && section > 0) play_pad(song, bar, 2, chord, 1700, is_break ? 0.15f : 0.09f);
        if (bar % 8 == 0) song.play(bar * 16, cymbal(0.6f), 0.2f, 0.3f, 0.4f);
        if (bar % 8 == 6) play_riser(song, bar, 0.1f);
        song.drum(bar, is_break ? "x..............." : "x.o.......x..o..", kick(), 0.5f, 0, 0.02f);
        if (!is_break) song.drum(bar, bar % 4 == 3 ? "....x..o.o..xoxx" : "....x..o.o..x...", snare(), 0.36f, 0, 0.3f);
        if (section == 2) song.drum(bar, "x..x..o.x..x..oo", tom(bar % 2 == 0 ? 147 : 110), 0.24f, -0.3f, 0.3f);
        song.drum(bar, "x.o.x.oox.o.x.oo", cymbal(0.02f), 0.12f, -0.35f);
        for (const int step : {0, 3, 6, 8, 11, 14}) {
            const int leap = step % 8 != 6 ? 0 : bar % 2 == 0 ? 12 : 7;
            song.play(bar * 16 + step, bass(chord.root + leap, song.seconds(2) * 0.9f, 2000), 0.2f, 0, 0.02f);
            if (is_break) continue;
            song.play(bar * 16 + step, power_chord(chord.root + 12, song.seconds(step % 8 == 6 ? 1 : 2), 1700),
                      section % 2 == 0 ? 0.17f : 0.1f, step < 8 ? -0.4f : 0.4f, 0.15f);
        }
        for (int step = 0; step < 16 && section >= 2; ++step) {
            song.play(bar * 16 + step, string_pluck(chord.notes.at(3 - step % 4) + 12, 2600), 0.08f,
                      step % 2 == 0 ? 0.6f : -0.6f, 0.3f);
        }
    }
    play_tune(song, 8, tune, 2400, 0.23f);
    for (Note& note : tune) note.pitch += note.pitch == 0 ? 0 : 12;
    play_tune(song, 24, tune, 3000, 0.22f);
    return song.mix(1.7f);
}

/// Slow and heavy, on the flat second of the Phrygian mode, with war drums and an anvil.
std::vector<Signal> boss_music() {
    // Three sections of eight bars: riff, horns, and horns an octave up at double time.
    constexpr int bars = 24;
    constexpr std::array chords{d_minor, d_minor, e_flat, d_minor, g_minor, b_flat, e_flat, e_flat};
    const std::vector<Note> riff{{50, 2}, {50, 1}, {50, 1}, {51, 2}, {50, 2}, {0, 1},  {50, 1}, {50, 2}, {56, 2},
                                 {55, 2}, {50, 2}, {50, 1}, {50, 1}, {51, 2}, {50, 2}, {53, 3}, {51, 3}, {48, 2}};
    std::vector<Note> horns{{62, 12}, {63, 4}, {62, 8}, {57, 8}, {63, 12}, {67, 4}, {65, 6}, {63, 2},  {62, 8},
                            {67, 12}, {70, 4}, {70, 6}, {69, 2}, {65, 8},  {67, 8}, {70, 8}, {75, 12}, {0, 4}};
    Song song(112, bars);
    for (int bar = 0; bar < bars; ++bar) {
        const int section = bar / 8;
        const Chord& chord = section == 0 ? d_minor : chords.at(bar % 8);
        if (section > 0) play_pad(song, bar, 1, chord, 1500, 0.1f);
        if (bar % 4 == 0) song.play(bar * 16, cymbal(0.8f), 0.2f, -0.2f, 0.5f);
        if (bar % 8 == 6) play_riser(song, bar, 0.14f);
        song.drum(bar, section == 2 ? "x.oox.oox.oox.oo" : "x..ox.....x.o...", kick(), 0.48f, 0, 0.03f);
        song.drum(bar, section == 2 ? "....x.......x..." : "........x.......", snare(), 0.42f, 0, 0.7f);
        song.drum(bar, bar % 4 == 3 ? "x..x..x.xoxoxxxx" : "x.....o.....x.o.", tom(bar % 2 == 0 ? 110 : 147), 0.27f,
                  bar % 2 == 0 ? -0.4f : 0.4f, 0.4f);
        song.drum(bar, "....x.......x..o", as_one_shot(clang(0.7f, 587, 0.11f)), 0.17f, 0.5f, 0.6f);
        if (section > 0) song.drum(bar, "x.o.x.o.x.o.x.o.", cymbal(0.035f), 0.11f, 0.3f);
        for (int step = 0; step < 16 && section > 0; step += section == 1 ? 2 : 1) {
            song.play(bar * 16 + step, power_chord(chord.root + 12, song.seconds(1) * 0.7f, step % 4 == 0 ? 1900 : 900),
                      0.17f, step % 4 < 2 ? -0.3f : 0.3f);
            if (step % 2 == 0) song.play(bar * 16 + step, bass(chord.root, song.seconds(2) * 0.8f, 1300), 0.18f);
        }
        if (section > 0 || bar % 2 != 0) continue;
        int at = bar * 16;
        for (const Note note : riff) {
            const float held = song.seconds(note.length) * 0.8f;
            if (note.pitch != 0) {
                song.play(at, power_chord(note.pitch, held, note.pitch == 50 ? 1300 : 2400), 0.26f, 0, 0.2f);
                song.play(at, bass(note.pitch - 12, held, 1300), 0.18f);
            }
            at += note.length;
        }
    }
    play_tune(song, 8, horns, 1700, 0.27f);
    play_tune(song, 16, horns, 1500, 0.14f);
    for (Note& note : horns) note.pitch += note.pitch == 0 ? 0 : 12;
    play_tune(song, 16, horns, 2900, 0.22f);
    return song.mix(2.4f);
}

}  // namespace

std::vector<Piece> music_pieces() {
    // Lower than the effects, because decoding MP3 overshoots.
    return {{"menu", menu_music(), 0.75f},     {"calm", patrol_music(), 0.5f},       {"calm-2", lull_music(), 0.5f},
            {"battle", battle_music(), 0.75f}, {"battle-2", pursuit_music(), 0.75f}, {"boss", boss_music(), 0.75f}};
}

}  // namespace scorchcore::synth
