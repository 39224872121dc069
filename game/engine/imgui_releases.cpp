#include "game/engine/imgui_releases.hpp"

#include <algorithm>
#include <bit>

#include <SDL.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>
#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

#include "platform/browser.hpp"

#define HAS_INPUT_QUEUE (IMGUI_VERSION_NUM >= 18700)
#define HAS_DYNAMIC_FONTS (IMGUI_VERSION_NUM >= 19200)

namespace scorchcore::gui {
namespace {

#if HAS_INPUT_QUEUE
// The backend names keys by what they type. Only letters and digits are asked for by place.
ImGuiKey key_at(SDL_Scancode place) {
    const SDL_Keycode typed = SDL_GetKeyFromScancode(place);
    if (typed >= SDLK_a && typed <= SDLK_z) return static_cast<ImGuiKey>(ImGuiKey_A + typed - SDLK_a);
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z)
        return static_cast<ImGuiKey>(ImGuiKey_A + (place - SDL_SCANCODE_A));
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9)
        return static_cast<ImGuiKey>(ImGuiKey_1 + (place - SDL_SCANCODE_1));
    return ImGuiKey_F12;
}
#else
int key_at(SDL_Scancode place) {
    return place;
}

/// The backend reads only the first joystick, which may be a wheel, or another player's pad.
void read_every_gamepad(ImGuiIO& io) {
    if (!(io.ConfigFlags & ImGuiConfigFlags_NavEnableGamepad)) return;
    constexpr std::pair<ImGuiNavInput, SDL_GameControllerButton> buttons[] = {
        {ImGuiNavInput_Activate, SDL_CONTROLLER_BUTTON_A},
        {ImGuiNavInput_Cancel, SDL_CONTROLLER_BUTTON_B},
        {ImGuiNavInput_DpadLeft, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
        {ImGuiNavInput_DpadRight, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
        {ImGuiNavInput_DpadUp, SDL_CONTROLLER_BUTTON_DPAD_UP},
        {ImGuiNavInput_DpadDown, SDL_CONTROLLER_BUTTON_DPAD_DOWN}};
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        SDL_GameController* pad = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        if (!pad) continue;
        io.BackendFlags |= ImGuiBackendFlags_HasGamepad;
        for (const auto& [input, button] : buttons) {
            if (SDL_GameControllerGetButton(pad, button)) io.NavInputs[input] = 1;
        }
    }
}
#endif

}  // namespace

bool key_pressed(ImGuiKey key, bool repeats) {
#if HAS_INPUT_QUEUE
    return ImGui::IsKeyPressed(key, repeats);
#else
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), repeats);
#endif
}

bool place_pressed(SDL_Scancode place) {
    return ImGui::IsKeyPressed(key_at(place), false);
}

bool place_down(SDL_Scancode place) {
    return ImGui::IsKeyDown(key_at(place));
}

ImTextureID texture(unsigned id) {
#if IMGUI_VERSION_NUM >= 19140
    return id;
#else
    return reinterpret_cast<ImTextureID>(std::uintptr_t{id});
#endif
}

unsigned font_texture() {
#if HAS_DYNAMIC_FONTS
    return 0;
#else
    return static_cast<unsigned>(std::bit_cast<std::uintptr_t>(ImGui::GetIO().Fonts->TexID));
#endif
}

float font_height(const ImFont& font) {
#if HAS_DYNAMIC_FONTS
    return font.LegacySize * ImGui::GetIO().FontGlobalScale;
#else
    return font.FontSize * ImGui::GetIO().FontGlobalScale;
#endif
}

void draw_shortened(ImVec2 position, float width, const std::string& line) {
    const ImVec2 size = ImGui::CalcTextSize(line.c_str());
    // The text is clipped here, and at some sizes descenders reach below the line's height.
    const ImVec2 end(position.x + width, position.y + size.y * 1.25f);
    const char* const last = line.c_str() + line.size();
#if HAS_DYNAMIC_FONTS
    ImGui::RenderTextEllipsis(ImGui::GetWindowDrawList(), position, end, end.x, line.c_str(), last, &size);
#else
    ImGui::RenderTextEllipsis(ImGui::GetWindowDrawList(), position, end, end.x, end.x, line.c_str(), last, &size);
#endif
}

