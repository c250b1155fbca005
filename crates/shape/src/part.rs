use crate::{Blend, Geometry, Paint, forms, loft};
use nihilo_base::glam::Mat4;
use nihilo_base::{Inspect, Params, Vec2, Vec3};

const USUAL_BEVEL: f32 = 0.08;
const MOST_FACETS: u8 = 6;
/// In metres.
pub(crate) const LONGEST: f32 = 100_000.0;

#[derive(Clone, Debug)]
enum Form {
    Block(Vec3),
    Plate(Vec3),
    Lathe(Vec<Vec2>, u8),
    Tube(Vec<Vec3>, f32, u8),
    Slab(Vec<Vec2>, f32),
    Loft(Vec<(Vec3, Vec2)>, u8),
    Blend(Blend),
    Custom(Geometry),
}

/// One form, placed and painted. Each call that moves it acts on the result of those before.
#[derive(Clone, Debug)]
#[must_use]
pub struct Part {
    form: Form,
    bevel: f32,
    place: Mat4,
    paint: Option<Paint>,
    bone: Option<u8>,
    is_left_out: bool,
}

impl Part {
    fn new(form: Form, bevel: f32) -> Self {
        Self { form, bevel, place: Mat4::IDENTITY, paint: None, bone: None, is_left_out: false }
    }

    /// A box round the origin, with bevelled edges.
    pub fn block(size: Vec3) -> Self {
        Self::new(Form::Block(size), (size.min_element() * USUAL_BEVEL).min(0.04))
    }

    /// A raised panel that stands on the plane z = 0 and looks along +z. It has no back, and a sixth of a block's
    /// triangles. With no bevel it is a bare rectangle.
    pub fn plate(size: Vec3) -> Self {
        Self::new(Form::Plate(size), size.z.min(0.015))
    }

    /// A `profile` of (radius, height), from the bottom up, spun round the y axis. Gentle turns are smooth and others
    /// sharp. An end is closed where its radius is 0.
    pub fn lathe(profile: impl Into<Vec<Vec2>>, sides: u8) -> Self {
        Self::new(Form::Lathe(profile.into(), sides), 0.0)
    }

    /// An open tube along `path`.
    pub fn tube(path: impl Into<Vec<Vec3>>, radius: f32, sides: u8) -> Self {
        Self::new(Form::Tube(path.into(), radius, sides), 0.0)
    }

    /// An `outline` in x and y that does not cross itself, `depth` thick along z, with bevelled faces.
    pub fn slab(outline: impl Into<Vec<Vec2>>, depth: f32) -> Self {
        Self::new(Form::Slab(outline.into(), depth), (depth * USUAL_BEVEL).min(0.03))
    }

    /// A closed, smooth skin through `sections`, each a centre and two radii: a limb, a horn or a hull. The first radius
    /// starts out along x.
    pub fn loft(sections: impl Into<Vec<(Vec3, Vec2)>>, sides: u8) -> Self {
        Self::new(Form::Loft(sections.into(), sides), 0.0)
    }

    /// Lumps melted together. They keep their own paint and bones unless the part is given some.
    pub fn blend(blend: Blend) -> Self {
        Self::new(Form::Blend(blend), 0.0)
    }

    /// Any triangles. They keep their own paint and bones unless the part is given some.
    pub fn custom(geometry: Geometry) -> Self {
        Self::new(Form::Custom(geometry), 0.0)
    }

    /// With the edges of a block, plate or slab cut back by `bevel`.
    pub fn bevel(self, bevel: f32) -> Self {
        Self { bevel, ..self }
    }

    /// Transformed by `by`, which may stretch or mirror.
    pub fn placed(self, by: Mat4) -> Self {
        Self { place: by * self.place, ..self }
    }

    /// Moved by `offset`.
    pub fn at(mut self, offset: Vec3) -> Self {
        self.place.w_axis += offset.extend(0.0);
        self
    }

    /// Turned about the unit vector `axis` through the origin.
    pub fn turned(self, axis: Vec3, radians: f32) -> Self {
        self.placed(Mat4::from_axis_angle(axis, radians))
    }

