//! The level from above, with its navigation graph.

use super::job::Job;
use egui::{Align2, Color32, FontId, Pos2, Sense, Stroke, Ui, Vec2, pos2};
use nihilo_base::{Vec3, math};
use nihilo_shell::Request;
use nihilo_world::{Level, Navigator, Size};

const EDGE: Color32 = Color32::from_rgba_premultiplied(20, 90, 60, 110);

pub struct Map {
    level: &'static Level,
    /// The upward faces that are in a room's air, lowest first, each with its height over that room's floor.
    tops: Vec<(&'static [Vec3], f32)>,
    body: [f32; 2],
    searching: Job<[f32; 2], Vec<[Vec3; 2]>>,
    edges: Vec<[Vec3; 2]>,
    shows_graph: bool,
    shows_marks: bool,
    /// From the middle of the level, in metres.
    pan: Vec2,
    zoom: f32,
}

fn flat(point: Vec3) -> Pos2 {
    pos2(point.x, point.z)
}

impl Map {
    pub fn new(level: &'static Level) -> Self {
        let mut tops = Vec::new();
        for solid in level.solids() {
            let middle = solid.bounds().min.midpoint(solid.bounds().max);
            for face in solid.faces().filter(|face| face.len() >= 3) {
                let center = face.iter().sum::<Vec3>() / face.len() as f32;
                let normal = (face[1] - face[0]).cross(face[2] - face[0]).normalize_or_zero();
                let room =
                    level.room_at(center + Vec3::Y * 0.05).filter(|_| normal.y.abs() > 0.6 && center.y > middle.y);
                tops.extend(room.map(|room| (face, center.y - level.rooms()[room.index()].bounds.min.y)));
            }
        }
        tops.sort_by(|a, b| a.0[0].y.total_cmp(&b.0[0].y));
        let (body, searching) = ([Size::HUMAN.radius, Size::HUMAN.height], Job::new());
        Self {
            level,
            tops,
            body,
            searching,
            edges: Vec::new(),
            shows_graph: true,
            shows_marks: false,
            pan: Vec2::ZERO,
            zoom: 1.0,
        }
    }

    fn controls(&mut self, ui: &mut Ui, requests: &mut Vec<Request>) {
        let (level, mut size) = (self.level, Size::HUMAN);
        ui.horizontal(|ui| {
            ui.heading("level");
            ui.checkbox(&mut self.shows_graph, "navigation");
            ui.add(egui::Slider::new(&mut self.body[0], 0.1..=1.5).text("body radius"));
            ui.add(egui::Slider::new(&mut self.body[1], 0.3..=3.0).text("height"));
            ui.checkbox(&mut self.shows_marks, "marks");
            if self.searching.is_busy() {
                ui.spinner();
            }
        });
        [size.radius, size.height] = self.body;
        let found = self.searching.follow(&self.body, || move || Navigator::new(level, size).edges());
        let is_new = found.map(|(_, edges)| self.edges = edges).is_some();
        let [rooms, solids, doors, edges] =
            [level.rooms().len(), level.solids().len(), level.doors().len(), self.edges.len()];
        let facts = format!("{rooms} rooms, {solids} solids, {doors} doors, {edges} edges");
        requests.extend(is_new.then(|| Request::Log(format!("level: {facts}"))));
        ui.label(facts + ". Drag to move, scroll to zoom.");
    }

    pub fn show(&mut self, ui: &mut Ui, requests: &mut Vec<Request>) {
        self.controls(ui, requests);
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::drag());
        let corners: Vec<_> =
            self.level.rooms().iter().flat_map(|room| [room.bounds.min, room.bounds.max]).map(flat).collect();
        let (whole, area) = (egui::Rect::from_points(&corners).expand(2.0), response.rect);
        let fit = (area.size() / whole.size()).min_elem();
        if let Some(pointer) = response.hover_pos() {
            let zoom = (self.zoom * math::exp2(ui.input(|input| input.smooth_scroll_delta.y) * 0.005)).clamp(0.5, 60.0);
            self.pan += (pointer - area.center()) / fit * (1.0 / self.zoom - 1.0 / zoom);
            self.zoom = zoom;
        }
        let scale = fit * self.zoom;
        self.pan -= response.drag_delta() / scale;
        let place = |point: Vec3| area.center() + (flat(point) - whole.center() - self.pan) * scale;

        painter.rect_filled(area, 0.0, Color32::from_gray(10));
        let mut plan = egui::Mesh::default();
        for (face, height) in &self.tops {
            let (first, shade) = (plan.vertices.len() as u32, 48.0 + 130.0 * math::ramp(0.0, 2.5, *height));
            face.iter().for_each(|&corner| plan.colored_vertex(place(corner), Color32::from_gray(shade as u8)));
            (2..face.len() as u32).for_each(|corner| plan.add_triangle(first, first + corner - 1, first + corner));
        }
        painter.add(plan);
        for &[from, to] in
            self.edges.iter().filter(|[from, _]| self.shows_graph && area.expand(4.0 * scale).contains(place(*from)))
        {
            painter.line_segment([place(from), place(to)], Stroke::new(1.0, EDGE));
        }
        let label = |at: Pos2, text: &str, size, color| {
            let words = painter.layout_no_wrap(text.into(), FontId::proportional(size), color);
            let place = Align2::CENTER_CENTER.anchor_size(at, words.size());
            painter.rect_filled(place.expand(2.0), 3.0, Color32::from_black_alpha(200));
            painter.galley(place.min, words, color);
        };
        for mark in self.level.marks().iter().filter(|_| self.shows_marks) {
            painter.circle_filled(place(mark.position), 2.5, Color32::GOLD);
            label(place(mark.position) - Vec2::Y * 9.0, &mark.name, 11.0, Color32::GOLD);
        }
        for room in self.level.rooms().iter().filter(|room| !room.is_corridor) {
            label(place(room.bounds.min.midpoint(room.bounds.max)), &room.name, 14.0, Color32::WHITE);
        }
    }
}
