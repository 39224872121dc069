#ifdef CUT_OUT
VARYING vec2 texture_at;
#endif

#ifdef VERTEX
uniform mat4 to_cascade;

void main() {
#ifdef CUT_OUT
    texture_at = uv;
#endif
    gl_Position = to_cascade * (placement * vec4(position, 1.0));
    // What lies beyond the cascade's range towards the light still casts its shadow.
    gl_Position.z = max(gl_Position.z, -1.0);
}
#else
uniform sampler2D first;

void main() {
#ifdef CUT_OUT
    if (texture(first, texture_at).a < 0.5) discard;
#endif
}
#endif
