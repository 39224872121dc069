#include "modelconv/fbx/fbx_document.hpp"

#include "formats/file.hpp"
#include "formats/limits.hpp"

namespace scorchcore {
namespace {

/// A property's values follow its name, two names of its type, and its flags.
constexpr std::size_t first_property_value = 4;

/// Binary files put an object's class after its name, and text before.
std::string_view without_class(std::string_view name) {
    if (const std::size_t mark = name.find(std::string_view("\0\1", 2)); mark != name.npos) return name.substr(0, mark);
    const std::size_t mark = name.find("::");
    return mark == name.npos ? name : name.substr(mark + 2);
}

}  // namespace

std::vector<const FbxObject*> FbxObject::children_of(std::string_view child_type) const {
    std::vector<const FbxObject*> found;
    for (const Link& link : children) {
        if (link.object->type() == child_type) found.push_back(link.object);
    }
    return found;
}

const FbxRecord* FbxObject::property(std::string_view wanted, bool with_defaults) const {
    for (const FbxRecord* owner : {record, with_defaults ? defaults : nullptr}) {
        if (!owner) continue;
        for (const FbxRecord& entry : (*owner)["Properties70"].children) {
            if (entry.text() == wanted && entry.values.size() > first_property_value) return &entry;
        }
    }
    return nullptr;
}

double FbxObject::number(std::string_view wanted, double usual) const {
    const FbxRecord* found = property(wanted);
    return found ? found->value(first_property_value).number : usual;
}

glm::dvec3 FbxObject::vector(std::string_view wanted, glm::dvec3 usual) const {
    if (const FbxRecord* found = property(wanted)) {
        for (int axis = 0; axis < 3; ++axis) usual[axis] = found->value(first_property_value + axis).number;
    }
    return usual;
}

std::string_view FbxObject::text(std::string_view wanted) const {
    const FbxRecord* found = property(wanted);
    return found ? found->text(first_property_value) : "";
}

FbxDocument::FbxDocument(std::filesystem::path path)
    : path_(std::move(path)),
      bytes_(read_file(path_, limits::model_bytes)),
      records_(parse_fbx(bytes_, path_)),
      is_from_blender_(records_["FBXHeaderExtension"]["Creator"].text().starts_with("Blender") ||
                       records_["Creator"].text().starts_with("Blender")) {
    std::map<std::string_view, const FbxRecord*> templates;
    for (const FbxRecord& type : records_["Definitions"].children) templates[type.text()] = &type["PropertyTemplate"];
    objects_[0].record = &records_["GlobalSettings"];
    for (const FbxRecord& record : records_["Objects"].children) {
        const auto [entry, added] = objects_.try_emplace(
            record.value().whole, FbxObject{&record, templates[record.name], without_class(record.text(1))});
        if (added) order_.push_back(&entry->second);
    }
    for (const FbxRecord& connection : records_["Connections"].children) {
        const auto child = objects_.find(connection.value(1).whole);
        const auto parent = objects_.find(connection.value(2).whole);
        if (child == objects_.end() || parent == objects_.end() || !connection.text().starts_with('O')) continue;
        parent->second.children.push_back({&child->second, connection.text(3)});
        child->second.parents.push_back({&parent->second, connection.text(3)});
    }
}

std::vector<const FbxObject*> FbxDocument::objects_of(std::string_view type) const {
    std::vector<const FbxObject*> found;
    for (const FbxObject* object : order_) {
        if (object->type() == type) found.push_back(object);
    }
    return found;
}

}  // namespace scorchcore
