VARYING vec2 texture_at;
flat VARYING vec4 paint;

#ifdef VERTEX
void main() {
    texture_at = uv;
    paint = color;
    gl_Position = view_projection * vec4(position, 1.0);
}
#else
uniform sampler2D first;

void main() {
    vec4 texel = texture(first, texture_at);
    pixel = paint * vec4(texel.rgb, 1.0) * texel.a;
}
#endif
