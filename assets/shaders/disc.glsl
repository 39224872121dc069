VARYING vec2 texture_at;
VARYING vec4 paint_and_height;

#ifdef VERTEX
void main() {
    texture_at = uv;
    paint_and_height = vec4(color.rgb, position.z);
    gl_Position = (view_projection * vec4(position, 0.0)).xyww;
}
#else
uniform sampler2D first;

void main() {
    vec4 texel = texture(first, texture_at);
    pixel = vec4(texel.rgb, 1.0) * (texel.a * paint_and_height.r * clamp(paint_and_height.w * 30.0, 0.0, 1.0));
}
#endif
