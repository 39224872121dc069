// Synthesises every sound effect, piece of music and ambience into a folder. The last two are encoded by `lame`.

#include <cstdio>

#include "assets/source/audio/recipes.hpp"
#include "assets/source/audio/wav.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"
#include "platform/os.hpp"

namespace scorchcore::synth {
namespace {

void write_mp3(const std::filesystem::path& folder, const Piece& piece, const char* kilobits, const char* top_khz) {
    const std::filesystem::path file = folder / (piece.name + ".mp3");
    const std::filesystem::path wav = folder / (piece.name + ".mp3.wav");
    write_file(wav, pcm_wav(piece.channels, piece.peak));
    // Left at the game's own rate, since resampling would put a click at the loop's seam.
    const os::ProcessResult result = os::run_process({"lame", "--quiet", "-q", "2", "--abr", kilobits, "--lowpass",
                                                      top_khz, "--resample", "44.1", wav.string(), file.string()});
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
        for (const auto& effects : {synth::common_effects(), synth::mech_effects()}) {
            for (const synth::Effect& effect : effects)
                write_file(folder / (effect.name + ".wav"), synth::smallest_wav(effect.signal, 0.89f));
        }
        for (const synth::Piece& piece : synth::music_pieces()) {
            const bool is_calm = piece.name.starts_with("calm");
            synth::write_mp3(folder, piece, is_calm ? "48" : "72", is_calm ? "7" : "12");
        }
        for (const synth::Piece& piece : synth::ambience_pieces())
            synth::write_mp3(folder / "ambience", piece, "48", "7.5");
    } catch (const std::exception& error) {
        std::fprintf(stderr, "make-audio: %s\n", error.what());
        return 1;
    }
}
