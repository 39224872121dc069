VARYING vec3 from_eye, in_light, paint;
VARYING vec2 texture_at;
flat VARYING vec3 ambient, direct;
flat VARYING vec2 layer_and_glow;

#ifdef VERTEX
void main() {
    from_eye = position - eye;
    in_light = (light_view * vec4(position, 1.0)).xyz;
    texture_at = uv;
    // Half is no change, so that a vertex can brighten as well as darken.
    paint = color.rgb * 2.0;
    ambient = ambient_light(normal.xyz);
    direct = direct_light(normal.xyz);
    layer_and_glow = vec2(glow.a * 255.0, color.a * mix(0.75, 1.0, darkness));
    // Each coat of paint is drawn a share of its distance nearer, which holds at any range.
    vec3 towards_eye = mix(-from_eye, vec3(0.0, 0.0, 100.0), orthographic);
    gl_Position = view_projection * vec4(position + towards_eye * (normal.w * 127.0 * 0.0003), 1.0);
}
#else
uniform sampler2DArray first;

void main() {
    vec4 texel = texture(first, vec3(texture_at, layer_and_glow.x));
    vec3 light = paint * (ambient + direct * sunlit(in_light) + flash_light(from_eye));
    // Alpha is 0 in a lit window, so that an ordinary opaque texture has none.
    pixel = vec4(fogged(texel.rgb * mix(light, vec3(1.0), (1.0 - texel.a) * layer_and_glow.y), from_eye), 1.0);
}
#endif
