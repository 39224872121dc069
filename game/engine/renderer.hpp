#pragma once

#include <map>
#include <memory>
#include <string>

#include "game/engine/item_batcher.hpp"

namespace scorchcore {

class Shader;
class ShadowMap;

/// `low` has no shadows and draws at three quarters of the size; `high` adds softer shadows and antialiasing.
enum class Quality : std::uint8_t { low, medium, high };

class Renderer {
public:
    explicit Renderer(Quality quality = Quality::medium);
    ~Renderer();

    Quality quality() const { return quality_; }
    void set_quality(Quality quality);

    /// Fills `target`, and leaves it bound.
    DrawStats draw(const DrawList& list, const Camera& camera, Framebuffer target);

private:
    void draw_scene(const DrawList& list, const Camera& camera, Framebuffer target);
    void upload_frame(const DrawList& list, const Camera& camera, const glm::mat4& view_projection);
    void draw_items(const ItemBatcher::Items& items);
    void draw_sky(const Sky& sky);
    void draw_water(const Water& water, const Camera& camera, const Frustum& frustum);
    void draw_effect(const char* shader_name, const MeshData& mesh, const Texture* texture);
    const Shader& use_shader(const std::string& name, const std::string& defines = "");

    Quality quality_;
    std::map<std::string, std::unique_ptr<Shader>> shaders_;
    std::unique_ptr<ShadowMap> shadows_;
    ItemBatcher batcher_;
    GpuName frame_buffer_;
    GpuName sampler_;
    GpuName pixelated_sampler_;
    RenderTarget intermediate_;
    RenderTarget resolved_;
    Mesh sky_;
    Mesh effect_;
    DrawStats stats_;
};

}  // namespace scorchcore
