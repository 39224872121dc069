// Plain colors over the finished picture. Positions are in clip space.
VARYING vec4 paint;

#ifdef VERTEX
void main() {
    paint = color;
    gl_Position = vec4(position, 1.0);
}
#else
void main() {
    pixel = vec4(paint.rgb * paint.a, paint.a);
}
#endif
