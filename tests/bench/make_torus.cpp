// Writes a bumpy torus with normals and texture coordinates as m.obj, m.ply, m.stl and m.glb.

#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include <fmt/core.h>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "formats/file.hpp"

namespace scorchcore {
namespace {

struct Corner {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv;
};

struct Torus {
    std::vector<Corner> corners;
    std::vector<std::array<std::uint32_t, 3>> faces;
};

glm::dvec3 surface(glm::dvec2 uv) {
    const glm::dvec2 turn = uv * (2 * std::numbers::pi);
    const double tube = 1 + 0.05 * std::sin(17 * turn.x) * std::cos(11 * turn.y);
    const double ring = 3 + tube * std::cos(turn.y);
    return {ring * std::cos(turn.x), ring * std::sin(turn.x), tube * std::sin(turn.y)};
}

Torus make_torus(double triangles) {
    const auto across = static_cast<std::uint32_t>(std::lround(std::sqrt(triangles) / 2));
    const std::uint32_t along = 2 * across;
    Torus torus;
    for (std::uint32_t u = 0; u <= along; ++u) {
        for (std::uint32_t v = 0; v <= across; ++v) {
            const glm::dvec2 uv = glm::dvec2(u, v) / glm::dvec2(along, across);
            const glm::dvec3 point = surface(uv);
            const glm::dvec3 normal =
                glm::cross(surface(uv + glm::dvec2(1e-6, 0)) - point, surface(uv + glm::dvec2(0, 1e-6)) - point);
            const auto here = static_cast<std::uint32_t>(torus.corners.size());
            torus.corners.push_back({point, glm::normalize(normal), uv});
            if (u == along || v == across) continue;
            torus.faces.push_back({here, here + across + 1, here + across + 2});
            torus.faces.push_back({here, here + across + 2, here + 1});
        }
    }
    return torus;
}

template <typename Value>
std::string_view bytes_of(const Value& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

void write_obj(const Torus& torus, FileWriter file) {
    for (const Corner& at : torus.corners)
        file.append(fmt::format("v {:.6f} {:.6f} {:.6f}\n", at.position.x, at.position.y, at.position.z));
    for (const Corner& at : torus.corners) file.append(fmt::format("vt {:.6f} {:.6f}\n", at.uv.x, at.uv.y));
    for (const Corner& at : torus.corners)
        file.append(fmt::format("vn {:.6f} {:.6f} {:.6f}\n", at.normal.x, at.normal.y, at.normal.z));
    for (const auto& [a, b, c] : torus.faces)
        file.append(fmt::format("f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\n", a + 1, b + 1, c + 1));
    file.commit();
}

void write_ply(const Torus& torus, FileWriter file) {
    file.append(fmt::format("ply\nformat binary_little_endian 1.0\nelement vertex {}\n", torus.corners.size()));
    for (const char* name : {"x", "y", "z", "nx", "ny", "nz", "s", "t"})
        file.append(fmt::format("property float {}\n", name));
    file.append(
        fmt::format("element face {}\nproperty list uchar int vertex_indices\nend_header\n", torus.faces.size()));
    for (const Corner& corner : torus.corners) file.append(bytes_of(corner));
    for (const auto& face : torus.faces) {
        file.append("\3");
        file.append(bytes_of(face));
    }
    file.commit();
}

void write_glb(const Torus& torus, FileWriter file) {
    const std::size_t corner_bytes = torus.corners.size() * sizeof(Corner);
    const std::size_t face_bytes = torus.faces.size() * 12;
    std::string json = fmt::format(
        R"({{"asset": {{"version": "2.0"}}, "scene": 0, "scenes": [{{"nodes": [0]}}], "nodes": [{{"mesh": 0}}],
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2}}, "indices": 3}}]}}],
        "buffers": [{{"byteLength": {0}}}], "bufferViews": [{{"buffer": 0, "byteLength": {1}, "byteStride": 32}},
        {{"buffer": 0, "byteOffset": {1}, "byteLength": {2}}}], "accessors": [
        {{"bufferView": 0, "componentType": 5126, "count": {3}, "type": "VEC3", "min": [-5, -5, -2], "max": [5, 5, 2]}},
        {{"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": {3}, "type": "VEC3"}},
        {{"bufferView": 0, "byteOffset": 24, "componentType": 5126, "count": {3}, "type": "VEC2"}},
        {{"bufferView": 1, "componentType": 5125, "count": {4}, "type": "SCALAR"}}]}})",
        corner_bytes + face_bytes, corner_bytes, face_bytes, torus.corners.size(), torus.faces.size() * 3);
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto word = [](std::size_t value) { return std::string(bytes_of(static_cast<std::uint32_t>(value))); };
    file.append("glTF" + word(2) + word(28 + json.size() + corner_bytes + face_bytes) + word(json.size()) + "JSON" +
                json);
    file.append(word(corner_bytes + face_bytes) + "BIN" + '\0');
    for (const Corner& corner : torus.corners) file.append(bytes_of(corner));
    for (const auto& face : torus.faces) file.append(bytes_of(face));
    file.commit();
}

void write_stl(const Torus& torus, FileWriter file) {
    file.append(std::string(80, ' '));
    file.append(bytes_of(static_cast<std::uint32_t>(torus.faces.size())));
    for (const auto& face : torus.faces) {
        const glm::vec3 a = torus.corners[face[0]].position;
        const glm::vec3 b = torus.corners[face[1]].position;
        const glm::vec3 c = torus.corners[face[2]].position;
        file.append(bytes_of(std::array{glm::normalize(glm::cross(b - a, c - a)), a, b, c}));
        file.append(bytes_of(std::uint16_t{0}));
    }
    file.commit();
}

}  // namespace
}  // namespace scorchcore

int main(int argc, char** argv) try {
    using namespace scorchcore;
    if (argc != 3) throw std::invalid_argument("usage: make-torus FOLDER TRIANGLES");
    const std::filesystem::path folder = argv[1];
    const Torus torus = make_torus(std::stod(argv[2]));
    write_obj(torus, FileWriter(folder / "m.obj"));
    write_ply(torus, FileWriter(folder / "m.ply"));
    write_stl(torus, FileWriter(folder / "m.stl"));
    write_glb(torus, FileWriter(folder / "m.glb"));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
