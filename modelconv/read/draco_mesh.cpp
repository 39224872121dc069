#include "modelconv/read/draco_mesh.hpp"

#include <draco/compression/decode.h>

namespace scorchcore {

std::optional<DracoMesh> decode_draco(std::string_view bytes) {
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) return std::nullopt;
    const draco::Mesh& source = *decoded.value();
    DracoMesh mesh;
    for (draco::FaceIndex face(0); face < source.num_faces(); ++face) {
        for (const draco::PointIndex& corner : source.face(face)) mesh.indices.push_back(corner.value());
    }
    for (int index = 0; index < source.num_attributes(); ++index) {
        const draco::PointAttribute& from = *source.attribute(index);
        DracoAttribute& attribute = mesh.attributes[from.unique_id()];
        attribute = {from.num_components(), from.normalized()};
        attribute.values.resize(std::size_t{source.num_points()} * attribute.width);
        for (draco::PointIndex point(0); point < source.num_points(); ++point) {
            float* out = &attribute.values[std::size_t{point.value()} * attribute.width];
            if (!from.ConvertValue(from.mapped_index(point), out)) return std::nullopt;
        }
    }
    return mesh;
}

}  // namespace scorchcore
