// When a thread ends, MinGW frees its thread_local variables and runs their destructors in the order in which each of
// those two jobs was first needed. Left alone that is the wrong order (GCC's bug 80816), so this needs the second
// first.

#include <cxxabi.h>

namespace scorchcore::os {
namespace {

[[gnu::constructor(101)]] void put_destructors_first() {
    abi::__cxa_thread_atexit([](void*) {}, nullptr, nullptr);
}

}  // namespace
}  // namespace scorchcore::os
