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
    // Partly by each channel alone, as film does, so that a fire's heart turns yellow and then white.
    vec3 apart = vec3(rolled_off(value.rrr).r, rolled_off(value.ggg).r, rolled_off(value.bbb).r);
    pixel = vec4(mix(rolled_off(value), apart, smoothstep(1.0, 1.8, peak_of(value)) * 0.7) + noise / 260.0, 1.0);
}
#endif
