#include "editor/ui/widgets/thumbnails.hpp"

#include <SDL.h>

namespace scorchcore {

unsigned Thumbnails::get(const std::string& key, glm::vec2 size, const Draw& draw) {
    constexpr std::uint64_t budget_ms = 25;
    if (const auto known = pictures_.find(key); known != pictures_.end()) return known->second.texture_id();
    if (std::exchange(frame_, ImGui::GetFrameCount()) != ImGui::GetFrameCount())
        frame_deadline_ms_ = SDL_GetTicks64() + budget_ms;
    shell_.keep_awake = true;
    if (SDL_GetTicks64() > frame_deadline_ms_) return 0;

    // Its own renderer leaves the viewport's shadows alone; twice the size smooths the edges.
    if (!renderer_) renderer_.emplace(Quality::medium);
    RenderTarget& picture = pictures_[key];
    picture.resize(size * 2.0f);
    draw(*renderer_, picture.framebuffer());
    finish_drawing();
    return picture.texture_id();
}

}  // namespace scorchcore
