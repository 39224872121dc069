#include "editor/document/backups.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "formats/file.hpp"
#include "formats/hash.hpp"
#include "formats/json_reader.hpp"
#include "platform/os.hpp"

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

}  // namespace

void Recovery::dismiss() const {
    std::error_code ignored;
    fs::remove(marker, ignored);
}

Backups::Backups(const fs::path& root, fs::path original) : original_(std::move(original)) {
    const std::string name = original_.filename().string();
    folder_ = root / fmt::format("{}-{}", name.substr(0, name.find('.')),
                                 hash_text(content_hash(original_.string())).substr(0, 8));
}

fs::path Backups::marker() const {
    return folder_ / fmt::format("{}{}", os::process_id(), marker_suffix);
}

void Backups::store(const std::function<void(const fs::path&)>& write, bool replace_last) {
    std::map<int, fs::path> copies = numbered_entries(folder_);
    const int highest = copies.empty() ? 0 : copies.rbegin()->first;
    std::error_code ignored;
    // Only a folder with the document in it is a copy of ours.
    std::erase_if(copies, [&](const auto& copy) { return !fs::exists(copy.second / original_.filename(), ignored); });
    int number = highest < 900'000 ? highest + 1 : copies.empty() ? 1 : copies.rbegin()->first + 1;
    while (fs::exists(folder_ / fmt::format("{:06}", number), ignored)) ++number;

    const fs::path copy = fs::path(fmt::format("{:06}", number)) / original_.filename();
    write(folder_ / copy);
    write_file(marker(), json_text(Json::Object{{"process", os::process_id()},
                                                {"original", original_.string()},
                                                {"backup", copy.generic_string()}}));

    if (replace_last && std::erase_if(copies, [&](const auto& old) { return old.second == last_; }) > 0)
        fs::remove_all(last_, ignored);
    last_ = folder_ / copy.parent_path();
    for (; copies.size() >= kept; copies.erase(copies.begin())) fs::remove_all(copies.begin()->second, ignored);
}

void Backups::settle() {
    Recovery{.marker = marker()}.dismiss();
}

std::vector<Recovery> Backups::recoveries(const fs::path& root) {
    std::multimap<fs::file_time_type, Recovery, std::greater<>> found;
    for (const fs::path& folder : entries_of(root)) {
        for (const fs::path& file : entries_of(folder)) {
            if (!has_suffix(file, marker_suffix)) continue;
            try {
                const Json document = read_json(file);
                const JsonReader marker(document, file);
                const int process = marker.at("process").as<int>();
                if (process != os::process_id() && os::process_is_running(process)) continue;
                const fs::path backup = folder / marker.at("backup").as<std::string>();
                found.emplace(fs::last_write_time(backup),
                              Recovery{marker.at("original").as<std::string>(), backup, file});
            } catch (const std::runtime_error&) {
                continue;  // a stray file, or a backup that has been removed
            }
        }
    }
    std::vector<Recovery> newest_first;
    newest_first.reserve(found.size());
    for (const auto& [time, recovery] : found) newest_first.push_back(recovery);
    return newest_first;
}

}  // namespace scorchcore
