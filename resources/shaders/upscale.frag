#version 330
// Scales the world and the HUD up in one pass.

uniform sampler2D world;
uniform sampler2D hud;

noperspective in vec2 in_world;
noperspective in vec2 in_hud;
out vec4 color;

void main() {
    vec4 over = texelFetch(hud, ivec2(in_hud), 0);
    color = vec4(texelFetch(world, ivec2(in_world), 0).rgb * (1.0 - over.a) + over.rgb, 1);
}
