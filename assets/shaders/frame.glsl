// Put before every shader: what the frame and the vertices give it.
//
// Light is summed in linear space. Colors are stored and blended as its square root, which is close to what a display
// expects; in a floating-point target they may pass 1.
//
// On software OpenGL each uniform that a pixel reads costs as much as five flat inputs, and each texture fetch as much
// as a hundred. So without FLOAT_TARGET, only vertex shaders read uniforms.

layout(std140) uniform Frame {
    mat4 view_projection;
    mat4 to_shadow;      // to the first cascade: x and y from -1 to 1, z from 0 to 1
    mat4 eye_to_clip;    // for positions measured from the eye
    mat4 clip_to_eye;
    vec3 eye; float seconds;
    vec3 light_direction; float darkness;
    vec3 sun_light; float fog_per_metre;
    vec3 sky_light; float orthographic;
    vec3 ground_light; float water_height;
    vec3 lamp_light; float wetness;
    vec3 zenith; float light_count;
    vec3 horizon; float shadow_texel;
    vec3 haze; float cloud_cover;
    vec4 cloud_color;
    vec4 cover;          // snow or ash: its color, and how much of it lies
    vec4 ground_window;  // the ground light map's center, and one over its side
    vec4 cascade_shifts; // where the first cascade's center lies in the second and the third
    vec4 view_size;      // pixels, and one over them
    vec4 lights[2 * LIGHTS];  // place and one over the radius squared; color and the share of it that is diffuse
};

#ifdef VERTEX
#define VARYING out
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 normal;
layout(location = 3) in vec4 color;
layout(location = 4) in vec4 glow;
layout(location = 5) in mat4 placement;
layout(location = 9) in vec4 tint;
layout(location = 10) in vec4 flash;

// Draws a point a share of its distance nearer, which holds at any range.
vec4 nearer(vec3 point, float share) {
    return view_projection * vec4(point + mix(eye - point, vec3(0.0, 0.0, 100.0), orthographic) * share, 1.0);
}
#else
#define VARYING in
out vec4 pixel;
#endif

float peak_of(vec3 value) {
    return max(max(value.r, value.g), value.b);
}

// Bends what is brighter than the knee towards 1. All channels shrink together, so orange stays orange and pales slowly.
vec3 rolled_off(vec3 value) {
    const float knee = 0.82;
    float peak = max(peak_of(value), knee);
    float over = peak - knee;
    return mix(value, vec3(peak), clamp(peak * 0.33 - 0.4, 0.0, 1.0)) * ((knee * (1.0 - knee) + over) / ((1.0 - knee + over) * peak));
}

#ifdef FLOAT_TARGET
// The last pass rolls off the whole picture, and what is over 1 blooms.
#define shown(value) (value)
const float glow_gain = 1.6;
#else
#define shown(value) rolled_off(value)
const float glow_gain = 1.25;
#endif

// Fog is whole at the limit of visibility, where things leave the view. `range` is the depth as a share of that.
float fog_share(float range) {
    float t = clamp(range, 0.0, 1.0);
    return t * (0.9 + t * (1.2 - 1.1 * t));
}

vec3 horizon_color(vec3 direction) {
    float towards = max(dot(direction.xy, light_direction.xy), 0.0);
    towards *= towards;
    return horizon + haze * towards * towards;
}

vec3 sky_color(vec3 direction) {
    float height = 1.0 - pow(1.0 - clamp(direction.z, 0.0, 0.999), 3.5);
    return mix(horizon_color(direction), zenith, height) +
           haze * 0.6 * height * pow(max(dot(direction, light_direction), 0.001), 8.0);
}

#ifdef VERTEX
// The fog's color and range at a point, once gl_Position is set.
vec4 mist_at(vec3 point) {
    return vec4(shown(horizon_color(normalize(point - eye))), gl_Position.w * fog_per_metre);
}
#endif
