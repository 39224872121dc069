#include "game/net/snapshot.hpp"

#include <memory>

#include <fmt/core.h>
#include <zstd.h>

#include "formats/error.hpp"
#include "platform/assert.hpp"

namespace scorchcore::net {
namespace {

void find_differences(const std::string& field, const Json& ours, const Json& theirs, std::size_t most,
                      std::vector<Difference>& found) {
    if (found.size() == most || ours == theirs) return;
    const std::size_t before = found.size();
    const auto* members = ours.get_if<Json::Object>();
    const auto* items = ours.get_if<Json::Array>();
    const auto* their_items = theirs.get_if<Json::Array>();
    if (members && theirs.get_if<Json::Object>()) {
        for (const auto& [key, value] : *members) {
            const Json* other = theirs.find(key);
            find_differences(field.empty() ? key : fmt::format("{}.{}", field, key), value, other ? *other : Json(),
                             most, found);
        }
    } else if (items && their_items) {
        if (items->size() != their_items->size())
            return found.push_back({field + ".length", items->size(), their_items->size()});
        for (std::size_t index = 0; index < items->size(); ++index)
            find_differences(fmt::format("{}[{}]", field, index), (*items)[index], (*their_items)[index], most, found);
    }
    if (found.size() == before) found.push_back({field, ours, theirs});
}

}  // namespace

std::string compress(std::string_view text, std::string_view like) {
    constexpr int level = 4;
    constexpr int window_bits = 27;
    const std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, level);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    // The same field of the other text lies a whole state back. zstd narrows the window to what the two texts need.
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_windowLog, window_bits);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_enableLongDistanceMatching, like.empty() ? 0 : 1);
    ZSTD_CCtx_refPrefix(context.get(), like.data(), like.size());
    std::string bytes(ZSTD_compressBound(text.size()), 0);
    const std::size_t size = ZSTD_compress2(context.get(), bytes.data(), bytes.size(), text.data(), text.size());
    SCORCHCORE_ASSERT(!ZSTD_isError(size));
    return bytes.substr(0, size);
}

std::string decompress(std::string_view bytes, std::size_t most, std::string_view like) {
    // The values for an unknown size and for an error are the largest two.
    const unsigned long long stated = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
    if (stated > most) throw Error("its compressed part is damaged, or too large");
    const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    ZSTD_DCtx_refPrefix(context.get(), like.data(), like.size());
    std::string text(static_cast<std::size_t>(stated), 0);
    if (ZSTD_decompressDCtx(context.get(), text.data(), text.size(), bytes.data(), bytes.size()) != stated)
        throw Error("its compressed part is damaged");
    return text;
}

std::vector<Difference> differences(const Json& ours, const Json& theirs, std::size_t most) {
    std::vector<Difference> found;
    find_differences("", ours, theirs, most, found);
    return found;
}

}  // namespace scorchcore::net
