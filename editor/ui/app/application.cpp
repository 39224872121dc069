#include "editor/ui/app/application.hpp"

#include <SDL.h>
#include <fmt/core.h>
#include <imgui_internal.h>

#include "editor/ui/app/documents.hpp"
#include "editor/ui/app/start_screen.hpp"
#include "editor/ui/widgets/icons.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "formats/error.hpp"
#include "game/engine/imgui_releases.hpp"

namespace scorchcore {
namespace {

constexpr int poll_interval_ms = 500;
constexpr int longest_unshown_ms = 300;
/// ImGui needs a few frames to settle after an event.
constexpr int settling_frames = 3;

/// "Ctrl+Shift+S". Letters go by the layout, and by their place where that is not Latin.
std::string shortcut_of(const SDL_Keysym& key) {
    const bool foreign = key.sym > 127 && !(key.sym & SDLK_SCANCODE_MASK);
    return fmt::format("{}{}{}{}", key.mod & (KMOD_CTRL | KMOD_GUI) ? "Ctrl+" : "", key.mod & KMOD_LALT ? "Alt+" : "",
                       key.mod & KMOD_SHIFT ? "Shift+" : "",
                       foreign ? SDL_GetScancodeName(key.scancode) : SDL_GetKeyName(key.sym));
}

/// These leave a text field, where any other keys belong to it.
bool works_while_typing(const std::string& shortcut) {
    return shortcut == "Ctrl+S" || shortcut == "Ctrl+Shift+S" || shortcut == "Ctrl+P" || shortcut == "F5";
}

class Application {
public:
    explicit Application(const std::filesystem::path& file) {
        SDL_SetWindowMinimumSize(window_.handle(), 800, 480);
        fill_most_of_the_screen();
        SDL_EnableScreenSaver();
        ImGui::GetIO().ConfigDragClickToInputText = true;
        ImGui::GetIO().ConfigInputTextCursorBlink = false;
        try {
            preferences_ = load_preferences();
            stored_preferences_ = preferences_;
        } catch (const Error& error) {
            dialogs_.notify(fmt::format("{}\nThat file is left as it is, and the defaults are used.", error.what()),
                            true);
        }
        if (!file.empty()) documents_.open(file);
        documents_.offer_recoveries();
    }

    void run() try {
        while (!quit_) {
            if (frames_before_input_ == 0) take_events();
            if (SDL_GetTicks64() >= next_poll_ms_) poll();
            if (frames_to_draw_ > 0) frame();
        }
        store_preferences();
    } catch (const std::exception&) {
        if (Workspace* front = workspace()) front->interrupt();
        documents_.autosave(true);
        throw;
    }

private:
    Workspace* workspace() const { return documents_.current() ? &documents_.current()->workspace() : nullptr; }

    void take_events() {
        SDL_Event event;
        for (bool more = SDL_WaitEventTimeout(&event, frames_to_draw_ > 0 ? 0 : poll_interval_ms); more;
             more = SDL_PollEvent(&event)) {
            frames_to_draw_ = settling_frames;
            if (event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONUP) shell_.last_input_ms = SDL_GetTicks64();
            if (closes_menu(event)) break;
            handle(event);
            if (is_view_key(event) || ui_.handle(event)) break;
        }
    }

    static bool closes_menu(const SDL_Event& event) {
        return event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE && gui::close_menu();
    }

    /// Tab is a shortcut unless a field or a dialog has the keyboard. ImGui would also enter the next field.
    bool is_view_key(const SDL_Event& event) const {
        return event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_TAB && !ImGui::GetIO().WantTextInput &&
               !dialogs_.is_open();
    }

    void handle(const SDL_Event& event) {
        if (event.type == SDL_QUIT && !dialogs_.is_open()) {
            dialogs_.defer([this] { documents_.close_all(quit_); });
        } else if (event.type == SDL_KEYDOWN) {
            shortcut_ = shortcut_of(event.key.keysym);
            if (event.key.repeat && !shortcut_.ends_with('Z') && !shortcut_.ends_with('Y')) shortcut_.clear();
        } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            if (!ImGui::GetIO().WantTextInput) ImGui::ClearActiveID();
            if (workspace() && ImGui::IsAnyMouseDown()) workspace()->interrupt();
        } else if (event.type == SDL_DROPFILE) {
            dialogs_.defer([this, path = std::filesystem::path(event.drop.file)] {
                if (!workspace() || !workspace()->take_dropped(path)) documents_.open(path);
            });
            SDL_free(event.drop.file);
        }
    }

