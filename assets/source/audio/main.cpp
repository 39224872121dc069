// Synthesises every sound effect and piece of music into a folder. The music is encoded by `lame`.

#include <cstdio>

#include "assets/source/audio/recipes.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"
#include "platform/os.hpp"

namespace scorchcore::synth {
namespace {

void write_music(const std::filesystem::path& file, const std::vector<Signal>& channels) {
    std::filesystem::path wav = file;
    wav += ".wav";
    // Lower than the effects, because decoding MP3 overshoots.
    write_file(wav, wav_bytes(channels, 0.75f));
    const os::ProcessResult result = os::run_process({"lame", "--quiet", "-V", "5", wav.string(), file.string()});
    std::filesystem::remove(wav);
    if (result.exit_code != 0) throw Error(file, "lame failed: " + result.err);
}

}  // namespace
}  // namespace scorchcore::synth

int main(int argc, char** argv) {
    using namespace scorchcore;
    if (argc != 2) {
        std::fputs("usage: make-audio ASSETS_FOLDER\n", stderr);
        return 2;
    }
    try {
        const std::filesystem::path folder = std::filesystem::path(argv[1]) / "audio";
        for (const synth::Effect& effect : synth::sound_effects()) {
            write_file(folder / (effect.name + ".wav"), synth::wav_bytes({effect.signal}, 0.89f));
        }
        synth::write_music(folder / "menu.mp3", synth::menu_music());
        synth::write_music(folder / "battle.mp3", synth::battle_music());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "make-audio: %s\n", error.what());
        return 1;
    }
}
