#version 330
// Places the part of the cave whose relief is worked out.

uniform vec2 size;
uniform vec2 corner;  // from the corner of `shapes`

in vec2 in_vert;
in vec2 in_uv;
noperspective out vec2 place;

void main() {
    gl_Position = vec4(in_vert, 0, 1);
    place = in_uv * size + corner;
}
