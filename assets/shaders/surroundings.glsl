// What the rest of the picture does to an opaque pixel: the light that it mirrors, and in alpha the share of its own
// color that is left after that and after ambient occlusion.

#include "screen.glsl"
#include "depth.glsl"

#ifdef FRAGMENT
// To the neighbour on whichever side lies on the same surface.
vec3 slope_along(vec3 here, vec2 step) {
    vec3 ahead = surface_at(texture_at + step) - here;
    vec3 back = here - surface_at(texture_at - step);
    return dot(ahead, ahead) < dot(back, back) ? ahead : back;
}

float occlusion(vec3 here, vec3 facing, float pixel_metres) {
    float radius = max(min(pixel_metres * view_size.y * 0.07, 4.5), pixel_metres * 6.0);
    float turn = dither();
    float sum = 0.0;
    for (int tap = 0; tap < OCCLUSION_TAPS; ++tap) {
        float angle = float(tap) * 2.4 + turn * 6.283;
        float reach = (float(tap) + 0.3 + fract(turn * 4.0)) / float(OCCLUSION_TAPS) * radius / pixel_metres + 1.0;
        vec2 place = clamp(texture_at + vec2(cos(angle), sin(angle)) * reach * view_size.zw, 0.0, 0.9999);
        vec3 offset = (surface_at(place) - here) / radius;
        float squared = dot(offset, offset) + 1e-4;
        sum += max(dot(offset, facing) * inversesqrt(squared) - 0.18, 0.0) * max(1.0 - squared * 0.3, 0.0);
    }
    return min(sum * 1.5 / float(OCCLUSION_TAPS), 0.5);
}

void main() {
    pixel = vec4(0.0, 0.0, 0.0, 1.0);
    float depth = textureLod(scene_depth, texture_at, 0.0).r;
    if (depth == 1.0 || depth < FOREGROUND_DEPTH) return;
    vec3 here = surface_at(texture_at);
    vec3 facing = normalize(cross(slope_along(here, vec2(view_size.z, 0.0)), slope_along(here, vec2(0.0, view_size.w))));
    vec4 beside = clip_to_eye * vec4(vec3(texture_at + vec2(0.0, 0.1), depth) * 2.0 - 1.0, 1.0);
    float pixel_metres = distance(beside.xyz / beside.w, here) * 10.0 * view_size.w;
    vec4 own = textureLod(scene_color, texture_at, 0.0);
    float clear = 1.0 - fog_share(length(here) * fog_per_metre);
    pixel.a -= occlusion(here, facing, pixel_metres) * clear * (1.0 - smoothstep(0.9, 1.4, peak_of(own.rgb)));
#ifdef REFLECTIONS
    if (own.a < 0.03 || orthographic > 0.0) return;
    vec4 found = reflection(here + facing * pixel_metres, reflect(normalize(here), facing), dither());
    float share = found.a * own.a * 0.85;
    pixel = vec4(found.rgb * share, pixel.a * (1.0 - share));
#endif
}
#endif
