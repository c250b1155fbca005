//! Rendered frames of the station.

use crate::level;
use erebus_protocol::look::{self, grade};
use erebus_protocol::sim::{Map, Power};
use erebus_protocol::station::ROOMS;
use erebus_protocol::view::Visor;
use nihilo::render::{Camera, Gpu, Grade, Scene, Speck};
use nihilo::world::Doors;
use nihilo::{Color, Quality, RecipeKind, Recipes, Vec2, Vec3, vec2, vec3};

const WIDTH: usize = 640;
const HEIGHT: usize = 360;

struct Frame(Vec<Vec3>);

impl Frame {
    /// The mean of `measure` over a rectangle, given in parts of the screen.
    fn mean(&self, [left, top, right, bottom]: [f32; 4], measure: &dyn Fn(usize) -> f32) -> f32 {
        let span = |from: f32, to: f32, side: usize| (from * side as f32) as usize..(to * side as f32) as usize;
        let pixels: Vec<_> =
            span(top, bottom, HEIGHT - 1).flat_map(|y| span(left, right, WIDTH).map(move |x| y * WIDTH + x)).collect();
        pixels.iter().map(|&pixel| measure(pixel)).sum::<f32>() / pixels.len() as f32
    }

    fn color(&self, area: [f32; 4]) -> Vec3 {
        Vec3::from([0, 1, 2].map(|channel| self.mean(area, &|pixel| self.0[pixel][channel])))
    }

    fn change(&self, other: &Self, area: [f32; 4]) -> Vec3 {
        Vec3::from([0, 1, 2].map(|channel| self.mean(area, &|pixel| (self.0[pixel] - other.0[pixel])[channel].abs())))
    }
}

const ALL: [f32; 4] = [0.0, 0.0, 1.0, 1.0];
const MIDDLE: [f32; 4] = [0.45, 0.45, 0.55, 0.55];
const LEFT: [f32; 4] = [0.0, 0.0, 0.15, 1.0];
const RIGHT: [f32; 4] = [0.85, 0.0, 1.0, 1.0];

struct Studio(Gpu, Recipes);

impl Studio {
    fn new() -> Self {
        let recipes = Recipes::of::<Visor>();
        Self(Gpu::new(nihilo_shell::offscreen().unwrap(), true).with_materials(recipes.materials()), recipes)
    }

    fn draw(&mut self, scene: &Scene) -> Frame {
        self.attempts(scene).pop().unwrap()
    }

    /// Every frame that is shown on the way to having all of `scene` baked.
    fn attempts(&mut self, scene: &Scene) -> Vec<Frame> {
        let pixel = |bytes: &[u8]| Vec3::from([0, 1, 2].map(|at| f32::from(bytes[at]) / 255.0));
        let mut frames = Vec::new();
        loop {
            self.0.begin_frame(vec2(WIDTH as f32, HEIGHT as f32));
            self.0.screen().scene(scene);
            frames.push(Frame(self.0.read_screen().chunks(3).map(pixel).collect()));
            if self.0.missing().is_empty() {
                return frames;
            }
            for name in self.0.missing().to_vec() {
                let kind = self.1.list().find(|entry| entry.0 == name).map_or(RecipeKind::Mesh, |entry| entry.1);
                self.0.load(&name, kind, self.1.get(&name).unwrap().bake());
            }
        }
    }
}

fn view(mark: &str, doors: &Doors, power: Power) -> Scene {
    view_at(Quality::Medium, mark, doors, power)
}

fn view_at(quality: Quality, mark: &str, doors: &Doors, power: Power) -> Scene {
    let mark = level().mark(mark).unwrap();
    look::scene(Map::station(), Camera::new(mark.position, mark.facing), 16.0 / 9.0, quality, doors, 0.0, [power; 3])
}

fn dock(power: Power) -> Scene {
    view("lift-dock/view-a", &Doors::shut(level()), power)
}

