VARYING vec2 texture_at;
VARYING vec2 strength_and_height;

#ifdef VERTEX
void main() {
    texture_at = uv;
    strength_and_height = vec2(color.r, position.z);
    gl_Position = (view_projection * vec4(position, 0.0)).xyww;
}
#else
uniform sampler2D first;

void main() {
    vec4 texel = texture(first, texture_at);
    float alpha = texel.a * strength_and_height.x * clamp(strength_and_height.y * 30.0, 0.0, 1.0);
    pixel = vec4(texel.rgb * mix(1.0, glow_gain, alpha), 1.0) * alpha;
}
#endif
