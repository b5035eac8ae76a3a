#version 330
// Passes the rock's uniforms on, for the reason in nebula.vert.

uniform vec2 canvas;
uniform vec2 origin;  // the canvas's corner, for the dither
uniform vec2 in_relief;  // the same corner, from the relief's
uniform vec2 relief_size;
uniform float ambient_light;
uniform vec3 colors[6];

in vec2 in_vert;
in vec2 in_uv;
noperspective out vec2 uv;
noperspective out vec2 place;
noperspective out vec2 relief_uv;
flat out float ambient;
flat out vec3 edge, veins, shades[4];

void main() {
    gl_Position = vec4(in_vert, 0, 1);
    uv = in_uv;
    place = in_uv * canvas + origin;
    relief_uv = (in_uv * canvas + in_relief) / relief_size;
    ambient = ambient_light;
    edge = colors[0];
    veins = colors[1];
    for (int i = 0; i < 4; i++) shades[i] = colors[2 + i];
}
