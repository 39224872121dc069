#include "editor/document/level/style_edits.hpp"

#include "formats/error.hpp"

namespace scorchcore {

void StyleEdits::set(History& history, const std::string& name, const FacadeStyle& stored, const FacadeStyle& edited) {
    Edit& edit = edits_[name];
    if (edit.stored == edit.edited) edit = {stored, stored};
    if (edited == edit.edited) return;
    history.apply([this, name, other = edited]() mutable { std::swap(edits_[name].edited, other); });
}

NamedStyles StyleEdits::unsaved() const {
    NamedStyles styles;
    for (const auto& [name, edit] : edits_) {
        if (edit.edited != edit.stored) styles[name] = edit.edited;
    }
    return styles;
}

void StyleEdits::save(const AssetPaths& paths) {
    for (auto& entry : edits_) {
        Edit& edit = entry.second;
        if (edit.edited == edit.stored) continue;
        FacadeStyle style = paths.find(look_file("styles", entry.first)) ? load_style(paths, entry.first) : edit.stored;
        const auto take_edited = [&](auto... members) {
            ((style.*members = edit.edited.*members != edit.stored.*members ? edit.edited.*members : style.*members),
             ...);
        };
        using S = FacadeStyle;
        take_edited(&S::wall, &S::window, &S::shopfront, &S::roof, &S::wall_color, &S::trim_color, &S::glass_color,
                    &S::storey, &S::bay, &S::window_size, &S::lit, &S::variety);
        save_style(paths.roots.front(), entry.first, style);
        edit.stored = edit.edited;
    }
}

void StyleEdits::mark_saved() {
    for (auto& entry : edits_) entry.second.stored = entry.second.edited;
}

}  // namespace scorchcore
