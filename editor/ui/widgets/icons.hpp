#pragma once

/// Fork Awesome's glyphs, which the body and heading fonts hold.
namespace scorchcore::icon {

inline constexpr const char* pointer = "\uf245";
inline constexpr const char* move = "\uf047";
inline constexpr const char* rotate = "\uf021";
inline constexpr const char* scale = "\uf065";
inline constexpr const char* scissors = "\uf0c4";
inline constexpr const char* corners = "\uf248";
inline constexpr const char* road = "\uf018";
inline constexpr const char* blocks = "\uf009";
inline constexpr const char* building = "\uf1ad";
inline constexpr const char* tree = "\uf1bb";
inline constexpr const char* leaf = "\uf06c";
inline constexpr const char* drop = "\uf043";
inline constexpr const char* marker = "\uf041";
inline constexpr const char* brush = "\uf1fc";
inline constexpr const char* flag = "\uf024";
inline constexpr const char* bars = "\uf0c9";
inline constexpr const char* bomb = "\uf1e2";
inline constexpr const char* play = "\uf04b";
inline constexpr const char* undo = "\uf0e2";
inline constexpr const char* redo = "\uf01e";
inline constexpr const char* save = "\uf0c7";
inline constexpr const char* folder = "\uf07b";
inline constexpr const char* plus = "\uf067";
inline constexpr const char* file = "\uf016";
inline constexpr const char* eye = "\uf06e";
inline constexpr const char* eye_shut = "\uf070";
inline constexpr const char* lock = "\uf023";
inline constexpr const char* unlocked = "\uf13e";
inline constexpr const char* warning = "\uf071";
inline constexpr const char* error = "\uf057";
inline constexpr const char* check = "\uf00c";
inline constexpr const char* magnet = "\uf076";
inline constexpr const char* map = "\uf279";
inline constexpr const char* up = "\uf062";
inline constexpr const char* group = "\uf247";
inline constexpr const char* dice = "\uf074";
inline constexpr const char* history = "\uf1da";

}  // namespace scorchcore::icon