#[test]
fn each_effect_of_the_grade_appears_with_its_cause() {
    let (mut studio, mut scene) = (Studio::new(), dock(Power::On));
    let mut graded = |mut grade: Grade, change: &dyn Fn(&mut Grade)| {
        change(&mut grade);
        scene.grade = grade;
        studio.draw(&scene)
    };
    let well = grade(1.0, 0.0, Vec2::ZERO, 0.0);
    let plain = graded(well, &|_| ());

    let clean = graded(well, &|grade| grade.grain = 0.0);
    assert!(plain.change(&clean, ALL).y > 0.003 && (plain.color(ALL) - clean.color(ALL)).length() < 0.003, "grain");
    let open = graded(well, &|grade| grade.vignette = 0.0);
    assert!(plain.color(LEFT).y < open.color(LEFT).y * 0.92 && plain.change(&open, MIDDLE).y < 0.002, "vignette");
    let straight = graded(well, &|grade| grade.warp = 0.0);
    assert!(plain.change(&straight, ALL).y > 0.005, "warp");
    assert!(plain.color(ALL).y > graded(well, &|grade| grade.bloom = 0.0).color(ALL).y, "bloom");

    let mut fringe = |health| {
        let hurt = grade(health, 0.0, Vec2::ZERO, 0.0);
        graded(hurt, &|_| ()).change(&graded(hurt, &|grade| grade.aberration = 0.0), LEFT)
    };
    let [none, some, much] = [1.0, 0.5, 0.1].map(&mut fringe);
    assert!(
        none == Vec3::ZERO && some.x > 0.002 && much.x > some.x * 1.2 && much.x > much.y * 10.0,
        "{none} {some} {much}"
    );

    let hit = graded(grade(1.0, 1.0, Vec2::NEG_X, 0.0), &|_| ());
    let [left, middle, right] =
        [LEFT, MIDDLE, RIGHT].map(|area| (hit.color(area) - plain.color(area)).dot(vec3(1.0, -1.0, 0.0)));
    assert!(left > 0.2 && left > right * 3.0 && middle.abs() < 0.01, "{left} {middle} {right}");

    let in_sync = grade(1.0, 0.0, Vec2::ZERO, 1.0);
    let (sync, solid) = (graded(in_sync, &|_| ()), graded(in_sync, &|grade| grade.scanlines = 0.0));
    let warm = |frame: &Frame| frame.mean(ALL, &|pixel| f32::from(frame.0[pixel].x > frame.0[pixel].z + 0.02));
    assert!(warm(&plain) > 0.05 && warm(&sync) < 0.001, "colour drains toward cyan");
    let lines = |frame: &Frame| frame.mean(ALL, &|pixel| (frame.0[pixel].z - frame.0[pixel + WIDTH].z).abs());
    assert!(lines(&sync) > lines(&solid) * 1.5, "scanlines: {} {}", lines(&sync), lines(&solid));
    assert!(sync.change(&graded(in_sync, &|grade| grade.warp = well.warp), ALL).z > 0.02, "a deeper warp");
}

#[test]
fn contrast_saturation_and_lift_each_move_their_own_part_of_the_picture() {
    let (mut studio, mut scene) = (Studio::new(), dock(Power::On));
    let mut graded = |change: &dyn Fn(&mut Grade)| {
        scene.grade = Grade::default();
        change(&mut scene.grade);
        studio.draw(&scene)
    };
    let plain = graded(&|_| ());
    // The sum of a frame's change from that, where its green is within a range.
    let rise = |frame: &Frame, low: f32, high: f32| {
        frame.mean(ALL, &|at| (frame.0[at].y - plain.0[at].y) * f32::from((low..high).contains(&plain.0[at].y)))
    };
    let hard = graded(&|grade| grade.contrast = 1.0);
    assert!(rise(&hard, 0.0, 0.1) < -0.002 && rise(&hard, 0.2, 1.0) > 0.001);
    let lifted = graded(&|grade| grade.lift = Color::hex(0x002000));
    assert!(rise(&lifted, 0.0, 0.1) > 0.01 && rise(&lifted, 0.6, 1.0) < 1e-4);
    let gray = graded(&|grade| grade.saturation = 0.0);
    assert!(gray.0.iter().all(|pixel| pixel.max_element() - pixel.min_element() < 0.005));
}

#[test]
fn an_overlay_lies_on_the_floor_before_the_walls_and_low_quality_has_none() {
    const FLOOR: [f32; 4] = [0.0, 0.8, 1.0, 1.0];
    let mut studio = Studio::new();
    let mut frosted = |quality, amount| {
        let mut scene = Scene::new(dock(Power::On).camera);
        scene.quality = quality;
        scene.room("station/lift-dock").overlay(look::RIME, amount);
        studio.draw(&scene)
    };
    let [bare, some, much] = [0.0, 0.8, 1.3].map(|amount| frosted(Quality::Medium, amount));
    let [thin, thick] = [&some, &much].map(|frame| frame.change(&bare, FLOOR).y);
    assert!(thin > 0.001 && thick > thin * 1.5, "{thin} {thick}");
    assert!(much.change(&bare, [0.0, 0.0, 1.0, 0.3]).y < thick / 2.0);
    assert_eq!(frosted(Quality::Low, 1.3).change(&frosted(Quality::Low, 0.0), ALL), Vec3::ZERO);
}

