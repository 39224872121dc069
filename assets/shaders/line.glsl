VARYING vec4 paint;

#ifdef VERTEX
void main() {
    paint = vec4(color.rgb * color.a, color.a);
    // So that a line on a surface shows.
    gl_Position = nearer(position, 0.003);
}
#else
void main() {
    pixel = paint;
}
#endif
