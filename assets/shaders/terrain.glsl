// Without FLOAT_TARGET the vertices work out the ground's finished color in the sun and in the shade, and the pixels
// add the grain of the strongest layer.

#include "light.glsl"

VARYING vec2 texture_at;
#ifdef GROUND_MAP
VARYING vec2 map_at;
#endif
#ifdef SHORE
VARYING float surf;  // 0 on the line of foam
flat VARYING vec3 foam_color;
#endif
#ifdef FLOAT_TARGET
VARYING vec3 from_eye, facing, paint;
VARYING vec4 mist, earth;
VARYING float layer;
#else
VARYING vec3 shaded, veil;
VARYING vec2 strongest_and_grain;
#if CASCADES > 0 || defined(GROUND_MAP)
VARYING vec3 sunny;
#endif
#ifdef GROUND_MAP
VARYING vec3 lamplit;
#endif
#endif

// {low, layers per metre, top layer, steep layer}, then each layer's mean color.
uniform vec4 parameters[17];

float steepness(vec3 n) {
    return 1.0 - smoothstep(0.68, 0.84, n.z);
}

#ifdef VERTEX
void main() {
    gl_Position = view_projection * vec4(position, 1.0);
    vec3 n = normalize(normal.xyz);
    place_in_shadows(position + n * 0.15);
    // Sheared by height, so that a cliff's texture is not drawn out into streaks.
    texture_at = (position.xy + position.z * vec2(0.45, 0.6)) / 18.0;
    float height = clamp((position.z - parameters[0].x) * parameters[0].y, 0.0, parameters[0].z);
    // The beach is dark where it is wet. Shallows are bright and green, and the ground fades to blue below them.
    float depth = water_height - position.z;
    vec3 tinge = color.rgb * 1.25 * (1.0 - 0.2 * smoothstep(-1.3, -0.3, depth)) * (1.0 - 0.2 * wetness);
    tinge *= mix(vec3(1.0), mix(vec3(1.1, 1.7, 1.75), vec3(0.25, 0.76, 1.3), smoothstep(0.5, 7.0, depth)),
                 smoothstep(0.0, 0.9, depth) * (1.0 - smoothstep(350.0, 700.0, gl_Position.w)));
    vec4 haze_here = mist_at(position);
    float clear = 1.0 - fog_share(haze_here.a);
#ifdef GROUND_MAP
    map_at = on_ground_map(position);
#endif
#ifdef SHORE
    surf = (depth + 0.1 + 0.07 * sin(seconds * 1.1 + dot(position.xy, vec2(0.11, 0.07)))) * 4.5;
    foam_color = shown(0.9 * sqrt(sky_light + 0.6 * sun_light)) * clear + haze_here.rgb * (1.0 - clear);
#endif
#ifdef FLOAT_TARGET
    from_eye = position - eye;
    facing = n;
    paint = tinge;
    mist = haze_here;
    earth = glow;
    layer = height;
#else
    vec3 albedo = mix(parameters[1 + int(height)].rgb, parameters[2 + int(height)].rgb, fract(height));
    albedo = mix(albedo, parameters[1 + int(parameters[0].w)].rgb, steepness(n));
    albedo = mix(albedo * tinge, cover.rgb * (0.5 + 0.6 * color.g), cover_share(n * n) * 0.92 * step(depth, 0.0));
    albedo = mix(albedo, glow.rgb * tinge, glow.a);
    vec3 gleam;
    vec3 ambient = ambient_light(n) + point_light(position - eye, n, 1.0, gleam);
    // The grain is about a half, and is left room above the brightest ground.
    float scale = 1.94 * clear;
    vec3 in_sun = shown(albedo * sqrt(ambient + direct_light(n))) * scale;
#if CASCADES > 0 || defined(GROUND_MAP)
    sunny = in_sun;
    shaded = mix(shown(albedo * sqrt(ambient)) * scale, in_sun, smoothstep(0.3, 1.0, depth / CLEAR_DEPTH));
#else
    shaded = in_sun;
#endif
#ifdef GROUND_MAP
    lamplit = shown(albedo * sqrt(ambient + lamp_light)) * scale - shaded;
#endif
    veil = haze_here.rgb * (1.0 - clear);
    strongest_and_grain = vec2(height, 1.0 - smoothstep(0.6, 1.0, max(distance(position, eye) / GRAIN_RANGE, depth / CLEAR_DEPTH)));
#endif
}
#else
uniform sampler2DArray first;

void main() {
    vec3 marks = vec3(0.0);
#ifdef GROUND_MAP
    marks = texture(ground_map, map_at).rgb;
#endif
#ifdef FLOAT_TARGET
    vec3 n = normalize(facing);
    float lower = floor(layer);
    vec4 below = texture(first, vec3(texture_at, lower));
    vec4 above = texture(first, vec3(texture_at, lower + 1.0));
    vec4 cliff = texture(first, vec3(texture_at, parameters[0].w));
    // Where layers meet, the brighter grain of each shows through the other.
    vec4 ground = mix(below, above, smoothstep(0.0, 1.0, layer - lower + (above.a - below.a) * 1.2 * sin(3.1416 * (layer - lower))));
    ground = mix(ground, cliff, steepness(n + vec3(0.0, 0.0, (0.5 - cliff.a) * 0.25)));
    float grain = ground.a;
    // The same texture again, finer and turned, is detail from near by.
    float detail = texture(first, vec3(texture_at.yx * 3.7, floor(layer + 0.5))).a + 0.5;
    float lying = cover_share(n * n + (0.5 - grain) * 0.5) * 0.92 * step(water_height, from_eye.z + eye.z);
    vec3 albedo = mix(ground.rgb * paint * detail, cover.rgb * (0.8 + 0.35 * grain), lying);
    albedo = mix(albedo, earth.rgb * paint * (grain * 2.0 * detail), earth.a);
    vec3 gleam;
    vec3 light = (ambient_light(n) + lamp_light * marks.b) * (1.0 - marks.r) + direct_light(n) * sunlit() +
                 point_light(from_eye, n, 1.0, gleam);
    pixel = vec4(mix(albedo * sqrt(light), mist.rgb, fog_share(mist.a)), 0.0);
#else
    #ifdef SMOOTH
    float grain = 0.5;
#else
    float grain = mix(0.5, texture(first, vec3(texture_at, strongest_and_grain.x)).a, strongest_and_grain.y);
#endif
#if CASCADES > 0 && defined(UNSHADOWED)
    vec3 lit = sunny;
#elif CASCADES > 0
    vec3 lit = mix(shaded, sunny, sunlit());
#elif defined(GROUND_MAP)
    vec3 lit = mix(sunny, shaded, marks.g);
#else
    vec3 lit = shaded;
#endif
#ifdef GROUND_MAP
    lit = (lit + lamplit * marks.b) * (1.0 - 0.55 * marks.r);
#endif
    pixel = vec4(grain * lit + veil, 1.0);
#endif
#ifdef SHORE
    pixel.rgb = mix(pixel.rgb, foam_color, clamp(1.0 - abs(surf + (grain - 0.5) * 7.0), 0.0, 0.8));
#endif
}
#endif
