// As overlay.glsl, through a white texture whose alpha is the shape of each letter.
VARYING vec4 paint;
VARYING vec2 texture_at;

#ifdef VERTEX
void main() {
    paint = vec4(color.rgb * color.a, color.a);
    texture_at = uv;
    gl_Position = vec4(position, 1.0);
}
#else
uniform sampler2D first;

void main() {
    pixel = paint * texture(first, texture_at).a;
}
#endif