    void poll() {
        next_poll_ms_ = SDL_GetTicks64() + poll_interval_ms;
        documents_.autosave();
        if (!ImGui::IsAnyMouseDown()) store_preferences();
        const bool changed = workspace() && workspace()->poll();
        if (dialogs_.expire_notices() || changed) frames_to_draw_ = std::max(frames_to_draw_, 1);
    }

    void store_preferences() {
        // There is nothing to compare with if the file was damaged, and then it is kept for its owner to mend.
        if (!stored_preferences_ || stored_preferences_ == preferences_) return;
        try {
            stored_preferences_ = preferences_;
            save_preferences(preferences_);
        } catch (const Error& error) {
            dialogs_.notify(error.what(), true);
        }
    }

    void frame() {
        shell_.keep_awake = false;
        // No scale may squeeze the panels out of the window.
        const glm::vec2 fits = glm::floor(glm::vec2(window_.size()) / glm::vec2(200, 120)) / 4.0f;
        const float wanted = preferences_.ui_scale >= 0.5f ? preferences_.ui_scale : ui_.screen_scale();
        ui_.set_scale(std::min(wanted, std::max(std::min(fits.x, fits.y), 1.0f)));
        renderer_.set_quality(static_cast<Quality>(preferences_.quality));
        ui_.begin_frame();

        commands_ = {};
        documents_.add_commands(commands_, quit_);
        add_commands();
        run_shortcut();
        draw_window();
        dialogs_.draw();

        // While input is waiting, working through it matters more than showing each step.
        SDL_PumpEvents();
        const bool behind = frames_before_input_ > 1 || SDL_HasEvents(SDL_KEYDOWN, SDL_TEXTINPUT) ||
                            SDL_HasEvents(SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP);
        if (behind && SDL_GetTicks64() < show_by_ms_) {
            ui_.skip_frame();
        } else {
            window_.framebuffer().clear(0.063f, 0.07f, 0.09f);
            ui_.end_frame();
            window_.present();
            show_by_ms_ = SDL_GetTicks64() + longest_unshown_ms;
            frames_to_draw_ = std::max(frames_to_draw_ - 1, 0);
        }
        // A command may have opened a dialog or a tab, which must be in place before input that was typed ahead.
        frames_before_input_ = dialogs_.run_deferred() ? settling_frames : std::max(frames_before_input_ - 1, 0);
        if (frames_before_input_ > 0 || shell_.keep_awake) frames_to_draw_ = std::max(frames_to_draw_, 2);
        const OpenDocument* document = documents_.current();
        window_.set_title(document ? fmt::format("{}{} - Scorchcore editor", documents_.title_of(*document),
                                                 document->is_modified() ? " *" : "")
                                   : "Scorchcore editor");
    }

    void run_shortcut() {
        const std::string keys = std::exchange(shortcut_, {});
        if (keys.empty() || dialogs_.is_open() || ImGui::IsAnyMouseDown()) return;
        if (ImGui::GetIO().WantTextInput && !works_while_typing(keys)) return;
        const std::function<void()> action = commands_.find_shortcut(keys);
        if (action) ImGui::ClearActiveID();
        dialogs_.defer(action);
    }

    void add_commands() {
        commands_.separate();
        constexpr const char* qualities[] = {"Low quality", "Medium quality", "High quality", "Ultra quality"};
        for (int quality = 0; quality < std::ssize(qualities); ++quality) {
            commands_.add("View/Picture", qualities[quality], "", [=, this] { preferences_.quality = quality; })
                .checked = preferences_.quality == quality;
        }
        for (const float scale : {0.0f, 1.0f, 1.25f, 1.5f, 2.0f, 3.0f}) {
            commands_
                .add("View/Interface size", scale == 0 ? "Follow the screen" : fmt::format("{:g}%", scale * 100), "",
                     [=, this] { preferences_.ui_scale = scale; })
                .checked = preferences_.ui_scale == scale;
        }
        commands_.add("Help", "Find a command…", "Ctrl+P", [this] {
            dialogs_.open("Find a command", [this, palette = CommandPalette()]() mutable {
                const std::function<void()> chosen = palette.draw(commands_);
                dialogs_.defer(chosen);
                return chosen != nullptr;
            });
        });
        commands_.add("Help", "Mouse and keys", "F1", [this] {
            dialogs_.show_error(
                "Mouse and keys",
                "Right-drag looks round. W, A, S and D fly, Q and E sink and rise, and Shift hurries.\n"
                "Middle-drag pans, the wheel zooms to the cursor, and Alt-drag orbits the point that you click.\n"
                "F frames the selection. Holding Ctrl turns snapping round. Esc cancels.\n\n"
                "The line at the bottom of the window says what the mouse will do, and Ctrl+P finds any command with "
                "its shortcut.");
        });
    }