bool begin_child(const char* id, ImVec2 size, const ChildStyle& style) {
#if IMGUI_VERSION_NUM >= 19090
    const int own = (style.padded ? ImGuiChildFlags_AlwaysUseWindowPadding : 0) |
                    (style.shares_focus ? ImGuiChildFlags_NavFlattened : 0);
    return ImGui::BeginChild(id, size, own, style.flags);
#else
    const int own = (style.padded ? ImGuiWindowFlags_AlwaysUseWindowPadding : 0) |
                    (style.shares_focus ? ImGuiWindowFlags_NavFlattened : 0);
    return ImGui::BeginChild(id, size, false, style.flags | own);
#endif
}

bool close_menu() {
    const ImVector<ImGuiPopupData>& open = GImGui->OpenPopupStack;
    if (open.empty() || !open.back().Window || open.back().Window->Flags & ImGuiWindowFlags_Modal) return false;
    ImGui::ClosePopupToLevel(open.Size - 1, true);
    return true;
}

void start_backends(void* sdl_window) {
#if HAS_INPUT_QUEUE
    // Ui gives one change a frame already.
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
#endif
    ImGui_ImplSDL2_InitForOpenGL(static_cast<SDL_Window*>(sdl_window), SDL_GL_GetCurrentContext());
#if IMGUI_VERSION_NUM >= 19030
    ImGui_ImplSDL2_SetGamepadMode(ImGui_ImplSDL2_GamepadMode_AutoAll);
#endif
    ImGui_ImplOpenGL3_Init(os::in_browser ? "#version 300 es" : "#version 330 core");
}

void stop_backends() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
}

void give_event(const SDL_Event& event) {
#if HAS_INPUT_QUEUE
    // A layout without Latin letters would leave the key nameless.
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        const SDL_Keysym& key = event.key.keysym;
        const bool is_letter_or_digit = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_9;
        if (is_letter_or_digit) ImGui::GetIO().AddKeyEvent(key_at(key.scancode), event.type == SDL_KEYDOWN);
    }
#endif
    ImGui_ImplSDL2_ProcessEvent(&event);
}

void release_keys() {
#if HAS_INPUT_QUEUE
    ImGui::GetIO().ClearEventsQueue();
    ImGui::GetIO().ClearInputKeys();
#else
    std::ranges::fill(ImGui::GetIO().KeysDown, false);
#endif
}

void prepare_frame(const Pointer& pointer) {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
#if HAS_INPUT_QUEUE
    io.AddMousePosEvent(pointer.position.x, pointer.position.y);
    for (int button = 0; button < 3; ++button) io.AddMouseButtonEvent(button, pointer.buttons[button]);
    io.AddKeyEvent(ImGuiMod_Ctrl, pointer.modifiers & KMOD_CTRL);
    io.AddKeyEvent(ImGuiMod_Shift, pointer.modifiers & KMOD_SHIFT);
    io.AddKeyEvent(ImGuiMod_Alt, pointer.modifiers & KMOD_ALT);
    io.AddKeyEvent(ImGuiMod_Super, pointer.modifiers & KMOD_GUI);
#else
    read_every_gamepad(io);
    io.MousePos = pointer.position;
    std::copy_n(pointer.buttons, 3, io.MouseDown);
    io.KeyCtrl = pointer.modifiers & KMOD_CTRL;
    io.KeyShift = pointer.modifiers & KMOD_SHIFT;
    io.KeyAlt = pointer.modifiers & KMOD_ALT;
    io.KeySuper = pointer.modifiers & KMOD_GUI;
#endif
}

void reserve_glyphs([[maybe_unused]] ImFontConfig& config, [[maybe_unused]] const ImWchar* ranges) {
#if HAS_DYNAMIC_FONTS
    config.GlyphExcludeRanges = ranges;
#endif
}

void fonts_changed() {
#if !HAS_DYNAMIC_FONTS
    // Only the texture: the backend goes on believing in the size of buffers that it has destroyed, and draws nothing.
    if (ImGui::GetIO().Fonts->TexID) {
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        ImGui_ImplOpenGL3_CreateFontsTexture();
    }
#endif
}

}  // namespace scorchcore::gui
