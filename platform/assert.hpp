#pragma once

/// Stops the program if one of our own invariants is broken. It is on in every build, so keep the condition cheap.
/// Bad input is no broken invariant: throw Error for that.
#define SCORCHCORE_ASSERT(condition) \
    ((condition) ? static_cast<void>(0) : ::scorchcore::assertion_failed(#condition, __FILE__, __LINE__))

namespace scorchcore {

[[noreturn]] void assertion_failed(const char* condition, const char* file, int line);

/// Whether to run the costly assertions too, such as a look at the whole state after each tick. Setting
/// SCORCHCORE_FULL_ASSERTS in the environment turns them on, and the tests do.
bool full_asserts();

}  // namespace scorchcore