    /// Stretched from the origin. A negative factor mirrors.
    pub fn scaled(self, factors: Vec3) -> Self {
        self.placed(Mat4::from_scale(factors))
    }

    /// Painted.
    pub fn paint(self, paint: Paint) -> Self {
        Self { paint: Some(paint), ..self }
    }

    /// Moved rigidly by `bone`.
    pub fn bone(self, bone: u8) -> Self {
        Self { bone: Some(bone), ..self }
    }

    /// Left out until it is refined.
    pub(crate) fn fine(self) -> Self {
        Self { is_left_out: true, ..self }
    }

    /// Rounds the corners of a bevelled slab, and gives what is round twice the sides. One with few is meant to show them, as
    /// a gem or a nut does.
    pub(crate) fn refine(&mut self) {
        self.is_left_out = false;
        match &mut self.form {
            Form::Lathe(_, sides) | Form::Tube(_, _, sides) | Form::Loft(_, sides) if *sides > MOST_FACETS => {
                *sides = sides.saturating_mul(2);
            }
            Form::Slab(outline, _) if self.bevel > 0.0 => *outline = forms::eased(outline, self.bevel * 2.0),
            Form::Blend(blend) => blend.refine(),
            _ => {}
        }
    }

    /// Its triangles.
    pub fn build(&self) -> Geometry {
        let mut out = Geometry::default();
        match &self.form {
            _ if self.is_left_out => {}
            Form::Block(size) => forms::block(&mut out, *size, self.bevel),
            Form::Plate(size) => forms::plate(&mut out, *size, self.bevel),
            Form::Lathe(profile, sides) => forms::lathe(&mut out, profile, (*sides).max(3).into()),
            Form::Tube(path, radius, sides) => forms::tube(&mut out, path, *radius, (*sides).max(3).into()),
            Form::Slab(outline, depth) => forms::slab(&mut out, outline, *depth, self.bevel),
            Form::Loft(sections, sides) => loft::loft(&mut out, sections, (*sides).max(3).into()),
            Form::Blend(blend) => blend.build(&mut out),
            Form::Custom(geometry) => out.append(geometry),
        }
        out.transform(self.place);
        for vertex in &mut out.vertices {
            vertex.paint = self.paint.unwrap_or(vertex.paint);
            vertex.bones = self.bone.map_or(vertex.bones, |bone| [bone; 2]);
        }
        out
    }
}

impl Inspect for Part {
    fn inspect(&mut self, params: &mut Params) {
        for (name, value) in ["x", "y", "z"].into_iter().zip(self.place.w_axis.as_mut()) {
            params.number(name, value, -2.0..=2.0);
        }
        match &mut self.form {
            Form::Block(size) | Form::Plate(size) => {
                for (name, value) in ["width", "height", "depth"].into_iter().zip(size.as_mut()) {
                    params.limited(name, value, 0.0..=2.0, 0.0..=LONGEST);
                }
            }
            Form::Tube(path, radius, _) => {
                params.limited("radius", radius, 0.0..=0.5, 0.0..=LONGEST);
                params.check("path", path.iter().flat_map(Vec3::to_array));
            }
            Form::Slab(outline, depth) => {
                params.limited("depth", depth, 0.0..=2.0, 0.0..=LONGEST);
                params.check("outline", outline.iter().flat_map(Vec2::to_array));
            }
            Form::Lathe(profile, _) => params.check("profile", profile.iter().flat_map(Vec2::to_array)),
            Form::Loft(sections, _) => {
                params.check("centres", sections.iter().flat_map(|section| section.0.to_array()));
                params.check("radii", sections.iter().flat_map(|section| section.1.to_array()));
            }
            Form::Blend(blend) => blend.inspect(params),
            Form::Custom(geometry) => geometry.inspect(params),
        }
        params.check("place", self.place.to_cols_array());
        params.limited("bevel", &mut self.bevel, 0.0..=0.1, 0.0..=LONGEST);
        if let Some(paint) = &mut self.paint {
            params.group("tint", &mut paint.tint);
            params.number("glow", &mut paint.glow, 0.0..=16.0);
        }
    }
}
