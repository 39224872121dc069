#pragma once

// Files read from start to end, unpacked on the way if they are gzip or bzip2.

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace scorchcore {

class ByteStream {
public:
    /// `name` comes from gis::local_name(), and `file` is what the user gave. Everything here throws Error.
    ByteStream(const std::string& name, const std::filesystem::path& file);
    ByteStream(const ByteStream&) = delete;
    ByteStream& operator=(const ByteStream&) = delete;
    ~ByteStream();

    /// Fewer only at the end. They last until the next call.
    std::string_view read(std::size_t count);
    /// All that is left, which must be at most `most` bytes.
    std::string rest(std::size_t most);
    bool is_packed() const;
    /// Of the file, from 0 to 1.
    double share() const;
    [[noreturn]] void fail(const std::string& cause) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// A name under which GDAL can open the file: its own, or that of an unpacked copy in memory.
class UnpackedFile {
public:
    UnpackedFile(std::string name, const std::filesystem::path& file);
    UnpackedFile(const UnpackedFile&) = delete;
    UnpackedFile& operator=(const UnpackedFile&) = delete;
    ~UnpackedFile();

    const std::string& name() const { return name_; }

private:
    std::string name_;
    std::string folder_;
    std::string bytes_;
};

}  // namespace scorchcore
