VARYING vec3 from_eye;
flat VARYING vec4 paint;

#ifdef VERTEX
uniform vec4 parameters[1];

void main() {
    from_eye = position - eye;
    paint = vec4(parameters[0].rgb * (sky_light + light_color * 0.6), parameters[0].a);
    // A lake or a river has a normal, and is drawn nearer than the coat of paint on its bed. The sea has none.
    vec3 towards_eye = mix(-from_eye, vec3(0.0, 0.0, 100.0), orthographic);
    gl_Position = view_projection * vec4(position + towards_eye * (normal.z * 0.00135), 1.0);
}
#else
uniform sampler2D first;

void main() {
    vec2 at = (from_eye.xy + eye.xy) / 40.0;
    vec2 slope = texture(first, at + seconds * vec2(0.012, 0.007)).xy - 0.5;
#if QUALITY > 0
    slope += texture(first, at.yx * 0.31 - seconds * vec2(0.004, 0.006)).xy - 0.5;
#endif
    float distance = length(from_eye);
    vec3 view = mix(from_eye / distance, vec3(0.0, 0.0, -1.0), orthographic);
    vec3 mirrored = reflect(view, normalize(vec3(slope * 0.35, 1.0)));
    float grazing = 1.0 - abs(mirrored.z);
    grazing *= grazing;
    grazing *= grazing;
    float glint = max(dot(mirrored, light_direction) * 60.0 - 59.0, 0.0);
    vec3 lit = mix(paint.rgb * (1.0 + slope.x * 0.3), mix(zenith, horizon, grazing), 0.1 + grazing * 0.6);
    lit += light_color * (glint * glint * 1.5);
    float alpha = min(paint.a + grazing * 0.5 + fog_share(distance), 1.0);
    pixel = vec4(fogged(lit, from_eye) * alpha, alpha);
}
#endif
