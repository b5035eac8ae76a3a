uniform sampler2D shapes;    // each cell's tile shape
uniform sampler2D drawings;  // the shapes side by side

// What a pixel is, counted from the corner of `shapes`: 0 air, 1 the rock's body, 2 its edge.
float rock_at(vec2 pixel, float tile, vec2 cells) {
    vec2 cell = floor((pixel + 0.5) / tile);
    float shape = texelFetch(shapes, ivec2(clamp(cell, vec2(0), cells - 1.0)), 0).r * 255.0;
    vec2 within = pixel - cell * tile + vec2(shape * tile, 0) + 0.5;
    return texelFetch(drawings, ivec2(within), 0).r * 255.0;
}
