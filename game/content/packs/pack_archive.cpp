#include "game/content/packs/pack_archive.hpp"

#include <algorithm>
#include <fstream>
#include <memory>
#include <set>
#include <vector>

#include <fmt/core.h>
#include <zip.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/level.hpp"
#include "formats/pack.hpp"
#include "platform/os.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

using Zip = std::unique_ptr<zip_t, void (*)(zip_t*)>;

constexpr std::size_t longest_name = 400;

/// A file of a pack, by its name there.
struct Entry {
    std::string name;
    std::uintmax_t size = 0;
    std::size_t index = 0;
};

bool is_device_on_windows(const std::string& step) {
    const std::string stem = lower_case(step.substr(0, step.find('.')));
    const bool port =
        stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] >= '1' && stem[3] <= '9';
    return port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

/// For a message about a name that may be far too long.
std::string shortened(const std::string& name) {
    return name.substr(0, longest_name);
}

Zip open_zip(const fs::path& file, int flags, const fs::path& named) {
    int code = 0;
    Zip zip(zip_open(file.string().c_str(), flags, &code), zip_discard);
    if (zip) return zip;
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const std::string cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    throw Error(named, "it cannot be opened as a zip: " + cause);
}

void refuse_count(const fs::path& pack, std::size_t count) {
    if (count > limits::pack_files)
        throw Error(pack, fmt::format("it has more files than a pack's limit of {}", limits::pack_files));
}

[[noreturn]] void refuse_kind(const fs::path& pack, const std::string& name) {
    throw Error(pack, shortened(name), "it is a link or a special file, and a pack holds only plain files");
}

std::vector<Entry> list_zip(zip_t* zip, const fs::path& pack) {
    constexpr zip_uint32_t kind_bits = 0170000;
    constexpr zip_uint32_t plain_file = 0100000;
    constexpr zip_uint32_t folder = 0040000;
    const auto count = static_cast<std::size_t>(zip_get_num_entries(zip, 0));
    refuse_count(pack, count);
    std::vector<Entry> entries;
    for (std::size_t index = 0; index < count; ++index) {
        zip_stat_t stated;
        zip_uint32_t attributes = 0;
        if (zip_stat_index(zip, index, 0, &stated) != 0 ||
            zip_file_get_external_attributes(zip, index, 0, nullptr, &attributes) != 0)
            throw Error(pack, std::string("the zip is damaged: ") + zip_strerror(zip));
        Entry entry{stated.name, stated.size, index};
        // Windows' own zips have backslashes.
        std::ranges::replace(entry.name, '\\', '/');
        const zip_uint32_t kind = attributes >> 16 & kind_bits;
        if (kind != 0 && kind != plain_file && kind != folder) refuse_kind(pack, entry.name);
        if (climbs_out(entry.name) || !entry.name.ends_with('/')) entries.push_back(std::move(entry));
    }
    return entries;
}

std::vector<Entry> list_folder(const fs::path& pack) {
    // Before looking through what may be somebody's whole disk.
    if (!fs::exists(pack / pack_manifest_name)) return {};
    std::vector<Entry> entries;
    std::size_t count = 0;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(pack)) {
        refuse_count(pack, ++count);
        const std::string name = entry.path().lexically_relative(pack).generic_string();
        if (fs::is_directory(entry.symlink_status())) continue;
        if (!fs::is_regular_file(entry.symlink_status())) refuse_kind(pack, name);
        entries.push_back({name, entry.file_size()});
    }
    return entries;
}

