// Plain colors over the finished picture. Positions are in clip space.
VARYING vec4 paint;

#ifdef VERTEX
void main() {
    // Not for each pixel: llvmpipe's fast path for rectangles gets that product wrong.
    paint = vec4(color.rgb * color.a, color.a);
    gl_Position = vec4(position, 1.0);
}
#else
void main() {
    pixel = paint;
}
#endif
