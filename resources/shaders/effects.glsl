// The shapes of effects, as numbered in systems/frame/effects.py.
const float STAIN = 0.0, LANE = 1.0, ZONE = 2.0;
const float STAR = 3.0, CLOUD = 4.0, DROP = 5.0, RING = 6.0, GEM = 7.0, PIECE = 8.0;
const float BOLT = 9.0, BEAM = 10.0, SPARK = 11.0;

const vec3 INK = vec3(10, 8, 20) / 255.0, WHITE = vec3(255, 241, 232) / 255.0;

// A darker, richer and bluer shade of a colour.
vec3 deep(vec3 color) {
    float top = max(max(color.r, color.g), max(color.b, 0.01));
    vec3 hue = color / top;
    return hue * hue * (0.4 + 0.6 * hue * hue) * top * 0.85 + vec3(0, 0.02, 0.14) * top;
}
