// Without FLOAT_TARGET a model's vertices work out its finished color in the sun and in the shade, and its pixels choose.

#include "light.glsl"

#if defined(TEXTURED) || defined(GLOW_MAP)
VARYING vec2 texture_at;
#endif
#ifdef GLOW_MAP
flat VARYING vec3 glow_tint;
#endif
#ifdef TRANSLUCENT
flat VARYING float opacity;
#endif
#ifdef FLOAT_TARGET
VARYING vec3 from_eye, facing, paint, emissive;
VARYING vec4 mist;
flat VARYING vec4 finish;  // the highlight's strength and sharpness, whether snow lies on it, and the lamps' light
flat VARYING vec4 overlay;
#else
VARYING vec3 shaded;
#if CASCADES > 0
VARYING vec3 sunny;
#endif
#ifdef TEXTURED
VARYING vec3 added;
#endif
#endif

float highlight(vec3 from_eye, vec3 n, float sharpness) {
    return pow(max(dot(n, normalize(light_direction - normalize(from_eye))), 0.001), sharpness);
}

#ifdef VERTEX
// Whether it has two sides, whether snow lies on it, and how much lamps light it.
uniform vec4 traits;

void main() {
    vec3 world = (placement * vec4(position, 1.0)).xyz;
    // From the eye, since the foreground's thin slice of depth would be lost in rounding far from the origin.
    gl_Position = eye_to_clip * vec4(world - eye, 1.0);
    place_in_shadows(world + light_direction * 0.04);
    vec3 n = normalize(mat3(placement) * normal.xyz + vec3(0.0, 0.0, 1e-12));
    vec2 shine = vec2(color.a, exp2(1.5 + normal.w * 127.0 * 0.06));
    float lamps = textureLod(ground_map, on_ground_map(world), 0.0).b * traits.z * 0.4;
    vec3 own_color = color.rgb * tint.rgb;
    vec3 own_light = glow.rgb * tint.rgb * glow_gain;
#if defined(TEXTURED) || defined(GLOW_MAP)
    texture_at = uv;
#endif
#ifdef GLOW_MAP
    glow_tint = tint.rgb * glow_gain * (1.0 - flash.a) * (1.0 - fog_share(gl_Position.w * fog_per_metre));
#endif
#ifdef TRANSLUCENT
    opacity = tint.a;
#endif
#ifdef FLOAT_TARGET
    from_eye = world - eye;
    facing = n;
    paint = own_color;
    emissive = own_light;
    mist = mist_at(world);
    finish = vec4(shine, traits.y, lamps);
    overlay = flash;
#else
    vec3 sight = mix(world - eye, vec3(0.0, 0.0, -1.0), orthographic);
    n = traits.x * dot(n, sight) > 0.0 ? -n : n;
    vec3 gleam;
    vec3 ambient = ambient_light(n) + lamp_light * (lamps * (0.6 + 0.4 * n.z)) + point_light(world - eye, n, 1.0, gleam);
    vec3 sun = direct_light(n);
    vec3 sheen = sqrt(sun) * (0.6 * shine.x * highlight(sight, n, shine.y));
    vec4 mist = mist_at(world);
    float fog = fog_share(mist.a);
    float kept = (1.0 - flash.a) * (1.0 - fog);
    vec3 veil = mix(flash.rgb * flash.a, mist.rgb, fog);
    float covered = cover_share(n) * traits.y * 0.85;
#ifdef TEXTURED
    added = veil + (min(own_light, 1.0) + cover.rgb * sqrt(ambient + 0.4 * sun) * covered) * kept;
    own_color *= 1.0 - covered;
    veil = own_light = vec3(0.0);
#else
    own_color = mix(own_color, cover.rgb, covered);
#endif
#if CASCADES > 0
    shaded = shown(own_color * sqrt(ambient) + own_light) * kept + veil;
    sunny = shown(own_color * sqrt(ambient + sun) + own_light + sheen) * kept + veil;
#else
    shaded = shown(own_color * sqrt(ambient + sun) + own_light + sheen) * kept + veil;
#endif
#endif
}
#else
uniform sampler2D first, second;

void main() {
    vec4 texel = vec4(1.0);
#ifdef TEXTURED
    texel = texture(first, texture_at);
#if defined(CUT_OUT) && defined(TRANSLUCENT)
    if (texel.a < 0.1) discard;
#elif defined(CUT_OUT)
    // Smaller mipmaps blur a leaf's alpha under the limit, so the limit falls with them, or far trees would go bare.
    vec2 texels = fwidth(texture_at) * vec2(textureSize(first, 0));
    if (texel.a * (1.0 + 0.25 * log2(max(max(texels.x, texels.y), 1.0))) < 0.5) discard;
#else
    texel.a = 1.0;
#endif
#endif

    float mirror = 0.0;
#ifdef FLOAT_TARGET
    vec3 n = normalize(gl_FrontFacing ? facing : -facing);
    vec3 view = normalize(from_eye);
    vec3 sun = direct_light(n) * sunlit();
    vec3 gleam;
    vec3 light = ambient_light(n) + sun + lamp_light * (finish.w * (0.6 + 0.4 * n.z)) + point_light(from_eye, n, finish.y, gleam);
    vec3 lit = mix(paint * texel.rgb, cover.rgb, cover_share(n) * finish.z * 0.85) * sqrt(light);
    lit += sqrt(sun) * (0.6 * finish.x * highlight(from_eye, n, finish.y)) + sqrt(gleam) * (0.5 * finish.x);
    // Only what is very glossy, such as a windscreen, mirrors the sky.
    mirror = smoothstep(0.3, 0.6, finish.x) * mix(0.2, 0.8, pow(1.0 - min(abs(dot(view, n)), 0.999), 4.0));
    lit = mix(lit, sky_color(reflect(view, n)), mirror * 0.6) + emissive;
    lit = mix(mix(lit, overlay.rgb, overlay.a), mist.rgb, fog_share(mist.a));
#else
#if CASCADES > 0
    vec3 lit = mix(shaded, sunny, sunlit());
#else
    vec3 lit = shaded;
#endif
#ifdef TEXTURED
    lit = lit * texel.rgb + added;
#endif
#endif
#ifdef GLOW_MAP
    lit += texture(second, texture_at).rgb * glow_tint;
#endif

#ifdef TRANSLUCENT
    pixel = vec4(lit, 1.0) * (opacity * texel.a);
#elif defined(FLOAT_TARGET)
    pixel = vec4(lit, mirror * 0.5);
#else
    pixel = vec4(lit, 1.0);
#endif
}
#endif
