uniform sampler2D world;
uniform sampler2D hud;

noperspective in vec2 in_world;
noperspective in vec2 in_hud;

// The world at a place, as it shows through a pixel of the HUD.
vec3 under(vec4 over, vec2 place) {
    return texture(world, place).rgb * (1.0 - over.a) + over.rgb;
}
