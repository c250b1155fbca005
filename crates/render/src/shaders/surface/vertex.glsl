// The corners of rooms and of models. `Corner` documents the attributes.

const float BRIGHTEST_GLOW = 16.0;
// A material that scrolls comes round in this many steps.
const float SCROLL_STEPS = 32.0;
// A wet room's walls are this much drier than its floor, and what faces further down than this is dry.
const float WALL_WET = 0.6;
const float OVERHANG = -0.5;

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 normal;
layout(location = 3) in vec4 tangent;
layout(location = 4) in vec4 paint;
layout(location = 5) in vec4 ids;
layout(location = 6) in vec2 onMap;
layout(location = 7) in vec4 finish;

// Each material's repeats in a metre, its steps in a second, its inner colour as one number, and its depth.
uniform vec4 materials[64];

// Depth is drawn by one program, and colour by another.
invariant gl_Position;

#ifdef MODEL
// Each model has this many rows of the table, then three for each bone.
const int HEAD_ROWS = 5;
// The mean of two bones shrinks a bent joint. One of about this radius is swelled back to its size.
const float LIMB_RADIUS = 0.05;

uniform vec2 span; // the first model's row, and the bones of each

mat3x4 bone(int first, int index) {
    first += HEAD_ROWS + 3 * min(index, int(span.y) - 1);
    return mat3x4(row(first), row(first + 1), row(first + 2));
}

// Skins the corner, and takes its model's light.
vec3 moved(ivec2 bones) {
    int first = int(span.x) + gl_InstanceID * (HEAD_ROWS + 3 * int(span.y));
    vec4 towardAndSway = row(first + 2);
    ambient = row(first);
    direct = row(first + 1);
    toward = towardAndSway.xyz;
    flash = row(first + 3);
    tint *= row(first + 4);

    mat3x4 pose = bone(first, bones.x);
    float pinch = 0.0;
    if (ids.w > 0.0) {
        float whole = length(vec4(facing, 0) * pose);
        pose += (bone(first, bones.y) - pose) * ids.w;
        pinch = whole - length(vec4(facing, 0) * pose);
    }
    facing = normalize(vec4(facing, 0) * pose);
    across.xyz = normalize(vec4(across.xyz + 1e-4, 0) * pose);
    vec3 posed = vec4(position, 1) * pose + facing * (pinch * LIMB_RADIUS);
#ifdef OUTDOORS
    posed += swayed(posed, position) * towardAndSway.w;
#endif
    return posed;
}
#else
uniform vec4 shifts[16]; // how far each bone has slid, then how far the light group of that number is on
uniform float roomWet;

// Slides the corner, dims its glow, and wets it.
vec3 moved(ivec2 bones) {
    tint.a *= shifts[int(finish.x * 255.0 + 0.5)].w;
    coating.x = max(coating.x, roomWet * mix(WALL_WET, 1.0, facing.y) * step(OVERHANG, facing.y));
    return position + shifts[bones.x & 15].xyz;
}
#endif

void main() {
    ivec4 id = ivec4(ids * 255.0 + 0.5);
    int layer = id.x & 63;
    facing = normal.xyz;
    across = tangent;
    tint = vec4(paint.rgb, paint.a * paint.a * BRIGHTEST_GLOW);
    lit = vec4(onMap, normal.w, finish.y);
    vec4 material = materials[layer];
    coating = vec4(finish.zw, id.y == 0 && paint.a == 0.0, material.x);
    world = moved(id.yz);

    place = vec3(uv * material.x - vec2(0, fract(floor(eye.w * material.y) / SCROLL_STEPS)), layer);
#ifndef LOW
#ifdef ROOM
    // Flesh, leaves and snow have their own gloss, which a wet room would make all alike.
    coating.x = material.z > 0.0 ? finish.z : coating.x;
#endif
    vec3 innerColor = vec3(ivec3(material.z) >> ivec3(0, 8, 16) & 255) / 255.0;
    inner = vec4(innerColor * innerColor, material.w);
#endif
    gl_Position = project(world, 1.0);
}
