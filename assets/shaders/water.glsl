#include "depth.glsl"

VARYING vec3 from_eye;
VARYING vec4 ripples_at, mist;
flat VARYING vec4 paint;
#ifndef FLOAT_TARGET
flat VARYING vec3 overhead, towards_sun, glitter;
#endif

#ifdef VERTEX
uniform vec4 parameters[1];

void main() {
    // A lake or a river has a normal, and is drawn nearer than the coat of paint on its bed. The sea has none.
    gl_Position = nearer(position, normal.z * 0.00135);
    mist = mist_at(position);
    from_eye = mix(position - eye, vec3(0.0, 0.0, -1.0), orthographic);
    ripples_at = vec4(position.xy / 40.0 + seconds * vec2(0.012, 0.007), position.yx / 130.0 - seconds * vec2(0.004, 0.006));
    paint = vec4(parameters[0].rgb * sqrt(sky_light + sun_light * 0.55), parameters[0].a);
#ifndef FLOAT_TARGET
    overhead = shown(zenith);
    towards_sun = light_direction;
    glitter = min(sqrt(sun_light), 1.0);
#endif
}
#else
uniform sampler2D first;

void main() {
    vec2 slope = texture(first, ripples_at.xy).xy - 0.5;
#ifdef FLOAT_TARGET
    slope += texture(first, ripples_at.zw).xy + 0.5 * texture(first, ripples_at.xy * 3.1 + ripples_at.zw).xy - 0.75;
    // Far waves even out, as they would within a pixel.
    vec3 tilt = vec3(slope * mix(0.22, 0.1, min(mist.a * 4.0, 1.0)), 1.0);
    vec3 overhead = zenith, towards_sun = light_direction, glitter = sqrt(sun_light) * 2.0;
#else
    vec3 tilt = vec3(slope * 0.28, 1.0);
#endif
    vec3 view = normalize(from_eye);
    vec3 mirrored = view - tilt * (2.0 * dot(view, tilt));
    float grazing = 1.0 - min(abs(mirrored.z), 1.0);
    grazing *= grazing;
    grazing *= grazing;
    vec3 seen = mix(overhead, mist.rgb, grazing);
    float fog = fog_share(mist.a);
    float alpha = min(paint.a + grazing * 0.5 + fog, 1.0);
    float mirror = 0.1 + grazing * 0.6;
#ifdef REFLECTIONS
    // The ripples bend it less than they do the sky's, or it would break up.
    vec4 found = reflection(from_eye, normalize(mix(vec3(mirrored.xy, abs(mirrored.z)), view * vec3(1.0, 1.0, -1.0), 0.85)), 0.5) * (1.0 - orthographic);
    seen = mix(seen, found.rgb, found.a);
    mirror += found.a * (0.25 + 0.05 * grazing);
#endif
    float glint = clamp(dot(mirrored, towards_sun) * 70.0 - 69.0, 0.0, 1.0);
    vec3 lit = mix(paint.rgb * (1.0 + slope.x * 0.3), seen, mirror) + glitter * (glint * glint * 0.8);
    pixel = vec4(mix(lit, mist.rgb, fog) * alpha, alpha);
}
#endif
