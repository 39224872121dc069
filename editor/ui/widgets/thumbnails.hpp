#pragma once

#include <map>

#include "editor/ui/widgets/workspace.hpp"

namespace scorchcore {

/// Small pictures, made when they are first asked for and a few in each frame, so that a long list never stalls.
class Thumbnails {
public:
    using Draw = std::function<void(Renderer&, Framebuffer)>;

    explicit Thumbnails(Shell& shell) : shell_(shell) {}

    /// A texture for picture_card(), or 0 while it waits its turn. `size` is as shown.
    unsigned get(const std::string& key, glm::vec2 size, const Draw& draw);
    void clear() { pictures_.clear(); }

private:
    Shell& shell_;
    std::optional<Renderer> renderer_;
    std::map<std::string, RenderTarget> pictures_;
    int frame_ = -1;
    std::uint64_t frame_deadline_ms_ = 0;
};

}  // namespace scorchcore
