//! The gun in hand. Its motion is the sum of what is being done with it, sway, bob, lag and recoil.

use crate::head::{step_sway, strafe};
use crate::{Arms, Controller, Cue, Handling, Phase, Physique, Sight, TICK};
use nihilo_base::glam::{Mat4, Quat};
use nihilo_base::{Color, Vec2, Vec3, math, noise, vec2, vec3};
use nihilo_render::{Camera, Model, Scene, Speck};
use nihilo_shape::model::{metres, turned};
use nihilo_shape::{Light, Spring};

const FIRE: Color = Color::hex(0xff6828);
const GLARE: Color = Color::hex(0xffc088);
const KEY_LIGHT: Color = Color::hex(0xfff8f0);
/// The room is lit by a new flash at most this often, in ticks, which keeps it under three a second.
const GLARE_GAP: u32 = 21;
/// The ticks that the room's light takes to fall, and that a flame lasts.
const GLARE_FALL: u32 = 5;
const FLAME_TICKS: u32 = 3;
const FLAME_JETS: u8 = 5;
const FLAME_PUFFS: u8 = 16;
/// How fast each of a key's five moves is followed.
const FOLLOW_HERTZ: [f32; 5] = [7.0, 7.0, 14.0, 14.0, 45.0];

/// How fast a gun sinks when its holder is at ease.
const EASING_HERTZ: f32 = 1.2;

/// What hands did in a tick.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Handiwork {
    /// What is heard.
    pub cues: Vec<Cue>,
    /// Where the port and the muzzle are seen in the world, if a case has just come out.
    pub ejected: Option<[Vec3; 2]>,
}

/// A player's hands and the gun in them, for a view to own.
#[derive(Clone, Debug)]
pub struct Hands {
    /// Whether they are put away whatever they hold, as in death.
    pub is_stowed: bool,
    /// Whether the gun is let down out of sight, as when there is nothing to point it at. It comes up as it is used.
    pub is_at_ease: bool,
    /// How much harder than usual the player breathes, from 0 to 1.
    pub strain: f32,
    /// Scales the glow of the gloves' shining parts.
    pub glow: f32,
    /// Scales the faint light that picks out the gun's form and edges.
    pub lamp: f32,
    /// Multiplies the colour of the gun and the gloves.
    pub tint: Color,
    handling: Handling,
    has_gun: bool,
    moves: [Spring; 5],
    shift: Spring,
    turn: Spring,
    beam: Spring,
    looking: Vec2,
    doing: Option<(Phase, f32)>,
    ticks: u32,
    /// The tick of the last shot.
    fired: Option<u32>,
    /// The ticks at which the room's light last came up, and at which it starts to fall.
    glare: Option<[u32; 2]>,
}

impl Hands {
    /// Ready for a gun that is held so.
    pub fn new(player: &Controller, handling: &Handling) -> Self {
        Self {
            is_stowed: false,
            is_at_ease: false,
            strain: 0.0,
            glow: 1.0,
            lamp: 1.0,
            tint: Color::WHITE,
            handling: *handling,
            has_gun: false,
            moves: Default::default(),
            shift: Spring::default(),
            turn: Spring::default(),
            beam: Spring::default(),
            looking: vec2(player.yaw, player.pitch),
            doing: None,
            ticks: 0,
            fired: None,
            glare: None,
        }
    }

    /// Changes to a gun that is held so.
    pub fn hold(&mut self, handling: &Handling) {
        self.handling = *handling;
    }

    /// Dips, for a landing at this speed.
    pub fn land(&mut self, speed: f32) {
        self.shift.push(Vec3::NEG_Y * speed * 0.12);
    }

    /// Jerks, for a blow.
    pub fn hurt(&mut self) {
        self.turn.push(vec3(-4.0, 2.0, 6.0));
    }

    /// Moves on by a tick, doing what `arms` are.
    pub fn follow<const N: usize, W>(
        &mut self,
        player: &Controller,
        physique: &Physique,
        arms: &Arms<N, W>,
    ) -> Handiwork {
        self.ticks += 1;
        self.has_gun = arms.held.is_some();
        let work = self.work(player, arms.phase, arms.progress);
        self.sway(player, physique, arms.phase == Phase::Ready);
        work
    }

