#include "game/client/artillery/setup_pictures.hpp"

#include <cctype>

#include "game/artillery/battlefield.hpp"
#include "game/client/artillery/view/view.hpp"
#include "game/client/menus/map_chooser.hpp"
#include "game/scene/sky.hpp"
#include "platform/natural_order.hpp"
#include "platform/os.hpp"

namespace scorchcore::client {
namespace {

/// In the menu's units: twice what is shown, which smooths the edges.
constexpr glm::vec2 picture_size{310, 146};

/// "First Light" for "1-first-light".
std::string titled(std::string label) {
    label.erase(0, label.find_first_not_of("0123456789-"));
    std::replace(label.begin(), label.end(), '-', ' ');
    for (std::size_t index = 0; index < label.size(); ++index) {
        if (index == 0 || label[index - 1] == ' ')
            label[index] = static_cast<char>(std::toupper(static_cast<unsigned char>(label[index])));
    }
    return label;
}

void render(Game& game, SetupPicture& offer, const DrawList& list, const Camera& camera) {
    offer.picture.resize(picture_size * game.display().ui.scale());
    game.display().renderer.draw(list, camera, offer.picture.framebuffer());
    offer.is_drawn = true;
}

}  // namespace

std::vector<MapOffer> offered_maps() {
    std::vector<MapOffer> maps;
    const auto add_shipped = [&](const char* folder) {
        for (const std::string& name : in_natural_order(AssetPaths::for_level().list(folder, ".level.json")))
            maps.push_back({{titled(level_stem(name))}, name});
    };
    const auto add_own = [&](const std::filesystem::path& file) {
        maps.push_back({{level_stem(file)}, level_reference(file)});
    };
    add_shipped("battlefields");
    for (std::size_t kind = 0; kind < terrain_kind_names.size(); ++kind)
        maps.push_back(
            {{titled(terrain_kind_names.at(kind)), "New ground for each round."}, "", static_cast<TerrainKind>(kind)});
    const std::filesystem::path own = user_maps_folder().parent_path();
    for (const std::string& name : AssetPaths{{own}}.list("levels", ".level.json")) add_own(own / name);
    add_shipped("levels");
    for (const Campaign& campaign : installed_campaigns(campaigns_folder())) {
        for (const std::filesystem::path& level : campaign.levels()) add_own(level);
    }
    return maps;
}

std::filesystem::path user_tanks_folder() {
    return os::data_folder() / "tanks";
}

std::vector<TankOffer> offered_tanks(const artillery::Rules& rules) {
    std::vector<TankOffer> tanks;
    tanks.reserve(rules.tanks.size());
    for (const artillery::TankKind& kind : rules.tanks) tanks.push_back({{kind.title, kind.about}, kind});
    const std::filesystem::path home = user_tanks_folder().parent_path();
    for (const std::string& name : AssetPaths{{home}}.list("tanks", ".smf")) {
        if (name.ends_with(".source.smf")) continue;
        tanks.push_back(
            {{(home / name).stem().string(), "Your own model."}, rules.tanks.front(), (home / name).string()});
    }
    return tanks;
}

void draw_picture(Game& game, MapOffer& map) try {
    constexpr std::uint64_t sample_seed = 3;
    map.is_tried = true;
    const std::filesystem::path file = map.level.empty() ? "" : shipped_assets() / map.level;
    Level level =
        map.level.empty() ? artillery::generate_battlefield(map.terrain, sample_seed)->level : read_level(file);
    if (map.level.empty()) {
        level.sky.time = 15.5;
    } else {
        if (!level.name.empty()) map.title = level.name;
        map.about = level.description;
    }
    Stage stage(level, file);
    // From high enough to show the lie of the land.
    const glm::vec2 middle = (level.bounds.min + level.bounds.max) / 2.0;
    const glm::vec3 focus(middle, Terrain(level).height_at(middle));
    const float distance = std::min(static_cast<float>(level.bounds.max.x - level.bounds.min.x) * 0.72f, 700.0f);
    Camera camera{.position = focus - direction_of({65, -30}) * distance, .field_of_view = 36, .near = 5};
    camera.look_at(focus);
    DrawList list = stage.draw_list(camera, 0, Quality::low);
    list.sky.visibility = std::max(list.sky.visibility, distance * 7);
    render(game, map, list, camera);
} catch (const Error& error) {
    map.about = error.cause();
}

void draw_picture(Game& game, TankOffer& tank, const AssetPaths& paths) {
    tank.is_tried = true;
    SceneAssets assets(paths);
    const ModelView* model = assets.find_model(tank.own_model.empty() ? tank.kind.model : tank.own_model);
    if (!model) {
        tank.about = "Its model cannot be loaded.";
        return;
    }
    DrawList list;
    list.sky = make_sky({.time = 10, .clouds = 0}, assets);
    model->add_to(list.items, fit_to_tank(model->bounds(), tank.kind.facing),
                  {.team_color = {0.55f, 0.68f, 0.4f}, .casts_shadow = false});
    Camera camera{.position = {8, -11, 5.5f}, .field_of_view = 21};
    camera.look_at({0.6f, 0, 1.5f});
    render(game, tank, list, camera);
}

}  // namespace scorchcore::client
