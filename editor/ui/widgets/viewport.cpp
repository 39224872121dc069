// The viewport's picture and camera.

#include "editor/ui/widgets/viewport.hpp"

#include <algorithm>

#include <SDL.h>

#include "editor/ui/widgets/framing.hpp"
#include "editor/ui/widgets/widgets.hpp"
#include "game/engine/imgui_releases.hpp"
#include "game/engine/landmarks.hpp"

namespace scorchcore {
namespace {

constexpr float degrees_per_pixel = 0.25f;
constexpr float zoom_per_notch = 0.82f;

float axis(SDL_Scancode positive, SDL_Scancode negative) {
    return static_cast<float>(gui::place_down(positive)) - static_cast<float>(gui::place_down(negative));
}

}  // namespace

void Viewport::begin(const Probe& probe, bool wheel_zooms) {
    corner_ = to_glm(ImGui::GetCursorScreenPos());
    size_ = glm::max(to_glm(ImGui::GetContentRegionAvail()), 8.0f);
    overlay_ = ImGui::GetWindowDrawList();
    target_.resize(size_ * ImGui::GetIO().DisplayFramebufferScale.x);
    overlay_->AddImage(gui::texture(target_.texture_id()), to_imgui(corner_), to_imgui(corner_ + size_), {0, 1},
                       {1, 0});
    if (const auto wanted = std::exchange(to_frame_, std::nullopt)) frame(wanted->first, wanted->second);

    ImGui::InvisibleButton(
        "viewport", to_imgui(size_),
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    mark_item("viewport");
    has_mouse_ = ImGui::IsItemActive() ||
                 ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem * ImGui::GetIO().WantTextInput);
    update_matrices();
    steer(probe);
    if (has_mouse_ && wheel_zooms && ImGui::GetIO().MouseWheel != 0) zoom(probe, ImGui::GetIO().MouseWheel);
    if (!ImGui::GetIO().WantTextInput && !shell_.dialogs.is_open()) fly();
    has_mouse_ = has_mouse_ && steering_ == Steering::none;
    update_matrices();
}

void Viewport::present(std::uint64_t revision, const std::function<DrawList(const Camera&)>& scene) {
    const std::tuple state(camera_, target_.framebuffer().size, shell_.renderer.quality(), revision);
    if (std::exchange(shown_, state) != state) shell_.renderer.draw(scene(camera_), camera_, target_.framebuffer());
}

void Viewport::update_matrices() {
    focus_distance_ = std::clamp(focus_distance_, world_size_ / 500, world_size_ * 10);
    camera_.near = is_top_view() ? 1 : focus_distance_ / 150;
    camera_.far = focus_distance_ * 6 + world_size_ * 8;
    matrix_ = camera_.view_projection(size_.x / size_.y);
}

void Viewport::look(float yaw, float pitch) {
    set_top_view(false);
    const glm::vec3 held = focus();
    camera_.yaw = yaw;
    camera_.pitch = pitch;
    camera_.position = held - camera_.forward() * focus_distance_;
}

void Viewport::frame(const Box& box, float zoom) {
    // Before the first frame the view has no shape yet.
    if (size_.x == 0) return void(to_frame_.emplace(box, zoom));
    camera_ = framed(camera_, box, size_.x / size_.y, zoom);
    if (is_top_view()) camera_.position.z = box.center().z + world_size_;
    focus_distance_ = glm::distance(camera_.position, box.center());
}

void Viewport::set_top_view(bool top) {
    if (top == is_top_view()) return;
    const glm::vec3 held = focus();
    if (top) {
        last_perspective_ = camera_;
        camera_ = {.yaw = 90, .pitch = -90, .ortho_height = camera_.height_covered_at(held)};
        focus_distance_ = world_size_;
    } else {
        focus_distance_ = camera_.ortho_height / (2 * std::tan(glm::radians(last_perspective_.field_of_view) / 2));
        camera_ = last_perspective_;
    }
    camera_.position = held - camera_.forward() * focus_distance_;
}

glm::vec3 Viewport::point_under_mouse(const Probe& probe) const {
    const Segment under = ray();
    const auto hit = probe(under);
    // Towards the horizon the ground is so far that one notch would leave the level.
    if (hit && glm::distance(*hit, camera_.position) < focus_distance_ * 4 + world_size_ / 2) return *hit;
    return under.from + glm::normalize(under.to - under.from) * focus_distance_;
}

void Viewport::steer(const Probe& probe) {
    const ImGuiIO& io = ImGui::GetIO();
    right_clicked_ = steering_ != Steering::none && ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
                     io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Right] < 16;
    if (steering_ == Steering::none) {
        if (!has_mouse_) return;
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) steering_ = Steering::look;
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Middle)) steering_ = Steering::pan;
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && io.KeyAlt) steering_ = Steering::orbit;
        if (steering_ == Steering::none) return;
        if (is_top_view()) steering_ = Steering::pan;
        anchor_ = point_under_mouse(probe);
        if (steering_ != Steering::look) focus_distance_ = glm::dot(anchor_ - camera_.position, camera_.forward());
        return;
    }

    if (steering_ == Steering::pan) {
        if (const auto now = on_plane(anchor_, camera_.forward())) camera_.position += anchor_ - *now;
    } else {
        const glm::vec3 arm = anchor_ - camera_.position;
        const glm::vec3 held(glm::dot(arm, camera_.right()), glm::dot(arm, camera_.up()),
                             glm::dot(arm, camera_.forward()));
        camera_.yaw -= io.MouseDelta.x * degrees_per_pixel;
        camera_.pitch = std::clamp(camera_.pitch - io.MouseDelta.y * degrees_per_pixel, -89.0f, 89.0f);
        if (steering_ == Steering::orbit)
            camera_.position = anchor_ - glm::mat3(camera_.right(), camera_.up(), camera_.forward()) * held;
    }
    if (!ImGui::IsAnyMouseDown()) steering_ = Steering::none;
}

void Viewport::zoom(const Probe& probe, float notches) {
    const glm::vec3 target = point_under_mouse(probe);
    const float covered = camera_.height_covered_at(target);
    const float factor =
        std::clamp(covered * std::pow(zoom_per_notch, notches), world_size_ / 1000, world_size_ * 6) / covered;
    const glm::vec3 position = target + (camera_.position - target) * factor;
    if (is_top_view()) {
        camera_.position = {position.x, position.y, camera_.position.z};
        camera_.ortho_height *= factor;
    } else {
        camera_.position = position;
        focus_distance_ = glm::dot(target - position, camera_.forward());
    }
}

void Viewport::fly() {
    const ImGuiIO& io = ImGui::GetIO();
    const glm::vec3 keys(axis(SDL_SCANCODE_D, SDL_SCANCODE_A), axis(SDL_SCANCODE_W, SDL_SCANCODE_S),
                         axis(SDL_SCANCODE_E, SDL_SCANCODE_Q));
    // A shortcut's letter may still be down when its Ctrl comes up.
    shortcut_down_ = io.KeyCtrl || io.KeyAlt || (shortcut_down_ && keys != glm::vec3(0));
    if (keys == glm::vec3(0) || shortcut_down_) return;
    const float step = std::max(camera_.height_covered_at(focus()), world_size_ / 25) * std::min(io.DeltaTime, 0.1f) *
                       (io.KeyShift ? 2.4f : 0.8f);
    if (is_top_view()) {
        camera_.position += glm::vec3(keys.x, keys.y, 0) * step;
    } else {
        camera_.position += glm::mat3(camera_.right(), camera_.forward(), {0, 0, 1}) * keys * step;
    }
    shell_.keep_awake = true;
}

}  // namespace scorchcore
