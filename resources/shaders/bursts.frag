#version 330
// What flies out of a kill. Each shape is lit from the top left, and thins out in a dither.

#include dither.glsl
#include effects.glsl

uniform sampler2D atlas;

noperspective in vec4 at;
flat in vec4 state, tint, extra, picture;
out vec4 color;

float zigzag(float x) {
    return abs(fract(x) - 0.5) * 2.0;
}

// A direction's angle in whole turns, to a hundredth of a degree, for half the price of `atan`.
float turns(vec2 way) {
    vec2 size = abs(way) + vec2(0.0001, 0);
    float r = (size.y - size.x) / (size.y + size.x), s = r * r;
    float angle = 0.125 + r * (0.159030 + s * (-0.051117 + s * (0.023280 - s * 0.006205)));
    angle = way.x < 0.0 ? 0.5 - angle : angle;
    return way.y < 0.0 ? -angle : angle;
}

// Spikes round a white centre. It is at its widest at once, and shrinks.
vec4 star(float far, float turn, float age, float size) {
    float spikes = size < 7.0 ? 4.0 : 8.0;
    float spike = zigzag(turn * spikes), longer = size < 7.0 ? 1.0 : 0.75 + 0.25 * zigzag(turn * 4.0);
    float edge = mix(size < 7.0 ? 0.22 : 0.42, 1.0, spike * spike * longer) * (1.0 - age * age * age);
    return vec4(far < edge * 0.72 ? WHITE : tint.rgb, step(far, edge));
}

// A lumpy ball that swells, cools, and is eaten away from inside.
vec4 cloud(vec2 place, float far, float turn, float age, float seed, float grain) {
    float left = 1.0 - age, lump = zigzag(turn * 6.0 + seed * 7.0);
    float edge = (1.0 - 0.5 * left * left * left) * (1.0 - 0.22 * lump * lump);
    float hollow = length(place - vec2(seed - 0.5, 0.4) * 0.4) - (age - 0.33) * 1.7;
    float heat = 1.35 - age * 1.4 - far * 0.3 + dot(place, vec2(-0.2, 0.28)) - lump * far * 0.2;
    heat += (grain - 0.5) * 0.12;
    vec3 cool = deep(tint.rgb);
    vec3 shade = heat > 0.85 ? mix(tint.rgb, WHITE, 0.7) : heat > 0.5 ? tint.rgb : heat > 0.15 ? cool : cool * 0.55;
    return vec4(shade, step(far, edge) * step(0.0, hollow));
}

// Neighbouring cells bend their borders alike, so at first the pieces make up the whole picture.
vec4 piece(float size, float age) {
    vec2 texel = floor(at.xy + extra.xy);
    vec2 bent = texel + 0.5 + (vec2(zigzag(texel.y / size), zigzag(texel.x / size + 0.3)) - 0.5) * size * 0.45;
    vec2 inside = size / 2.0 - abs(bent - extra.xy);
    vec2 within = step(vec2(0), texel) * step(texel + 0.5, abs(picture.zw));
    vec4 found = textureLod(atlas, picture.xy + (texel + 0.5) * sign(picture.zw) * extra.zw, 0.0);
    // It darkens at once, so that nobody takes it for a living bug.
    vec3 shade = found.rgb * tint.rgb * max(0.55, 1.0 - age * 2.0);
    return vec4(shade, found.a * within.x * within.y * step(0.0, min(inside.x, inside.y)));
}

void main() {
    float shape = state.x, size = state.y, age = state.z, seed = state.w;
    float grain = bayer(ivec2(at.zw)), left = 1.0 - age;
    vec2 place = at.xy / size;
    float far = length(place), turn = turns(place);

    vec4 found = star(far, turn, age, size);
    if (shape == CLOUD) found = cloud(place, far, turn, age, seed, grain);
    if (shape == DROP) {
        float lit = dot(place, vec2(-0.6, 0.7)) - age;
        found = vec4(lit > -0.5 ? tint.rgb : deep(tint.rgb), step(far, sqrt(left)));
    }
    if (shape == RING) {
        float off = abs(far - (1.0 - left * left * left)) * size;
        found = vec4(age < 0.4 ? tint.rgb : deep(tint.rgb), step(off, 0.5 + left * left) * step(grain, left * 2.0));
    }
    if (shape == GEM) {
        float steps = abs(at.x) + abs(at.y), edge = size * min(1.0, left * 3.0);
        found = vec4(steps < 0.5 ? WHITE : at.x - at.y > 1.5 ? tint.rgb * vec3(0.88, 0.68, 0.4) : tint.rgb, step(steps, edge));
    }
    if (shape == PIECE) found = piece(size, age) * vec4(1, 1, 1, step(grain, left * 4.0));
    color = vec4(found.rgb, 1) * found.a * tint.a;
}
