// Light, fog and, below `high`, the blend of the layers are worked out for vertices.
uniform vec4 parameters[17];

VARYING vec3 shaded, mist;
VARYING vec2 texture_at;
#if CASCADES > 0
VARYING vec3 in_light, sunshine;
#endif
#if QUALITY == 2
VARYING vec2 layer_and_steep;
VARYING vec4 earth;
#else
VARYING float strongest;
#endif

#ifdef VERTEX
void main() {
    vec3 facing = normalize(normal.xyz);
    vec3 from_eye = position - eye;
    float layer = clamp((position.z - parameters[0].x) * parameters[0].y, 0.0, parameters[0].z);
    float steep = 1.0 - smoothstep(0.68, 0.84, facing.z);
#if QUALITY == 2
    layer_and_steep = vec2(layer, steep);
    earth = glow;
    vec3 paint = color.rgb;
#else
    // One fetch instead of three: the blend of the layers' mean colors, with the grain of the strongest.
    vec3 paint = mix(parameters[1 + int(layer)].rgb, parameters[2 + int(layer)].rgb, fract(layer));
    paint = mix(mix(paint, parameters[1 + int(parameters[0].w)].rgb, steep), glow.rgb, glow.a) * color.rgb * 2.0;
    strongest = layer;
#endif
    // Shallows are bright and green, and the ground fades to blue below them.
    float distance = length(from_eye);
    float depth = water_height - position.z;
    paint *= mix(vec3(1.0), mix(vec3(0.95, 1.4, 1.45), vec3(0.2, 0.62, 1.05), smoothstep(0.5, 7.0, depth)),
                 smoothstep(-0.3, 0.8, depth) * (1.0 - smoothstep(350.0, 700.0, distance)));
    float fog = fog_share(distance);
    paint *= 1.25 * (1.0 - fog);
    mist = horizon_color(from_eye / distance) * fog;
    shaded = paint * (ambient_light(facing) + flash_light(from_eye));
#if CASCADES > 0
    sunshine = paint * direct_light(facing);
    in_light = (light_view * vec4(position + facing * 0.15, 1.0)).xyz;
#else
    shaded += paint * direct_light(facing);
#endif
    texture_at = position.xy / 18.0;
    gl_Position = view_projection * vec4(position, 1.0);
}
#else
uniform sampler2DArray first;

void main() {
#if QUALITY == 2
    float lower = floor(layer_and_steep.x);
    vec4 ground = mix(texture(first, vec3(texture_at, lower)), texture(first, vec3(texture_at, lower + 1.0)),
                      layer_and_steep.x - lower);
    ground = mix(ground, texture(first, vec3(texture_at, parameters[0].w)), layer_and_steep.y);
    vec3 grain = mix(ground.rgb, earth.rgb * ground.a * 2.0, earth.a);
#else
    float grain = texture(first, vec3(texture_at, strongest)).a;
#endif
#if CASCADES > 0
    pixel = vec4(grain * (shaded + sunshine * sunlit(in_light)) + mist, 1.0);
#else
    pixel = vec4(grain * shaded + mist, 1.0);
#endif
}
#endif
