#version 330

in vec2 in_vert;
in vec2 in_uv;
noperspective out vec2 game_uv;

void main() {
    gl_Position = vec4(in_vert, 0, 1);
    game_uv = in_uv;
}
