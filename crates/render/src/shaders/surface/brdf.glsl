// How a surface answers one light.

// What a surface that is not metal mirrors, when it is seen square on.
const float DIELECTRIC = 0.05;
// How far round a translucent surface its light reaches, and how much comes through whichever way it is seen.
const float WRAP = 0.7;
const float THROUGH = 0.12;

struct Surface {
    vec3 albedo;
    vec3 normal;
    vec3 smoothNormal; // without its material's bumps
    vec3 inner; // the colour that light takes inside it
    float rough;
    float metal;
    float glow;
    float openness; // to the sky
};

Surface surface;
vec3 toViewer;
vec3 squareOn; // what it mirrors when it is seen so

// How many times its light a highlight can be. Indoors, more would burn a hole in a wet floor.
#ifdef OUTDOORS
float brightestGleam = 2000.0;
#else
float brightestGleam = 40.0;
#endif

// The sums of every light so far.
vec3 diffuse;
vec3 specular;
vec3 scattered;

#ifdef HIGH
// GGX, with Hammon's fit of Smith's visibility and Schlick's Fresnel term. `blur` is half the angle that the light covers.
vec3 highlight(vec3 toLight, float facingLight, float blur) {
    vec3 halfway = normalize(toLight + toViewer);
    float alpha = min(square(surface.rough) + blur, 1.0);
    float distribution = square(alpha / (square(dot(surface.normal, halfway)) * (alpha * alpha - 1.0) + 1.0));
    float facingViewer = abs(dot(surface.normal, toViewer)) + 0.02;
    float visibility = 0.5 / mix(2.0 * facingLight * facingViewer, facingLight + facingViewer, alpha);
    vec3 fresnel = mix(squareOn, vec3(1), pow(1.0 - saturate(dot(toLight, halfway)), 5.0));
    return fresnel * min(distribution * visibility, brightestGleam);
}
#else
// GGX with Kelemen's visibility term. Neither needs the half vector's length, but only its square. With no reflections
// to stand beside it, a highlight reads best broad.
vec3 highlight(vec3 toLight, float facingLight, float blur) {
    float alphaSquared = square(square(surface.rough * 0.8 + 0.2));
    vec3 halfway = toLight + toViewer;
    float squared = dot(halfway, halfway);
    float spread = square(dot(surface.normal, halfway)) / squared * (alphaSquared - 1.0) + 1.0;
    return vec3(0.3 * alphaSquared / ((spread * spread + 1e-4) * (squared * 0.22 + 0.06)));
}
#endif

// `amount.x` of the colour reaches the surface, and `amount.y` reaches a little way under it.
void addLight(vec3 toLight, vec3 color, vec2 amount, float blur) {
    float cosine = dot(surface.normal, toLight);
    float facingLight = max(cosine, 0.0);
    vec3 arriving = color * (amount.x * facingLight);
    diffuse += arriving;
    specular += arriving * highlight(toLight, facingLight + 1e-3, blur);
#ifndef LOW
    float wrapped = max(cosine + WRAP, 0.0) / (1.0 + WRAP);
    float behind = square(square(max(-dot(toLight, toViewer), 0.0)));
    scattered += color * max(amount.y * (wrapped + behind + THROUGH) - amount.x * facingLight, 0.0);
#endif
}
