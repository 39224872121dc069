#include "game/engine/ui.hpp"

#include <algorithm>
#include <cmath>

#include <SDL.h>
#include <glm/common.hpp>
#include <imgui_impl_opengl3.h>

#include "formats/asset_paths.hpp"
#include "game/engine/imgui_releases.hpp"
#include "game/engine/landmarks.hpp"
#include "game/engine/theme.hpp"

namespace scorchcore {
namespace {

// Latin, Greek, Cyrillic, punctuation, arrows.
constexpr ImWchar text_glyphs[] = {0x20, 0x17F, 0x370, 0x45F, 0x2010, 0x2027, 0x20AC, 0x20AC, 0x2190, 0x2193, 0};
constexpr ImWchar latin_glyphs[] = {0x20, 0xFF, 0};
constexpr ImWchar icon_glyphs[] = {0xF000, 0xF2E0, 0};

ImFont* add_font(const char* file, float pixels, const ImWchar* glyphs, bool icons = false) {
    ImFontConfig config;
    config.OversampleH = icons ? 1 : 2;
    config.MergeMode = icons;
    if (!icons) gui::reserve_glyphs(config, icon_glyphs);
    config.GlyphMinAdvanceX = icons ? pixels * 1.2f : 0;
    const std::filesystem::path path = AssetPaths::for_level().require(std::string("fonts/") + file);
    return ImGui::GetIO().Fonts->AddFontFromFileTTF(path.string().c_str(), std::round(pixels), &config, glyphs);
}

bool button_or_key_is_next() {
    SDL_Event next;
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_WINDOWEVENT, SDL_MOUSEWHEEL) != 1) return false;
    return next.type != SDL_MOUSEMOTION;
}

}  // namespace

Ui::Ui(Window& window) : window_(window) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    gui::start_backends(window.handle());
}

Ui::~Ui() {
    gui::stop_backends();
    ImGui::DestroyContext();
}

bool Ui::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_MOUSEMOTION:
            mouse_ = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
            // A drag is seen only if the mouse arrives in an earlier frame than the release.
            return button_or_key_is_next();
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            mouse_ = {static_cast<float>(event.button.x), static_cast<float>(event.button.y)};
            if (event.button.button <= SDL_BUTTON_RIGHT) {
                constexpr int imgui_button[] = {0, ImGuiMouseButton_Left, ImGuiMouseButton_Middle,
                                                ImGuiMouseButton_Right};
                buttons_[imgui_button[event.button.button]] = event.type == SDL_MOUSEBUTTONDOWN;
            }
            return true;
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            gui::give_event(event);
            modifiers_ = event.key.keysym.mod;
            return !event.key.repeat;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) release_all();
            return event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
        default:
            gui::give_event(event);
            return false;
    }
}

void Ui::release_all() {
    std::ranges::fill(buttons_, false);
    gui::release_keys();
    modifiers_ = 0;
}

void Ui::begin_frame() {
    const glm::vec2 size = glm::max(window_.size(), 1);
    const float density = static_cast<float>(window_.framebuffer().size.y) / size.y;
    if (wanted_scale_ != scale_ || std::abs(density - density_) > 0.05f) load_fonts(density);
    // The backend reads SDL's newest state, which may be several events ahead of those handled.
    gui::prepare_frame({mouse_, buttons_, modifiers_});
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {size.x, size.y};
    io.DisplayFramebufferScale = {density, density};
    // Nor does time run ahead of them, or a key whose release is waiting would repeat.
    SDL_PumpEvents();
    if (SDL_HasEvents(SDL_KEYDOWN, SDL_KEYUP)) io.DeltaTime = std::min(io.DeltaTime, 0.004f);
    ImGui::NewFrame();
}

void Ui::end_frame() {
    ImGui::Render();
    window_.framebuffer().bind();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    finish_landmarks(true);
}

void Ui::skip_frame() {
    ImGui::EndFrame();
    finish_landmarks(false);
}

float Ui::screen_scale() const {
    SDL_Rect screen;
    if (window_.is_hidden() || SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window_.handle()), &screen) != 0)
        return 1;
    return std::max(1.0f, std::floor(static_cast<float>(std::min(screen.w, screen.h)) / 270) / 4);
}

void Ui::load_fonts(float density) {
    scale_ = wanted_scale_;
    density_ = density;
    const float pixels = scale_ * density_;
    ImGuiIO& io = ImGui::GetIO();
    io.Fonts->Clear();
    io.FontGlobalScale = 1 / density_;
    fonts_.body = add_font("Inter-Regular.otf", 15 * pixels, text_glyphs);
    add_font("forkawesome-webfont.ttf", 14 * pixels, icon_glyphs, true);
    fonts_.bold = add_font("Inter-SemiBold.otf", 15 * pixels, text_glyphs);
    fonts_.heading = add_font("Inter-SemiBold.otf", 26 * pixels, text_glyphs);
    add_font("forkawesome-webfont.ttf", 20 * pixels, icon_glyphs, true);
    fonts_.title = add_font("Inter-SemiBold.otf", 64 * pixels, latin_glyphs);
    fonts_.mono = add_font("DejaVuSansMono.ttf", 15 * pixels, text_glyphs);
    gui::fonts_changed();
    ImGui::GetStyle() = theme::style(scale_);
}

}  // namespace scorchcore