#[test]
fn a_rim_light_edges_a_model_and_at_high_quality_lamps_streak_and_what_is_out_of_focus_blurs() {
    let mut studio = Studio::new();
    let mut shot = |quality, rim, change: &dyn Fn(&mut Grade)| {
        let mut scene = Scene::new(Camera::new(vec3(0.0, 1.4, -2.0), Vec3::Z));
        (scene.quality, scene.ambient) = (quality, Some(Color::hex(0x606060)));
        scene.model("model/husk", Default::default()).side_light(Vec3::X, Color::WHITE, 0.1).rim_light(rim);
        scene.particle(Speck::Splat, vec3(0.0, 2.3, 0.0), 0.05, Color::WHITE).glow(16.0);
        change(&mut scene.grade);
        studio.draw(&scene)
    };
    const BODY: [f32; 4] = [0.42, 0.35, 0.58, 0.9];
    let [bare, rimmed] = [0.0, 2.0].map(|rim| shot(Quality::Medium, rim, &|_| ()));
    let [lit_side, shaded] = [[0.3, 0.35, 0.5, 0.9], [0.5, 0.35, 0.7, 0.9]].map(|area| rimmed.change(&bare, area).y);
    assert!(shaded > 0.003 && shaded > lit_side * 1.5, "{lit_side} {shaded}");

    let plain = shot(Quality::High, 2.0, &|_| ());
    let streaked = shot(Quality::High, 2.0, &|grade| grade.streaks = 1.0);
    let [beside, under] =
        [[0.35, 0.13, 0.42, 0.17], [0.35, 0.22, 0.42, 0.26]].map(|area| streaked.change(&plain, area).z);
    assert!(beside > 0.004 && beside > under * 4.0, "{beside} {under}");
    let detail = |frame: &Frame| frame.mean(BODY, &|at| (frame.0[at].y - frame.0[at + 1].y).abs());
    let [clear, blurred] =
        [1.0, 4.0].map(|metres| detail(&shot(Quality::High, 2.0, &|grade| grade.near_focus = metres)));
    assert!(clear == detail(&plain) && blurred < clear * 0.7, "{clear} {blurred}");
    let [within, beyond] = [4.0, 0.5]
        .map(|metres| detail(&shot(Quality::High, 2.0, &|grade| (grade.far_focus, grade.far_blur) = (metres, 1.0))));
    assert!(within > clear * 0.9 && beyond < clear * 0.7, "{clear} {within} {beyond}");
}

#[test]
fn at_high_quality_a_veil_lifts_what_is_far_and_a_key_ratio_deepens_shadows() {
    let mut studio = Studio::new();
    let mut shot = |veil, key_ratio| {
        let mut scene = view_at(Quality::High, "mess/view-a", &Doors::shut(level()), Power::On);
        (scene.grade.veil, scene.key_ratio) = (veil, key_ratio);
        (scene.grade.adaptation, scene.haze) = (0.0, 0.0);
        studio.draw(&scene)
    };
    const FAR_ROOF: [f32; 4] = [0.55, 0.25, 0.75, 0.36];
    const NEAR_FLOOR: [f32; 4] = [0.7, 0.88, 0.9, 0.98];
    const LIT_TABLE: [f32; 4] = [0.15, 0.72, 0.3, 0.78];
    let [thin, thick] = [0.001, 0.1].map(|veil| shot(veil, 1.0));
    let [far, near] = [FAR_ROOF, NEAR_FLOOR].map(|area| thick.color(area).y - thin.color(area).y);
    assert!(far > 0.02 && far > near.abs() * 3.0, "{far} {near}");

    let [soft, hard] = [1.0, 4.0].map(|ratio| shot(0.0, ratio));
    let [pool, shade] = [LIT_TABLE, FAR_ROOF].map(|area| hard.color(area).y / soft.color(area).y);
    assert!(pool > 1.05 && shade < 0.95, "{pool} {shade}");
}

#[test]
fn at_high_quality_smoke_thins_against_what_is_behind_it_and_soot_does_not() {
    let mut studio = Studio::new();
    let mut redness = |height: f32, is_decal: bool| {
        let mut scene = view_at(Quality::High, "mess/view-a", &Doors::shut(level()), Power::Out);
        let floor = level().mark("mess").unwrap().position;
        scene.camera = Camera::new(floor + vec3(0.0, 2.0, 0.01), vec3(0.0, -2.0, -0.01));
        scene.grade.adaptation = 0.0;
        let smoke = scene.particle(Speck::Smoke, floor + Vec3::Y * height, 0.8, Color::hex(0xff0000)).glow(0.2);
        if is_decal {
            smoke.on(Vec3::Y);
        }
        let color = studio.draw(&scene).color(MIDDLE);
        color.x - color.y
    };
    let [grazing, clear, soot] = [(0.05, false), (1.0, false), (0.05, true)].map(|(up, flat)| redness(up, flat));
    assert!(clear > 0.2 && soot > 0.2 && grazing < clear / 3.0, "{grazing} {clear} {soot}");
}

