//! What the player sees. [`Visor::scene`] gives the picture of the station, and the HUD and menus go over it.

mod arms;
mod cast;
mod debris;
mod descent;
mod eye;
mod fans;
mod finale;
mod focus;
mod haunts;
mod leaks;
mod models;
mod props;
mod screens;
mod sounding;

use crate::audio::{self, Ears};
use crate::look;
use crate::sim::{Erebus, Event, Facts, Mind, Phase, Progress};
use crate::station::circuits::{FAILING, MAINS};
use cast::Cast;
use debris::Debris;
use focus::Focus;
use haunts::Haunts;
use nihilo::play3d::{Hands, Head, Sight};
use nihilo::render::{Canvas, Grade, Lens, Scene};
use nihilo::ui::{Hud, Menu, Space};
use nihilo::world::RoomId;
use nihilo::{Audio, Color, Device, Do, Frame, Light, Pages, Quality, Recipes, Rect, Settings, Vec2, Vec3, View, math};
use screens::{Instruments, Keys};
use serde::Serialize;

/// An old lens parts its colours a little at the edge.
const LENS_FRINGE: f32 = 0.0004;
const LAST_LIGHT: Color = Color::hex(0xc8dcf0);

/// How a frame is to be drawn.
#[derive(Clone, Copy)]
pub struct Viewing<'a> {
    /// The screen's width over its height.
    pub aspect: f32,
    /// How far the frame is from the previous tick to the latest.
    pub blend: f32,
    /// How far the player has turned since the latest tick.
    pub look: Vec2,
    /// The player's settings.
    pub settings: &'a Settings,
    /// How much to spend.
    pub quality: Quality,
}

impl Viewing<'_> {
    fn sight(&self) -> Sight {
        self.settings.sight(self.aspect, self.blend, self.look)
    }
}

/// What every part of a frame needs to know.
struct Shot<'a> {
    game: &'a Erebus,
    viewing: Viewing<'a>,
    /// The world's clock.
    time: f32,
    rooms: Vec<RoomId>,
}

impl Shot<'_> {
    fn shows(&self, point: Vec3) -> bool {
        self.game.map.level.room_at(point).is_some_and(|room| self.rooms.contains(&room))
    }
}

