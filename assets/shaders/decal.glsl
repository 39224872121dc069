VARYING vec2 texture_at;
VARYING vec4 paint;

#ifdef VERTEX
void main() {
    texture_at = uv;
    // Nearer than the last coat of paint on a street.
    gl_Position = nearer(position, 0.004);
    paint = vec4(sqrt(sky_light), 1.0) * (color.a * (1.0 - fog_share(gl_Position.w * fog_per_metre)));
}
#else
uniform sampler2D first;

void main() {
    vec4 texel = texture(first, texture_at);
    pixel = vec4(texel.rgb, 1.0) * paint * texel.a;
}
#endif
