// Puts the traced reflections in place of those that the surfaces took from their room's cube, then blurs and veils.

const vec2 FIRST_TAP = vec2(0.75, 0.3);
// Shares of the picture's height, for the roughest. A floor smears what it mirrors up and down.
const vec2 WIDEST_BLUR = vec2(0.012, 0.035);

uniform sampler2D scene;
uniform sampler2D glosses;
uniform sampler2D source;

// The sum of two taps, one to each side.
vec4 tracedAround(vec2 off) {
    return textureLod(source, (gl_FragCoord.xy + off) / size, 0.0) + textureLod(source, (gl_FragCoord.xy - off) / size, 0.0);
}

vec3 withReflection(vec3 light, float squareOn, vec4 gloss) {
    vec2 blur = WIDEST_BLUR * size.y * square(gloss.z) * 2.0 + 2.5;
    vec4 traced = (tracedAround(FIRST_TAP * blur) + tracedAround(FIRST_TAP.yx * vec2(-1, 1) * blur)) * 0.25;

    vec3 ray = normalize(rayThrough(gl_FragCoord.xy / size * 2.0 - 1.0));
    // Only metal mirrors much square on, and it does so in its own colour.
    vec3 hue = mix(vec3(1), light / (luma(light) + 1e-4), smoothstep(0.1, 0.4, squareOn));
    vec3 mirror = reflectance(hue * squareOn, gloss.z, abs(dot(decodeNormal(gloss.xy), ray)));
    return light * (1.0 - gloss.w * traced.a) + traced.rgb * mirror;
}

vec4 shade(vec2 uv) {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 seen = texelFetch(scene, pixel, 0);
    vec4 gloss = texelFetch(glosses, pixel, 0);
    vec3 light = decodeLight(seen.rgb, WHITE);
    // Alpha has two bits here, and says only what is no hologram.
    float solid = seen.a / LEAST_ALPHA;
    if (gloss.z <= 0.6 && solid >= 1.0 && depthAt(pixel) >= HELD_DEPTH) {
        light = withReflection(light, decodeAlpha(seen.a), gloss);
    }
    if (focus.x + focus.z > 0.0) {
        vec4 blurred = defocused(gl_FragCoord.xy / size);
        light = mix(light, blurred.rgb, blurred.a);
    }
    if (veil > 0.0 && solid >= 1.0) {
        light = veiled(light, gl_FragCoord.xy / size);
    }
    return vec4(sqrt(WHITE * light / (1.0 + light)), solid);
}