    void draw_window() {
        ImGui::SetNextWindowPos({0, 0});
        ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
        ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
        ImGui::Begin("editor", nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoMove |
                         ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus |
                         ImGuiWindowFlags_NoScrollWithMouse);
        ImGui::PopStyleVar(2);
        if (ImGui::BeginMenuBar()) {
            dialogs_.defer(commands_.draw_menus());
            documents_.draw_tabs();
            ImGui::EndMenuBar();
        }
        if (Workspace* front = workspace()) {
            ImGui::PushID(front);
            draw_toolbar(*front);
            ImGui::BeginChild("workspace", {0, -ImGui::GetFrameHeight() - px(2)}, false,
                              ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
            front->draw();
            ImGui::EndChild();
            draw_status_line(*front);
            ImGui::PopID();
        } else {
            start_screen_.draw(commands_);
        }
        ImGui::End();
    }

    void draw_toolbar(Workspace& front) {
        ImGui::SetCursorPos({px(6), ImGui::GetFrameHeight() + px(4)});
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(8), px(7)});
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(2), px(4)});
        constexpr const char* buttons[][3] = {{icon::save, "Save (Ctrl+S)", "Ctrl+S"},
                                              {icon::undo, "Undo (Ctrl+Z)", "Ctrl+Z"},
                                              {icon::redo, "Redo (Ctrl+Y)", "Ctrl+Y"}};
        for (const auto& [glyph, tip, shortcut] : buttons) {
            const std::function<void()> action = commands_.find_shortcut(shortcut);
            ImGui::BeginDisabled(!action);
            if (icon_button(glyph, tip)) dialogs_.defer(action);
            ImGui::EndDisabled();
            ImGui::SameLine();
        }
        ImGui::SameLine(0, px(16));
        front.draw_toolbar();
        ImGui::PopStyleVar(2);
    }

    static void draw_status_line(const Workspace& front) {
        const glm::vec2 window = to_glm(ImGui::GetIO().DisplaySize);
        const std::string status = front.status();
        const float status_width = ImGui::CalcTextSize(status.c_str()).x + 1;
        const float top = window.y - ImGui::GetTextLineHeight() - px(5);
        draw_fitted({px(10), top}, window.x - status_width - px(40), theme::text, front.hint());
        draw_fitted({window.x - status_width - px(10), top}, status_width, theme::text_dim, status);
    }

    void fill_most_of_the_screen() {
        SDL_Rect screen{};
        SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window_.handle()), &screen);
        const glm::ivec2 size = glm::max(glm::ivec2(screen.w, screen.h) * 5 / 6, window_.size());
        if (size == window_.size()) return;
        window_.set_size(size);
        SDL_SetWindowPosition(window_.handle(), screen.x + (screen.w - size.x) / 2, screen.y + (screen.h - size.y) / 2);
    }

    Window window_{{.title = "Scorchcore editor"}};
    Ui ui_{window_};
    Renderer renderer_;
    Dialogs dialogs_;
    Preferences preferences_;
    std::optional<Preferences> stored_preferences_;
    Shell shell_{window_,
                 ui_,
                 renderer_,
                 dialogs_,
                 preferences_,
                 [this](const std::filesystem::path& file) { documents_.open(file); },
                 [this] { documents_.autosave(true); }};
    Documents documents_{shell_};
    StartScreen start_screen_{shell_};
    Commands commands_;
    std::string shortcut_;
    int frames_to_draw_ = settling_frames;
    int frames_before_input_ = settling_frames;
    std::uint64_t next_poll_ms_ = 0;
    std::uint64_t show_by_ms_ = 0;
    bool quit_ = false;
};

}  // namespace

void run_editor(const std::filesystem::path& file) {
    Application(file).run();
}

}  // namespace scorchcore
