#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace scorchcore {

/// The whole file. Throws Error if it cannot be read or is larger than `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::uintmax_t max_bytes);

/// The file that a symbolic link leads to, even if that is missing; any other path as it is.
std::filesystem::path follow_links(std::filesystem::path path);

/// Writes a temporary file beside `path` and renames it over `path` in commit(), so that a failure or a kill leaves
/// the old file whole. Creates the folders it needs, follows links and keeps permissions. Throws Error.
class FileWriter {
public:
    explicit FileWriter(std::filesystem::path path);
    FileWriter(const FileWriter&) = delete;
    FileWriter& operator=(const FileWriter&) = delete;
    ~FileWriter();

    void append(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail(const std::string& cause) const;

    std::filesystem::path path_;
    std::filesystem::path target_;
    std::filesystem::path temporary_;
    std::FILE* file_ = nullptr;
};

/// Saves through a FileWriter.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// `bytes` without a UTF-8 byte-order mark. Throws Error, naming `file`, for text marked as UTF-16.
std::string_view utf8_text(std::string_view bytes, const std::filesystem::path& file);

/// `text` with A to Z in lower case, for comparing keywords and file names.
std::string lower_case(std::string_view text);

/// Whether the file's name ends in `suffix`, such as ".level.json", in any letter case.
bool has_suffix(const std::filesystem::path& path, std::string_view suffix);

}  // namespace scorchcore
