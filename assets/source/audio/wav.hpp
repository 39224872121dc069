#pragma once

#include <string>

#include "assets/source/audio/synth.hpp"

namespace scorchcore::synth {

/// A 16-bit WAV file of one or two channels, scaled so that its loudest sample is `peak`.
std::string pcm_wav(const std::vector<Signal>& channels, float peak);
/// One channel as IMA ADPCM, in a quarter of the bytes; or as pcm_wav() if that would add a hiss that could be heard.
std::string smallest_wav(const Signal& signal, float peak);

}  // namespace scorchcore::synth
