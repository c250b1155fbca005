// A model as a hologram.

out vec4 color;

void main() {
    float rim = 1.0 - abs(dot(normalize(facing), normalize(eye.xyz - world)));
    float bands = 0.7 + 0.3 * sin(world.y * 90.0 - eye.w * 7.0);
    // It burns toward white along its outline, so that many layers of it do not make one flat shape.
    vec3 hue = mix(tint.rgb, sqrt(tint.rgb), rim * rim);
    color = vec4(hue, 1) * flash.a * min((0.05 + rim * rim * rim * 1.3) * bands + tint.a * 0.08, 0.9);
}
