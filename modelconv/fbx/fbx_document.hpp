#pragma once

#include <map>
#include <string>

#include <glm/vec3.hpp>

#include "modelconv/fbx/fbx_records.hpp"

namespace scorchcore {

/// One of a file's objects, with its properties and connections.
struct FbxObject {
    struct Link {
        const FbxObject* object;
        std::string_view property;  ///< of the parent; empty for the object as a whole
    };

    const FbxRecord* record = nullptr;
    const FbxRecord* defaults = nullptr;  ///< the template of its class
    std::string_view name;
    std::vector<Link> children;  ///< in the file's order
    std::vector<Link> parents;

    /// Such as "Model", and such as "LimbNode".
    std::string_view type() const { return record->name; }
    std::string_view subtype() const { return record->text(2); }
    const FbxRecord& operator[](std::string_view child) const { return (*record)[child]; }
    std::vector<const FbxObject*> children_of(std::string_view child_type) const;

    /// Null if neither it nor, `with_defaults`, its template has that property.
    const FbxRecord* property(std::string_view wanted, bool with_defaults = true) const;
    double number(std::string_view wanted, double usual) const;
    glm::dvec3 vector(std::string_view wanted, glm::dvec3 usual = glm::dvec3{0}) const;
    std::string_view text(std::string_view wanted) const;
};

/// An FBX file of version 7, as connected objects.
class FbxDocument {
public:
    explicit FbxDocument(std::filesystem::path path);
    FbxDocument(const FbxDocument&) = delete;
    FbxDocument& operator=(const FbxDocument&) = delete;

    const std::filesystem::path& path() const { return path_; }
    const FbxRecord& records() const { return records_; }
    /// The parent of the topmost models. Its properties are the file's global settings.
    const FbxObject& root() const { return objects_.at(0); }
    /// In the file's order.
    std::vector<const FbxObject*> objects_of(std::string_view type) const;
    bool is_from_blender() const { return is_from_blender_; }

    template <typename T>
    std::vector<T> array(const FbxRecord& record) const {
        return fbx_array<T>(record, path_);
    }

private:
    std::filesystem::path path_;
    std::string bytes_;
    FbxRecord records_;
    std::map<std::int64_t, FbxObject> objects_;
    std::vector<const FbxObject*> order_;
    bool is_from_blender_;
};

}  // namespace scorchcore
