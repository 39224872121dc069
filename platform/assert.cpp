#include "platform/assert.hpp"

#include <cstdio>
#include <cstdlib>

namespace scorchcore {

void assertion_failed(const char* condition, const char* file, int line) {
    std::fprintf(stderr, "%s:%d: assertion failed: %s\nThis is a bug in Scorchcore.\n", file, line, condition);
    std::abort();
}

bool full_asserts() {
    static const bool wanted = std::getenv("SCORCHCORE_FULL_ASSERTS") != nullptr;
    return wanted;
}

}  // namespace scorchcore
