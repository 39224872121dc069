#pragma once

#include "game/engine/overlay.hpp"

struct ImDrawList;

namespace scorchcore::client {

/// Takes out of a list the triangles that the renderer can draw before all the rest, which on software OpenGL it does
/// much sooner than Dear ImGui.
Overlay take_overlay(ImDrawList& list);

}  // namespace scorchcore::client
