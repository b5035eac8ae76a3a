#version 330
// Scales the world and the HUD up in one pass.

#include upscale.glsl

out vec4 color;

void main() {
    color = vec4(under(texture(hud, in_hud), in_world), 1);
}
