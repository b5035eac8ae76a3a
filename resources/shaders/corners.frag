#version 330
// A pixel of the HUD lies over four of the scrolled world's. This gives the colour at each corner.

#include upscale.glsl

out uvec4 corners;  // bottom left, bottom right, top left, top right

uint as_bgra(vec3 color) {
    // Adding 2 to the 23rd rounds a float, and leaves the result in its lowest bits.
    ivec3 bytes = clamp(floatBitsToInt(color * 255.0 + 8388608.0) - 0x4B000000, 0, 255);
    return uint(255 << 24 | bytes.r << 16 | bytes.g << 8 | bytes.b);
}

void main() {
    vec4 over = texture(hud, in_hud);
    corners = uvec4(
        as_bgra(under(over, in_hud)),
        as_bgra(under(over, vec2(in_world.x, in_hud.y))),
        as_bgra(under(over, vec2(in_hud.x, in_world.y))),
        as_bgra(under(over, in_world))
    );
}
