#version 330
// Scales the world and the HUD up in one pass.

uniform sampler2D world;
uniform sampler2D hud;

noperspective in vec2 in_world;
noperspective in vec2 in_hud;
out vec4 color;

void main() {
    vec4 over = texture(hud, in_hud);
    color = vec4(texture(world, in_world).rgb * (1.0 - over.a) + over.rgb, 1);
}
