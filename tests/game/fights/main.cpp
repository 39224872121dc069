#include <cstdio>
#include <exception>

#include "tests/game/fights/fights.hpp"

int main() try {
    std::fputs(scorchcore::test::play_pinned_fights().c_str(), stdout);
} catch (const std::exception& error) {
    std::fprintf(stderr, "pinned-fights: %s\n", error.what());
    return 1;
}
