#include "game/client/session/game.hpp"

#include <algorithm>
#include <cmath>

#include "formats/file.hpp"
#include "game/client/hud/hud.hpp"
#include "game/client/hud/overlay_shapes.hpp"
#include "game/content/packs/packed_level.hpp"
#include "game/sim/ticks.hpp"

namespace scorchcore::client {

namespace {

/// A fence along the level's edge.
Barrier edge_barrier(const World& world, glm::vec3 color) {
    constexpr int posts_a_side = 48;
    const Box& bounds = world.bounds();
    const std::array<glm::vec2, 5> corners{
        bounds.min, {bounds.max.x, bounds.min.y}, bounds.max, {bounds.min.x, bounds.max.y}, bounds.min};
    Barrier barrier{bounds, color};
    for (std::size_t side = 1; side < corners.size(); ++side) {
        for (int post = 0; post < posts_a_side; ++post) {
            const glm::vec2 at =
                glm::mix(corners.at(side - 1), corners.at(side), static_cast<float>(post) / posts_a_side);
            barrier.edge.emplace_back(at,
                                      std::max(world.terrain().height_at(at), world.water().at(at).value_or(-1e9f)));
        }
    }
    return barrier;
}

}  // namespace

struct Game::OwnDisplay {
    Window window;
    Ui ui{window};
    Renderer renderer;

