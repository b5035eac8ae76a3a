#version 330
// Lines of light: a white core, the colour round it, and a deeper rim. Alpha is premultiplied.

#include effects.glsl

noperspective in vec4 at;
flat in vec4 state, tint, extra;
out vec4 color;

void main() {
    float shape = state.x, size = state.y, age = state.z, span = extra.x;
    float share = shape == BOLT ? clamp(at.x / max(span, 1.0), 0.0, 1.0) : 1.0;
    float beyond = max(0.0, max(-at.x, at.x - span));
    float outside = abs(at.y) + beyond * (shape == BOLT ? 0.55 : 0.7) - size * share;

    vec3 rim = deep(tint.rgb);
    vec3 body = outside < -0.9 ? WHITE : outside < 0.05 && share > 0.3 ? tint.rgb : rim;
    float solid = step(outside, shape == SPARK ? 0.05 : 0.75) * min(1.0, 0.25 + share * 2.0);
    float glow = shape == BOLT ? max(0.0, 1.0 - outside / 2.5) * 0.4 * share : 0.0;
    color = mix(vec4(rim * glow, 0), vec4(body, 1), solid) * tint.a * (1.0 - age * age * age);
}
