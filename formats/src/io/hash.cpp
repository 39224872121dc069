#include "formats/hash.hpp"

#define XXH_INLINE_ALL
#include <fmt/core.h>
#include <xxhash.h>

namespace scorchcore {

std::uint64_t content_hash(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

struct ContentHasher::State {
    XXH3_state_t stream;
};

ContentHasher::ContentHasher() : state_(std::make_shared<State>()) {
    XXH3_64bits_reset(&state_->stream);
}

void ContentHasher::add(std::string_view piece) {
    XXH3_64bits_update(&state_->stream, piece.data(), piece.size());
}

std::uint64_t ContentHasher::hash() const {
    return XXH3_64bits_digest(&state_->stream);
}

std::string hash_text(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

}  // namespace scorchcore
