#include "game/engine/landmarks.hpp"

#include <cstdlib>
#include <utility>

#include <SDL.h>
#include <glm/common.hpp>
#include <glm/vec4.hpp>
#include <imgui.h>

#include "formats/file.hpp"
#include "formats/json.hpp"

namespace scorchcore {
namespace {

struct Landmarks {
    const char* file = std::getenv("SCORCHCORE_LANDMARKS");
    Json marked = Json::Object();
    Json marked_before;
};

Landmarks& landmarks() {
    static Landmarks all;
    return all;
}

}  // namespace

void mark_area(std::string_view name, glm::vec2 min, glm::vec2 max) {
    Landmarks& all = landmarks();
    const glm::vec4 area(min, max);
    const bool is_finite = area * 0.0f == glm::vec4(0);
    if (all.file && is_finite && !all.marked.find(name)) all.marked[name] = glm::round(area);
}

void mark_item(std::string_view name) {
    if (!landmarks().file || !ImGui::IsItemVisible()) return;
    const auto point = [](ImVec2 corner) { return glm::vec2(corner.x, corner.y); };
    const ImDrawList& list = *ImGui::GetWindowDrawList();
    mark_area(name, glm::max(point(ImGui::GetItemRectMin()), point(list.GetClipRectMin())),
              glm::min(point(ImGui::GetItemRectMax()), point(list.GetClipRectMax())));
}

void finish_landmarks(bool shown) {
    Landmarks& all = landmarks();
    if (!all.file) return;
    const bool settled = all.marked == all.marked_before;
    all.marked_before = std::exchange(all.marked, Json::Object());
    if (!shown || !settled || std::filesystem::exists(all.file)) return;
    SDL_PumpEvents();
    if (!SDL_HasEvents(SDL_KEYDOWN, SDL_MOUSEWHEEL)) write_file(all.file, json_text(all.marked_before));
}

}  // namespace scorchcore
