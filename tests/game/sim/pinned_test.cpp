#include <gtest/gtest.h>

#include "tests/game/fights/fights.hpp"
#include "tests/support/files.hpp"

namespace scorchcore::test {
namespace {

TEST(SameBits, LongFightsGiveThePinnedHashes) {
    EXPECT_EQ(play_pinned_fights(), file_bytes(source_folder() / "tests/game/fights/pinned.txt"))
        << "If the rules, the shipped maps or the models were changed on purpose, renew the hashes with ./run pin";
}

}  // namespace
}  // namespace scorchcore::test
