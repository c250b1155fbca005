//! Draws the sky, the sun's shadows, and a land with its water, grass and plants.

mod daylight;
mod grass;
mod mirror;
mod patches;
mod plants;
mod resources;
mod shaders;
mod sun;

use super::finder::Finder;
use super::image::Image;
use super::outside::{Outdoors, Outside, Step};
use super::painter::Painter;
use super::shaders::{DEPTH, Source};
use super::shot::Shot;
use super::warm_up;
use crate::scene::{Layer, Sky, WHOLE_SCREEN};
use daylight::Daylight;
use glow::HasContext;
use nihilo_base::Vec3;
use nihilo_base::glam::vec4;
use nihilo_shape::baked::land::LandHeader;
use patches::Patches;
use resources::{Ground, IndexList, Lasting, Targets};
pub use shaders::LIBRARY;
use shaders::{BACKDROP, GRASS, GROUND, GROUND_DEPTH, SUNLIT, WATER};

/// The land's shadows are drawn again once the sun has moved by this many radians, which their soft edges hide.
const SUN_LEEWAY: f32 = 0.003;
/// As in `water_vertex.glsl`: eight spokes, and five rings.
const WATER_CORNERS: usize = 8 * 5 * 6;

/// Some rows of the table, each of which is an instance.
#[derive(Clone, Copy, Default)]
struct Rows {
    first: usize,
    count: usize,
}

impl Rows {
    fn add(table: &mut Vec<[f32; 4]>, rows: &[[f32; 4]]) -> Self {
        table.extend(rows);
        Self { first: table.len() - rows.len(), count: rows.len() }
    }
}

/// What one frame has of the land. It is all empty if there is none.
#[derive(Default)]
struct Plan {
    header: LandHeader,
    /// The layer of each of its materials, and how often that repeats in a metre.
    layers: [f32; 4],
    repeats: [f32; 4],
    patches: Rows,
    /// With the blades in each square.
    grass: Vec<(usize, Rows)>,
    has_water: bool,
    is_warm_up: bool,
}

impl Plan {
    /// One patch, one blade and some water, so that each of their programs is drawn with.
    fn warm_up(table: &mut Vec<[f32; 4]>) -> Self {
        let rows = Rows::add(table, &[[1.0; 4]]);
        let header = LandHeader { size: 1.0, ..LandHeader::default() };
        Self { header, patches: rows, grass: vec![(1, rows)], has_water: true, is_warm_up: true, ..Self::default() }
    }
}

struct Landscape {
    daylight: Daylight,
    plan: Plan,
    lasting: Option<Lasting>,
    targets: Option<Targets>,
    ground: Option<Ground>,
    /// The way to the sun when the land's shadows were drawn.
    shaded_from: Vec3,
}

pub fn open() -> Box<dyn Outdoors> {
    let daylight = Daylight::new(Sky::at(0.0));
    Box::new(Landscape {
        daylight,
        plan: Plan::default(),
        lasting: None,
        targets: None,
        ground: None,
        shaded_from: Vec3::ZERO,
    })
}

/// Draws the first `indices` of a list for each of `rows`.
fn draw_instances(painter: &mut Painter, source: &'static Source, list: &IndexList, indices: usize, rows: Rows) {
    painter.set("firstRow", &[rows.first as f32]);
    if let Some(gl) = painter.begin(source, Some(list.layout)) {
        // SAFETY: the context is current, and the list has this many indices.
        unsafe { gl.draw_elements_instanced(glow::TRIANGLES, indices as i32, glow::UNSIGNED_INT, 0, rows.count as i32) }
    }
}

