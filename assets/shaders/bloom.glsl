// One step of a chain of ever smaller pictures, and back up. They hold linear light.

#include "screen.glsl"

#ifdef FRAGMENT
vec3 light_at(vec2 place) {
    vec3 value = texture(first, place).rgb;
#ifdef BRIGHT_ONLY
    value = clamp(value, 0.0, 2.5);
    return value * value * smoothstep(1.0, 1.6, peak_of(value));
#else
    return value;
#endif
}

void main() {
    vec2 texel = 1.0 / vec2(textureSize(first, 0));
    vec3 sum = light_at(texture_at) * 2.0;
    for (int corner = 0; corner < 4; ++corner) sum += light_at(texture_at + texel * (vec2(corner & 1, corner >> 1) * 2.0 - 1.0));
    pixel = vec4(sum / 6.0, 0.0);
}
#endif
