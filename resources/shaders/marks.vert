#version 330
// Passes each mark of a canvas to the geometry shader.

in vec4 in_points;
in vec4 in_color;
in float in_kind;
out vec4 points;
out vec4 paint;
out float kind;

void main() {
    points = in_points;
    paint = vec4(in_color.rgb / 255.0, 1) * clamp(in_color.a, 0.0, 1.0);
    kind = in_kind;
}
