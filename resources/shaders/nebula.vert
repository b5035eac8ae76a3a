#version 330
// Places the nebula's layers. A software driver reads a uniform anew for every pixel, so the
// uniforms are read here, and passed on.

#define LAYERS 1

uniform vec3 background;
uniform float ceiling;
uniform vec3 tint[LAYERS];
uniform vec4 placement[LAYERS];  // offset in xy, size of a pixel in z, parallax in w
uniform vec2 player;
uniform vec2 canvas;
uniform vec2 origin;     // the canvas's corner, in the cave
uniform vec2 remainder;  // how far the upscale will shift the canvas

in vec2 in_vert;
in vec2 in_uv;
flat out vec3 base;
flat out float brightest;
flat out vec3 tints[LAYERS];
noperspective out vec4 places[(LAYERS + 1) / 2];  // two in each: some drivers allow only 31 varyings
noperspective out vec2 pixel;

void main() {
    gl_Position = vec4(in_vert, 0, 1);
    base = background;
    brightest = ceiling;
    pixel = in_uv * canvas + mod(origin, 4.0);
    vec2 at[LAYERS];
    for (int i = 0; i < LAYERS; i++) {
        vec2 start = (player * placement[i].w - remainder) * placement[i].z + placement[i].xy;
        at[i] = fract(start) + in_uv * canvas * placement[i].z;
        tints[i] = tint[i];
    }
    for (int i = 0; i < LAYERS; i += 2) places[i / 2] = vec4(at[i], at[min(i + 1, LAYERS - 1)]);
}
