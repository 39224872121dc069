// A bare fetch, which software OpenGL runs far faster than glBlitFramebuffer where the target has no depth buffer.
VARYING vec2 texture_at;

#ifdef VERTEX
void main() {
    texture_at = uv;
    gl_Position = vec4(position, 1.0);
}
#else
uniform sampler2D first;

void main() {
    pixel = texture(first, texture_at);
}
#endif
