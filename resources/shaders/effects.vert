#version 330
// Passes each row of effects to the geometry shader.

in vec4 in_path;   // where it starts, and the way that it goes
in vec4 in_form;   // shape, size, age, seed
in vec4 in_color;
in vec3 in_cut;    // a piece's picture, and the centre of its cell
out vec4 path, form, paint;
out vec3 cut;

void main() {
    path = in_path;
    form = in_form;
    paint = vec4(in_color.rgb / 255.0, clamp(in_color.a, 0.0, 1.0));
    cut = in_cut;
}
