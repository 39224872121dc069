// A bare fetch, which software OpenGL runs far faster than glBlitFramebuffer where the target has no depth buffer.

#include "screen.glsl"

#ifdef FRAGMENT
void main() {
    pixel = texture(first, texture_at);
}
#endif
