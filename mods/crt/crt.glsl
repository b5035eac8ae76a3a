// Nothing here depends on the time, so nothing flickers.

uniform float scanlines, glow, curve;

// 1 at each whole number, falling smoothly to 0 halfway between. It is cheaper than cos.
float peak(float x) {
    float away = abs(fract(x) * 2.0 - 1.0);
    return away * away * (3.0 - 2.0 * away);
}

vec3 shade(vec2 uv) {
    vec2 from_middle = uv * 2.0 - 1.0;
    vec2 bent = from_middle * (1.0 + curve * vec2(0.02, 0.05) * from_middle.yx * from_middle.yx);
    uv = bent * 0.5 + 0.5;
    vec3 colour = picture(uv);

    // A bright beam is wider, which keeps text whole. A small window has no room for lines.
    float scale = window_size.y / canvas_size.y, room = smoothstep(1.0, 3.0, scale);
    float depth = scanlines * room * (0.8 - 0.35 * max(colour.r, max(colour.g, colour.b)));
    colour *= 1.0 + depth * (0.45 - peak(uv.y * canvas_size.y));

    // Stripes of red, green and blue phosphor, one to each of the window's pixels.
    vec3 stripe = step(fract((gl_FragCoord.x - vec3(0, 1, 2)) / 3.0), vec3(0.3));
    colour *= 1.0 + room * (0.15 * stripe - 0.05);

    // The glow is weakest within large bright shapes, where it would wash out dark letters.
    vec3 halo = blurred(uv);
    colour += glow * 3.0 * halo * halo * (1.0 - halo) * (1.0 - halo);

    // The glass dims towards its corners, and ends in a rounded edge.
    colour *= 1.0 - curve * 0.16 * dot(bent * bent, bent * bent);
    vec2 past = max((abs(bent) - 1.0) * canvas_size * 0.5 + 8.0 * curve, 0.0);
    return colour * clamp(1.0 - (length(past) - 8.0 * curve) * scale, 0.0, 1.0);
}
