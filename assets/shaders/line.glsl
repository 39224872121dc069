VARYING vec4 paint;

#ifdef VERTEX
void main() {
    paint = vec4(color.rgb * color.a, color.a);
    // A little nearer, so that a line on a surface shows.
    vec3 towards_eye = mix(eye - position, vec3(0.0, 0.0, 100.0), orthographic);
    gl_Position = view_projection * vec4(position + towards_eye * 0.003, 1.0);
}
#else
void main() {
    pixel = paint;
}
#endif
