#version 330
// Colours a mark. Alpha is premultiplied, so a glow, which has none, adds its light.

#include marks.glsl

uniform sampler2D atlas;

noperspective in vec2 uv;
noperspective in vec4 tint;
flat in vec2 shape;
out vec4 color;

void main() {
    float kind = shape.x;
    float outside = length(uv) - shape.y;
    vec4 texel = texture(atlas, uv);
    float fade = max(0.0, -outside / max(shape.y, 1.0));
    color = tint;
    if (kind >= 0.0) color *= vec4(texel.rgb * texel.a, texel.a);
    if (kind == DISC) color *= step(outside, 0.3);
    if (kind == RING) color *= step(abs(outside), 0.5);
    if (kind == GLOW) color *= vec4(vec3(fade * fade), 0);
}
