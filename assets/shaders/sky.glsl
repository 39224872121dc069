VARYING vec3 direction, gradient;

#ifdef VERTEX
void main() {
    direction = position;
    float height = 1.0 - pow(1.0 - max(position.z, 0.0), 3.5);
    gradient = mix(horizon_color(position), zenith, height);
    gradient += haze * 0.6 * height * pow(max(dot(position, light_direction), 0.0), 8.0);
    gl_Position = (view_projection * vec4(position, 0.0)).xyww;
}
#else
uniform sampler2D first, second;

void main() {
    vec3 sky = gradient;
    float above = clamp(direction.z * 5.0 - 0.1, 0.0, 1.0);
#ifdef DOME
    vec4 dome = texture(second, direction.xy / (abs(direction.z) + 1.0) * 1.5);
    sky = mix(sky, dome.rgb, dome.a * above);
#endif
#ifdef CLOUDS
    vec4 cloud = texture(first, direction.xy / (abs(direction.z) + 0.18) * 0.2 + seconds * vec2(0.002, 0.0007));
    float cover = clamp((cloud.a - 0.8 + cloud_cover * 0.75) * 4.0, 0.0, 0.92) * above;
    sky = mix(sky, cloud_color * cloud.rgb + (gradient - zenith) * 0.25, cover);
#endif
    pixel = vec4(sky, 1.0);
}
#endif