/// Checks them all, and leaves the pack's own, without the folder that a person zipping it puts round them.
void keep_own(std::vector<Entry>& entries, const fs::path& pack) {
    std::optional<std::string> top;
    std::set<std::string> seen;
    std::uintmax_t total = 0;
    std::uintmax_t json = 0;
    for (Entry& entry : entries) {
        if (entry.name.starts_with("./")) entry.name.erase(0, 2);
        if (const std::string fault = pack_name_fault(entry.name); !fault.empty())
            throw Error(pack, shortened(entry.name), fault);
        if (!seen.insert(lower_case(entry.name)).second)
            throw Error(pack, entry.name, "the pack has two files of this name");
        total += std::min(entry.size, limits::pack_bytes + 1);
        if (has_suffix(entry.name, ".json")) json += std::min(entry.size, limits::pack_bytes);
        const std::string folder = entry.name.substr(0, entry.name.rfind('/') + 1);
        if (entry.name == folder + pack_manifest_name && (!top || folder.size() < top->size())) top = folder;
    }
    if (total > limits::pack_bytes)
        throw Error(pack,
                    fmt::format("unpacked, it is larger than a pack's limit of {} GiB", limits::pack_bytes >> 30));
    refuse_pack_json(json, pack);
    if (!top) throw Error(pack, fmt::format("it is no pack: it has no {}", pack_manifest_name));
    std::erase_if(entries, [&](const Entry& entry) {
        return !entry.name.starts_with(*top) || entry.name.starts_with("__MACOSX/");
    });
    for (Entry& entry : entries) entry.name.erase(0, top->size());
}

void extract(zip_t* zip, const Entry& entry, const fs::path& target, const fs::path& pack) {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip, entry.index, 0), zip_fclose);
    if (!file) throw Error(pack, entry.name, std::string("it cannot be unpacked: ") + zip_strerror(zip));
    std::ofstream out(target, std::ios::binary);
    std::vector<char> buffer(1 << 16);
    for (std::uintmax_t left = entry.size; out;) {
        const zip_int64_t count = zip_fread(file.get(), buffer.data(), buffer.size());
        if (count < 0) throw Error(pack, entry.name, std::string("it is damaged: ") + zip_file_strerror(file.get()));
        // The limit was checked against the sizes that the zip states.
        if (static_cast<std::uintmax_t>(count) > left) throw Error(pack, entry.name, "it is larger than the zip says");
        if (count == 0) break;
        left -= static_cast<std::uintmax_t>(count);
        out.write(buffer.data(), static_cast<std::streamsize>(count));
    }
    if (!out.flush()) throw Error(target, "it cannot be written: is the disk full?");
}

void append_file(FileWriter& writer, const fs::path& file) {
    std::ifstream in(file, std::ios::binary);
    std::vector<char> buffer(1 << 16);
    while (in.read(buffer.data(), std::ssize(buffer)).gcount() > 0)
        writer.append({buffer.data(), static_cast<std::size_t>(in.gcount())});
    if (!in.eof()) throw Error(file, "it cannot be read");
}

struct ZipProgress {
    const std::function<void(double)>& report;
    std::exception_ptr stopped;
};

}  // namespace

std::string pack_name_fault(std::string_view name) {
    if (climbs_out(name)) return "the path leads out of the pack";
    if (name.empty() || name.size() > longest_name)
        return fmt::format("a name in a pack has 1 to {} bytes", longest_name);
    if (std::ranges::any_of(name, [](unsigned char letter) { return letter < ' ' || letter == 127; }) ||
        name.find_first_of("\\:*?\"<>|") != name.npos)
        return R"(a name in a pack holds no control characters, and none of \ : * ? " < > |)";
    for (const fs::path& part : fs::path(name)) {
        const std::string step = part.string();
        if (step.empty() || step.ends_with('.') || step.ends_with(' ') || is_device_on_windows(step))
            return fmt::format("\"{}\" cannot be part of a path in a pack", step);
    }
    return "";
}

void refuse_pack_json(std::uintmax_t bytes, const fs::path& pack) {
    if (bytes > limits::pack_json_bytes)
        throw Error(pack, fmt::format("its JSON files have {} MiB in all, above a pack's limit of {} MiB", bytes >> 20,
                                      limits::pack_json_bytes >> 20));
}

void refuse_pack_pixels(std::uint64_t pixels, const fs::path& pack) {
    if (pixels > limits::pack_pixels)
        throw Error(pack, fmt::format("its images have more pixels in all than a pack's limit of {} million",
                                      limits::pack_pixels / 1'000'000));
}