/// Sounds that the picture times, such as a foot landing: a name, and a place unless it is in the player's hands.
type Noises = Vec<(&'static str, Option<Vec3>)>;

/// The station through the player's eyes.
pub struct Visor {
    head: Head,
    focus: Focus,
    hands: Hands,
    cast: Cast,
    debris: Debris,
    haunts: Haunts,
    instruments: Instruments,
    ears: Ears,
    /// The world's clock at the last two ticks.
    times: [f32; 2],
    behind_title: bool,
    /// When the sounding last stood in for the title's station, on the frames' clock.
    sounded_at: Option<f32>,
}

impl Visor {
    /// The picture, without the HUD.
    pub fn scene(&self, game: &Erebus, viewing: Viewing) -> Scene {
        let time = math::lerp(self.times[0], self.times[1], viewing.blend);
        let camera = eye::camera(&self.head, game, viewing, self.behind_title.then_some(time));
        if let Some(scene) = finale::above_ground(game, camera, viewing, time) {
            return scene;
        }
        let camera = finale::last_camera(game, viewing.aspect).unwrap_or(camera);
        let rooms = game.map.level.visible_rooms(
            camera.position(),
            camera.view_projection(viewing.aspect),
            &game.fittings.doors,
        );
        let mut scene = look::scene(
            &game.map,
            camera,
            viewing.aspect,
            viewing.quality,
            &game.fittings.doors,
            time,
            finale::power(game),
        );
        let shot = Shot { game, viewing, time, rooms };
        grade(&mut scene, game, &self.focus, viewing.settings);
        descent::draw(&mut scene, game);
        self.debris.draw_marks(&mut scene);
        finale::draw(&mut scene, &shot);
        cast::remains::draw(&mut scene, &shot);
        // These have their places in the station.
        let is_station = game.survey().is_none();
        if is_station {
            self.haunts.draw(&mut scene, &shot);
        }
        self.cast.draw(&mut scene, &shot);
        let flashes = viewing.settings.flashes;
        let mut lamps = self.haunts.lamps(flashes);
        if viewing.quality == Quality::High {
            self.focus.backlight(&mut scene, flashes);
            lamps *= self.focus.lamps(flashes);
        }
        scene.dim(MAINS, lamps);
        scene.dim(FAILING, lamps);
        props::draw(&mut scene, &shot);
        self.debris.draw(&mut scene, &shot);
        descent::draw_sights(&mut scene, &shot);
        if is_station {
            leaks::draw(&mut scene, &shot);
            fans::draw(&mut scene, &shot);
        }
        // It covers many pixels many times.
        if viewing.quality == Quality::High {
            let floor = scene.mist_top - look::MIST_DEPTH;
            leaks::ground_mist(&mut scene, floor);
            leaks::draughts(&mut scene, &shot);
        }
        arms::draw(&self.hands, &mut scene, &shot, self.haunts.lamps(flashes));
        scene
    }

    /// Draws `scene`, or the sounding until that is baked. The title does not wait for it.
    fn draw_station(&mut self, scene: &Scene, frame: &mut Frame) {
        let is_opening = frame.is_loading && frame.behind_title;
        let is_blank = is_opening || frame.gpu.screen().scene(scene).is_blank();
        if is_opening || is_blank && self.sounded_at.is_some() {
            self.sounded_at = Some(frame.seconds);
        }
        let left = self.sounded_at.map_or(0.0, |at| math::ramp(sounding::DISSOLVE_SECONDS, 0.0, frame.seconds - at));
        if is_blank || left > 0.0 {
            let mut canvas = Canvas::new(frame.lens.canvas());
            sounding::draw(&mut canvas, frame.seconds, if is_blank { 1.0 } else { left });
            frame.gpu.screen().draw(&canvas);
        }
    }

    /// How many of the moments of dread have begun, and how many there are.
    pub fn haunts(&self) -> [u32; 2] {
        [self.haunts.begun(), Haunts::COUNT]
    }

    /// Adds the HUD to `canvas`, within `area` and suited to the player's device and settings.
    pub fn draw_hud(
        &mut self,
        game: &Erebus,
        canvas: &mut Canvas,
        area: Rect,
        (device, settings): (Device, &Settings),
        seconds: f32,
    ) {
        self.instruments.draw_hud(game, canvas, &mut Space::new(area), Keys { device, settings }, seconds);
    }
}

/// Scales `grade` by the player's settings.
fn comfort(grade: &mut Grade, settings: &Settings) {
    grade.exposure *= settings.brightness;
    grade.grain *= settings.grain;
    grade.warp *= settings.warp;
    grade.aberration *= settings.warp;
    grade.far_blur *= settings.warp;
}

fn grade(scene: &mut Scene, game: &Erebus, focus: &Focus, settings: &Settings) {
    let mood = game.mood;
    let side = -Vec2::from_angle(mood.hit_direction).perp();
    let grade = &mut scene.grade;
    *grade = look::grade(1.0 - mood.hurt, mood.hit * (0.4 + 0.6 * settings.flashes), side, mood.sync);
    focus.blur(grade);
    // Below that, fringes cost a slower grade.
    if scene.quality == Quality::High {
        grade.aberration = grade.aberration.max(LENS_FRINGE);
    }
    comfort(grade, settings);
    if let Some(seconds) = game.player.dead_for {
        grade.exposure *= 1.0 + 0.2 * math::ramp(0.0, 1.5, seconds);
        grade.near_focus += 1.2 * math::ramp(0.5, 4.0, seconds) * settings.warp;
        grade.drain = Color::hex(0xe0d0d0).alpha(math::ramp(0.0, 1.5, seconds) * 0.2);
        // A last light, behind whatever stands over them.
        let behind = scene.camera.position() + scene.camera.forward() * 2.8;
        let strength = 1.6 * math::ramp(0.5, 3.0, seconds) * settings.flashes;
        scene.add_light(Light::new(behind, LAST_LIGHT, strength, 6.0).haze(0.6).shadows());
    }
}

impl View for Visor {
    type Game = Erebus;

    const SCRIPT: Option<fn(&mut nihilo::Script)> = Some(audio::voices::script);

    fn recipes(recipes: &mut Recipes) {
        models::recipes(recipes);
        audio::recipes(recipes);
        look::recipes(recipes);
    }

    fn new(game: &Erebus, _: &Progress) -> Self {
        Self {
            head: Head::default(),
            focus: Focus::default(),
            hands: arms::new(game),
            cast: Cast::new(game),
            debris: Debris::default(),
            haunts: Haunts::default(),
            instruments: Instruments::default(),
            ears: Ears::new(),
            times: [game.world_time; 2],
            behind_title: false,
            sounded_at: None,
        }
    }

    fn observe(&mut self, game: &Erebus, events: &[Event], audio: &mut Audio) {
        let (seconds, mut noises) = (game.world_time - self.times[1], Noises::new());
        self.times = [self.times[1], game.world_time];
        if events.contains(&Event::Restarted) {
            (self.head, self.hands, self.cast) = (Head::default(), arms::new(game), Cast::new(game));
            self.debris = Debris::default();
        }
        eye::follow(&mut self.head, game, events);
        self.focus.follow(game);
        self.instruments.follow(game, events);
        self.hands.is_at_ease = self.instruments.is_calm();
        arms::follow(&mut self.hands, game, events, &mut self.debris, &mut noises);
        self.cast.follow(game, events, seconds, &mut noises);
        self.debris.follow(game, events, seconds, &mut noises);
        self.haunts.follow(game, events, seconds, &mut noises);
        self.ears.follow(game, events, &noises, self.haunts.hush(), audio);
    }

    fn lens(_: &Erebus, screen: Vec2, _: &Settings) -> Lens {
        Lens::new(screens::canvas(screen))
    }

    fn draw(&mut self, game: &Erebus, frame: &mut Frame) {
        self.behind_title = frame.behind_title;
        let Frame { size, blend, look, settings, quality, .. } = *frame;
        let mut canvas = Canvas::new(frame.lens.canvas());
        if game.finale.is_some_and(|finale| finale.is_over()) {
            // The rules have stopped, and the wind has not.
            self.times = [frame.seconds % 3600.0; 2];
        }
        let scene = self.scene(game, Viewing { aspect: size.x / size.y, blend, look, settings, quality });
        self.draw_station(&scene, frame);
        if !frame.has_menu() && !game.player.is_dead() {
            self.instruments.draw(game, &mut canvas, &scene, frame);
        }
        screens::draw(&mut canvas, game, frame);
        frame.gpu.screen().draw(&canvas);
    }

    fn menu(&self, game: &Erebus, pages: &Pages<Erebus>) -> Option<Menu<Do>> {
        screens::menu(game, pages)
    }

    fn hud(&self) -> Option<&Hud> {
        Some(&self.instruments.hud)
    }

    fn facts(game: &Erebus, _: &Lens) -> impl Serialize {
        let Facts { health, stage, room, position, yaw, logs, kills, deaths, .. } = game.facts();
        let open = game.map.level.doors().iter().filter(|door| game.fittings.doors.openness(door.id) == 1.0);
        Report {
            floor: game.descent.as_ref().map(|descent| descent.floor),
            health,
            stage,
            room,
            position,
            yaw,
            pitch: game.player.pitch,
            logs,
            kills,
            deaths,
            weapon: game.arms.held.map(|weapon| weapon.stats().name),
            ammo: game.arms.rounds().loaded,
            spare: game.arms.rounds().spare,
            reloading: game.arms.phase == Phase::Reloading,
            sync: game.sync.active,
            prompt: game.prompt.map(|prompt| prompt.text),
            goal: game.objective().markers[0],
            enemies: game.living().filter(|enemy| enemy.mind == Mind::Hunting).map(|enemy| enemy.center()).collect(),
            open_doors: open.map(|door| door.name.as_str()).collect(),
        }
    }
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    floor: Option<u32>,
    health: u8,
    stage: u8,
    room: &'a str,
    position: [f32; 3],
    yaw: f32,
    pitch: f32,
    logs: u8,
    kills: u32,
    deaths: u32,
    weapon: Option<&'static str>,
    ammo: u16,
    spare: u16,
    reloading: bool,
    sync: bool,
    prompt: Option<&'static str>,
    goal: Option<Vec3>,
    enemies: Vec<Vec3>,
    open_doors: Vec<&'a str>,
}
