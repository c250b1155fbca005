// What passes from a corner to its pixels. None is `flat`, which Apple's GPUs emulate slowly.

VARYING vec3 world;
VARYING vec3 place; // on the material, then its layer
VARYING vec3 facing;
VARYING vec4 across; // the tangent, then its handedness
// These two must not be read from beyond the edge of a triangle.
centroid VARYING vec4 tint; // then the glow
centroid VARYING vec4 lit; // the place on the light map, the wear and the opacity
VARYING vec4 coating; // the wet, the gloss, whether a room's overlay can lie on it, and its material's tiles in a metre

#ifndef LOW
VARYING vec4 inner; // the colour that light takes inside, then how deep the pattern goes
#endif

#ifdef MODEL
VARYING vec4 ambient; // then how open it is to the sky
VARYING vec4 direct; // then the strength of its rim light
VARYING vec3 toward;
VARYING vec4 flash; // then a hologram's opacity
#endif
