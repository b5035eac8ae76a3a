uniform vec2 ship;

vec3 shade(vec2 uv) {
    return picture(uv) * (1.0 - 0.92 * smoothstep(45.0, 95.0, distance(uv * canvas_size, ship)));
}
