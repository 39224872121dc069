#include "editor/import/maps/byte_stream.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include <bzlib.h>
#include <cpl_conv.h>
#include <cpl_vsi.h>
#include <fmt/core.h>
#include <zlib.h>

#include "editor/import/maps/gdal_access.hpp"
#include "formats/error.hpp"
#include "formats/file.hpp"
#include "platform/input_guard.hpp"

namespace scorchcore {
namespace {

constexpr std::size_t packed_chunk = 1 << 16;
/// Maps shrink some twenty times. An elevation tile of open sea shrinks far more, but is small.
constexpr std::uintmax_t most_packing = 200;
constexpr std::uintmax_t always_unpacked = std::uintmax_t{64} << 20;
constexpr std::size_t most_in_memory = std::size_t{1} << 30;

}  // namespace

struct ByteStream::State {
    enum class Packing : std::uint8_t { none, gzip, bzip2 };

    std::filesystem::path file;
    std::unique_ptr<VSILFILE, int (*)(VSILFILE*)> handle{nullptr, VSIFCloseL};
    double size = 1;
    std::uintmax_t allowance = 0;
    Packing packing = Packing::none;
    std::string input;
    std::size_t used = 0;
    std::string output;
    z_stream gzip{};
    bz_stream bzip2{};
    bool in_member = false;

    ~State() { end_member(); }

    bool refill() {
        if (used < input.size()) return true;
        input.resize(packed_chunk);
        input.resize(VSIFReadL(input.data(), 1, input.size(), handle.get()));
        used = 0;
        return !input.empty();
    }

    void end_member() {
        if (std::exchange(in_member, false)) packing == Packing::gzip ? inflateEnd(&gzip) : BZ2_bzDecompressEnd(&bzip2);
    }

    /// Takes some input, and returns how much of `room` it has filled. Parallel packers write many members in a row.
    std::size_t unpack(char* out, std::size_t room) {
        const auto offered = static_cast<unsigned>(input.size() - used);
        const bool begins = !std::exchange(in_member, true);
        bool sound = true;
        bool ended = false;
        std::size_t left = 0;
        if (packing == Packing::gzip) {
            if (begins) sound = inflateInit2(&gzip, MAX_WBITS + 16) == Z_OK;
            gzip.next_in = reinterpret_cast<Bytef*>(input.data() + used);
            gzip.avail_in = offered;
            gzip.next_out = reinterpret_cast<Bytef*>(out);
            gzip.avail_out = static_cast<unsigned>(room);
            const int status = sound ? inflate(&gzip, Z_NO_FLUSH) : Z_MEM_ERROR;
            ended = status == Z_STREAM_END;
            sound = ended || status == Z_OK;
            used += offered - gzip.avail_in;
            left = gzip.avail_out;
        } else {
            if (begins) sound = BZ2_bzDecompressInit(&bzip2, 0, 0) == BZ_OK;
            bzip2.next_in = input.data() + used;
            bzip2.avail_in = offered;
            bzip2.next_out = out;
            bzip2.avail_out = static_cast<unsigned>(room);
            const int status = sound ? BZ2_bzDecompress(&bzip2) : BZ_MEM_ERROR;
            ended = status == BZ_STREAM_END;
            sound = ended || status == BZ_OK;
            used += offered - bzip2.avail_in;
            left = bzip2.avail_out;
        }
        if (!sound || (!ended && offered == 0 && left == room))
            throw Error(file, "it is damaged or cut short: it cannot be unpacked");
        if (ended) end_member();
        return room - left;
    }
};

ByteStream::ByteStream(const std::string& name, const std::filesystem::path& file) : state_(std::make_unique<State>()) {
    State& state = *state_;
    state.file = file;
    state.handle.reset(VSIFOpenL(name.c_str(), "rb"));
    VSIStatBufL status;
    if (!state.handle || VSIStatL(name.c_str(), &status) != 0) throw Error(file, "it cannot be opened");
    state.size = std::max(static_cast<double>(status.st_size), 1.0);
    std::error_code missing;
    const std::uintmax_t on_disk = std::filesystem::file_size(file, missing);
    state.allowance =
        name.starts_with("/vsimem/") ? most_in_memory : always_unpacked + (missing ? 0 : on_disk * most_packing);
    state.refill();
    // Browsers unpack a download and leave its name, so the content decides.
    if (state.input.starts_with("\x1F\x8B\x08")) state.packing = State::Packing::gzip;
    if (state.input.starts_with("BZh") && state.input.find("1AY&SY") == 4) state.packing = State::Packing::bzip2;
}

ByteStream::~ByteStream() = default;

std::string_view ByteStream::read(std::size_t count) {
    State& state = *state_;
    state.output.resize(count);
    std::size_t filled = 0;
    while (filled < count && (state.refill() || state.in_member)) {
        if (is_packed()) {
            filled += state.unpack(state.output.data() + filled, count - filled);
        } else {
            const std::size_t copied = state.input.copy(state.output.data() + filled, count - filled, state.used);
            state.used += copied;
            filled += copied;
        }
    }
    if (filled > state.allowance)
        throw Error(state.file,
                    fmt::format("it unpacks to over {} times its size: if it is sound, unpack it first", most_packing));
    state.allowance -= filled;
    return {state.output.data(), filled};
}

std::string ByteStream::rest(std::size_t most) {
    std::string bytes;
    for (std::string_view chunk; !(chunk = read(packed_chunk)).empty(); bytes += chunk) {
        if (bytes.size() + chunk.size() > most)
            throw Error(state_->file, fmt::format("it is above the limit of {} MB", most >> 20));
    }
    return bytes;
}

bool ByteStream::is_packed() const {
    return state_->packing != State::Packing::none;
}

double ByteStream::share() const {
    return std::min(static_cast<double>(VSIFTellL(state_->handle.get())) / state_->size, 1.0);
}

void ByteStream::fail(const std::string& cause) const {
    throw Error(state_->file, "it is damaged or cut short: " + cause);
}

UnpackedFile::UnpackedFile(std::string name, const std::filesystem::path& file) : name_(std::move(name)) {
    ByteStream stream(name_, file);
    if (!stream.is_packed()) return;
    bytes_ = stream.rest(most_in_memory);
    static std::atomic<int> count;
    folder_ = fmt::format("/vsimem/unpacked{}", ++count);
    // An SRTM tile's name says where it lies, and other files' companions do.
    std::filesystem::path plain = name_;
    if (has_suffix(plain, ".gz") || has_suffix(plain, ".bz2")) plain.replace_extension();
    name_ = folder_ + "/" + plain.filename().string();
    VSIFCloseL(VSIFileFromMemBuffer(name_.c_str(), reinterpret_cast<GByte*>(bytes_.data()), bytes_.size(), FALSE));
    for (const char* suffix : {".prj", ".tfw", ".pgw", ".wld"}) {
        const std::string companion = gis::companion_of(plain.string(), suffix);
        if (companion.empty()) continue;
        InputGuard::note(companion);
        CPLCopyFile(std::filesystem::path(name_).replace_extension(suffix).string().c_str(), companion.c_str());
    }
}

UnpackedFile::~UnpackedFile() {
    if (!folder_.empty()) VSIRmdirRecursive(folder_.c_str());
}

}  // namespace scorchcore
