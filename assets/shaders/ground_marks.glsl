// Draws into the ground light map. Positions run from -1 to 1 across it.
VARYING vec3 strength;
VARYING vec4 in_mark_and_map;

#ifdef VERTEX
void main() {
    strength = color.rgb;
    in_mark_and_map = vec4(uv, position.xy);
    gl_Position = vec4(position.xy, 0.0, 1.0);
}
#else
void main() {
    float near = max(1.0 - dot(in_mark_and_map.xy, in_mark_and_map.xy), 0.0);
    // Marks fade out before the map's edge, so that they do not jump when it moves.
    float kept = clamp(4.9 - 5.0 * max(abs(in_mark_and_map.z), abs(in_mark_and_map.w)), 0.0, 1.0);
    pixel = vec4(strength * vec3(near * near, min(near * 4.0, 1.0), near * near * near * near) * kept, 0.0);
}
#endif
