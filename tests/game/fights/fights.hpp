#pragma once

#include <string>

namespace scorchcore::test {

/// Has the bots play some long fights in both modes, and gives a line for each: its name, its length, and a hash of
/// its states along the way. The text is the same under every compiler and on every processor.
std::string play_pinned_fights();

}  // namespace scorchcore::test