    fn work(&mut self, player: &Controller, phase: Phase, progress: f32) -> Handiwork {
        let before = self.doing.replace((phase, progress)).filter(|before| before.0 == phase && before.1 <= progress);
        if phase == Phase::Firing && progress == 0.0 && before.is_none() {
            self.fire();
        }
        let passed =
            |percent: u8| (before.map_or(0.0, |before| before.1)..progress).contains(&(f32::from(percent) / 100.0));
        let motion = self.handling.motion(phase);
        let cues = motion.cues.iter().filter(|cue| passed(cue.0)).map(|cue| cue.1).collect();
        let ejected = self.handling.port_mm.filter(|port| phase == Phase::Firing && passed(port.1)).map(|(port, _)| {
            let camera = Camera::new(player.eye(), player.aim());
            [port, self.handling.muzzle_mm]
                .map(|at| camera.held_to_world(self.place(1.0, 2.0).transform_point3(metres(at))))
        });
        let is_low = self.is_at_ease && phase == Phase::Ready;
        let is_away = self.is_stowed || is_low || !self.has_gun && phase != Phase::Shoving;
        let pose = if is_away { self.handling.motion(Phase::Lowering).at(1.0) } else { motion.at(progress) };
        for row in 0..pose.len() {
            self.moves[row].follow(pose[row], if is_low { EASING_HERTZ } else { FOLLOW_HERTZ[row] }, 0.8, TICK);
        }
        Handiwork { cues, ejected }
    }

    fn sway(&mut self, player: &Controller, physique: &Physique, is_idle: bool) {
        let looking = vec2(player.yaw, player.pitch);
        let swing = vec2(math::wrap_angle(looking.x - self.looking.x), looking.y - self.looking.y);
        self.looking = looking;
        let lag = (swing * 2.2).clamp_length_max(0.13);
        let running = f32::from(player.sprinting && is_idle);
        let step = step_sway(player, physique);
        let breath = math::sin(self.ticks as f32 * 0.03) * (2.0 - player.breath + self.strain);
        let drift = vec3(strafe(player), player.body.velocity.y, 0.0);
        let shift = step * vec3(0.009, 0.006, 0.0) - drift * 0.003 + vec3(0.0, breath * 0.0012 - running * 0.03, 0.0);
        self.shift.follow(shift - lag.extend(0.0) * 0.1, 5.0, 0.6, TICK);
        let turn = vec3(-lag.y, lag.x, lag.x + step.x * 0.02) + vec3(-0.25, 0.5, 0.2) * running;
        self.turn.follow(turn, 4.2, 0.55, TICK);
        self.beam.follow(vec3(step.x * 0.012 - lag.x, step.y * 0.008 - lag.y, 0.0), 3.5, 0.8, TICK);
    }

    fn fire(&mut self) {
        let now = self.ticks;
        let wobble = noise::white(now as i32, 0, 0) - 0.5;
        self.shift.push(vec3(wobble * 0.2, 0.1, 1.0) * self.handling.recoil_back);
        self.turn.push(vec3(self.handling.recoil_up, wobble * 1.5, wobble * 5.0));
        let falls = now + self.handling.glare_ticks;
        self.fired = Some(now);
        match &mut self.glare {
            Some([_, fall]) if now <= *fall => *fall = falls,
            Some([rise, _]) if now < *rise + GLARE_GAP => {}
            _ => self.glare = Some([now, falls]),
        }
    }

    /// From the gun's space to the camera's. On a narrow screen, it is held nearer the middle and lower.
    fn place(&self, blend: f32, aspect: f32) -> Mat4 {
        let squeeze = vec3((aspect / 1.5).min(1.0), 1.0 + 1.2 * math::ramp(0.9, 0.4, aspect), 1.0);
        let shift = metres(self.handling.rest_mm) * squeeze + self.moves[0].at(blend) + self.shift.at(blend);
        let turn = metres(self.handling.rest_mrad) + self.moves[1].at(blend) + self.turn.at(blend);
        Mat4::from_rotation_translation(turned(turn), shift)
    }

    /// Where a torch in these hands is, and which way it points. It lags behind the eye.
    pub fn torch(&self, camera: &Camera, blend: f32) -> (Vec3, Vec3) {
        let aim = camera.to_world().transform_vector3(self.beam.at(blend) + vec3(-0.03, 0.03, -1.0));
        (camera.to_world().transform_point3(vec3(0.28, -0.26, 0.0)), aim)
    }

