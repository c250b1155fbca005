// The shape of each `Speck`.

const int SOFT = 0;
const int SMOKE = 1;
const int FLASH = 2;
const int RING = 3;
const int HOLE = 5;

in vec2 at;
in vec2 shape;
in vec4 tint;
out vec4 color;

// Smooth noise from 0 to 1: sines, of a place that sines have bent.
float ragged(vec2 place, float seed) {
    place = place * 3.0 + seed;
    place += sin(place.yx * 1.7 + seed) * 0.8;
    return sin(place.x * 1.3) * sin(place.y * 1.5) * 0.35 + sin(place.x * 2.9 + place.y * 2.3) * 0.15 + 0.5;
}

void main() {
    int speck = int(shape.x + 0.01);
    float radius = length(at);
    float left = max(1.0 - radius, 0.0);
    float cover = left * left * (3.0 - 2.0 * left);
    float shade = 1.0;
    if (speck != SOFT) {
        // Smoke is ragged throughout, and the others only in outline.
        float noise = ragged(speck == SMOKE ? at : at / (radius + 1e-3), shape.y);
        if (speck == SMOKE) {
            cover *= 0.35 + noise;
#ifndef LOW
            // It curls, and frays where it is thin.
            float curls = ragged(at * 2.3 + noise, shape.y) * 0.65 + ragged(at * 5.1 - noise, shape.y) * 0.35;
            cover *= max(1.0 + (curls - 0.5) * (4.5 - 2.5 * left), 0.0);
#endif
        } else if (speck == FLASH) {
            float spike = 0.25 + noise * noise * 0.85;
            cover = max(1.0 - radius / spike, 0.0) * 1.6 * left + cover * 0.25;
        } else if (speck == RING) {
            cover = fadeOut(0.0, 0.1, abs(radius - 0.85));
        } else if (speck == HOLE) {
            // A chipped lip, in a smudge of soot.
            cover *= 1.4 + noise;
            shade = fadeOut(0.0, 0.05 + 0.12 * noise, abs(radius - 0.3)) * ragged(at * 2.0, shape.y);
        } else {
            cover = smoothstep(0.0, 0.12, 0.5 + noise * 0.45 - radius);
        }
    }
#ifdef HIGH
    // A cloud thins as it nears what is behind it, or it would draw a line where they meet.
    float thickness = shape.x - float(speck);
    if (thickness > 0.01) {
        cover *= smoothstep(0.0, thickness, aheadOf(depthAt(ivec2(gl_FragCoord.xy))) - 1.0 / gl_FragCoord.w);
    }
#endif
    color = vec4(tint.rgb * shade, tint.a) * min(cover, 1.0);
}
