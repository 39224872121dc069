#include <cstdio>
#include <exception>

#include "platform/console.hpp"
#include "tests/game/fights/fights.hpp"

int main() try {
    scorchcore::os::prepare_console();
    std::fputs(scorchcore::test::play_pinned_fights().c_str(), stdout);
} catch (const std::exception& error) {
    std::fprintf(stderr, "pinned-fights: %s\n", error.what());
    return 1;
}
