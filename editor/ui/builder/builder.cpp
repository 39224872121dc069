#include "editor/ui/builder/builder.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "formats/error.hpp"

namespace scorchcore::builder {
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

void name_input(Builder& builder, const char* id, const std::string& name,
                const std::function<void(const std::string&)>& rename) {
    if (std::string typed = name; ImGui::InputText(id, &typed, ImGuiInputTextFlags_AutoSelectAll)) {
        typed.erase(typed.find_last_not_of(' ') + 1);
        typed.erase(0, typed.find_first_not_of(' '));
        try {
            builder.name_fault.clear();
            rename(typed);
        } catch (const Error& error) {
            builder.name_fault = error.what();
        }
    }
    if (!ImGui::IsAnyItemActive() && !builder.name_fault.empty())
        builder.shell.dialogs.notify(std::exchange(builder.name_fault, {}), true);
}

}  // namespace scorchcore::builder
