// A threshold from 0 to 1 for each pixel, in a 4x4 Bayer pattern.
float bayer(ivec2 pixel) {
    int across = pixel.x ^ pixel.y;
    return float((across & 1) * 8 + (pixel.y & 1) * 4 + (across & 2) + (pixel.y & 2) / 2) / 16.0;
}
