#pragma once

#include "game/client/menus/widgets.hpp"

namespace scorchcore::client {

ImU32 medal_color(Medal medal);
/// "Gold".
std::string medal_label(Medal medal);
/// A disc on its ribbon, with one to three chevrons so that it reads without color. `none` is an empty ring.
void draw_medal(ImDrawList& list, ImVec2 center, float radius, Medal medal);
/// The same as an item of the layout, `height` units high.
void medal_item(const Widgets& widgets, Medal medal, float height);
/// "Gold", "Silver" and "Bronze" on one line, each with how many of `medals` are that.
void medal_tally(const Widgets& widgets, const std::vector<Medal>& medals, float height);
/// The rule and its feats. Those that are `judged` are ticked or crossed.
void list_feats(const Widgets& widgets, const std::vector<Feat>& feats, bool judged);

}  // namespace scorchcore::client
