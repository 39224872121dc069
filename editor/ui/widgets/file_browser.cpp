#include <algorithm>

#include <imgui.h>
#include <imgui_stdlib.h>

#include "editor/ui/widgets/dialogs.hpp"
#include "editor/ui/widgets/icons.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "formats/asset_paths.hpp"
#include "formats/file.hpp"
#include "game/engine/imgui_releases.hpp"
#include "platform/os.hpp"
#include "platform/typed_path.hpp"

namespace scorchcore {
namespace {

namespace fs = std::filesystem;

bool is_folder(const fs::path& path) {
    std::error_code unreadable;
    return fs::is_directory(path, unreadable);
}

class FileBrowser {
public:
    FileBrowser(Dialogs& dialogs, FileRequest request, std::function<void(const fs::path&)> then)
        : dialogs_(&dialogs), request_(std::move(request)), then_(std::move(then)), name_(request_.suggested_name) {
        go_to(request_.folder);
    }

    bool operator()() {
        if (icon_button(icon::up, "The folder above")) go_to(folder_.parent_path());
        if (saving()) {
            ImGui::SameLine();
            if (icon_button(icon::plus, "New folder")) new_folder_ = "New folder";
        }
        ImGui::SameLine();
        ImGui::AlignTextToFramePadding();
        draw_fitted(to_glm(ImGui::GetCursorScreenPos()) + glm::vec2(0, px(4)), px(600), theme::text, folder_.string());
        ImGui::NewLine();
        draw_places();
        ImGui::SameLine();
        draw_entries();

        if (std::exchange(focus_name_, false)) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(px(484));
        accepted_ |= ImGui::InputTextWithHint("##name", "A name, or a whole path", &name_,
                                              ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
        ImGui::SameLine();
        accepted_ |= accent_button(saving() ? "Save" : "Open", px(90));
        ImGui::SameLine();
        const bool cancelled = ImGui::Button("Cancel", {px(90), 0});
        if (!problem_.empty()) text(problem_, theme::warning);
        return cancelled || (std::exchange(accepted_, false) && accept());
    }

private:
    struct Entry {
        bool is_file;
        std::string sort_key;
        std::string name;
        auto operator<=>(const Entry&) const = default;
    };

    bool saving() const { return !request_.suggested_name.empty(); }
    bool is_listed(const fs::path& file) const {
        return std::ranges::any_of(request_.suffixes,
                                   [&](const std::string& suffix) { return has_suffix(file, suffix); });
    }

    void go_to(const fs::path& folder) {
        std::error_code failure;
        folder_ = fs::weakly_canonical(fs::absolute(folder.empty() ? "." : folder, failure), failure);
        entries_.clear();
        for (fs::directory_iterator entry(folder_, failure); entry != fs::directory_iterator();
             entry.increment(failure)) {
            const std::string name = entry->path().filename().string();
            const bool is_file = !is_folder(entry->path());
            if (!os::is_hidden(entry->path()) && (!is_file || is_listed(name)))
                entries_.push_back({is_file, lower_case(name), name});
        }
        std::sort(entries_.begin(), entries_.end());
        const bool will_be_made = saving() && failure == std::errc::no_such_file_or_directory;
        problem_ = failure && !will_be_made ? "This folder cannot be read: " + failure.message() : "";
    }

    void draw_places() {
        ImGui::BeginChild("places", {px(190), px(320)});
        std::vector<std::pair<std::string, fs::path>> places = {
            {"My levels", os::data_folder() / "levels"}, {"Home", os::home_folder()}, {"Working folder", "."}};
        if (!saving())
            places.insert(places.end(), {{"Shipped levels", shipped_assets() / "levels"},
                                         {"Shipped models", shipped_assets() / "models"}});
        for (const fs::path& drive : os::drives()) places.emplace_back(drive.root_name().string(), drive);
        for (const auto& [name, folder] : places) {
            ImGui::PushID(name.c_str());
            if (list_row(icon::folder, name, false)) go_to(folder);
            ImGui::PopID();
        }
        if (std::ranges::any_of(request_.recent, [&](const fs::path& file) { return is_listed(file); }))
            section("Recent");
        for (const fs::path& file : request_.recent) {
            if (!is_listed(file)) continue;
            ImGui::PushID(&file);
            if (list_row(icon::history, file.filename().string(), false)) {
                go_to(file.parent_path());
                pick(file.filename().string());
            }
            tooltip(file.string());
            ImGui::PopID();
        }
        ImGui::EndChild();
    }

    void draw_entries() {
        ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::backdrop);
        gui::begin_child("entries", {px(482), px(320)}, {.padded = true});
        if (new_folder_) draw_new_folder();
        std::optional<Entry> clicked;
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(entries_.size()));
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
                ImGui::PushID(i);
                if (list_row(entries_[i].is_file ? icon::file : icon::folder, entries_[i].name,
                             entries_[i].name == name_))
                    clicked = entries_[i];
                ImGui::PopID();
            }
        }
        if (entries_.empty()) note("Nothing of this kind here.");
        if (clicked && clicked->is_file) pick(clicked->name);
        if (clicked && !clicked->is_file && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
            go_to(folder_ / clicked->name);
        ImGui::EndChild();
        ImGui::PopStyleColor();
    }

    /// A row in which its name is typed. Enter makes it and goes there, and a click elsewhere drops it.
    void draw_new_folder() {
        ImGui::AlignTextToFramePadding();
        text(icon::folder, theme::accent);
        ImGui::SameLine();
        if (!std::exchange(naming_folder_, true)) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-FLT_MIN);
        const bool entered = ImGui::InputText("##folder", &*new_folder_,
                                              ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
        if (!entered && !ImGui::IsItemDeactivated()) return;
        const std::string name = *std::exchange(new_folder_, std::nullopt);
        naming_folder_ = false;
        if (!entered) return;
        focus_name_ = true;
        if (!is_usable_name(name)) {
            problem_ = unusable_name_reason;
        } else if (std::error_code failure; fs::create_directories(folder_ / name, failure) || !failure) {
            go_to(folder_ / name);
        } else {
            problem_ = "The folder cannot be made: " + failure.message();
        }
    }

    void pick(const std::string& name) {
        name_ = name;
        accepted_ = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    }

    /// True if the browser has done its job.
    bool accept() {
        fs::path path = typed_path(folder_, name_);
        focus_name_ = true;
        if (is_folder(path) && !request_.allow_folder) {
            go_to(path);
            name_ = request_.suggested_name;
            return false;
        }
        if (saving() && !is_listed(path)) path += request_.suffixes.front();
        std::error_code unreadable;
        const bool exists = fs::exists(path, unreadable);
        const auto finish = [then = then_, path] { then(path); };
        if (!saving() && !exists) {
            problem_ = "There is no such file.";
            return false;
        }
        if (saving() && exists) {
            dialogs_->ask("Replace the file?", path.string() + " exists already.", {{"Cancel"}, {"Replace", finish}});
        } else {
            dialogs_->defer(finish);
        }
        return true;
    }

    Dialogs* dialogs_;
    FileRequest request_;
    std::function<void(const fs::path&)> then_;
    std::string name_;
    fs::path folder_;
    std::vector<Entry> entries_;
    std::string problem_;
    std::optional<std::string> new_folder_;
    bool naming_folder_ = false;
    bool focus_name_ = true;
    bool accepted_ = false;
};

}  // namespace

void choose_file(Dialogs& dialogs, FileRequest request, std::function<void(const fs::path&)> then) {
    std::string title = request.title;
    dialogs.open(std::move(title), FileBrowser(dialogs, std::move(request), std::move(then)));
}

}  // namespace scorchcore
