#include "editor/document/core/backups.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "formats/json_reader.hpp"
#include "formats/level.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view marker_suffix = ".unsaved.json";

std::vector<fs::path> entries_of(const fs::path& folder) {
    std::error_code missing;
    return {fs::directory_iterator(folder, missing), fs::directory_iterator()};
}

/// Six digits, which no stray file or folder is likely to be called.
std::map<int, fs::path> numbered_entries(const fs::path& folder) {
    std::map<int, fs::path> numbered;
    for (const fs::path& entry : entries_of(folder)) {
        const std::string name = entry.filename().string();
        if (name.size() == 6 && name.find_first_not_of("0123456789") == name.npos) numbered[std::stoi(name)] = entry;
    }
    return numbered;
}

/// Only a folder with the document in it is a copy of ours.
std::map<int, fs::path> copies_in(const fs::path& folder, const fs::path& original) {
    std::map<int, fs::path> copies = numbered_entries(folder);
    std::error_code ignored;
    std::erase_if(copies, [&](const auto& copy) { return !fs::exists(copy.second / original.filename(), ignored); });
    return copies;
}

fs::path lock_of(fs::path marker) {
    return marker.replace_extension(".lock");
}

/// What the folder's markers name, whether or not their editors are running.
std::vector<Recovery> unsettled_in(const fs::path& folder) {
    std::vector<Recovery> found;
    for (const fs::path& file : entries_of(folder)) {
        if (!has_suffix(file, marker_suffix)) continue;
        try {
            const Json document = read_json(file);
            const JsonReader marker(document, file);
            Recovery recovery{marker.at("original").as<std::string>(), folder / marker.at("backup").as<std::string>(),
                              file};
            marker["based_on"].read(recovery.based_on);
            found.push_back(std::move(recovery));
        } catch (const Error&) {
            continue;  // a stray file
        }
    }
    return found;
}

}  // namespace

fs::path backups_folder() {
    return os::data_folder() / "backups";
}

void Recovery::dismiss() const {
    std::error_code ignored;
    fs::remove(marker, ignored);
    fs::remove(lock_of(marker), ignored);
}

Backups::Backups(const fs::path& root, fs::path original, const std::string& series) : original_(std::move(original)) {
    const std::string name = original_.filename().string();
    folder_ =
        root / fmt::format("{}-{}{}{}", name.substr(0, name.find('.')),
                           hash_text(content_hash(original_.string())).substr(0, 8), series.empty() ? "" : "-", series);
    marker_ = folder_ / fmt::format("{}{}", fresh_object_id(), marker_suffix);
}

fs::path Backups::write_copy(const Write& write) const {
    const std::map<int, fs::path> all = numbered_entries(folder_);
    const std::map<int, fs::path> copies = copies_in(folder_, original_);
    const int highest = all.empty() ? 0 : all.rbegin()->first;
    int number = highest < 900'000 ? highest + 1 : copies.empty() ? 1 : copies.rbegin()->first + 1;
    while (all.contains(number)) ++number;
    fs::path copy = fs::path(fmt::format("{:06}", number)) / original_.filename();
    write(folder_ / copy);
    return copy;
}

void Backups::rotate() const {
    std::map<int, fs::path> copies = copies_in(folder_, original_);
    for (const Recovery& waiting : unsettled_in(folder_)) {
        if (waiting.marker != marker_)
            std::erase_if(copies, [&](const auto& copy) { return copy.second == waiting.backup.parent_path(); });
    }
    std::error_code ignored;
    for (; copies.size() > kept; copies.erase(copies.begin())) fs::remove_all(copies.begin()->second, ignored);
}

void Backups::store(const Write& write, bool replace_last, const std::string& based_on) {
    const fs::path copy = write_copy(write);
    if (!lock_) lock_ = std::make_unique<os::FileLock>(lock_of(marker_));
    write_file(marker_, json_text(Json::Object{{"process", os::process_id()},
                                               {"original", original_.string()},
                                               {"backup", copy.generic_string()},
                                               {"based_on", based_on}}));
    const fs::path before = std::exchange(last_, folder_ / copy.parent_path());
    if (std::error_code ignored; replace_last && !before.empty() && before != last_) fs::remove_all(before, ignored);
    rotate();
}

fs::path Backups::keep(const Write& write) {
    const fs::path copy = write_copy(write);
    rotate();
    return folder_ / copy;
}

void Backups::settle() {
    Recovery{.marker = marker_}.dismiss();
    lock_.reset();
}

std::vector<Recovery> Backups::recoveries(const fs::path& root) {
    std::multimap<fs::file_time_type, Recovery, std::greater<>> found;
    for (const fs::path& folder : entries_of(root)) {
        for (const Recovery& recovery : unsettled_in(folder)) {
            std::error_code removed;
            const fs::file_time_type written = fs::last_write_time(recovery.backup, removed);
            if (!removed && !os::FileLock::is_held(lock_of(recovery.marker))) found.emplace(written, recovery);
        }
    }
    std::vector<Recovery> newest_first;
    newest_first.reserve(found.size());
    for (const auto& [time, recovery] : found) newest_first.push_back(recovery);
    return newest_first;
}

}  // namespace scorchcore
