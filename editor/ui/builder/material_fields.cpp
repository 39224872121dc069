#include "editor/ui/builder/builder.hpp"
#include "editor/ui/widgets/texture_field.hpp"

namespace scorchcore::builder {
namespace {

constexpr const char* no_texture = "None";

/// To three decimals, which is finer than a color picker's bytes and keeps the files short.
bool tidy_color_field(const char* label, glm::vec3& color) {
    if (!color_field(label, color)) return false;
    color = glm::clamp(glm::round(color * 1000.0F) / 1000.0F, 0.0F, 1.0F);
    return true;
}

using TextureSlot = std::string& (*)(ModelMaterial&);

std::string& color_slot(ModelMaterial& material) {
    return material.smf.texture;
}

std::string& glow_slot(ModelMaterial& material) {
    return material.surface.glow_texture;
}

void fill_slot(Builder& builder, TextureSlot slot, const std::filesystem::path& image) {
    if (builder.document.selection().empty())
        return builder.shell.dialogs.notify("Select the parts to texture first.", true);
    const std::string name = bring_texture(image, builder.file.path().parent_path());
    builder.document.edit("Change the texture", [&](Model& model) {
        for (const std::string& part : builder.document.selection()) slot(part_named(model, part)->material) = name;
    });
}

void draw_texture_choice(Builder& builder, const char* label, const char* button, TextureSlot slot,
                         ModelMaterial& material) {
    std::string chosen = slot(material).empty() ? no_texture : slot(material);
    if (texture_field(label, chosen, builder.assets, {"walls", "roofs", "windows", "streets", "terrain"}, no_texture)) {
        builder.selection_field("Change the texture",
                                [&](ModelPart& each) { slot(each.material) = chosen == no_texture ? "" : chosen; });
    }
    field_label("");
    if (!ImGui::Button(button)) return;
    choose_file(builder.shell.dialogs,
                {.title = "Choose a texture", .folder = ".", .suffixes = {".png", ".jpg", ".jpeg"}},
                [&builder, slot](const std::filesystem::path& image) { fill_slot(builder, slot, image); });
}

}  // namespace

void set_texture(Builder& builder, const std::filesystem::path& image) {
    fill_slot(builder, color_slot, image);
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
    const auto color = [&](const char* label, glm::vec3 SmfMaterial::*member) {
        row([=](ModelMaterial& of) -> auto& { return of.smf.*member; },
            [=](glm::vec3& value) { return tidy_color_field(label, value); });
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
    color("Colour", &SmfMaterial::diffuse);
    color("Glow", &SmfMaterial::emissive);
    color("Highlight", &SmfMaterial::specular);
    color("Ambient", &SmfMaterial::ambient);
    row([](ModelMaterial& of) -> auto& { return of.smf.glossiness; },
        [](float& value) { return slider_field("Glossiness", value, 0, 100, "%.0f"); });
    row([](ModelMaterial& of) -> auto& { return of.surface.opacity; },
        [](float& value) { return slider_field("Opacity", value, 0, 1); });
    flag("Two-sided", &ModelSurface::two_sided, "Draws its backs too");
    flag("Player tint", &ModelSurface::tinted, "Multiplies it by its player's colour, shown here as blue");
    section("Texture");
    draw_texture_choice(builder, "Image", "From a file…", color_slot, material);
    if (!material.smf.texture.empty() || !material.surface.glow_texture.empty()) {
        pair(part.shape->kind == ShapeKind::mesh ? "Scale" : "Per metre", &ModelMaterial::uv_scale);
        pair("Offset", &ModelMaterial::uv_offset);
        flag("Use alpha", &ModelSurface::texture_alpha, "The image's alpha makes it see-through");
        flag("Cut-out", &ModelSurface::cut_out, "Solid, with holes where the image is clear, as leaves and fences are");
        flag("Pixel art", &ModelSurface::pixelated, "Shows the image's pixels as crisp squares");
    }
    draw_texture_choice(builder, "Glow map", "Glow from a file…", glow_slot, material);
}

}  // namespace scorchcore::builder
