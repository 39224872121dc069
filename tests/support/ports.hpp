#pragma once

#include <string>

namespace scorchcore::test {

/// "127.0.0.1:PORT", with a port that no other test which runs meanwhile has.
std::string own_loopback_address();

}  // namespace scorchcore::test
