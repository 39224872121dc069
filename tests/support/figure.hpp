#pragma once

#include "formats/model.hpp"

namespace scorchcore::test {

/// A skinned column 4 m tall and 1 m across, whose `bones` are called "bone 1" and so on, from the foot up. Its clip
/// "walk" bends each by up to `90 / bones` degrees about X, and "death" lays it along -Y.
ModelFiles bending_figure(int bones, int rings, int sides);

}  // namespace scorchcore::test