    /// Adds the gun, the right glove and the left, by the names of their meshes, and the flash of a shot.
    pub fn draw(&self, scene: &mut Scene, sight: &Sight, [gun_mesh, right_mesh, left_mesh]: [&'static str; 3]) {
        let to_world = scene.camera.to_world();
        if let Some([_, fall]) = self.glare.filter(|glare| self.ticks < glare[1] + GLARE_FALL) {
            let level = math::ramp(GLARE_FALL as f32, 0.0, self.ticks.saturating_sub(fall) as f32) * sight.flashes;
            let glare = Light::new(to_world.transform_point3(vec3(0.1, 0.0, -1.6)), GLARE, 0.8 * level, 8.0);
            // In the air, a light so near the eye would veil the whole picture.
            scene.add_light(glare.haze(0.0));
        }
        if !self.has_gun && self.doing.is_none_or(|doing| doing.0 != Phase::Shoving) {
            return;
        }
        let gun = self.place(sight.blend, sight.aspect);
        let [magazine, hand, slide] = [2, 3, 4].map(|row| Mat4::from_translation(self.moves[row].at(sight.blend)));
        let side_light = to_world.transform_vector3(vec3(-0.75, 0.62, -0.05));
        // White light would set the gun apart from a room that is all of one hue.
        let Color { r, g, b, .. } = scene.fog;
        let key = KEY_LIGHT.mix(scene.fog.scale(1.0 / r.max(g).max(b).max(0.01)), 0.5);
        let hold = |model: &mut Model| _ = model.tint(self.tint).side_light(side_light, key, 0.14 * self.lamp).held();
        if self.has_gun {
            hold(scene.model(gun_mesh, gun).bones(&[Mat4::IDENTITY, slide, magazine]).rim_light(1.2 * self.lamp));
        }
        // A faint lamp, which reaches only the gun, picks out its edges in any room.
        let rim = Light::new(to_world.transform_point3(vec3(0.1, 0.12, -0.95)), key, 0.28 * self.lamp, 0.9);
        // It is broad, or it would blaze on a creature that came up to it.
        scene.add_light(rim.size(Vec3::splat(0.7)).haze(0.0));
        let left = gun * hand * Mat4::from_translation(metres(self.handling.support_mm));
        for (side, (mesh, hand)) in [(right_mesh, gun), (left_mesh, left)].into_iter().enumerate() {
            let wrist = hand.transform_point3(metres(self.handling.wrists_mm[side]));
            let turn = Quat::from_rotation_arc(Vec3::Z, (metres(self.handling.elbows_mm[side]) - wrist).normalize());
            let bones = [hand, Mat4::from_rotation_translation(turn, wrist)];
            hold(scene.model(mesh, Mat4::IDENTITY).bones(&bones).glow(self.glow).rim_light(1.2 * self.lamp));
        }
        if let Some(tick) = self.fired.filter(|tick| self.ticks < tick + FLAME_TICKS) {
            self.draw_flame(scene, gun, tick, sight.flashes);
        }
    }

    fn draw_flame(&self, scene: &mut Scene, gun: Mat4, tick: u32, flashes: f32) {
        // A full flame's bloom is a flash too, so only the shot that brings the room's light up gets one.
        let glares = self.glare.is_some_and(|[rise, _]| rise == tick);
        let fullness = f32::from(u8::from(glares)) * flashes;
        let size = self.handling.flash_metres * (0.22 + 0.78 * fullness);
        let color = FIRE.alpha((1.0 - 0.3 * (self.ticks - tick) as f32) * (0.65 + 0.35 * fullness));
        let ahead = |radii: f32| gun.transform_point3(metres(self.handling.muzzle_mm) + Vec3::NEG_Z * radii * size);
        let seed = tick as u8;
        scene.particle(Speck::Flash, ahead(0.5), size * 0.5, color.mix(GLARE, 0.2)).glow(2.5).seed(seed).held();
        // The powder burns hottest at the crown, in a few jets.
        for jet in 0..FLAME_JETS {
            let round = Vec2::from_angle((f32::from(jet) + noise::white(tick as i32, jet.into(), 6)) * 1.3) * 0.6;
            let tip = ahead(if jet == 0 { 2.2 } else { 1.1 }) + gun.transform_vector3(round.extend(0.0)) * size * 0.5;
            scene
                .particle(Speck::Soft, ahead(0.15), size * 0.05, GLARE.mix(FIRE, 0.5).alpha(color.a))
                .to(tip)
                .glow(5.0)
                .held();
        }
        for puff in 0..FLAME_PUFFS {
            let luck = |draw| noise::white(tick as i32, puff.into(), draw);
            // The gas billows as it leaves the barrel, and cools from white to a dull red.
            let out = (f32::from(puff) + luck(0)) / f32::from(FLAME_PUFFS);
            let stray = gun.transform_vector3(Vec2::from_angle(luck(1) * math::TAU).extend(0.0)) * size;
            let at = ahead(0.1 + 2.2 * out) + stray * out * 0.6 * luck(2);
            let gas = GLARE.mix(FIRE, out.sqrt()).alpha(color.a * (1.0 - 0.7 * out));
            let heat = (1.4 + 2.8 * fullness) * (1.0 - 0.8 * out);
            let radius = size * (0.12 + 0.34 * out * luck(3));
            scene.particle(Speck::Smoke, at, radius, gas).glow(heat).seed(seed ^ puff).turn(luck(4) * 6.0).held();
            if puff % 2 == 0 {
                let spark = ahead(2.0 + 3.0 * out) + stray * 1.6 * luck(5);
                scene.particle(Speck::Soft, spark, 0.0012, color).to(spark.lerp(ahead(0.0), 0.2)).glow(6.0).held();
            }
        }
    }
}
