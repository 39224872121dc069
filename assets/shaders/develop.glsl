// From the floating-point picture and its bloom to what the display shows.

#include "screen.glsl"

#ifdef FRAGMENT
void main() {
    vec3 value = max(texture(first, texture_at).rgb, 0.0);
#ifdef BLOOM
    value = sqrt(value * value + texture(second, texture_at).rgb * (0.6 / float(BLOOM)));
#endif
    // Noise of under one step keeps a night sky from showing bands.
    float noise = fract(52.983 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584)))) - 0.5;
    pixel = vec4(rolled_off(value) + noise / 260.0, 1.0);
}
#endif
