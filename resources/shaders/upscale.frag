#version 330
// Scales the world and the HUD up in one pass. The world scrolls by fractions of its pixels here.

uniform sampler2D world;
uniform sampler2D hud;
uniform vec2 visible;  // the share of a canvas that shows
uniform vec2 shift;

in vec2 uv;
out vec4 color;

void main() {
    vec4 over = texture(hud, uv * visible);
    color = vec4(texture(world, uv * visible + shift).rgb * (1.0 - over.a) + over.rgb, 1);
}
