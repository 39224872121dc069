#include "tests/support/ports.hpp"

#include "platform/os.hpp"

namespace scorchcore::test {

std::string own_loopback_address() {
    // Below the ports that the system hands out by itself.
    constexpr int first = 10'000;
    constexpr int a_process = 4;
    static int taken = 0;
    return "127.0.0.1:" + std::to_string(first + os::process_id() % 4000 * a_process + taken++ % a_process);
}

}  // namespace scorchcore::test
