#pragma once

// All that differs between Dear ImGui's releases, from 1.86 to 1.92. Other files use only what is the same in each.

#include <cstdint>
#include <string>

#include <SDL_scancode.h>
#include <imgui.h>

union SDL_Event;

namespace scorchcore::gui {

/// Whether a key went down in this frame or, with `repeats`, is held long enough to repeat.
bool key_pressed(ImGuiKey key, bool repeats = false);
/// The same for keys by their place on the keyboard, whatever its layout.
bool place_pressed(SDL_Scancode place);
bool place_down(SDL_Scancode place);

/// An OpenGL texture as a picture.
ImTextureID texture(unsigned id);
/// The texture of all the fonts; 0 where it gains letters while a frame is drawn.
unsigned font_texture();
/// The height that a font was loaded at, in the window's units.
float font_height(const ImFont& font);
/// A line of text that ends in an ellipsis if it is wider than `width`.
void draw_shortened(ImVec2 position, float width, const std::string& line);

struct ChildStyle {
    bool padded = false;
    bool shares_focus = false;  ///< The arrow keys move between it and its parent.
    ImGuiWindowFlags flags = 0;
};
/// To be ended by ImGui::EndChild, whatever it returns.
bool begin_child(const char* id, ImVec2 size, const ChildStyle& style);

/// Closes the topmost menu, list or picker. False if there is none, or a dialog is on top.
bool close_menu();

// The rest is for Ui.

struct Pointer {
    ImVec2 position;
    const bool* buttons;  ///< Left, right and middle.
    unsigned modifiers;   ///< SDL's.
};

void start_backends(void* sdl_window);
void stop_backends();
void give_event(const SDL_Event& event);
void release_keys();
/// Starts the backends' frame, and then replaces what they have read of the mouse and the modifiers.
void prepare_frame(const Pointer& pointer);
/// Keeps a font's own glyphs out of a range that another font is to fill.
void reserve_glyphs(ImFontConfig& config, const ImWchar* ranges);
/// Call after the fonts have been replaced.
void fonts_changed();

}  // namespace scorchcore::gui
