// A threshold from 0 to 1 for each pixel, in a 4x4 Bayer pattern.
float bayer(vec2 pixel) {
    vec2 fine = mod(pixel, 2.0);
    vec2 coarse = mod(floor(pixel / 2.0), 2.0);
    return fract(fine.x / 2.0 + fine.y * 0.75) + fract(coarse.x / 2.0 + coarse.y * 0.75) / 4.0;
}
