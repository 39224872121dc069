uniform vec4 parameters[17];

VARYING vec3 from_eye, in_light, ambient, direct;
VARYING vec2 layer_and_steep;

#ifdef VERTEX
void main() {
    vec3 facing = normalize(normal.xyz);
    from_eye = position - eye;
    in_light = (light_view * vec4(position + facing * 0.15, 1.0)).xyz;
    ambient = ambient_light(facing) * colour.rgb;
    direct = direct_light(facing) * colour.rgb;
    layer_and_steep = vec2((position.z - parameters[0].x) * parameters[0].y, 1.0 - smoothstep(0.68, 0.84, facing.z));
    gl_Position = view_projection * vec4(position, 1.0);
}
#else
uniform sampler2DArray first;

void main() {
    vec2 at = (from_eye.xy + eye.xy) / 18.0;
    float layer = clamp(layer_and_steep.x, 0.0, parameters[0].z);
    float lower = floor(layer);
    float upper = min(lower + 1.0, parameters[0].z);
    float steep = parameters[0].w;
#if QUALITY == 2
    vec3 ground = mix(texture(first, vec3(at, lower)).rgb, texture(first, vec3(at, upper)).rgb, layer - lower);
    ground = mix(ground, texture(first, vec3(at, steep)).rgb, layer_and_steep.y);
#else
    // One fetch instead of three: the blend of the layers' mean colours, with the grain of the strongest.
    vec3 ground = mix(parameters[1 + int(lower)].rgb, parameters[1 + int(upper)].rgb, layer - lower);
    ground = mix(ground, parameters[1 + int(steep)].rgb, layer_and_steep.y);
    float strongest = layer_and_steep.y > 0.5 ? steep : floor(layer + 0.5);
    ground *= texture(first, vec3(at, strongest)).a * 2.0;
#endif
    pixel = vec4(fogged(ground * (ambient + direct * sunlit(in_light) + flash_light(from_eye)), from_eye), 1.0);
}
#endif
