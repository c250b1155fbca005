// The corners of particles and decals, which come projected and lit.

layout(location = 0) in vec4 place; // in clip space
layout(location = 1) in vec4 form; // in the particle's own space, then its `Speck` plus its thickness in metres, and its seed
layout(location = 2) in vec4 paint;

out vec2 at;
out vec2 shape;
out vec4 tint;

void main() {
    at = form.xy;
    shape = form.zw;
    tint = paint;
    gl_Position = place;
}
