// Streets, areas and level ground. A layer's alpha is the lie of the surface: puddles and snow gather where it is low.

#include "facet.glsl"

VARYING vec4 texture_and_map_at;
flat VARYING vec4 lamp_and_layer;
#ifdef WET
flat VARYING vec2 wet_and_eye_height;
#endif

#ifdef VERTEX
// The layer of asphalt, which traffic keeps partly clear, and that of grass, which holds no puddles.
uniform vec4 parameters[1];

void main() {
    light_facet();
    float layer = floor(glow.a * 255.0 + 0.5);
    texture_and_map_at = vec4(uv, on_ground_map(position));
    lamp_and_layer = vec4(lamp_light, layer);
#ifdef COVER
    lying.a *= layer == parameters[0].x ? 0.42 : 1.0;
#endif
#ifdef WET
    wet_and_eye_height = vec2(layer == parameters[0].y ? 0.0 : wetness, max(eye.z - position.z, 0.5) * fog_per_metre);
#endif
}
#else
uniform sampler2DArray first;

void main() {
    vec4 texel = texture(first, vec3(texture_and_map_at.xy, lamp_and_layer.w));
    vec3 marks = texture(ground_map, texture_and_map_at.zw).rgb;
    vec3 albedo = texel.rgb * paint;
    float gloss = 0.0;
#ifdef COVER
    albedo = mix(albedo, lying.rgb * (0.86 + 0.2 * texel.g), clamp(lying.a * 1.6 - texel.a * 0.9, 0.0, 0.96));
#endif
#ifdef WET
    gloss = wet_and_eye_height.x * clamp(2.3 - texel.a * 3.4, 0.4, 1.0);
    albedo *= 1.0 - 0.3 * gloss;
#endif
#if CASCADES == 0
    float sun = 1.0 - marks.g;
#else
    float sun = sunlit();
#endif
    vec3 pool = lamp_and_layer.rgb * marks.b;
    vec3 light = (ambient + pool) * (1.0 - marks.r);
    sun *= 1.0 - 0.5 * marks.r;
#ifdef FLOAT_TARGET
    pixel = facet_pixel(albedo, light, sun, vec3(0.0), gloss, 0.12);
#elif defined(WET)
    float grazing = mist.a / (mist.a + 4.0 * wet_and_eye_height.y);
    pixel = facet_pixel(albedo, light, sun, (mist.rgb * 0.6 + pool * 0.12) * (gloss * gloss * grazing));
#else
    pixel = facet_pixel(albedo, light, sun, vec3(0.0));
#endif
}
#endif
