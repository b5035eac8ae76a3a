#version 330
// A mod's shader follows this. Names that are not for it to use begin with game_.

uniform sampler2D game_world;
uniform sampler2D game_hud;
uniform sampler2D game_blurred;
uniform vec2 game_span;   // the share of the world's and the HUD's textures that shows
uniform vec2 game_shift;  // how far the world has scrolled within its pixels

noperspective in vec2 game_uv;
out vec4 game_color;

vec3 picture(vec2 uv) {
    vec2 at = clamp(uv, 0.0, 0.99999) * game_span;
    vec4 over = textureLod(game_hud, at, 0.0);
    return textureLod(game_world, at + game_shift, 0.0).rgb * (1.0 - over.a) + over.rgb;
}

vec3 blurred(vec2 uv) {
    return textureLod(game_blurred, uv, 0.0).rgb;
}

vec3 shade(vec2 uv);

void main() {
    game_color = vec4(clamp(shade(game_uv), 0.0, 1.0), 1);
}