void unpack(const fs::path& pack, const fs::path& folder) try {
    const Zip zip = fs::is_directory(pack) ? Zip(nullptr, zip_discard) : open_zip(pack, ZIP_RDONLY, pack);
    std::vector<Entry> entries = zip ? list_zip(zip.get(), pack) : list_folder(pack);
    keep_own(entries, pack);
    for (const Entry& entry : entries) {
        const fs::path target = folder / entry.name;
        fs::create_directories(target.parent_path());
        if (zip) {
            extract(zip.get(), entry, target, pack);
        } else {
            fs::copy_file(pack / entry.name, target);
        }
    }
} catch (const fs::filesystem_error& error) {
    throw Error(pack, "it cannot be unpacked: " + error.code().message());
}

void write_zip(const fs::path& zip_file, const std::map<std::string, fs::path>& files, const std::string& manifest,
               const std::function<void(double)>& report) {
    // libzip replaces a file in its own way, so it writes a draft, which is then saved as any other file is.
    FileWriter writer(zip_file);
    const StagingFolder staging(fs::absolute(zip_file).parent_path());
    const fs::path draft = staging.path() / "draft.zip";
    Zip zip = open_zip(draft, ZIP_CREATE | ZIP_TRUNCATE, zip_file);
    const auto add = [&](const std::string& name, zip_source_t* source) {
        const zip_int64_t index = source ? zip_file_add(zip.get(), name.c_str(), source, ZIP_FL_ENC_UTF_8) : -1;
        if (index < 0) {
            zip_source_free(source);
            throw Error(zip_file, name, zip_strerror(zip.get()));
        }
        constexpr zip_uint16_t first_of_january_2000 = (20 << 9) | (1 << 5) | 1;
        const auto at = static_cast<zip_uint64_t>(index);
        zip_file_set_dostime(zip.get(), at, 0, first_of_january_2000, 0);
        zip_file_set_external_attributes(zip.get(), at, 0, ZIP_OPSYS_UNIX, 0100644U << 16);
        zip_set_file_compression(zip.get(), at, ZIP_CM_DEFLATE, 6);
    };
    if (!manifest.empty()) add(pack_manifest_name, zip_source_buffer(zip.get(), manifest.data(), manifest.size(), 0));
    for (const auto& [name, file] : files) add(name, zip_source_file(zip.get(), file.string().c_str(), 0, 0));

    // No exception may pass through libzip, so the callbacks hand it on.
    ZipProgress progress{report};
    const auto on_progress = [](zip_t*, double done, void* state) {
        try {
            static_cast<ZipProgress*>(state)->report(done);
        } catch (const std::exception&) {
            static_cast<ZipProgress*>(state)->stopped = std::current_exception();
        }
    };
    const auto is_stopped = [](zip_t*, void* state) { return static_cast<ZipProgress*>(state)->stopped ? 1 : 0; };
    zip_register_progress_callback_with_state(zip.get(), 0.002, on_progress, nullptr, &progress);
    zip_register_cancel_callback_with_state(zip.get(), is_stopped, nullptr, &progress);
    // On success it frees the archive too.
    zip_t* const closing = zip.release();
    if (zip_close(closing) == 0) {
        append_file(writer, draft);
        return writer.commit();
    }
    zip.reset(closing);
    if (progress.stopped) std::rethrow_exception(progress.stopped);
    throw Error(zip_file, std::string("it cannot be written: ") + zip_strerror(closing));
}

StagingFolder::StagingFolder(const fs::path& parent) : path_(parent / (".unpacking-" + fresh_object_id())) {
    std::error_code failure;
    fs::create_directories(path_, failure);
    if (failure) throw Error(parent, "it cannot be written to: " + failure.message());
}

StagingFolder::~StagingFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

void StagingFolder::replace(const fs::path& target) {
    const fs::path old = fs::path(path_) += "-old";
    std::error_code failure;
    if (fs::exists(target, failure)) os::rename(target, old, failure);
    if (!failure) os::rename(path_, target, failure);
    std::error_code ignored;
    if (failure) {
        os::rename(old, target, ignored);
        throw Error(target, "it cannot be replaced: " + failure.message());
    }
    os::flush_folder(target.parent_path());
    fs::remove_all(old, ignored);
}

}  // namespace scorchcore
