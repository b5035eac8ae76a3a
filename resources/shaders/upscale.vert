#version 330
// The world scrolls by fractions of its pixels here.

uniform vec2 visible;  // the pixels of a canvas that show
uniform vec2 canvas;
uniform vec2 shift;

in vec2 in_vert;
in vec2 in_uv;
noperspective out vec2 in_world;
noperspective out vec2 in_hud;

void main() {
    gl_Position = vec4(in_vert, 0, 1);
    in_hud = in_uv * visible / canvas;
    in_world = in_hud + shift / canvas;
}
