#include "editor/ui/builder/builder.hpp"

namespace scorchcore::builder {
namespace {

constexpr const char* no_texture = "None";

/// To three decimals, which is finer than a colour picker's bytes and keeps the files short.
bool tidy_colour_field(const char* label, glm::vec3& colour) {
    if (!colour_field(label, colour)) return false;
    colour = glm::clamp(glm::round(colour * 1000.0F) / 1000.0F, 0.0F, 1.0F);
    return true;
}

void draw_texture_choice(Builder& builder, const std::string& texture) {
    std::string chosen = texture.empty() ? no_texture : texture;
    const auto choices = [&] {
        std::vector<std::string> names{no_texture};
        for (const char* suffix : {".png", ".jpg"}) {
            for (std::string& name : builder.assets.paths().list("textures", suffix)) names.push_back(std::move(name));
        }
        return names;
    };
    if (choice_field("Image", chosen, choices)) {
        builder.selection_field("Change the texture", [&](ModelPart& each) {
            each.material.smf.texture = chosen == no_texture ? "" : chosen;
        });
    }
    field_label("");
    if (!ImGui::Button("From a file…")) return;
    choose_file(builder.shell.dialogs,
                {.title = "Choose a texture", .folder = ".", .suffixes = {".png", ".jpg", ".jpeg"}},
                [&builder](const std::filesystem::path& image) { set_texture(builder, image); });
}

}  // namespace

void set_texture(Builder& builder, const std::filesystem::path& image) {
    if (builder.document.selection().empty())
        return builder.shell.dialogs.notify("Select the parts to texture first.", true);
    const std::string name = bring_texture(image, builder.file.path().parent_path());
    builder.document.edit("Change the texture", [&](Model& model) {
        for (const std::string& part : builder.document.selection())
            part_named(model, part)->material.smf.texture = name;
    });
}

void draw_material_fields(Builder& builder, const ModelPart& part) {
    if (!part.shape) return note("A group has no surface of its own. Select the parts in it.");
    ModelMaterial material = part.material;
    // Only the field that changed reaches the other selected parts.
    const auto row = [&](auto pick, auto draw) {
        if (draw(pick(material)))
            builder.selection_field("Change the material",
                                    [&](ModelPart& each) { pick(each.material) = pick(material); });
    };
    const auto colour = [&](const char* label, glm::vec3 SmfMaterial::*member) {
        row([=](ModelMaterial& of) -> auto& { return of.smf.*member; },
            [=](glm::vec3& value) { return tidy_colour_field(label, value); });
    };
    const auto flag = [&](const char* label, bool ModelSurface::*member, const char* tip) {
        row([=](ModelMaterial& of) -> auto& { return of.surface.*member; },
            [=](bool& value) { return check_field(label, value); });
        tooltip(tip);
    };
    const auto pair = [&](const char* label, glm::vec2 ModelMaterial::*member) {
        row([=](ModelMaterial& of) -> auto& { return of.*member; },
            [=](glm::vec2& value) { return floats_field(label, value, metres); });
    };
    colour("Colour", &SmfMaterial::diffuse);
    colour("Glow", &SmfMaterial::emissive);
    colour("Highlight", &SmfMaterial::specular);
    colour("Ambient", &SmfMaterial::ambient);
    row([](ModelMaterial& of) -> auto& { return of.smf.glossiness; },
        [](float& value) { return slider_field("Glossiness", value, 0, 100, "%.0f"); });
    row([](ModelMaterial& of) -> auto& { return of.surface.opacity; },
        [](float& value) { return slider_field("Opacity", value, 0, 1); });
    flag("Two-sided", &ModelSurface::two_sided, "Draws its backs too");
    flag("Player tint", &ModelSurface::tinted, "Multiplies it by its player's colour, shown here as blue");
    section("Texture");
    draw_texture_choice(builder, material.smf.texture);
    if (material.smf.texture.empty()) return;
    pair(part.shape->kind == ShapeKind::mesh ? "Scale" : "Per metre", &ModelMaterial::uv_scale);
    pair("Offset", &ModelMaterial::uv_offset);
    flag("Use alpha", &ModelSurface::texture_alpha, "The image's alpha makes it see-through");
}

}  // namespace scorchcore::builder
