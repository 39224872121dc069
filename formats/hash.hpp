#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace scorchcore {

/// XXH3, 64 bits: the same on every machine.
std::uint64_t content_hash(std::string_view bytes);
/// The content_hash() of pieces as if they were joined.
class ContentHasher {
public:
    ContentHasher();
    void add(std::string_view piece);
    std::uint64_t hash() const;

private:
    struct State;
    std::shared_ptr<State> state_;
};

/// Sixteen lower-case hexadecimal digits.
std::string hash_text(std::uint64_t hash);

}  // namespace scorchcore
