// Buildings, bridges and plants. In a facade's layer, alpha falls below 1 in the panes, and further where a lit room is
// brighter. Which rooms are lit follows from their place in the wall, so the pattern never repeats with the tile.

#include "facet.glsl"

VARYING vec2 texture_at;
flat VARYING vec4 windows;  // the layer, the share of rooms that are lit, their brightness, and 1 on a facade
#ifdef FLOAT_TARGET
VARYING vec3 over_ground;
#else
VARYING float street_glow;
flat VARYING vec3 lamp_color;
#endif

#ifdef VERTEX
// Two layers to an entry: how often the tile repeats in a unit of uv (0 if it is no facade), and its share of lit rooms.
uniform vec4 parameters[128];

void main() {
    light_facet();
    int layer = int(glow.a * 255.0 + 0.5);
    vec2 tile = layer % 2 == 0 ? parameters[layer / 2].xy : parameters[layer / 2].zw;
    texture_at = uv * max(tile.x, 1.0);
    windows = vec4(float(layer), tile.y * mix(0.45, 1.7, darkness) * color.a, mix(0.4, 1.0, min(darkness * 1.4, 1.0)) * glow_gain,
                   min(tile.x, 1.0));
    float height = glow.b * 127.5;
#ifdef FLOAT_TARGET
    over_ground = vec3(on_ground_map(position + normal.xyz * 0.8), height);
#else
    street_glow = textureLod(ground_map, on_ground_map(position + normal.xyz * 2.5), 0.0).b * max(1.0 - height / 9.0, 0.0);
    lamp_color = lamp_light * 0.25;
#endif
}
#else
uniform sampler2DArray first;

void main() {
    vec4 texel = texture(first, vec3(texture_at, windows.x));
    // The same as is_lit_at_night() in game/meshing/facade.cpp.
    float room = fract(dot(floor(texture_at * 2.0), vec2(397.0, 661.0) / 1024.0));
    room = fract(room * room * 411.0);
    float pane = (1.0 - texel.a) * windows.w;
    float shade = fract(room * 64.0);
    float lamp = room < windows.y ? pane * windows.z : 0.0;
    vec3 emitted = (vec3(0.82, 0.52, 0.17) + vec3(0.1, 0.24, 0.33) * shade) * lamp + mist.rgb * (pane * shade * 0.16);
    vec3 albedo = texel.rgb * paint;
#ifdef COVER
    albedo = mix(albedo, lying.rgb * (0.86 + 0.25 * texel.g), lying.a);
#endif
#ifdef FLOAT_TARGET
    float pool = texture(ground_map, over_ground.xy).b * (1.0 - smoothstep(1.0, 8.5, over_ground.z));
    pixel = facet_pixel(albedo, ambient + lamp_light * (pool * 0.4), sunlit(), emitted,
                        min(pane * 2.2, 1.0) * (1.0 - 0.7 * min(lamp * 2.0, 1.0)), 0.3);
#else
    pixel = facet_pixel(albedo, ambient + lamp_color * street_glow, sunlit(), emitted);
#endif
}
#endif
