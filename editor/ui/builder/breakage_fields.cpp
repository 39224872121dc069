#include <algorithm>

#include "editor/ui/builder/builder.hpp"
#include "formats/file.hpp"
#include "game/destruction/breakables.hpp"

namespace scorchcore::builder {
namespace {

constexpr const char* no_wreck = "none";

/// The models beside this one, and then the shipped props.
std::vector<std::string> wreck_choices(const Builder& builder) {
    const ModelPaths own = model_paths(builder.file.path());
    std::vector<std::string> names;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(own.smf.parent_path(), unreadable)) {
        const std::filesystem::path& file = entry.path();
        if (has_suffix(file, ".smf") && !has_suffix(file, ".source.smf") && file != own.smf)
            names.push_back(file.filename().string());
    }
    std::ranges::sort(names);
    names.insert(names.begin(), no_wreck);
    for (const std::string& name : AssetPaths::for_level().list("models/props", ".smf")) names.push_back(name);
    return names;
}

}  // namespace

void draw_breakage_fields(Builder& builder) {
    ModelBreakage breakage = builder.model().breakage;
    section("As a prop that breaks");
    enum_field("It", breakage.breaks, breaks_names);
    double strength = breakage.strength.value_or(std::round(usual_strength(builder.preview.rig())));
    if (number_field("Strength", strength, {0.1, 1e6, 1, "%.7g"})) breakage.strength = strength;
    tooltip("The damage that it takes. A missile does 20, and a mech tramples what takes up to 39");
    std::string wreck = breakage.wreck.empty() ? no_wreck : breakage.wreck;
    if (choice_field("Wreck", wreck, [&] { return wreck_choices(builder); }))
        breakage.wreck = wreck == no_wreck ? "" : wreck;
    tooltip("The model that takes its place");
    if (breakage.breaks == Breaks::explodes) {
        number_field("Blast", breakage.blast, {0, widest_prop_blast});
        number_field("Damage", breakage.damage, {0, 1e4, 1, "%.7g"});
    }
    if (breakage != builder.model().breakage)
        builder.field("Change how it breaks", [&](Model& model) { model.breakage = breakage; });
}

}  // namespace scorchcore::builder
