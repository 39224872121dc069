#include "depth.glsl"

VARYING vec2 texture_at;
flat VARYING vec4 paint;
flat VARYING float heat;
#ifdef SOFT_PARTICLES
VARYING vec3 from_eye;
flat VARYING float softness;
#endif

#ifdef VERTEX
void main() {
    texture_at = uv;
    // Light that adds also hides some of what is behind it, so many layers of fire tend to its color and do not clip.
    vec3 emitted = color.rgb * glow.r;
    heat = sqrt(glow.r) * peak_of(color.rgb) * (0.3 + 0.5 * color.g) * 1.55;
#ifdef FLOAT_TARGET
    paint = vec4(color.rgb + emitted * 0.1, mix(color.a, 1.0, peak_of(emitted) * 0.7));
#else
    paint = vec4(color.rgb, mix(color.a, 1.0, peak_of(emitted) * 0.8));
#endif
#ifdef SOFT_PARTICLES
    from_eye = position - eye;
    softness = glow.g * glow.g * 16.0 + 0.01;
#endif
    gl_Position = view_projection * vec4(position, 1.0);
}
#else
uniform sampler2D first;

void main() {
    vec4 texel = texture(first, texture_at);
    // A flame is whiter at its heart.
    float heart = texel.a * texel.b;
    heart *= heart;
    pixel = paint * vec4(texel.rgb, 1.0) * texel.a + vec4(0.6, 0.85, 0.5, 0.0) * (heart * heart * heat);
#ifdef SOFT_PARTICLES
    pixel *= max(smoothstep(0.0, softness, length(surface_at(gl_FragCoord.xy * view_size.zw)) - length(from_eye)), orthographic);
#endif
}
#endif
