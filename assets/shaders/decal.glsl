VARYING vec2 texture_at;
VARYING float strength;

#ifdef VERTEX
void main() {
    texture_at = uv;
    strength = color.a * (1.0 - fog_share(distance(position, eye)));
    // Nearer than the last coat of paint on a street.
    gl_Position = view_projection * vec4(position + (eye - position) * 0.004, 1.0);
}
#else
uniform sampler2D first;

void main() {
    vec4 texel = texture(first, texture_at);
    pixel = vec4(texel.rgb * sky_light, 1.0) * (texel.a * strength);
}
#endif
