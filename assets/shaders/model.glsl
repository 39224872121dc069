VARYING vec3 from_eye, in_light, facing, emissive;
VARYING vec2 texture_at;
VARYING vec4 paint;
flat VARYING vec2 shine;
flat VARYING vec4 overlay;
#ifdef GLOW_MAP
flat VARYING vec3 glow_tint;
#endif

#ifdef VERTEX
void main() {
    vec4 world = placement * vec4(position, 1.0);
    facing = mat3(placement) * normal.xyz;
    from_eye = world.xyz - eye;
    in_light = (light_view * world).xyz;
    in_light.z += 0.04;
    texture_at = uv;
    paint = vec4(color.rgb, 1.0) * tint;
    emissive = glow.rgb * tint.rgb;
    shine = vec2(color.a, exp2(1.5 + normal.w * 127.0 * 0.06));
    overlay = flash;
#ifdef GLOW_MAP
    glow_tint = tint.rgb;
#endif
    gl_Position = view_projection * world;
}
#else
uniform sampler2D first, second;

void main() {
    vec4 surface = paint;
#ifdef TEXTURED
    vec4 texel = texture(first, texture_at);
#if defined(CUT_OUT) && defined(TRANSLUCENT)
    if (texel.a < 0.1) discard;
    surface.a *= texel.a;
#elif defined(CUT_OUT)
    // Smaller mipmaps blur a leaf's alpha under the limit, so the limit falls with them, or far trees would go bare.
    vec2 texels = fwidth(texture_at) * vec2(textureSize(first, 0));
    if (texel.a * (1.0 + 0.25 * log2(max(max(texels.x, texels.y), 1.0))) < 0.5) discard;
#endif
    surface.rgb *= texel.rgb;
#endif
    vec3 n = normalize(gl_FrontFacing ? facing : -facing);
    vec3 sun = direct_light(n) * sunlit(in_light);
    vec3 lit = surface.rgb * (ambient_light(n) + sun + flash_light(from_eye)) + emissive;
#ifdef GLOW_MAP
    lit += texture(second, texture_at).rgb * glow_tint;
#endif
    float highlight = max(dot(n, normalize(light_direction - normalize(from_eye))), 0.0);
    lit += sun * (shine.x * pow(highlight, shine.y));
    lit = fogged(mix(lit, overlay.rgb, overlay.a), from_eye);
#ifdef TRANSLUCENT
    pixel = vec4(lit * surface.a, surface.a);
#else
    pixel = vec4(lit, 1.0);
#endif
}
#endif
