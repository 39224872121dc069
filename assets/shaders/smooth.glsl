// Evens out the dither of surroundings.glsl within each surface, as it is laid over the picture.

#include "screen.glsl"
#include "depth.glsl"

#ifdef FRAGMENT
void main() {
    float own = length(surface_at(texture_at));
    vec4 sum = vec4(0.0);
    float weights = 0.0;
    for (int tap = 0; tap < 16; ++tap) {
        vec2 place = texture_at + vec2(ivec2(tap & 3, tap >> 2) - 1) * view_size.zw;
        float weight = step(abs(length(surface_at(place)) - own), own * 0.06) + 1e-4;
        sum += textureLod(first, place, 0.0) * weight;
        weights += weight;
    }
    pixel = sum / weights;
}
#endif
