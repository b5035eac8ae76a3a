#version 330
// What lies flat in the cave: stains on the rock, and warnings in the open. Alpha is premultiplied.

#include effects.glsl

uniform sampler2D relief;
uniform vec4 relief_place;  // its corner in the cave, and 1 over its size

noperspective in vec4 at;
flat in vec4 state, tint, extra;
out vec4 color;

const vec3 WINE = vec3(104, 12, 58) / 255.0;

// From 0 to 1, and the same for a pixel in every frame.
float speckle(vec2 pixel) {
    vec2 mixed = fract(pixel * vec2(0.3183, 0.7548));
    return fract((mixed.x + 0.7) * (mixed.y + 0.3) * 97.3);
}

// A blot with a ragged rim. It leaves the rock's edge showing, since that is what the ship hits.
vec4 stain(vec2 pixel, float part, float size, float age) {
    float far = length(at.xy) / size + speckle(floor(pixel / 2.0)) * 0.7 + speckle(pixel) * 0.2;
    float cover = step(far, 1.15) * (far < 0.8 ? 0.7 : 0.4) * min(1.0, (1.0 - age) * 5.0);
    return vec4(tint.rgb * extra.y, 1) * cover * step(0.5, part) * (part > 1.5 ? 0.35 : 1.0);
}

// A dark fill inside a bright line, inside a dark line.
vec4 warning(float outside, bool marked, bool filled) {
    vec4 fill = vec4(WINE * (filled ? 1.0 : 0.55), 1) * (filled ? 0.75 : 0.55);
    if (marked || outside > -1.0) fill = vec4(tint.rgb, 1);
    if (outside > 0.0) fill = vec4(INK, 1) * 0.7;
    return fill * step(outside, 1.0);
}

void main() {
    float shape = state.x, size = state.y, age = state.z, seed = state.w, span = extra.x;
    vec2 pixel = floor(at.zw);
    float part = texture(relief, (pixel + 0.5 - relief_place.xy) * relief_place.zw).x;

    float across = abs(at.y), width = min(size, size - 2.6 + at.x * 0.15);
    float outside = max(max(across - width, at.x + across - span), -at.x);
    bool marked = mod(at.x + across - seed, 14.0) < 2.0 && outside < -1.6;
    bool filled = at.x < span * age;
    if (shape == ZONE) {
        outside = length(at.xy) - size;
        filled = length(at.xy) < size * age;
        marked = filled && mod(pixel.x + pixel.y, 8.0) < 1.0 && mod(pixel.x, 2.0) < 1.0;
    }
    color = warning(outside, marked, filled) * (part > 0.5 ? 0.4 : 1.0);
    if (shape == STAIN) color = stain(pixel, part, size, age);
    color *= tint.a;
}
