// The vertices of a pass over the whole picture.
VARYING vec2 texture_at;

#ifdef VERTEX
void main() {
    texture_at = uv;
    gl_Position = vec4(position, 1.0);
}
#else
uniform sampler2D first, second;
#endif