impl Landscape {
    fn plan<'a>(
        &mut self,
        gl: &glow::Context,
        name: &str,
        shot: &mut Shot<'a>,
        finder: &mut Finder<'a>,
    ) -> Option<Plan> {
        let stored = finder.near(name)?;
        if let Some(old) = self.ground.take_if(|ground| ground.serial != stored.serial) {
            old.owner.delete(gl);
            self.shaded_from = Vec3::ZERO;
        }
        self.ground = self.ground.take().or_else(|| Ground::new(gl, stored));
        let land = &self.ground.as_ref()?.land;
        let header = land.header;
        let layers = header.materials.map(|number| finder.materials.layer_of(number, name));
        finder.has_layers(layers.iter().fold(0, |bits, layer| bits | 1 << layer));

        let views = [shot.views[0], mirror::mirrored(&shot.views[0], header.water_level)];
        let frusta = views.map(|view| view.frustum(WHOLE_SCREEN, 0.0));
        let frusta = &frusta[..if header.water_level > header.lowest { 2 } else { 1 }];
        let detail = patches::DETAIL[shot.quality as usize];
        let mut patches = Patches { land, frusta, detail, rows: Vec::new(), has_water: false };
        patches.choose();
        plants::call_solids(shot, stored);
        plants::call_scattered(shot, finder, land, frusta);
        let lots = grass::lots(land, &frusta[0], shot.quality);
        Some(Plan {
            header,
            layers: layers.map(|layer| layer as f32),
            repeats: layers.map(|layer| finder.materials.rows[layer][0]),
            patches: Rows::add(&mut shot.table, &patches.rows),
            grass: lots.iter().map(|(blades, rows)| (*blades, Rows::add(&mut shot.table, rows))).collect(),
            has_water: patches.has_water && frusta.len() > 1 && views[0].eye.y > header.water_level,
            is_warm_up: false,
        })
    }

    fn tell(&self, painter: &mut Painter, shot: &Shot, lasting: &Lasting) {
        let Plan { header, layers, repeats, .. } = &self.plan;
        let (eye, tier) = (shot.views[0].eye, shot.quality as usize);
        self.daylight.tell(painter);
        painter.set("land", &[header.size, header.water_level, header.snow_line.min(1e6), header.grass_height]);
        painter.set("mistBase", &[header.water_level.max(header.lowest)]);
        painter.set("landLayers", layers);
        painter.set("landRepeats", repeats);
        painter.set("grassColor", &header.grass_color);
        painter.set("waterColor", &header.water_color);
        painter.set("sward", &grass::SWARDS[tier]);
        painter.set_rows("viewer", &[eye.extend(patches::DETAIL[tier])]);
        let walker =
            shot.placed.iter().find(|placed| placed.model.bones.len() > 1 && placed.model.layer == Layer::Solid);
        painter.set("walker", &walker.map_or(eye, |placed| placed.model.place.w_axis.truncate()).to_array());

        let ground = self.ground.as_ref();
        painter.read("landHeights", ground.map(|ground| ground.heights));
        painter.read("landCover", ground.map(|ground| ground.cover));
        painter.read("landSunlit", lasting.sunlit.texture).read("noise", lasting.noise.texture);
    }

    fn prepare(&mut self, painter: &mut Painter, shot: &Shot) -> Option<()> {
        let (gl, key) = (painter.gl.clone(), (shot.quality, shot.size));
        if let Some(old) = self.targets.take_if(|targets| targets.key != key) {
            old.owner.delete(&gl);
        }
        painter.switch(glow::CULL_FACE, false);
        self.targets = self.targets.take().or_else(|| Targets::new(&gl, key));
        self.lasting = self.lasting.take().or_else(|| Lasting::new(painter));
        let (lasting, targets) = self.lasting.as_ref().zip(self.targets.as_ref())?;
        self.tell(painter, shot, lasting);

        let way = self.daylight.way;
        if self.plan.is_warm_up {
            painter.fill(&Image { size: [1; 2], ..lasting.sunlit }, &SUNLIT);
            self.shaded_from = Vec3::ZERO;
        } else if self.plan.header.size > 0.0 && self.shaded_from.distance(way) > SUN_LEEWAY {
            painter.fill(&lasting.sunlit, &SUNLIT);
            self.shaded_from = way;
        }
        sun::draw(painter, shot, &targets.cascades, way);
        if let Some(mirror) = targets.mirror.filter(|_| self.plan.has_water) {
            painter.target(&mirror);
            self.draw_mirror(painter, shot, lasting);
        }
        painter.read("mirror", targets.mirror.and_then(|mirror| mirror.texture));
        Some(())
    }

    fn draw_mirror(&self, painter: &mut Painter, shot: &Shot, lasting: &Lasting) {
        let gl = painter.gl.clone();
        // SAFETY: the context is current.
        let wind = |winding| unsafe { gl.front_face(winding) };
        painter.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        painter.look(&mirror::mirrored(&shot.views[0], self.plan.header.water_level), shot.scene.time);
        painter.set_rows("axes", &shot.axes().map(|axis| axis * vec4(1.0, -1.0, 1.0, 1.0)));
        wind(glow::CW);
        for call in shot.calls.iter().filter(|call| call.layer == Layer::Solid && !call.is_room()) {
            shot.draw_aside(painter, call);
        }
        self.draw_ground(painter, shot, lasting, &GROUND);
        wind(glow::CCW);
        painter.switch(glow::CULL_FACE, false);
        painter.triangles(&BACKDROP, painter.no_vertices, 3);
        painter.set_rows("axes", &shot.axes());
    }

    fn draw_ground(&self, painter: &mut Painter, shot: &Shot, lasting: &Lasting, source: &'static Source) {
        shot.light_up(painter, None, true);
        painter.switch(glow::CULL_FACE, true);
        if self.plan.patches.count > 0 {
            draw_instances(painter, source, &lasting.patch, lasting.patch.count, self.plan.patches);
        }
    }
}

impl Outdoors for Landscape {
    fn shaders(&self) -> Vec<&'static Source> {
        shaders::ALL.into_iter().chain(&DEPTH).collect()
    }

    fn gather<'a>(&mut self, gl: &glow::Context, outside: &Outside, shot: &mut Shot<'a>, finder: &mut Finder<'a>) {
        self.daylight = Daylight::new(outside.sky);
        shot.daylight = self.daylight.on_specks();
        self.plan = match outside.land.as_deref() {
            Some(warm_up::LAND) => Plan::warm_up(&mut shot.table),
            land => land.and_then(|name| self.plan(gl, name, shot, finder)).unwrap_or_default(),
        };
    }

    fn draw(&mut self, painter: &mut Painter, shot: &Shot, step: Step) {
        if step == Step::Prepare {
            self.prepare(painter, shot);
            return;
        }
        let Some(lasting) = &self.lasting else { return };
        painter.look(&shot.views[0], shot.scene.time);
        match step {
            Step::Depth => self.draw_ground(painter, shot, lasting, &GROUND_DEPTH),
            Step::Solid => {
                shot.light_up(painter, None, true);
                painter.switch(glow::CULL_FACE, false);
                for &(blades, rows) in self.plan.grass.iter().filter(|lot| lot.1.count > 0) {
                    let indices = (blades * grass::INDICES_IN_A_BLADE).min(lasting.blades.count);
                    draw_instances(painter, &GRASS, &lasting.blades, indices, rows);
                }
                self.draw_ground(painter, shot, lasting, &GROUND);
                painter.triangles(&BACKDROP, painter.no_vertices, 3);
            }
            _ if self.plan.has_water => {
                shot.light_up(painter, None, true);
                painter.switch(glow::CULL_FACE, false);
                painter.triangles(&WATER, painter.no_vertices, WATER_CORNERS);
            }
            _ => {}
        }
    }
}
