// Reading the opaque scene, which with FLOAT_TARGET is kept in two textures.

#if defined(FRAGMENT) && defined(FLOAT_TARGET)
uniform sampler2D scene_color, scene_depth;

// From the eye to the surface at a place on the screen, which runs from 0 to 1.
vec3 surface_at(vec2 place) {
    // From the middle of the pixel, or a flat wall would seem to have steps.
    place = (floor(place * view_size.xy) + 0.5) * view_size.zw;
    vec4 point = clip_to_eye * vec4(vec3(place, textureLod(scene_depth, place, 0.0).r) * 2.0 - 1.0, 1.0);
    return point.xyz / point.w;
}

// From 0 to 1, in a pattern of 4 by 4 pixels that a blur of that size evens out.
float dither() {
    ivec2 cell = ivec2(gl_FragCoord.xy) & 3;
    return (float(((cell.x + cell.y) & 3) * 4 + cell.x) + 0.5) / 16.0;
}

#ifdef REFLECTIONS
// Where a point is on the screen, and how many metres it lies behind the surface that shows there.
vec3 behind_scene(vec3 point) {
    vec4 clip = eye_to_clip * vec4(point, 1.0);
    vec2 place = clip.xy / max(clip.w, 1e-3) * 0.5 + 0.5;
    return vec3(place, length(point) - length(surface_at(place)));
}

// Follows a ray across the screen in growing steps. Gives the color that it meets, and how sure that is.
vec4 reflection(vec3 start, vec3 way, float jitter) {
    float near = 0.3 + length(start) * 0.01;
    float growth = pow(900.0 / near, 1.0 / float(REFLECTIONS));
    float far = near * pow(growth, jitter);
    for (int stride = 0; stride < REFLECTIONS; ++stride) {
        near = far;
        far *= growth;
        vec3 probe = behind_scene(start + way * far);
        if (probe.xy != clamp(probe.xy, 0.0, 1.0)) break;
        if (probe.z < 0.0) continue;
        float low = near, high = far;
        for (int halving = 0; halving < 5; ++halving) {
            float middle = (low + high) * 0.5;
            vec3 closer = behind_scene(start + way * middle);
            low = closer.z < 0.0 ? middle : low;
            high = closer.z < 0.0 ? high : middle;
            probe = closer.z < 0.0 ? probe : closer;
        }
        // The ray has only passed behind something.
        if (probe.z > 0.6 + high * 0.08) continue;
        vec2 inside = smoothstep(0.0, 0.07, min(probe.xy, 1.0 - probe.xy));
        return vec4(textureLod(scene_color, probe.xy, 0.0).rgb, inside.x * inside.y);
    }
    return vec4(0.0);
}
#endif
#endif
