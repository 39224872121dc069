#include "modelconv/convert/texture_wrap.hpp"

#include <algorithm>

#include "formats/image.hpp"
#include "modelconv/convert/textures.hpp"

namespace scorchcore {
namespace {

constexpr float largest_side = 4096;
constexpr float slack = 0.01F;  // of a tile

struct UvRange {
    glm::vec2 low{slack};
    glm::vec2 high{1 - slack};
};

/// The source's pixel that shows `at` pixels along.
int wrapped(int at, int size, TextureWrap wrap) {
    if (wrap == TextureWrap::clamp) return std::clamp(at, 0, size - 1);
    const int folded = (at % (2 * size) + 2 * size) % (2 * size);
    return wrap == TextureWrap::mirror && folded >= size ? 2 * size - 1 - folded : folded % size;
}

Image paint_tiles(const Image& tile, glm::ivec2 first, glm::ivec2 count, const std::array<TextureWrap, 2>& wrap) {
    Image image(tile.width * count.x, tile.height * count.y);
    for (int y = 0; y < image.height; ++y) {
        const int row = tile.height - 1 - wrapped(y + first.y * tile.height, tile.height, wrap[1]);
        for (int x = 0; x < image.width; ++x) {
            std::copy_n(tile.at(wrapped(x + first.x * tile.width, tile.width, wrap[0]), row), 4,
                        image.at(x, image.height - 1 - y));
        }
    }
    return image;
}

}  // namespace

void bake_texture_wraps(SourceScene& scene, TexturedModel& result) {
    std::map<int, std::vector<SmfObject*>> users;
    for (SourceMesh& mesh : scene.meshes) {
        if (mesh.material < 0 || !scene.materials[mesh.material].has_texture()) continue;
        if (scene.materials[mesh.material].wrap != SourceMaterial{}.wrap) users[mesh.material].push_back(&mesh.shape);
    }
    for (const auto& [index, shapes] : users) {
        SourceMaterial& material = scene.materials[index];
        UvRange range;
        for (const SmfObject* shape : shapes) {
            for (const SmfVertex& vertex : shape->vertices)
                range = {glm::min(range.low, vertex.uv), glm::max(range.high, vertex.uv)};
        }
        glm::vec2 first = glm::floor(range.low + slack);
        glm::vec2 count = glm::ceil(range.high - slack) - first;
        for (int axis = 0; axis < 2; ++axis) {
            const int period = material.wrap[axis] == TextureWrap::mirror ? 2 : 1;
            if (material.wrap[axis] == TextureWrap::clamp || count[axis] == 1) continue;
            first[axis] = 0;
            count[axis] = static_cast<float>(period);
        }
        if (count == glm::vec2{1}) continue;
        std::vector<std::pair<std::string*, Image>> tiles;
        for (std::string* path : {&material.smf.texture, &material.surface.glow_texture}) {
            if (path->empty()) continue;
            const Image& tile = tiles.emplace_back(path, decode_image(result.textures.at(*path), {})).second;
            const glm::vec2 size = count * glm::vec2(tile.width, tile.height);
            material.repeats = material.repeats && std::max(size.x, size.y) <= largest_side;
        }
        if (!material.repeats) continue;
        for (const auto& [path, tile] : tiles)
            *path = add_texture(*path, encode_png(paint_tiles(tile, first, count, material.wrap)), result);
        for (SmfObject* shape : shapes) {
            for (SmfVertex& vertex : shape->vertices) vertex.uv = (vertex.uv - first) / count;
        }
    }
}

}  // namespace scorchcore
