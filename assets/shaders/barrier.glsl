VARYING vec3 from_touch, paint;
VARYING vec3 on_wall;  // metres across and up, and the phase of the pulse

#ifdef VERTEX
void main() {
    from_touch = normal.xyz;
    gl_Position = view_projection * vec4(position, 1.0);
    paint = color.rgb * (1.0 - fog_share(gl_Position.w * fog_per_metre));
    on_wall = vec3(uv, uv.y / 16.0 - seconds * 0.35);
}
#else
void main() {
    float near = max(1.0 - length(from_touch), 0.0);
    vec2 cells = on_wall.xy / 4.0;
    vec2 to_line = abs(fract(cells) - 0.5);
    vec2 width = fwidth(cells) + 0.012;
    vec2 lines = max(1.0 - to_line / width, 0.0) * min(0.05 / width, 1.0);
    float pulse = abs(fract(on_wall.z) - 0.5);
    float strength = near * (near * (0.4 + pulse * 0.4) + max(lines.x, lines.y));
    pixel = vec4(paint, paint.g * 0.6) * strength;
}
#endif
