#include "formats/smf.hpp"
#include "tests/fuzz/round_trip.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return scorchcore::test::fuzz_round_trip(data, size, scorchcore::parse_smf, scorchcore::smf_text);
}
