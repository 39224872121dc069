#include "editor/ui/builder/builder.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

namespace scorchcore::builder {
namespace {

struct ShapeLook {
    const char* icon;
    const char* title;
};

const ShapeLook& look_of(std::optional<ShapeKind> kind) {
    static constexpr ShapeLook looks[shape_kind_count + 1] = {
        {"\uf1b2", "Box"},    {"\uf04b", "Wedge"}, {"\uf1c0", "Cylinder"},         {"\uf0c3", "Cone"},
        {"\uf111", "Sphere"}, {"\uf1cd", "Torus"}, {"\uf005", "Extruded outline"}, {"\uf000", "Lathed profile"},
        {"\uf1b3", "Mesh"},   {"\uf07b", "Group"}};
    return looks[kind ? static_cast<int>(*kind) : shape_kind_count];
}

}  // namespace

const char* shape_icon(std::optional<ShapeKind> kind) {
    return look_of(kind).icon;
}

const char* shape_title(std::optional<ShapeKind> kind) {
    return look_of(kind).title;
}

Builder::Builder(Shell& owner, ModelSource source, ModelFile place)
    : shell(owner), document(std::move(source)), file(std::move(place)), assets(file.assets()), view(owner, 20) {}

void Builder::select(PartNames names) {
    document.select(std::move(names));
    item = point = -1;
    key.reset();
}

void Builder::show_clip(std::string name) {
    clip = std::move(name);
    time = 0;
    playing = false;
    key.reset();
}

void Builder::edit(std::string label, ModelDocument::Change change) {
    shell.dialogs.defer([this, label = std::move(label), change = std::move(change)] { document.edit(label, change); });
}

void Builder::field(const char* label, const ModelDocument::Change& change) {
    if (steps.starts_edit(document.history())) document.begin(label);
    document.change(change);
}

void Builder::active_field(const char* label, const std::function<void(ModelPart&)>& change) {
    field(label, [&](Model& changed) { change(*part_named(changed, document.selection().back())); });
}

void Builder::selection_field(const char* label, const std::function<void(ModelPart&)>& change) {
    field(label, [&](Model& changed) {
        for (const std::string& name : document.selection()) change(*part_named(changed, name));
    });
}

std::optional<std::string> name_input(const char* id, const std::string& name) {
    // ImGui holds the text while it is typed, and hands it over in every frame up to the one that leaves the field.
    std::string typed = name;
    ImGui::InputText(id, &typed, ImGuiInputTextFlags_AutoSelectAll);
    const bool left = ImGui::IsItemDeactivatedAfterEdit();
    typed.erase(typed.find_last_not_of(' ') + 1);
    typed.erase(0, typed.find_first_not_of(' '));
    return left && typed != name ? std::optional(typed) : std::nullopt;
}

}  // namespace scorchcore::builder
