use crate::Target;

pub(crate) const VERTEX: &str = "
out vec2 place;
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    place = vec2(corner.x, 1.0 - corner.y);
    gl_Position = vec4(corner * 2.0 - 1.0, 0, 1);
}";

/// `bend` must match [`Lens`](crate::Lens).
pub(crate) const PRELUDE: &str = "
in vec2 place; out vec4 shaded; uniform vec2 size;
vec4 look(sampler2D target, vec2 uv) { return textureLod(target, vec2(uv.x, 1.0 - uv.y), 0.0); }
vec2 bend(vec2 uv, float amount) {
    vec2 centered = uv * 2.0 - 1.0;
    return centered * (1.0 + amount * dot(centered, centered)) / (1.0 + amount) * 0.5 + 0.5;
}
float white(vec2 cell) {
    vec2 mixed = fract(cell * vec2(0.3719, 0.6173) + cell.yx * 0.1307) * 61.0 + 3.7;
    return fract(mixed.x * mixed.y * fract(mixed.x * 0.173 + mixed.y * 0.291));
}
float dither(vec2 pixel) {
    ivec2 p = ivec2(pixel); int odd = p.x ^ p.y;
    return (float((odd & 1) * 8 + (p.y & 1) * 4 + (odd & 2) + (p.y >> 1 & 1)) + 0.5) / 16.0;
}
vec4 shade(vec2 uv);
void main() { shaded = shade(place); }
#line 1
";

/// GLSL that colours every pixel of a target. Keep it in a `static`.
///
/// It defines `vec4 shade(vec2 uv)`, where `uv` runs from 0 to 1 with y down, and may use:
///
/// | Name | Gives |
/// | --- | --- |
/// | `size` | the target's size in pixels |
/// | `look(sampler, uv)` | another target's colour, smoothly filtered |
/// | `bend(uv, amount)` | barrel distortion, as [`Lens::bend`](crate::Lens::bend) undoes it |
/// | `white(cell)` | an unrelated value from 0 to 1 for each whole-numbered cell |
/// | `dither(pixel)` | the threshold of a 4×4 ordered dither |
#[derive(Debug)]
pub struct Shader(pub(crate) &'static str);

impl Shader {
    /// A mistake in `source` is a panic, with the driver's message, when it is first used.
    pub const fn new(source: &'static str) -> Self {
        Self(source)
    }
}

/// One run of a [`Shader`], with its inputs.
#[derive(Debug)]
#[must_use]
pub struct Pass {
    pub(crate) shader: &'static Shader,
    pub(crate) textures: Vec<(&'static str, Target)>,
    pub(crate) uniforms: Vec<(&'static str, Vec<f32>)>,
}

impl Pass {
    /// A pass with no inputs yet.
    pub fn new(shader: &'static Shader) -> Self {
        Self { shader, textures: Vec::new(), uniforms: Vec::new() }
    }

    /// Gives the `sampler2D` called `name` what was last drawn to `target`.
    pub fn texture(mut self, name: &'static str, target: Target) -> Self {
        self.textures.push((name, target));
        self
    }

    /// Sets a `float`, `vec2`, `vec3`, `vec4` or array of `vec4`, by the number of values.
    pub fn uniform(mut self, name: &'static str, values: &[f32]) -> Self {
        self.uniforms.push((name, values.to_vec()));
        self
    }
}
