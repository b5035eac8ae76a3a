#version 330
// Lit rock over the sky, and in the open its shadow and the glow of lights. Alpha is premultiplied.

#include dither.glsl

uniform sampler2D relief;  // as relief.frag paints it
uniform sampler2D lights;

noperspective in vec2 uv;
noperspective in vec2 place;
noperspective in vec2 relief_uv;
flat in float ambient;
flat in vec3 edge, veins, shades[4];
out vec4 color;

void main() {
    vec4 here = texture(relief, relief_uv);
    float part = here.x, depth = here.y, stone = here.z, band = here.w;
    float solid = step(0.5, part), grain = bayer(ivec2(floor(place)));
    vec3 light = floor(min(texture(lights, uv).rgb, 1.0) * 20.0 + grain) / 20.0;
    float brightness = max(light.r, max(light.g, light.b));
    float seen = min(1.0, ambient + brightness * 2.0);

    vec3 rock = mix(shades[0], shades[1], min(band, 1.0));
    rock = mix(rock, shades[2], clamp(band - 1.0, 0.0, 1.0));
    rock = mix(rock, shades[3], clamp(band - 2.0, 0.0, 1.0));
    float near_surface = 1.0 - clamp(depth, 0.0, 1.0);
    if (stone < 0.1) {
        rock = mix(shades[3], shades[2], near_surface) + veins * (0.1 + brightness) * near_surface;
    } else {
        rock += (rock * 0.7 + 0.5 * near_surface * stone) * light / (1.0 + brightness);
    }
    if (part > 1.5) rock = edge + light * 0.3;

    float shadow = floor(clamp(depth + 0.5, 0.0, 0.5) * 7.0 + grain) / 7.0;
    // Light in the open is capped, so that a crowd of bugs still stands out from its own glow.
    vec4 air = vec4(light * 0.3 / (1.0 + brightness * 1.2), 1.0 - (1.0 - shadow) * seen);
    color = mix(air, vec4(rock * seen, 1), solid);
}
