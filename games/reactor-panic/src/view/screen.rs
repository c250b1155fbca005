//! The three full-screen shaders.

use nihilo::render::Shader;

/// Puts the depths behind the room and dust in front of it, and lights it in dithered steps.
pub static BACKGROUND: Shader = Shader::new(
    "
uniform sampler2D room, light; uniform float heat, time;
vec4 shade(vec2 uv) {
    vec2 pixel = floor(uv * size), place = pixel - size * 0.5;
    float threshold = dither(pixel);
    vec3 lamp = floor(look(light, uv).rgb * 20.0 + 0.25 + 0.5 * threshold) / 10.0;
    vec4 solid = look(room, uv);

    vec2 flow = place * 0.045 + sin(place.yx * 0.06 + time * vec2(0.9, 0.7));
    float melt = (0.5 + 0.25 * (sin(flow.x + time) + sin(flow.y - time * 0.6))) * (0.45 + 0.55 * heat) + 0.12;
    melt = floor(melt * smoothstep(460.0, 120.0, length(place)) * 6.0 + threshold) / 6.0;
    vec3 depths = vec3(0.03, 0.02, 0.05) + vec3(1.3 * melt, 0.9 * melt * melt * melt, 0.12 * melt);
    vec3 color = solid.rgb * lamp + depths * (1.0 - solid.a);

    for (float layer = 1.0; layer < 3.0; layer++) {
        vec2 drift = floor(pixel + time * layer * vec2(2.0, 4.0) + 4.0 * sin(time * 0.4 * layer + vec2(0, 2)));
        vec2 cell = floor(drift / 37.0), mote = floor(vec2(white(cell + layer), white(cell - 9.0 * layer)) * 37.0);
        if (mote == drift - cell * 37.0) color += lamp * vec3(0.3, 0.24, 0.18) * (1.0 + sin(time + mote.x));
    }
    return vec4(color, 1);
}",
);

/// Ripples the air round the dome, and in the ring of a shock wave.
pub static SHIMMER: Shader = Shader::new(
    "
uniform sampler2D scene; uniform float shimmer, time; uniform vec2 shake; uniform vec4 wave;
vec4 shade(vec2 uv) {
    vec2 pixel = uv * size, away = pixel - wave.xy;
    float near = smoothstep(250.0, 40.0, distance(pixel, size * 0.5));
    vec2 ripple = vec2(sin(pixel.y * 0.31 + time * 7.0 + 2.0 * sin(pixel.x * 0.05 + time)), 0) * shimmer * near;
    float ring = max(0.0, 1.0 - abs(length(away) - wave.z) / 14.0) * wave.w;
    return look(scene, (pixel + round(ripple + shake - away / (length(away) + 1.0) * ring)) / size);
}",
);

/// The tube: barrel distortion, colour fringes, scanlines and a dark rim. Only this runs at full resolution.
pub static CRT: Shader = Shader::new(
    "
uniform sampler2D picture; uniform vec2 art; uniform vec3 flash; uniform float barrel, fringe, lines;
vec3 crisp(vec2 pixel, vec2 zoom) {
    vec2 seam = round(pixel);
    return look(picture, (seam + clamp((pixel - seam) * zoom, -0.5, 0.5)) / art).rgb;
}
vec4 shade(vec2 uv) {
    uv = bend(uv, barrel);
    vec2 pixel = uv * art, zoom = size / art, centered = uv * 2.0 - 1.0;
    vec2 apart = centered * length(centered) * fringe;
    vec3 color = crisp(pixel, zoom);
    if (fringe > 0.0) color = vec3(crisp(pixel + apart, zoom).r, color.g, crisp(pixel - apart, zoom).b);
    float row = fract(pixel.y) - 0.5, bright = max(color.r, max(color.g, color.b));
    color *= 1.0 + lines * (0.4 - 4.0 * row * row) * (1.0 - 0.55 * bright);
    vec2 edge = (1.0 - abs(centered)) * art * 0.5;
    float rim = clamp(min(edge.x, edge.y) * 0.4 + 0.4, 0.0, 1.0) * (1.06 - 0.17 * dot(centered, centered));
    return vec4((color + flash * (1.0 - color)) * rim, 1);
}",
);
