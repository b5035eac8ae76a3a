#version 330
// The nebula: a background colour, plus or minus a tinted sample for each layer.

#define LAYERS 1
#include dither.glsl

uniform sampler2D images;  // stars in red, clouds in green, wisps in blue
uniform vec3 background;
uniform vec3 channel[LAYERS];
uniform vec3 tint[LAYERS];
uniform vec4 placement[LAYERS];  // offset in xy, size of a pixel in z, parallax in w
uniform vec2 player;
uniform vec2 origin;     // the canvas's corner, in the cave
uniform vec2 remainder;  // how far the upscale will shift the canvas

out vec4 color;

const float LEVELS = 40.0;

void main() {
    vec2 pixel = gl_FragCoord.xy - remainder;
    vec3 sum = background;
    for (int i = 0; i < LAYERS; i++) {
        vec2 at = (pixel + player * placement[i].w) * placement[i].z + placement[i].xy;
        sum += tint[i] * dot(texture(images, at).rgb, channel[i]);
    }
    color = vec4(floor(sum * LEVELS + bayer(floor(gl_FragCoord.xy) + origin)) / LEVELS, 1);
}
