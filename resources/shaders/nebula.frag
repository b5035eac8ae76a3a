#version 330
// The nebula: a background colour, plus or minus a tinted sample for each layer.

#define LAYERS 1
#define CHANNELS 0
#include dither.glsl

uniform sampler2D images;  // stars in red, clouds in green, wisps in blue, pillars in alpha

flat in vec3 base;
flat in float brightest;
flat in vec3 tints[LAYERS];
noperspective in vec4 places[(LAYERS + 1) / 2];
noperspective in vec2 pixel;
out vec4 color;

const int CHANNEL[LAYERS] = int[](CHANNELS);
const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);
const float LEVELS = 40.0;

void main() {
    vec3 sum = base;
    for (int i = 0; i < LAYERS; i++) {
        vec2 place = i % 2 == 0 ? places[i / 2].xy : places[i / 2].zw;
        sum += tints[i] * texture(images, place)[CHANNEL[i]];
    }
    sum = clamp(sum, 0.0, 1.0);
    sum *= min(1.0, brightest * inversesqrt(dot(sum * sum, LUMINANCE) + 1e-6));
    color = vec4(floor(sum * LEVELS + bayer(ivec2(pixel))) / LEVELS, 1);
}
