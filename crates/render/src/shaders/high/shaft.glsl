// What the air scatters of one light toward the eye, with the shadows in it. It is added to the ambience.

const float SHAFT_STEPS = 6.0;
// Square metres that keep a ray through the middle of a lamp from being endlessly bright.
const float CORE = 0.09;
// Metres behind a spot at which its beam's sides meet, so that the beam leaves it as wide as a lamp is.
const float THROAT = 0.16;
// How many rays there are in a radian of a beam.
const float RAYS = 5.0;
// The air is thinner for these metres round the eye, or standing in a beam would veil the whole picture.
const float CLEARING = 5.0;
const float NEAR_SHARE = 0.2;
// How much brighter the air is toward a light than across it.
const float FORWARD_SCATTER = 0.7;

// Slow wisps, with a mean of about 1. Two sheets of blots cross at a slant, which gives them depth.
float wisps(vec3 point) {
    point += eye.w * vec3(0.13, -0.07, 0.1);
    float first = blotAt(point.xy * vec2(0.5, 0.9) + point.z * vec2(0.31, 0.23));
    float second = blotAt(point.zy * vec2(0.6, 1.1) - point.x * vec2(0.27, 0.35) + first);
    return 0.1 + 2.6 * smoothstep(0.9, 1.3, first + second);
}

// Dirt on a lamp's glass combs its beam. The mean is about 1.
float rays(Lamp lamp, vec3 way) {
    return 0.35 + 1.3 * smoothstep(0.3, 0.7, blotAt((way.xz + way.y * vec2(0.6, -0.5)) * RAYS + lamp.place.xz));
}

// The part of `span` along a ray that is within the four sides of a spot's view. `from` is measured from the light.
vec2 withinView(Lamp lamp, vec3 from, vec3 ray, vec2 span) {
    vec3 aim = lamp.aim.xyz;
    vec3 right = lamp.right.xyz * lamp.tile.w;
    vec3 up = cross(right, aim);
    mat4x3 sides = mat4x3(aim + right, aim - right, aim + up, aim - up);
    vec4 closing = ray * sides + 1e-6;
    vec4 crossings = -(from * sides) / closing;
    bvec4 isEntry = greaterThan(closing, vec4(0));
    vec4 entries = mix(span.xxxx, crossings, isEntry);
    vec4 exits = -mix(crossings, span.yyyy, isEntry);
    return vec2(max(span.x, max(largest(entries.xyz), entries.w)), min(span.y, -max(largest(exits.xyz), exits.w)));
}

// Steps are at equal angles as the light sees them. Kulla and Fajardo, "Importance Sampling Techniques for Path Tracing
// in Participating Media".
vec3 shaft(Lamp lamp, vec3 ray, float far, float jitter) {
    vec3 from = eye.xyz - lamp.place.xyz;
    float nearest = -dot(from, ray);
    float missSquared = max(dot(from, from) - nearest * nearest, 0.0);
    vec2 span = clamp(nearest + vec2(-1, 1) * sqrt(max(1.0 / lamp.place.w - missSquared, 0.0)), 0.0, far);
    if (lamp.tile.w > 0.0) {
        span = withinView(lamp, from + lamp.aim.xyz * THROAT, ray, span);
    }
    if (span.y <= span.x) {
        return vec3(0);
    }

    float miss = sqrt(missSquared + CORE);
    vec2 angles = atan((span - nearest) / miss);
    float stride = (angles.y - angles.x) / SHAFT_STEPS;
    // The tangents of the first step's angle, and of the angle between two steps.
    vec2 slopes = tan(vec2(angles.x + stride * jitter, stride));
    float sum = 0.0;
    for (float tap = 0.0; tap < SHAFT_STEPS; tap++) {
        float along = nearest + miss * slopes.x;
        vec3 offset = from + ray * along;
        slopes.x = (slopes.x + slopes.y) / (1.0 - slopes.x * slopes.y);
        float squared = dot(offset, offset) + 1e-6;
        vec3 way = offset * inversesqrt(squared);
        vec3 fromApex = normalize(offset + lamp.aim.xyz * THROAT);
        float share = beam(lamp, fromApex) * square(max(1.0 - squared * lamp.place.w, 0.0));
        if (lamp.tile.z > 0.0) {
            vec3 onMap = onShadowMap(lamp, offset);
            share *= shadowTap(onMap.xy, onMap.z);
        }
        // A gap in the wisps beside the lamp would part the beam from it.
        share *= mix(1.0, wisps(lamp.place.xyz + offset), min(squared * 0.25, 0.85)) * rays(lamp, fromApex);
        share *= mix(NEAR_SHARE, 1.0, smoothstep(0.0, CLEARING, along));
        sum += share * thickness(lamp.place.yyyy + offset.y).x * exp2(-FORWARD_SCATTER * dot(way, ray));
    }
    return lamp.color.rgb * (sum * stride / miss);
}

vec4 shade(vec2 uv) {
    vec3 here = offsetAt(ivec2(gl_FragCoord.xy) * 2);
    return vec4(shaft(lampIn(0), normalize(here), length(here), dither(gl_FragCoord.xy)), 0);
}
