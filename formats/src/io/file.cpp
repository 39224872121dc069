#include "formats/file.hpp"

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <utility>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "platform/input_guard.hpp"
#include "platform/os.hpp"
#include "platform/writeback.hpp"

namespace scorchcore {

namespace fs = std::filesystem;

std::string read_file(const fs::path& path, std::uintmax_t max_bytes) {
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(path, failure);
    if (failure) throw Error(path, "cannot be read: " + failure.message());
    if (size > max_bytes) {
        throw Error(path, fmt::format("is {} bytes long, above the limit of {} MiB", size, (max_bytes + 1) >> 20));
    }
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(os::open_to_read(path), std::fclose);
    InputGuard::note(path);
    std::string bytes(static_cast<std::size_t>(size), '\0');
    if (file) bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    if (!file || std::ferror(file.get()))
        throw Error(path, "cannot be read: " + std::generic_category().message(errno));
    return bytes;
}

fs::path follow_links(fs::path path) {
    // As many as Linux follows; a loop is then left for opening the file to report.
    constexpr int most_links = 40;
    std::error_code unreadable;
    for (int links = 0; links < most_links && fs::is_symlink(path, unreadable); ++links) {
        const fs::path target = fs::absolute(path).parent_path() / fs::read_symlink(path, unreadable);
        path = fs::weakly_canonical(target.parent_path(), unreadable) / target.filename();
    }
    return path;
}

FileWriter::FileWriter(fs::path path) : path_(std::move(path)) {
    static std::atomic<unsigned> serial;
    try {
        target_ = fs::weakly_canonical(fs::absolute(follow_links(path_)));
        const fs::file_status old = fs::status(target_);
        if (fs::exists(old) && !fs::is_regular_file(old)) fail("it is not a plain file");
        if (fs::exists(old) && InputGuard::is_input(target_))
            fail("the output would replace an input; give it another name");
        // A rename would go through, but whoever took the permission away meant the file to stay.
        if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
            fail("the file is read-only");
        }
        fs::create_directories(target_.parent_path());
        temporary_ = target_.parent_path() / fmt::format(".scorchcore-{}-{}.tmp", os::process_id(), serial++);
        fs::remove(temporary_);
        file_ = os::create_file(temporary_);
        if (!file_) fail(std::generic_category().message(errno));
        std::error_code unsupported;  // as on FAT
        if (fs::exists(old)) fs::permissions(temporary_, old.permissions(), unsupported);
    } catch (const std::system_error& failure) {
        fail(failure.code().message());
    }
}

FileWriter::~FileWriter() {
    if (file_) std::fclose(file_);
    std::error_code already_renamed;
    fs::remove(temporary_, already_renamed);
}

void FileWriter::append(std::string_view bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, file_) != 1)
        fail(std::generic_category().message(errno));
    constexpr std::size_t large_piece = 256 << 10;
    if (bytes.size() >= large_piece) os::start_writeback(file_);
}

void FileWriter::commit() {
    try {
        os::flush_to_disk(file_);
        if (std::fclose(std::exchange(file_, nullptr)) != 0) fail(std::generic_category().message(errno));
        std::error_code failure;
        os::rename(temporary_, target_, failure);
        if (failure) fail(failure.message());
        // Or a power cut could keep a later change, such as removing an old file, and lose this one.
        os::flush_folder(target_.parent_path());
    } catch (const std::system_error& failure) {
        fail(failure.code().message());
    }
}

void FileWriter::fail(const std::string& cause) const {
    throw Error(path_, "cannot be saved: " + cause);
}

void write_file(const fs::path& path, std::string_view bytes) {
    FileWriter file(path);
    file.append(bytes);
    file.commit();
}

std::string_view utf8_text(std::string_view bytes, const fs::path& file) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        throw Error(file, "line 1", "the text is UTF-16; save it as UTF-8");
    }
    return bytes.starts_with("\xEF\xBB\xBF") ? bytes.substr(3) : bytes;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

bool has_suffix(const fs::path& path, std::string_view suffix) {
    return lower_case(path.filename().string()).ends_with(lower_case(suffix));
}

}  // namespace scorchcore
