#pragma once

#include "assets/source/audio/synth.hpp"

// What several effects are built from. A laptop plays nothing under about 150 Hz, so each impact has a knock above
// that.
namespace scorchcore::synth {

/// A falling sine: the weight of an impact.
Signal thump(float from, float to, float decay);
Signal snap(float cutoff, float decay, std::uint64_t seed);
/// A burst of noise round one pitch, with a peak of 1: the body of whatever is struck.
Signal knock(float pitch, float decay, std::uint64_t seed);
/// `size` 1 is a missile and 2.5 a machine blowing apart.
Signal explosion(float size, std::uint64_t seed);
/// An ignition, then a hiss that recedes.
Signal launch(float pitch, float length, std::uint64_t seed);
Signal impact(float pitch, float ring, std::uint64_t seed);
Signal servo(float seconds, const Curve& pitch);
/// A glassy blip with an overtone and a click.
Signal chime(float pitch, float decay);

}  // namespace scorchcore::synth
