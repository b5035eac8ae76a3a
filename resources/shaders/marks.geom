#version 330
// Turns a mark into a quad on whole pixels. A kind from 0 up is a picture in the atlas.

#include :system:shaders/lib/sprite.glsl
#include marks.glsl

layout (points) in;
layout (triangle_strip, max_vertices = 4) out;

uniform sampler2D atlas_places;
uniform vec2 origin;
uniform vec2 canvas;

in vec4 points[];
in vec4 paint[];
in float kind[];
noperspective out vec2 uv;
noperspective out vec4 tint;
flat out vec2 shape;  // the kind, and the radius

void corner(vec2 at, vec2 texel, float opacity, float radius) {
    gl_Position = vec4(at / canvas * 2.0 - 1.0, 0, 1);
    uv = texel;
    tint = paint[0] * opacity;
    shape = vec2(kind[0], radius);
    EmitVertex();
}

void main() {
    vec2 a = floor(points[0].xy - origin);
    if (kind[0] == LINE || kind[0] == STREAK) {
        // One pixel thick along its shorter axis, as a line drawn by hand would be.
        vec2 b = floor(points[0].zw - origin);
        vec2 span = abs(b - a);
        vec2 across = span.x >= span.y ? vec2(0, 0.5) : vec2(0.5, 0);
        vec2 along = a == b ? vec2(0.5, 0) : (b - a) / max(span.x, span.y) * 0.5;
        float tail = kind[0] == STREAK ? 0.0 : 1.0;
        corner(a + 0.501 - along - across, vec2(0), tail, 0.0);
        corner(a + 0.501 - along + across, vec2(0), tail, 0.0);
        corner(b + 0.501 + along - across, vec2(0), 1.0, 0.0);
        corner(b + 0.501 + along + across, vec2(0), 1.0, 0.0);
        return;
    }

    vec2 size = floor(points[0].zw + 0.5);
    float radius = points[0].z;
    float reach = ceil(radius) + 0.5;
    vec2 top_left = vec2(-reach, reach), top_right = vec2(reach);
    vec2 bottom_left = vec2(-reach), bottom_right = vec2(reach, -reach);
    if (kind[0] >= 0.0) {
        getSpriteUVs(atlas_places, int(kind[0]), top_left, top_right, bottom_left, bottom_right);
    } else if (kind[0] != RECT) {
        a += 0.5 - reach;
        size = vec2(reach * 2.0);
    }
    corner(a, bottom_left, 1.0, radius);
    corner(a + vec2(0, size.y), top_left, 1.0, radius);
    corner(a + vec2(size.x, 0), bottom_right, 1.0, radius);
    corner(a + size, top_right, 1.0, radius);
}
