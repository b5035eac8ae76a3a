// Makes what `blurred` samples, at a quarter of the canvas's size. It is written as a mod's shader.

vec3 shade(vec2 uv) {
    vec4 sum = vec4(0);
    for (float y = -3.5; y < 4.0; y++) {
        for (float x = -3.5; x < 4.0; x++) {
            float weight = (4.0 - abs(x)) * (4.0 - abs(y));
            sum += vec4(picture(uv + vec2(x, y) / canvas_size), 1) * weight;
        }
    }
    return sum.rgb / sum.a;
}
