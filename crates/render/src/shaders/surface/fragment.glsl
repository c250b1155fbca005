// The colour of a room or a model.

// How soon the light on what is held levels off. Under a lamp it would be the brightest thing in the picture.
const float HELD_GLARE = 2.5;

uniform float shoulder; // the same, for the rest

#ifdef LAYERED
// Blends it over what is behind. Glass shines however clear it is, but a hole does not.
void writeSeeThrough(float opacity) {
    vec3 shine = encodeLight(specular + mirrored) * (1.0 - opacity) * min(opacity * 12.0, 1.0) * 0.7;
    // It hides as much as it adds, or a gleam on a gleam would overflow and bloom in one channel.
    color = vec4(color.rgb * opacity + shine, opacity + largest(shine)) * lit.w;
#ifdef HIGH
    gloss = vec4(gloss.rgb, 1) * (opacity * lit.w);
#endif
}
#endif

void main() {
    float far = distance(eye.xyz, world);
    toViewer = (eye.xyz - world) / far;
    float opacity = describeSurface();
#ifdef LAYERED
    float covered = coverage(opacity * lit.w);
    if (covered <= cutoff) {
        discard;
    }
#endif

    vec3 light = shadeSurface();
#ifdef MODEL
    light += flash.rgb * (0.15 + 1.5 * square(1.0 - saturate(dot(surface.normal, toViewer))));
#endif
#ifdef HIGH
    light /= 1.0 + luma(light) * (gl_FragCoord.z < HELD_DEPTH ? HELD_GLARE : shoulder) * float(surface.glow < 0.1);
#endif
    writeOpaque(throughAir(light, far), far);
#ifdef LAYERED
    if (cutoff < 0.0) {
        writeSeeThrough(opacity);
    } else {
        color.a = covered;
    }
#endif
}
