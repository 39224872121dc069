VARYING vec3 from_touch, paint, from_eye;
VARYING vec2 on_wall;

#ifdef VERTEX
void main() {
    from_touch = normal.xyz;
    from_eye = position - eye;
    paint = color.rgb;
    on_wall = uv;
    gl_Position = view_projection * vec4(position, 1.0);
}
#else
void main() {
    float near = max(1.0 - length(from_touch), 0.0);
    vec2 cells = on_wall / 4.0;
    vec2 to_line = abs(fract(cells) - 0.5);
    vec2 width = fwidth(cells) + 0.012;
    vec2 lines = max(1.0 - to_line / width, 0.0) * min(0.05 / width, 1.0);
    float pulse = abs(fract(on_wall.y / 16.0 - seconds * 0.35) - 0.5);
    float strength = near * (near * (0.4 + pulse * 0.4) + max(lines.x, lines.y)) * (1.0 - fog_share(length(from_eye)));
    pixel = vec4(paint, paint.g * 0.6) * strength;
}
#endif