#[test]
fn a_power_cut_is_dark_until_the_torch_is_lit_and_an_alarm_is_red() {
    let mut studio = Studio::new();
    let [on, out, alarm] = [Power::On, Power::Out, Power::Alarm].map(|power| studio.draw(&dock(power)));
    assert!(out.color(ALL).y < on.color(ALL).y * 0.55);
    let [usual, alarmed] = [&on, &alarm].map(|frame| frame.color(ALL).x / frame.color(ALL).z);
    assert!(usual < 1.05 && alarmed > 1.15, "{usual} {alarmed}");
    let mut scene = dock(Power::Out);
    scene.add_light(look::torch(scene.camera.position(), scene.camera.forward(), Color::WHITE, 98.0, 30.0));
    let lit = studio.draw(&scene);
    assert!(lit.color(MIDDLE).y > out.color(MIDDLE).y * 1.3 && lit.color(LEFT).y < out.color(LEFT).y + 0.03);
}

#[test]
fn a_room_is_never_shown_before_its_light_and_its_neighbours_are_baked_next() {
    let mut studio = Studio::new();
    let before = studio.draw(&dock(Power::On));
    assert!(studio.0.expected().iter().any(|name| name == "station/mess"), "{:?}", studio.0.expected());
    let mut frames = studio.attempts(&view("mess/view-a", &Doors::shut(level()), Power::On));
    assert!(frames.pop().unwrap().change(&before, ALL).y > 0.05 && !frames.is_empty());
    assert!(frames.iter().all(|frame| frame.change(&before, ALL).max_element() < 0.005));
}

#[test]
fn every_room_can_be_read_and_takes_few_draw_calls_with_every_door_open() {
    let (mut studio, doors, mut dark) = (Studio::new(), Doors::open(level()), Vec::new());
    for (room, _) in ROOMS.iter().take(if super::thorough() { ROOMS.len() } else { 2 }) {
        for mark in ["/view-a", "/view-b"].map(|view| [room, view].concat()) {
            let mut scene = view(&mark, &doors, Power::On);
            scene.add_light(look::torch(scene.camera.position(), scene.camera.forward(), Color::BLACK, 0.0, 20.0));
            let frame = studio.draw(&scene);
            let black = frame.mean(ALL, &|pixel| f32::from(frame.0[pixel].max_element() < 0.05));
            let is_legible = frame.color(ALL).max_element() > 0.12 && black < 0.1;
            dark.extend((!is_legible).then(|| format!("{mark}: {} {black}", frame.color(ALL))));
            assert!(studio.0.draws() <= 16, "{mark}: {}", studio.0.draws());
        }
    }
    assert_eq!(dark, [""; 0]);
}

#[test]
fn at_low_quality_every_door_is_lit() {
    let (mut studio, doors, mut faults) = (Studio::new(), Doors::shut(level()), Vec::new());
    for room in &level().rooms()[..if super::thorough() { ROOMS.len() } else { 2 }] {
        for door in level().doors_of(room.id) {
            let inward = door.normal * if door.rooms[0] == room.id { -1.0 } else { 1.0 };
            let camera = Camera::new(door.position + inward * 3.5 + Vec3::Y * 1.65, -inward);
            let scene = look::scene(Map::station(), camera, 16.0 / 9.0, Quality::Low, &doors, 0.0, [Power::On; 3]);
            let leaf = studio.draw(&scene).color([0.4, 0.3, 0.6, 0.7]);
            faults.extend((leaf.max_element() < 0.15).then(|| format!("{} from {}: {leaf}", door.name, room.name)));
        }
    }
    assert_eq!(faults, [""; 0]);
}

/// Each room costs at most two calls; the torch's shadow and the grade add six, and the view's models and HUD up to twelve.
#[test]
fn no_place_sees_more_rooms_than_the_draw_budget_allows() {
    let doors = Doors::open(level());
    let thresholds = level().doors().iter().map(|door| door.position);
    for eye in level().marks().iter().filter(|mark| mark.on_floor).map(|mark| mark.position).chain(thresholds) {
        for way in (0..8_u8).map(|step| Vec2::from_angle(f32::from(step) * 0.785)) {
            let camera = Camera::new(eye + Vec3::Y * 1.6, vec3(way.x, 0.0, way.y)).fov(80.0);
            let rooms = level().visible_rooms(camera.position(), camera.view_projection(2.4), &doors);
            assert!(rooms.len() * 2 + 6 + 12 <= 40, "{} rooms from {eye}", rooms.len());
        }
    }
}
