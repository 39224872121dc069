#pragma once

#include <string>

namespace scorchcore::client {

/// Writes a file that lists how this copy's snapshot differed from the host's of the same tick, and gives a line about
/// it for the user. `ours` is empty if this copy never reached that tick. Throws Error if `hosts` is not JSON.
std::string report_desync(int noticed_at, const std::string& ours, const std::string& hosts);

}  // namespace scorchcore::client
