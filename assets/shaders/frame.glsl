// Put before every shader. Lighting works on display values, and all that can be is done for vertices:
// on software OpenGL each instruction for a pixel counts.

layout(std140) uniform Frame {
    mat4 view_projection;
    mat4 light_view;
    vec3 eye; float seconds;
    vec3 light_direction; float darkness;
    vec3 light_color; float fog_per_metre;
    vec3 sky_light; float orthographic;
    vec3 ground_light; float water_height;
    vec3 zenith;
    vec3 horizon;
    vec3 haze;
    vec3 cloud_color; float cloud_cover;
    vec2 shadow_scales;
    vec4 cascades[3];
    vec4 flash_places[4];
    vec4 flash_colors[4];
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
#else
#define VARYING in
out vec4 pixel;
#endif

vec3 ambient_light(vec3 facing) {
    // Walls turned from the light still differ a little, so that corners read in the shade.
    return mix(ground_light, sky_light, facing.z * 0.5 + 0.5) * (1.0 + 0.12 * dot(facing.xy, light_direction.xy));
}

vec3 direct_light(vec3 facing) {
    // The root stands in for the display's gamma, which keeps ground under a low sun bright.
    float facing_light = dot(facing, light_direction);
    return light_color * sqrt(max(facing_light, 0.0)) * smoothstep(0.02, 0.2, facing_light);
}

vec3 horizon_color(vec3 direction) {
    float towards = max(dot(direction.xy, light_direction.xy), 0.0);
    towards *= towards;
    return horizon + haze * towards * towards;
}

// Fog is whole at the limit of visibility, where things leave the view.
float fog_share(float distance) {
    float t = min(distance * fog_per_metre, 1.0);
    return t * (0.9 + t * (1.2 - 1.1 * t));
}

vec3 fogged(vec3 lit, vec3 from_eye) {
    float squared = dot(from_eye, from_eye);
    float inverse = inversesqrt(squared);
    return mix(lit, horizon_color(from_eye * inverse), fog_share(squared * inverse));
}

#ifdef FLASHES
vec3 flash_light(vec3 from_eye) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < FLASHES; ++i) {
        vec3 offset = from_eye + (eye - flash_places[i].xyz);
        float near = max(1.0 - dot(offset, offset) * flash_places[i].w, 0.0);
        sum += flash_colors[i].rgb * (near * near);
    }
    return sum;
}

#endif

#if defined(FRAGMENT) && defined(CASCADES)
uniform sampler2DShadow shadow_map;

// How much of the sun reaches a point given in the light's frame.
float sunlit(vec3 point) {
#if CASCADES == 0
    return 1.0;
#else
    vec4 cascade = cascades[CASCADES - 1];
    float index = float(CASCADES - 1);
    for (int i = CASCADES - 2; i >= 0; --i) {
        vec2 away = abs(point.xy - cascades[i].xy) * cascades[i].w;
        bool inside = max(away.x, away.y) < 0.99;
        cascade = inside ? cascades[i] : cascade;
        index = inside ? float(i) : index;
    }
    vec3 local = (point - cascade.xyz) * vec3(cascade.ww, -shadow_scales.x);
    vec3 at = local * 0.5 + 0.5;
    at.x = (at.x + index) / float(CASCADES);
#if QUALITY == 2
    vec3 step = vec3(shadow_scales.y / float(CASCADES), shadow_scales.y, 0.0);
    float lit = (texture(shadow_map, at + step * vec3(0.9, 0.4, 0.0)) + texture(shadow_map, at + step * vec3(-0.4, 0.9, 0.0)) +
                 texture(shadow_map, at - step * vec3(0.9, 0.4, 0.0)) + texture(shadow_map, at - step * vec3(-0.4, 0.9, 0.0))) / 4.0;
#else
    float lit = texture(shadow_map, at);
#endif
    float beyond = (max(abs(local.x), abs(local.y)) - 0.9) * 11.0 * float(index == float(CASCADES - 1));
    return min(lit + max(beyond, 0.0), 1.0);
#endif
}
#endif