    explicit OwnDisplay(const WindowOptions& options) : window(options) {}
};

Game::Game(SettingsStore settings, WindowMode window_mode)
    : settings_(std::move(settings)), window_mode_(window_mode), audio_(window_mode == WindowMode::windowed) {
    if (window_mode == WindowMode::windowed) display();
    apply_settings();
}

Game::Game(SettingsStore settings, Display borrowed, Sound sound)
    : settings_(std::move(settings)), display_(borrowed), audio_(sound == Sound::on) {
    apply_settings();
}

Game::~Game() {
    leave();
}

Display Game::display() {
    if (!display_) {
        own_display_ = std::make_unique<OwnDisplay>(WindowOptions{.size = settings().size,
                                                                  .fullscreen = settings().fullscreen,
                                                                  .vsync = settings().vsync,
                                                                  .hidden = window_mode_ == WindowMode::headless});
        display_.emplace(Display{own_display_->window, own_display_->ui, own_display_->renderer});
        apply_settings();
    }
    return *display_;
}

void Game::apply_settings() {
    audio_.set_volumes(settings().volume * settings().effects_volume, settings().volume * settings().music_volume);
    if (display_ && display_->renderer.quality() != settings().quality)
        display_->renderer.set_quality(settings().quality);
}

void Game::change_setting(const std::string& name, const Json& value) {
    const Settings before = settings();
    settings_.set(name, value);
    const Settings& now = settings();
    apply_settings();
    if (own_display_) {
        Window& window = own_display_->window;
        if (now.fullscreen != before.fullscreen) window.set_fullscreen(now.fullscreen);
        if (now.size != before.size && now.size != window.size()) window.set_size(now.size);
        if (now.vsync != before.vsync) window.set_vsync(now.vsync);
    }
    if (!session_) return;
    Mode& mode = session_->mode();
    if (now.bindings != before.bindings) session_->input().bind(now.bindings.at(mode.actions().name));
    if (now.difficulty != before.difficulty && (!driver || driver->refusal().empty()))
        session_->command({"difficulty", now.difficulty});
}

void Game::load_sounds() {
    try {
        audio_.load(AssetPaths::for_level(session_->config().file));
        soundtrack_ = Soundtrack(audio_.paths());
    } catch (const Error& error) {
        use_shipped_sounds(error);
    }
    music_.clear();
    ambience_round_ = -1;
}

void Game::use_shipped_sounds(const Error& cause) {
    warnings_.push_back(std::string("the shipped sounds play in place of the level's: ") + cause.what());
    audio_.load(AssetPaths::for_level());
    soundtrack_ = Soundtrack();
    music_.clear();
}

void Game::choose_ambience() {
    const Ground* ground = session_->mode().ground();
    if (const int round = ground ? ground->round : 0; !stage_ || std::exchange(ambience_round_, round) == round) return;
    const Level& level = ground ? *ground->level : session_->config().level;
    try {
        audio_.play_ambience(ambience_for(level, stage_->assets().sky(level.sky.preset).weather));
    } catch (const Error& error) {
        warnings_.push_back(std::string("there is no ambience: ") + error.what());
    }
}

void Game::keep_up_sound(double seconds) {
    if (!audio_.is_open()) return;
    session_->mode().sound(audio_);
    choose_ambience();
    const MusicCue cue = session_->mode().music();
    const Soundtrack::Piece piece = soundtrack_.follow(cue, seconds);
    if (std::exchange(music_, piece.name) == piece.name) return;
    try {
        audio_.play_music(piece.name, piece.fade_seconds);
    } catch (const Error& error) {
        // After a mission's own choice the old music plays on, and `check` tells what is wrong with the new.
        if (cue.file.empty() && audio_.paths() != AssetPaths::for_level()) use_shipped_sounds(error);
    }
}

void Game::start(SessionConfig config, const LoadProgress& progress) {
    stop();
    try {
        if (progress) progress(0.05f, "Building the world");
        session_ = std::make_unique<Session>(std::move(config), settings(), audio_, driver.get());
        begin_recording();
        if (progress) progress(0.25f, "Loading sounds");
        load_sounds();
        if (window_mode_ == WindowMode::windowed) stage(progress);
        keep_up_sound(0);
    } catch (const Error&) {
        stop();
        throw;
    }
}

void Game::begin_recording() {
    if ((!keeps_replays && replay_file.empty()) || session_->role() == Role::audience) return;
    const SessionConfig& config = session_->config();
    try {
        session_->recording.emplace(
            *session_, config.generated ? "" : pack_level(config.level, config.file, !config.is_edited, config.styles),
            replay_file.empty() ? Recording::Aftermath::a_moment : Recording::Aftermath::all);
    } catch (const Error& error) {
        if (!replay_file.empty()) throw;
        warn(std::string("this game is not recorded: ") + error.what());
    }
}

void Game::finish_recording() {
    if (!session_ || !session_->recording) return;
    const net::Replay replay = std::exchange(session_->recording, std::nullopt)->finish(*session_);
    if (!replay_file.empty()) write_file(replay_file, net::replay_bytes(replay));
    if (keeps_replays && replay.heading.ticks > 0) keep_replay(replay);
}

void Game::leave() {
    if (driver) driver->leave();
    stop();
    driver.reset();
}

void Game::stop() {
    try {
        finish_recording();
    } catch (const Error& error) {
        warn(std::string("the replay cannot be saved: ") + error.what());
    }
    edition_shown_ = 0;
    stage_.reset();
    session_.reset();
    audio_.play_ambience("");
    wait_ends = {};
    free_camera.reset();
}

void Game::load(const std::filesystem::path& file) {
    load(require_session().kind().read_saved(file));
}

void Game::load(const SavedGame& saved) {
    require_session().load(saved);
}

Session& Game::require_session() {
    if (!session_) throw Error("no level is in play");
    return *session_;
}

Stage& Game::stage(const LoadProgress& progress) {
    if (stage_) return *stage_;
    const SessionConfig& config = require_session().config();
    display();
    stage_ = std::make_unique<Stage>(config.level, config.file);
    stage_->assets().preview_styles(config.styles);
    if (const Ground* ground = session_->mode().ground()) stage_->follow(*ground);
    if (progress) progress(0.35f, "Loading models");
    for (const std::string& model : session_->mode().models()) stage_->assets().find_model(model);
    if (const Destruction* destruction = session_->mode().destruction()) stage_->preload(*destruction->breakables);
    stage_->scene().preload([&](float share) {
        if (progress) progress(0.45f + 0.55f * share, "Raising the scenery");
    });
    return *stage_;
}

void Game::reload_changed_files() {
    if (!stage_ || !stage_->assets().refresh()) return;
    try {
        session_->mode().reload_models();
    } catch (const Error& error) {
        warnings_.emplace_back(error.what());
    }
}

std::vector<std::string> Game::take_warnings() {
    std::vector<std::string> warnings = std::exchange(warnings_, {});
    if (stage_) {
        for (std::string& warning : stage_->assets().take_warnings()) warnings.push_back(std::move(warning));
    }
    return warnings;
}

Frame Game::frame_in_window() {
    Frame frame = require_session().frame();
    const glm::vec2 size = display().window.size();
    frame.aspect = size.x / size.y;
    frame.has_free_camera = free_camera.has_value();
    return frame;
}

Camera Game::view_camera() {
    const Frame frame = frame_in_window();
    return free_camera ? *free_camera : session_->mode().camera(frame);
}

DrawStats Game::draw_view() {
    return draw_view(display().renderer, free_camera ? 1 : resolution.scale());
}

Image Game::take_photo() {
    Renderer renderer(std::max(settings().quality, Quality::high));
    draw_view(renderer, 1);
    return display().window.framebuffer().read_pixels();
}

DrawStats Game::draw_view(Renderer& renderer, float scale) {
    Stage& shown = stage();
    if (std::exchange(edition_shown_, session_->edition()) != session_->edition()) shown.forget_ground();
    if (const Ground* ground = session_->mode().ground()) shown.follow(*ground);
    const Frame frame = frame_in_window();
    if (const Destruction* destruction = session_->mode().destruction()) {
        shown.scene().follow_damage(session_->config().level, *destruction, frame.blend);
    } else {
        shown.scene().forget_damage();
    }
    shown.scene().show_clips(session_->config().level, session_->mode().prop_clips(frame));
    const Camera camera = view_camera();
    DrawList list = shown.draw_list(camera, to_seconds(session_->mode().rules_tick()) + frame.blend * tick_seconds,
                                    renderer.quality());
    // A mode may show it in a way of its own.
    list.barrier = edge_barrier(session_->mode().world(), settings().colors.barrier);
    session_->mode().draw(shown.assets(), frame, camera, list);
    if (free_camera) {
        list.foreground.clear();
        list.lines.clear();
        list.barrier.reset();
        list.shadow_focus.reset();
    }
    return renderer.draw(list, camera, display_->window.framebuffer(), scale);
}

void Game::draw_hud() {
    if (free_camera) return;
    const Frame frame = session_->frame();
    Hud hud(display_->ui.fonts(), session_->mode().camera(frame), settings().hud_scale);
    session_->mode().draw_hud(hud, frame);
    std::string credit = session_->config().level.credit;
    std::ranges::replace(credit, '\n', ' ');
    // Smaller rather than cut off, since a licence may ask for all of it.
    const float height = std::clamp(11 * (hud.size().x - 12) / std::max(hud.text_width(11, credit), 1.0f), 7.0f, 11.0f);
    hud.text(hud.size() - glm::vec2(6, 7), Hud::right, height, theme::with_alpha(theme::text, 0.85f), credit);
    if (is_software_rendering())
        display_->renderer.draw_overlay(take_overlay(*ImGui::GetBackgroundDrawList()), display_->window.framebuffer());
}

DrawStats Game::draw_play() {
    DrawStats stats = draw_view();
    fit_ui();
    display_->ui.begin_frame();
    draw_hud();
    if (session_->mode().shows_menu() && !free_camera) session_->mode().draw_menu(*this);
    display_->ui.end_frame();
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int list = 0; list < data.CmdListsCount; ++list) stats.draw_calls += data.CmdLists[list]->CmdBuffer.Size;
    stats.triangles += data.TotalIdxCount / 3;
    return stats;
}

void Game::fit_ui() {
    const glm::vec2 size = display_->window.size();
    // In steps, since each change rebuilds the fonts.
    display_->ui.set_scale(std::clamp(std::floor(8 * std::min(size.x / 1000, size.y / 720)) / 8, 0.5f, 4.0f));
}

}  // namespace scorchcore::client
