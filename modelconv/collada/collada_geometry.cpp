#include "modelconv/collada/collada_geometry.hpp"

#include <fmt/core.h>

#include "formats/error.hpp"
#include "modelconv/mesh/triangulate.hpp"
#include "modelconv/scene/source_scene.hpp"

namespace scorchcore {
namespace {

/// Cuts the polygons of one <polygons> element, whose corners are each several indices.
class HoleCutter {
public:
    HoleCutter(const ColladaXml& xml, pugi::xml_node polygons) : xml_(xml), polygons_(polygons) {
        for (const pugi::xml_node input : polygons.children("input"))
            width_ = std::max<std::size_t>(width_, input.attribute("offset").as_uint() + std::size_t{1});
        position_offset_ =
            polygons.find_child_by_attribute("input", "semantic", "VERTEX").attribute("offset").as_uint();
        const pugi::xml_node source = xml.input(polygons.parent().child("vertices"), "POSITION");
        positions_ = xml.numbers(source.child("float_array"));
        stride_ = std::max<std::size_t>(collada_stride(source), 3);
    }

    /// The element becomes a list of triangles.
    void cut() {
        std::string indices;
        std::size_t corners = 0;
        std::vector<pugi::xml_node> done;
        for (const pugi::xml_node polygon : polygons_.children()) {
            const bool has_holes = polygon.name() == std::string_view("ph");
            if (!has_holes && polygon.name() != std::string_view("p")) continue;
            vertices_.clear();
            indices_.clear();
            const std::vector<std::uint32_t> outline = read_ring(has_holes ? polygon.child("p") : polygon);
            std::vector<std::vector<std::uint32_t>> holes;
            for (const pugi::xml_node hole : polygon.children("h")) holes.push_back(read_ring(hole));
            std::vector<std::uint32_t> triangles;
            triangulate_with_holes(vertices_, outline, std::move(holes), triangles);
            for (const std::uint32_t corner : triangles) {
                for (std::size_t at = 0; at < width_; ++at)
                    indices += fmt::format("{:.0f} ", indices_[corner * width_ + at]);
            }
            corners += triangles.size();
            done.push_back(polygon);
        }
        for (const pugi::xml_node polygon : done) polygons_.remove_child(polygon);
        polygons_.set_name("triangles");
        polygons_.remove_attribute("count");
        polygons_.append_attribute("count") = static_cast<unsigned>(corners / 3);
        polygons_.append_child("p").text() = indices.c_str();
    }

private:
    std::vector<std::uint32_t> read_ring(pugi::xml_node list) {
        const std::vector<double> numbers = xml_.numbers(list);
        if (numbers.size() % width_ != 0) throw Error(xml_.file(), "a polygon's indices do not make whole corners");
        indices_.insert(indices_.end(), numbers.begin(), numbers.end());
        std::vector<std::uint32_t> ring;
        const std::size_t points = positions_.size() / stride_;
        for (std::size_t at = position_offset_; at < numbers.size(); at += width_) {
            if (!(numbers[at] >= 0 && numbers[at] < static_cast<double>(points)))
                throw Error(xml_.file(), "a face names a vertex that does not exist");
            const double* n = &positions_[static_cast<std::size_t>(numbers[at]) * stride_];
            ring.push_back(static_cast<std::uint32_t>(vertices_.size()));
            vertices_.push_back({{n[0], n[1], n[2]}});
        }
        return ring;
    }

    const ColladaXml& xml_;
    pugi::xml_node polygons_;
    std::size_t width_ = 1;
    std::size_t position_offset_;
    std::vector<double> positions_;
    std::size_t stride_;
    std::vector<SmfVertex> vertices_;  ///< of the polygon being cut
    std::vector<double> indices_;      ///< `width_` for each of those
};

}  // namespace

void triangulate_collada_holes(ColladaXml& xml) {
    for (const pugi::xml_node polygons : ColladaXml::all_named(xml.root(), "polygons")) {
        if (polygons.child("ph")) HoleCutter(xml, polygons).cut();
    }
}

std::map<std::string, glm::dvec3> localize_collada_geometries(ColladaXml& xml) {
    std::map<std::string, glm::dvec3> origins;
    // A skin's matrices are stated for the positions as they are.
    if (xml.root().child("library_controllers").child("controller")) return origins;
    for (const pugi::xml_node geometry : ColladaXml::all_named(xml.root(), "geometry")) {
        const pugi::xml_node source = xml.input(geometry.child("mesh").child("vertices"), "POSITION");
        if (source.parent().parent() != geometry || collada_stride(source) != 3) continue;
        const std::vector<double> numbers = xml.numbers(source.child("float_array"));
        const glm::dvec3 origin =
            numbers.size() < 3 ? glm::dvec3{0} : origin_near({numbers[0], numbers[1], numbers[2]});
        if (origin == glm::dvec3{0}) continue;
        std::string text;
        for (std::size_t at = 0; at < numbers.size(); ++at)
            text += fmt::format("{} ", static_cast<float>(numbers[at] - origin[static_cast<int>(at % 3)]));
        source.child("float_array").text() = text.c_str();
        origins[geometry.attribute("id").value()] = origin;
    }
    return origins;
}

}  // namespace scorchcore
