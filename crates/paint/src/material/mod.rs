//! Tiling surfaces, built up in coats.

mod check;
mod coat;
mod field;
mod grid;
mod pattern;
mod shapes;
mod sheet;
mod trace;

pub use check::BadMaterial;
use check::within;
pub use coat::Coat;
use field::SIDE;
use nihilo_base::{Color, Inspect, Params, Recipe, RecipeKind, vec2};
pub use pattern::Pattern;
pub use sheet::Maps;
use sheet::Sheet;

const BARE_STEEL: Color = Color::hex(0x8c9094);

/// How strong a coat of wear is. Less wear is a smaller patch, until so little is left that it fades.
fn fading(amount: f32) -> f32 {
    (amount * 10.0).min(1.0)
}

/// The recipe of a surface that tiles: a base, then [`Coat`]s in order.
///
/// ```
/// use nihilo_base::Color;
/// use nihilo_paint::Material;
///
/// let hull = Material::new(Color::hex(0x8fa5b5)).grain(0.05).panels([2, 3]).streaks(Color::hex(0x6a3a20), 0.5);
/// assert_eq!(hull.paint().colors.len(), 512 * 512);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Material(Box<Settings>);

/// Boxed so that builder calls pass only a pointer, which keeps recipes small.
#[derive(Clone, Debug)]
struct Settings {
    color: Color,
    rough: f32,
    metal: f32,
    size: f32,
    scroll: f32,
    opacity: Option<f32>,
    inner: Color,
    depth: f32,
    coats: Vec<Coat>,
}

impl Material {
    /// Smooth paint, on a tile 2 m square.
    #[inline(never)]
    pub fn new(color: Color) -> Self {
        Self(Box::new(Settings {
            color,
            rough: 0.6,
            metal: 0.0,
            size: 2.0,
            scroll: 0.0,
            opacity: None,
            inner: Color::BLACK,
            depth: 0.0,
            coats: Vec::new(),
        }))
    }

    /// Its colour before any coat.
    pub fn base_color(&self) -> Color {
        self.0.color
    }

    /// Repeating every `metres`.
    pub fn size(mut self, metres: f32) -> Self {
        self.0.size = metres;
        self
    }

    /// From 0 for a mirror to 1 for chalk.
    pub fn rough(mut self, rough: f32) -> Self {
        self.0.rough = rough;
        self
    }

    /// From 0 for paint to 1 for bare metal.
    pub fn metal(mut self, metal: f32) -> Self {
        self.0.metal = metal;
        self
    }

    /// See-through, starting from this `opacity`.
    pub fn clear(mut self, opacity: f32) -> Self {
        self.0.opacity = Some(opacity);
        self
    }

    /// Letting light in, as ice, flesh, wax and leaves do. It comes out again in this colour: round the edge of a shadow, and
    /// through what is thin. A darker colour lets less in.
    pub fn translucent(mut self, inner: Color) -> Self {
        self.0.inner = inner;
        self
    }

    /// With its pattern seen again below the surface, down to `metres`, as the flaws in ice are.
    pub fn deep(mut self, metres: f32) -> Self {
        self.0.depth = metres;
        self
    }

    /// Moving up by `steps` thirty-seconds of the tile each second, like text on a terminal.
    pub fn scroll(mut self, steps: f32) -> Self {
        self.0.scroll = steps;
        self
    }

    /// With one more coat.
    #[inline(never)]
    pub fn with(mut self, coat: Coat) -> Self {
        self.0.coats.push(coat);
        self
    }

    /// With uneven colour and gloss, from single texels up to broad blotches.
    pub fn grain(self, amount: f32) -> Self {
        let rough = self.0.rough + 0.2 * (amount * 100.0).min(1.0);
        self.with(Coat::on(Pattern::clouds(256, 256)).shade(-2.0 * amount).raise(amount * 0.002))
            .with(Coat::on(Pattern::clouds(4, 4).between(0.25, 0.8)).shade(-2.5 * amount).rough(rough))
    }

    /// Divided into a grid of riveted panels, each a slightly different shade.
    pub fn panels(self, grid: [u16; 2]) -> Self {
        let rivets = |grid, at| Pattern::dots(grid, at, 0.005);
        let [across, up] = [grid[0].saturating_mul(4), grid[1]];
        let inset = 0.022 * f32::from(up);
        self.with(Coat::on(Pattern::cells(grid)).shade(-0.14))
            .with(Coat::on(Pattern::seams(grid, 0.006)).raise(-0.006).shade(-0.6))
            .with(
                Coat::on(rivets([across, up], vec2(0.5, inset)))
                    .and(rivets([across, up], vec2(0.5, 1.0 - inset)))
                    .raise(0.004),
            )
    }

    /// Chipped to bare metal, most along edges.
    pub fn chips(self, amount: f32) -> Self {
        let wear = Coat::on(Pattern::edges(5).between(0.0, 2.5)).and(Pattern::clouds(16, 16));
        let wear = wear.cut(1.05 - 0.3 * amount, 1.1 - 0.3 * amount).stain(BARE_STEEL.scale(0.7));
        self.with(wear.amount(fading(amount)).metal(0.8).rough(0.45).raise(-0.0003))
            .with(Coat::on(Pattern::scratches(70)).amount(amount).stain(BARE_STEEL).metal(0.8).rough(0.35))
    }

    /// With dirt of `color` gathered in creases.
    pub fn grime(self, color: Color, amount: f32) -> Self {
        let dirt = Coat::on(Pattern::creases(6)).and(Pattern::clouds(8, 8).between(0.5, 1.3));
        self.with(dirt.amount(amount).stain(color).rough(0.9).metal(0.0))
    }

