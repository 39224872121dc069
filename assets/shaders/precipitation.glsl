// Rain, snow, ash or embers. Each drop's position is its place in a box that repeats round the eye.
VARYING vec2 in_drop;
flat VARYING vec4 paint;

#ifdef VERTEX
// {velocity, sway}, {color, opacity}, {radius, seconds of its motion that it is drawn out by, the box's side, 1 if it glows}
uniform vec4 parameters[3];

void main() {
    float side = parameters[2].z;
    vec3 velocity = parameters[0].xyz * (0.8 + 0.4 * color.r);
    vec3 moved = position * side + velocity * seconds + parameters[0].w * sin(seconds * (0.7 + color.rgb) + position.yzx * 60.0);
    vec3 from_eye = (fract((moved - eye) / side) - 0.5) * side;
    float distance = length(from_eye);
    vec3 along = normalize(velocity);
    vec3 across = normalize(cross(along, from_eye));
    along = cross(from_eye / distance, across);
    // What would be under a pixel wide is drawn wider and fainter, so that it does not flicker.
    float radius = parameters[2].x * (0.6 + 0.8 * color.g);
    float drawn = max(radius, distance * view_size.w * 1.3);
    in_drop = uv;
    gl_Position = eye_to_clip * vec4(from_eye + (across * uv.x + along * uv.y) * drawn + velocity * (parameters[2].y * uv.y), 1.0);
    float opacity = parameters[1].a * sqrt(radius / drawn) * smoothstep(0.8, 2.0, distance) * (1.0 - smoothstep(0.35, 0.5, distance / side));
    vec3 light = mix(sqrt(sky_light + sun_light * 0.4 + lamp_light * 0.15), vec3(glow_gain), parameters[2].w);
    paint = vec4(shown(parameters[1].rgb * light), 1.0) * opacity;
}
#else
void main() {
    pixel = paint * clamp(2.0 - 2.0 * dot(in_drop, in_drop), 0.0, 1.0);
}
#endif
