// Nothing here depends on the time, so nothing flickers.

uniform float scanlines, glow, curve;

const float TAU = 6.2831853;

vec3 shade(vec2 uv) {
    vec2 out_from_middle = uv * 2.0 - 1.0;
    vec2 bent = out_from_middle * (1.0 + curve * vec2(0.02, 0.05) * out_from_middle.yx * out_from_middle.yx);
    uv = bent * 0.5 + 0.5;
    float scale = window_size.y / canvas_size.y;

    // The beam smears each pixel a little sideways. The work is done in linear light.
    vec2 smear = vec2(0.2 / canvas_size.x, 0.0);
    vec3 left = picture(uv - smear), right = picture(uv + smear);
    vec3 light = (left * left + right * right) * 0.5;

    // A bright beam is wider, which keeps text whole. A small window has no room for lines.
    float room = smoothstep(1.0, 3.0, scale);
    float gap = 0.5 + 0.5 * cos(uv.y * canvas_size.y * TAU);
    float depth = scanlines * room * (1.0 - 0.45 * max(light.r, max(light.g, light.b)));
    light *= (1.0 - depth * gap * 1.3) / (1.0 - depth * 0.6);

    // Stripes of red, green and blue phosphor, one to each of the window's pixels.
    light *= 1.0 + 0.18 * room * cos((floor(gl_FragCoord.x) - vec3(0, 1, 2)) * TAU / 3.0);

    vec3 halo = blurred(uv);
    light = max(light, 0.0) + glow * 0.6 * halo * halo;

    // The glass dims towards its corners, and ends in a rounded edge.
    light *= 1.0 - curve * 0.3 * dot(bent * bent, bent * bent);
    vec2 past = (abs(bent) - 1.0) * canvas_size * 0.5 + 8.0 * curve;
    float edge = (length(max(past, 0.0)) - 8.0 * curve) * scale;
    return sqrt(light) * (1.0 - smoothstep(0.0, 1.5, edge));
}
