// How open each pixel is, as far as the depths round it tell.

const float OCCLUSION_TAPS = 10.0;
const float OCCLUSION_STRENGTH = 3.9;
// What is held is all small parts, whose creases are painted dark already.
const float HELD_STRENGTH = 1.0;
// It looks this many metres round, or this share of the distance if that is less.
const float OCCLUSION_REACH = 0.9;
const float OCCLUSION_ANGLE = 0.2;
// The sine below which a neighbour is taken to lie in the same surface.
const float FLATNESS = 0.12;

// The step to one neighbour or from the other, whichever does not cross an edge.
vec3 slopeAt(ivec2 pixel, ivec2 way, vec3 here) {
    vec3 after = offsetAt(pixel + way) - here;
    vec3 before = here - offsetAt(pixel - way);
    return dot(after, after) < dot(before, before) ? after : before;
}

#ifndef OUTDOORS
// Indoors most light comes from above, and baked light knows nothing of small things. This gives each its drop shadow.
const float DROP_STEPS = 5.0;
const float LONGEST_DROP = 0.7;
const float DROP_STRENGTH = 0.55;

float overhung(vec3 here, vec3 normal, float jitter) {
    vec3 way = normalize(vec3(0, 1, 0) + normal * 0.3);
    float hidden = 0.0;
    for (float tap = 0.0; tap < DROP_STEPS; tap++) {
        float share = (tap + jitter) / DROP_STEPS;
        vec4 seen = project(eye.xyz + here + normal * 0.012 + way * (LONGEST_DROP * share * share), 1.0);
        float before = seen.w - aheadOf(depthAt(seen.xy / seen.w * 0.5 + 0.5));
        hidden += smoothstep(0.0, 0.02, before - 0.004 * seen.w) * fadeOut(0.3, 0.6, before);
    }
    return hidden * DROP_STRENGTH * fadeOut(8.0, 14.0, length(here));
}
#else
#define overhung(here, normal, jitter) 0.0
#endif

// `jitter` is from 0 to 1, and differs between neighbours.
float openness(ivec2 pixel, vec3 here, float jitter) {
    vec3 normal = normalize(cross(slopeAt(pixel, ivec2(1, 0), here), slopeAt(pixel, ivec2(0, 1), here)));
    float ahead = dot(here, axes[2].xyz);
    float reach = min(OCCLUSION_REACH, OCCLUSION_ANGLE * ahead);
    float pixels = reach / (ahead * length(axes[1].xyz)) * size.y;
    float hidden = 0.0;
    for (float tap = 0.0; tap < OCCLUSION_TAPS; tap++) {
        // Most taps are near, where a cup meets its table.
        float share = (tap + fract(jitter * 5.0)) / OCCLUSION_TAPS;
        vec2 way = normalize(spiral(tap, 1.0, jitter * 2.0 * PI));
        vec3 toward = offsetAt(pixel + ivec2(round(way * (2.0 + pixels * share * share)))) - here;
        float far = length(toward) + 1e-5;
        hidden += max(dot(toward, normal) / far - FLATNESS, 0.0) * fadeOut(0.6, 1.6, far / reach);
    }
    hidden /= OCCLUSION_TAPS;
    bool isHeld = depthAt(pixel) < HELD_DEPTH;
    return exp(isHeld ? -hidden * HELD_STRENGTH : -hidden * OCCLUSION_STRENGTH - overhung(here, normal, jitter));
}
