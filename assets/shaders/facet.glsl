// What walls and paving share. Their triangles are large and flat, so the sky and the sun are worked out once for each,
// and only what changes across one is left to its pixels.

#include "light.glsl"

VARYING vec3 paint;
VARYING vec4 mist;
flat VARYING vec3 ambient, direct;
#ifdef COVER
flat VARYING vec4 lying;
#endif
#ifdef FLOAT_TARGET
VARYING vec3 from_eye;
flat VARYING vec3 facing;
#else
VARYING vec3 from_flash;
flat VARYING vec3 flash_color;
#endif

#ifdef VERTEX
void light_facet() {
    gl_Position = nearer(position, normal.w * 127.0 * 0.0003);
    mist = mist_at(position);
    place_in_shadows(position);
    // Half is no change, so that a vertex can brighten as well as darken.
    paint = color.rgb * 2.0;
    ambient = ambient_light(normal.xyz);
    direct = direct_light(normal.xyz);
#ifdef COVER
    lying = vec4(cover.rgb, cover_share(normal.xyz));
#endif
#ifdef FLOAT_TARGET
    from_eye = position - eye;
    facing = normalize(normal.xyz);
#else
    from_flash = (position - lights[0].xyz) * sqrt(lights[0].w);
    flash_color = lights[1].rgb * (0.9 * smoothstep(-0.04, 0.02, -dot(normal.xyz, from_flash)));
#endif
}
#else
#ifdef FLOAT_TARGET
// Schlick's term for the share of the light that a smooth surface mirrors.
float fresnel(vec3 view, float head_on) {
    return mix(head_on, 1.0, pow(1.0 - min(abs(dot(view, facing)), 0.999), 4.0));
}

// `gloss` is 0 for a matt surface and 1 for glass or a puddle. Alpha tells the reflections' pass how much it mirrors.
vec4 facet_pixel(vec3 albedo, vec3 light, float sun, vec3 emitted, float gloss, float head_on) {
    vec3 gleam;
    light += direct * sun + point_light(from_eye, facing, 12.0 + 90.0 * gloss, gleam);
    vec3 view = normalize(from_eye);
    vec3 mirrored = reflect(view, facing);
    float mirror = gloss * fresnel(view, head_on);
    vec3 seen = sky_color(mirrored) * mix(0.45, 1.0, smoothstep(-0.15, 0.0, mirrored.z));
    gleam += direct * (sun * 3.0 * pow(max(dot(mirrored, light_direction), 0.001), 250.0));
    vec3 lit = mix(albedo * sqrt(light), seen, mirror * 0.7) + emitted;
    float fog = fog_share(mist.a);
    return vec4(mix(sqrt(lit * lit + gleam * gloss), mist.rgb, fog), mirror * (1.0 - fog));
}
#else
vec4 facet_pixel(vec3 albedo, vec3 light, float sun, vec3 emitted) {
    light += direct * sun + flash_color * falloff(dot(from_flash, from_flash));
    return vec4(mix(shown(albedo * sqrt(light) + emitted), mist.rgb, fog_share(mist.a)), 1.0);
}
#endif
#endif
