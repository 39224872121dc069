// It is drawn after all that is opaque, and so only where it shows.
VARYING vec3 gradient;
VARYING float above;
#ifdef DOME
VARYING vec2 dome_at;
#endif
#ifdef CLOUDS
VARYING vec2 clouds_at;
VARYING vec3 cloud_light;
flat VARYING float thinnest;
#endif

#ifdef VERTEX
void main() {
    gl_Position = (view_projection * vec4(position, 0.0)).xyww;
    gradient = shown(sky_color(position));
    above = clamp(position.z * 5.0 - 0.1, 0.0, 1.0);
#ifdef DOME
    dome_at = position.xy / (abs(position.z) + 1.0) * 1.5;
#endif
#ifdef CLOUDS
    clouds_at = position.xy / (abs(position.z) + 0.18) * 0.2 + seconds * vec2(0.002, 0.0007);
    cloud_light = shown(cloud_color.rgb + (sky_color(position) - zenith) * 0.25) * 1.06 / max(shown(vec3(1.0)).r + 0.1, 1.0);
    thinnest = 0.8 - cloud_cover * 0.75;
#endif
}
#else
uniform sampler2D first, second;

void main() {
    vec3 sky = gradient;
#ifdef DOME
    vec4 dome = texture(second, dome_at);
    sky = mix(sky, dome.rgb, dome.a * above);
#endif
#ifdef CLOUDS
    vec4 cloud = texture(first, clouds_at);
    sky = mix(sky, cloud_light * cloud.rgb, clamp((cloud.a - thinnest) * 4.0, 0.0, 0.92) * above);
#endif
#ifdef FLOAT_TARGET
    pixel = vec4(sky, 0.0);
#else
    pixel = vec4(sky, 1.0);
#endif
}
#endif