    /// With `color` running down from seams and rivets.
    pub fn streaks(self, color: Color, amount: f32) -> Self {
        let runs = Coat::on(Pattern::runs(0.22)).only(Pattern::clouds(8, 4).between(0.35, 0.7));
        self.with(runs.amount(amount).stain(color).rough(0.8).metal(0.0))
    }

    /// With frost growing out from seams.
    pub fn frost(self, amount: f32) -> Self {
        let rime = Coat::on(Pattern::near(30).between(0.0, 2.2))
            .and(Pattern::clouds(2, 2))
            .and(Pattern::clouds(128, 128).between(0.0, 2.2));
        let rime = rime.cut(1.2 - 0.5 * amount, 1.85 - 0.5 * amount).stain(Color::hex(0xd4e4f0));
        self.with(rime.amount(fading(amount)).rough(0.8).metal(0.0).raise(0.003))
    }

    /// Laid as bricks, blocks or planks in `mortar`.
    pub fn bricks(self, grid: [u16; 2], mortar: Color) -> Self {
        let joints = Coat::on(Pattern::seams(grid, 0.1 / f32::from(grid[0].max(grid[1]))).staggered());
        self.with(Coat::on(Pattern::cells(grid).staggered()).shade(-0.3))
            .with(joints.raise(-0.006).stain(mortar).rough(0.95).metal(0.0))
    }

    /// Whether it can be painted.
    ///
    /// # Errors
    /// Names the first number that is NaN or out of all reason.
    pub fn check(&self) -> Result<(), BadMaterial> {
        check::require((0.001..=1000.0).contains(&self.0.size), "", "size", &"from 0.001 to 1000")?;
        within("", "color", &[self.0.color.r, self.0.color.g, self.0.color.b], 0, 4)?;
        within("", "rough", &[self.0.rough], 0, 1)?;
        within("", "metal", &[self.0.metal], 0, 1)?;
        within("", "opacity", self.0.opacity.as_slice(), 0, 1)?;
        within("", "translucent", &[self.0.inner.r, self.0.inner.g, self.0.inner.b], 0, 1)?;
        within("", "deep", &[self.0.depth], 0, 10)?;
        within("", "scroll", &[self.0.scroll], -1000, 1000)?;
        within("", "count of coats", &[self.0.coats.len() as f32], 0, 256)?;
        self.0.coats.iter().enumerate().try_for_each(|(index, coat)| coat.check(&format!("coat[{index}]")))
    }

    /// Its maps.
    ///
    /// # Panics
    /// If it fails its [`check`](Self::check).
    pub fn paint(&self) -> Maps {
        self.check().unwrap_or_else(|fault| panic!("{fault}"));
        let Color { r, g, b, .. } = self.0.color;
        let mut sheet = Sheet::new([r, g, b, self.0.rough, self.0.metal, 0.0, self.0.opacity.unwrap_or(1.0), 1.0]);
        let seed = u32::from_le_bytes(self.0.color.to_bytes()) >> 8;
        for (coat, step) in self.0.coats.iter().zip(0..) {
            coat.apply(&mut sheet, seed + step * 16);
        }
        sheet.finish(self.0.size, self.0.opacity.is_some())
    }
}

impl Inspect for Material {
    fn inspect(&mut self, params: &mut Params) {
        params.group("color", &mut self.0.color);
        params.limited("rough", &mut self.0.rough, 0.0..=1.0, 0.0..=1.0);
        params.limited("metal", &mut self.0.metal, 0.0..=1.0, 0.0..=1.0);
        params.limited("size", &mut self.0.size, 0.1..=8.0, 0.001..=1000.0);
        params.check("scroll", [self.0.scroll]);
        params.check("opacity", self.0.opacity);
        params.check("translucent", [self.0.inner.r, self.0.inner.g, self.0.inner.b]);
        params.check_lengths("deep", [self.0.depth]);
        params.list("coat", &mut self.0.coats);
    }
}

impl Recipe for Material {
    fn kind() -> RecipeKind {
        RecipeKind::Material
    }

    fn blueprint(&self) -> String {
        format!("{self:?}")
    }

    /// The repeats in a metre, the scroll, the inner colour as one whole number and the depth in tiles. Then the heights,
    /// and each other map at every size down to one texel.
    fn bake(&self) -> Vec<u8> {
        let Maps { colors, reliefs, heights } = self.paint();
        let mut bytes = Vec::with_capacity(SIDE * SIDE * 11);
        let inner = u32::from_le_bytes(self.0.inner.to_bytes()) & 0x00ff_ffff;
        let header = [1.0 / self.0.size, self.0.scroll, inner as f32, self.0.depth / self.0.size];
        bytes.extend(header.map(f32::to_le_bytes).as_flattened());
        bytes.extend(heights);
        for mut map in [colors, reliefs] {
            for half in (0..=SIDE.ilog2()).map(|level| SIDE >> (level + 1)) {
                bytes.extend(map.as_flattened());
                for texel in 0..half * half {
                    let first = texel / half * half * 4 + texel % half * 2;
                    // Alternate bytes of a word have room to be summed side by side.
                    let mut sums = [0x0002_0002; 2];
                    for source in [first, first + 1, first + half * 2, first + half * 2 + 1] {
                        let word = u32::from_le_bytes(map[source]);
                        sums = [sums[0] + (word & 0x00ff_00ff), sums[1] + (word >> 8 & 0x00ff_00ff)];
                    }
                    map[texel] = ((sums[0] >> 2 & 0x00ff_00ff) | (sums[1] << 6 & 0xff00_ff00)).to_le_bytes();
                }
                map.truncate(half * half);
            }
        }
        bytes
    }
}
