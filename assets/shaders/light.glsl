// The light that falls on a surface: the sky, the sun and its shadows, lamps and flashes. All of it is linear.

// Red is contact shade, green the sun's shadow where there is no shadow map, and blue the light of lamps.
uniform sampler2D ground_map;

vec3 ambient_light(vec3 facing) {
    // Walls turned from the light still differ a little, so that corners read in the shade.
    return mix(ground_light, sky_light, facing.z * 0.5 + 0.5) * (1.0 + 0.24 * dot(facing.xy, light_direction.xy));
}

vec3 direct_light(vec3 facing) {
    // Rough ground under a low sun is brighter than the cosine says.
    float cosine = max(dot(facing, light_direction), 0.0);
    return sun_light * (mix(cosine, sqrt(cosine), 0.6) * smoothstep(0.02, 0.2, cosine));
}

vec2 on_ground_map(vec3 point) {
    return (point.xy - ground_window.xy) * ground_window.z + 0.5;
}

// How much of the snow or ash stays on a surface.
float cover_share(vec3 facing) {
    return cover.a * smoothstep(0.45, 0.8, facing.z);
}

// Of a light's strength, at a distance squared that is given as a share of its radius squared.
float falloff(float squared) {
    float near = max(1.0 - squared, 0.0);
    near *= near;
    return near * near;
}

// What all the point lights give a surface: its diffuse light, and in `gleam` their highlights.
vec3 point_light(vec3 from_eye, vec3 facing, float sharpness, out vec3 gleam) {
    vec3 diffuse = vec3(0.0);
    gleam = vec3(0.0);
#ifdef FLOAT_TARGET
    vec3 view = normalize(from_eye);
    for (int i = 0; i < int(light_count); ++i) {
#else
    for (int i = 0; i < LIGHTS; ++i) {
#endif
        vec3 offset = lights[2 * i].xyz - eye - from_eye;
        float squared = dot(offset, offset) + 0.01;
        vec3 towards = offset * inversesqrt(squared);
        vec3 arriving = lights[2 * i + 1].rgb * falloff(squared * lights[2 * i].w);
        float cosine = dot(facing, towards);
        diffuse += arriving * (lights[2 * i + 1].a * clamp(cosine * 0.9 + 0.45, 0.0, 1.0));
#ifdef FLOAT_TARGET
        gleam += arriving * (pow(max(dot(facing, normalize(towards - view)), 0.001), sharpness) * step(0.0, cosine));
#endif
    }
    return diffuse;
}

#if CASCADES == 0
#ifdef VERTEX
void place_in_shadows(vec3 point) {}
#else
float sunlit() {
    return 1.0;
}
#endif
#else
VARYING vec3 in_shadow;
flat VARYING vec4 shifts;

#ifdef VERTEX
void place_in_shadows(vec3 point) {
    in_shadow = (to_shadow * vec4(point, 1.0)).xyz;
    shifts = cascade_shifts;
}
#else
uniform sampler2DShadow shadow_map;

float extent(vec2 point) {
    return max(abs(point.x), abs(point.y));
}

// How much of the sun reaches this pixel.
float sunlit() {
    vec2 outer = in_shadow.xy / CASCADE_GROWTH + shifts.zw;
    vec3 cascade = vec3(outer, float(CASCADES - 1));
#if CASCADES == 3
    vec2 middle = in_shadow.xy / sqrt(CASCADE_GROWTH) + shifts.xy;
    cascade = extent(middle) < 0.99 ? vec3(middle, 1.0) : cascade;
#endif
    cascade = extent(in_shadow.xy) < 0.99 ? vec3(in_shadow.xy, 0.0) : cascade;
    vec3 at = vec3((cascade.x * 0.5 + 0.5 + cascade.z) / float(CASCADES), cascade.y * 0.5 + 0.5, in_shadow.z);
#if SHADOW_TAPS == 1
    float lit = texture(shadow_map, at);
#else
    float lit = 0.0;
    for (int tap = 0; tap < SHADOW_TAPS; ++tap) {
        // A golden spiral, wider with more taps.
        float angle = float(tap) * 2.4;
        vec2 offset = vec2(cos(angle) / float(CASCADES), sin(angle)) * (0.55 * sqrt(float(tap) + 0.5));
        lit += texture(shadow_map, at + vec3(offset * shadow_texel, 0.0)) / float(SHADOW_TAPS);
    }
#endif
    return min(lit + max(extent(outer) * 11.0 - 9.9, 0.0), 1.0);
}
#endif
#endif
