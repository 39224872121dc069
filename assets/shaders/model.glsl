VARYING vec3 from_eye, in_light, facing, emissive;
VARYING vec2 texture_at;
VARYING vec4 paint;
flat VARYING vec2 shine;
flat VARYING vec4 overlay;

#ifdef VERTEX
void main() {
    vec4 world = placement * vec4(position, 1.0);
    facing = mat3(placement) * normal.xyz;
    from_eye = world.xyz - eye;
    in_light = (light_view * world).xyz;
    in_light.z += 0.04;
    texture_at = uv;
    paint = vec4(colour.rgb, 1.0) * tint;
    emissive = glow.rgb * tint.rgb;
    shine = vec2(colour.a, exp2(1.5 + normal.w * 127.0 * 0.06));
    overlay = flash;
    gl_Position = view_projection * world;
}
#else
uniform sampler2D first;

void main() {
    vec4 surface = paint;
#ifdef TEXTURED
    vec4 texel = texture(first, texture_at);
#ifdef CUT_OUT
    if (texel.a < 0.1) discard;
    surface *= texel;
#else
    surface.rgb *= texel.rgb;
#endif
#else
    vec4 texel = vec4(1.0);
#endif
    vec3 n = normalize(gl_FrontFacing ? facing : -facing);
    vec3 sun = direct_light(n) * sunlit(in_light);
    vec3 lit = surface.rgb * (ambient_light(n) + sun + flash_light(from_eye)) + emissive * texel.rgb;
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
