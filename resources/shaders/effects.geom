#version 330
// Moves an effect to where it is at its age, and makes a quad round it.

#include :system:shaders/lib/sprite.glsl
#include effects.glsl

layout (points) in;
layout (triangle_strip, max_vertices = 4) out;

uniform sampler2D atlas;
uniform sampler2D atlas_places;
uniform vec2 origin;
uniform vec2 canvas;
uniform float ambient;
uniform float calm;  // 1 under reduced motion

in vec4 path[], form[], paint[];
in vec3 cut[];
noperspective out vec4 at;  // xy: from the shape's centre or tail, along and across. zw: in the cave
flat out vec4 state;        // shape, size, age, seed
flat out vec4 tint;
flat out vec4 extra;        // a line's length and the ambient light, or a piece's cell and an atlas pixel
flat out vec4 picture;      // a piece's picture: its corner in the atlas, and its size, signed, in pixels

vec2 centre, along;
vec4 more, corners = vec4(0);

void corner(float x, float y) {
    vec2 place = centre + along * x + vec2(-along.y, along.x) * y;
    gl_Position = vec4(place / canvas * 2.0 - 1.0, 0, 1);
    at = vec4(x, y, place + origin);
    state = form[0];
    tint = paint[0];
    extra = more;
    picture = corners;
    EmitVertex();
}

vec2 travelled(float age) {
    float left = 1.0 - clamp(age, 0.0, 1.0);
    return path[0].zw * (1.0 - left * left * left) * (1.0 - 0.7 * calm);
}

// How far from its centre line a shape can show. A software driver pays for each empty pixel too.
float reach_of(float shape, float size, float age) {
    float left = 1.0 - age;
    if (shape == BOLT) return size + 2.5;
    if (shape == PIECE) return size * 0.725 + 0.6;
    if (shape == SPARK) return (size + 0.1) / 0.7;
    if (shape == RING) return floor(size * (1.0 - left * left * left) + 0.51 + left * left) + 0.5;
    if (shape >= STAR && shape <= GEM) return floor(size + 0.01) + 0.5;
    if (shape == STAIN) return min(floor(size * 1.15) + 0.5, size + 1.5);
    return size + 1.5;
}

void main() {
    float shape = form[0].x, size = form[0].y, age = form[0].z, seed = form[0].w;
    bool line = shape == LANE || shape >= BOLT;
    vec2 start = path[0].xy - origin, way = path[0].zw;
    if (shape == SPARK) {
        vec2 tail = travelled(0.08 + age * 0.92);
        start += tail;
        way = travelled(0.16 + age * 1.1) - tail;
    } else if (!line) {
        start += travelled(age);
    }

    float span = line ? length(way) : 0.0;
    float reach = reach_of(shape, size, age);
    centre = floor(start) + 0.5;
    if (age < 0.0 || any(greaterThan(abs(centre - canvas / 2.0), canvas / 2.0 + span + reach))) return;

    along = span > 0.0 ? way / span : vec2(1, 0);
    more = vec4(span, ambient, 0, 0);
    if (shape == PIECE) {
        float spin = (seed - 0.5) * 60.0 / size * sqrt(age) * (1.0 - calm);
        along = vec2(cos(spin), sin(spin));
        vec2 sheet = vec2(textureSize(atlas, 0));
        more = vec4(cut[0].yz, 1.0 / sheet);
        vec2 top_left, top_right, bottom_left, bottom_right;
        getSpriteUVs(atlas_places, int(cut[0].x), top_left, top_right, bottom_left, bottom_right);
        corners = vec4(bottom_left, (top_right - bottom_left) * sheet);
    }
    corner(-reach, -reach);
    corner(-reach, reach);
    float head = span + reach + (shape == BOLT ? size : 0.0);
    corner(head, -reach);
    corner(head, reach);
}
