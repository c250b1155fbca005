// The lights that are shone as the frame is drawn: those that move, and at high quality a room's keys.

// About that of a bulb, in metres.
const float LIGHT_RADIUS = 0.09;
const float TORCH_GLEAM = 4.0;

#ifndef LOW
// Texels by which a surface is lifted before it is looked for in a shadow map, lest it shade itself.
const float SHADOW_LIFT = 2.0;
// The first of four taps, in texels. Each of the others is a quarter turn on.
const vec2 SHADOW_TAP = vec2(1.05, 0.45);
// Metres that light goes into what is translucent.
const float SOAK = 0.12;

// The mean of two, one to each side.
float shadowTaps(vec2 uv, vec2 off, float ahead) {
    return (shadowTap(uv + off, ahead) + shadowTap(uv - off, ahead)) * 0.5;
}

// How much of a light reaches the surface, and how much reaches a little way under it.
vec2 unshadowed(Lamp lamp, vec3 offset, float far) {
    vec4 tile = lamp.tile;
    if (tile.z == 0.0) {
        return vec2(1);
    }
    float texelMetres = 2.0 * far * shadowTexel / (tile.z * (IS_SPOT(tile) ? tile.w : 1.0 / FACES.x));
    vec3 onMap = onShadowMap(lamp, offset + surface.smoothNormal * (texelMetres * SHADOW_LIFT));
    float ahead = onMap.z * 0.995 - 0.012;
#ifdef HIGH
    vec2 off = SHADOW_TAP * shadowTexel;
    float share = shadowTaps(onMap.xy, off, ahead);
    // The other two are needed only at a shadow's edge.
    if (fract(share) > 0.0) {
        share = (share + shadowTaps(onMap.xy, vec2(-off.y, off.x), ahead)) * 0.5;
    }
    return vec2(share, surface.inner.g > 0.0 ? mix(share, shadowTap(onMap.xy, ahead - SOAK), 0.6) : 0.0);
#else
    return vec2(shadowTap(onMap.xy, ahead));
#endif
}
#endif

void addLiveLight(int slot, bool mayHaveShadows, float gain) {
    Lamp lamp = lampIn(slot);
    vec3 offset = world - lamp.place.xyz;
    float squared = dot(offset, offset);
    float overFar = inversesqrt(squared + 1e-6);
    vec2 share = vec2(beam(lamp, offset * overFar));
#ifndef LOW
    if (mayHaveShadows && share.x > 0.0) {
        share *= unshadowed(lamp, offset, squared * overFar);
    }
#endif
    share = mix(share, vec2(1), lamp.right.w) * (gain * falloff(lamp, squared));
    // A torch is beside the eye, and its full gleam would hide whatever is looked at.
    float usual = brightestGleam;
    brightestGleam = lamp.aim.w > 0.0 ? TORCH_GLEAM : usual;
    addLight(-offset * overFar, lamp.color.rgb, share, LIGHT_RADIUS * overFar * (1.0 - lamp.aim.w));
    brightestGleam = usual;
}

#ifdef HIGH
uniform float mottle;

// The side from which it can be lit. It is zero for what is translucent, which takes light from behind too.
vec3 front;

// The bit of a slot, if its light reaches the surface. Each of its three tests is positive if it is passed.
int reaching(int slot) {
    Lamp lamp = lampIn(slot);
    vec3 offset = world - lamp.place.xyz;
    float squared = dot(offset, offset);
    float inReach = 1.0 - squared * lamp.place.w;
    float inCone = max(dot(offset, lamp.aim.xyz) - lamp.cone.x * sqrt(squared), lamp.right.w);
    float inFront = 1e-6 - dot(offset, front);
    return int(min(inReach, min(inCone, inFront)) > 0.0) << slot;
}

#define FOUR_REACHING(slot) (reaching(slot) | reaching(slot + 1) | reaching(slot + 2) | reaching(slot + 3))

// Few lights reach any one place, so those are found first.
void addLiveLights() {
    // As the baked light is, to hide the repeat of materials.
    float blotch = blotAt((world.xz + world.y * vec2(0.21, -0.17)) * 0.6);
    float gain = mix(1.0, unoccluded, 0.7) * (1.0 - mottle * smoothstep(0.3, 0.7, blotch));
    front = surface.inner.g > 0.0 ? vec3(0) : surface.normal;
    int left = FOUR_REACHING(0) | FOUR_REACHING(4) | FOUR_REACHING(8) | FOUR_REACHING(12);
    if (left != 0) {
        do {
            int slot = int(log2(float(left & -left)) + 0.5);
            addLiveLight(slot, true, gain);
            left &= left - 1;
        } while (left != 0);
    }
}
#else
// With constants for its slots, a phone's GPU keeps their numbers in registers.
void addLiveLights() {
#if LIGHT_SLOTS > 0
    addLiveLight(0, true, 1.0);
#endif
#if LIGHT_SLOTS > 1
    addLiveLight(1, false, 1.0);
    addLiveLight(2, false, 1.0);
    addLiveLight(3, false, 1.0);
#endif
}
#endif
