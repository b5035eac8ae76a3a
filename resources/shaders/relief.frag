#version 330
// What is known of each pixel of the cave before it is lit. It is kept from frame to frame.

uniform sampler2D shapes;    // each cell's tile shape
uniform sampler2D drawings;  // the shapes side by side
uniform sampler2D depths;    // 0 at the surface, 1 deep in the rock, -1 far out in the open
uniform sampler2D stones;    // 128 a side: shading in red; green and blue point to the stone's centre
uniform vec2 cells;
uniform float tile;

noperspective in vec2 place;
out vec4 relief;  // x: 0 air, 1 the rock's body, 2 its edge. y: depth. z: the stone's shading. w: shade

void main() {
    vec2 pixel = floor(place), cell = floor((pixel + 0.5) / tile);
    float shape = texelFetch(shapes, ivec2(clamp(cell, vec2(0), cells - 1.0)), 0).r * 255.0;
    vec2 within = pixel - cell * tile + vec2(shape * tile, 0) + 0.5;
    float part = texelFetch(drawings, ivec2(within), 0).r * 255.0;

    vec3 stone = texelFetch(stones, ivec2(pixel) & 127, 0).rgb;
    vec2 to_centre = (stone.gb - 0.5) * 32.0 * step(0.5, part);
    float depth = texture(depths, (pixel + 0.5 + to_centre * 0.7) / (cells * tile)).r;
    float shade = floor(clamp(depth * 4.6 - 0.15 - (stone.r - 0.5) * 3.0, 0.0, 3.0) * 2.0 + 0.5) / 2.0;
    relief = vec4(part, depth, stone.r, shade);
}
