//! Bursts for [`Particles`](nihilo_render::Particles), and what hangs in the air.

use nihilo_base::math::{self, PI};
use nihilo_base::{Color, Vec3, noise, vec3};
use nihilo_render::{Light, Quality, Scene, Speck, Spray};

const MOTES: i32 = 260;
/// Motes fill a cube this wide round the eye.
const MOTE_SPAN: f32 = 7.0;

/// Hot sparks, from metal.
pub const SPARKS: Spray = Spray {
    speck: Speck::Soft,
    color: Color::hex(0xffb458),
    glow: 9.0,
    count: 9,
    speed: 3.0,
    scatter: 3.5,
    weight: 1.0,
    drag: 1.5,
    first_radius: 0.012,
    last_radius: 0.005,
    seconds: 0.55,
};

/// The flash where a bullet strikes.
pub const STRIKE: Spray = Spray {
    speck: Speck::Flash,
    color: Color::hex(0xffc890),
    glow: 6.0,
    count: 1,
    speed: 0.5,
    scatter: 0.0,
    weight: 0.0,
    drag: 0.0,
    first_radius: 0.2,
    last_radius: 0.1,
    seconds: 0.09,
};

/// A puff, from a wall.
pub const DUST: Spray = Spray {
    speck: Speck::Smoke,
    color: Color::hex(0xb0b0b0).alpha(0.35),
    glow: 0.0,
    count: 2,
    speed: 1.2,
    scatter: 0.5,
    weight: 0.0,
    drag: 4.0,
    first_radius: 0.06,
    last_radius: 0.4,
    seconds: 1.0,
};

/// White chips, of ice or tile.
pub const FROST: Spray = Spray {
    speck: Speck::Splat,
    color: Color::hex(0xe0f4ff),
    glow: 0.0,
    count: 10,
    speed: 2.4,
    scatter: 2.0,
    weight: 1.0,
    drag: 1.0,
    first_radius: 0.02,
    last_radius: 0.012,
    seconds: 1.0,
};

/// Drops of blood.
pub const DROPS: Spray = Spray {
    speck: Speck::Soft,
    color: Color::hex(0x400a08),
    glow: 0.0,
    count: 26,
    speed: 1.8,
    scatter: 1.8,
    weight: 1.0,
    drag: 1.0,
    first_radius: 0.016,
    last_radius: 0.008,
    seconds: 0.7,
};

/// A mist of blood.
pub const GORE: Spray = Spray {
    speck: Speck::Smoke,
    color: Color::hex(0x300806).alpha(0.5),
    glow: 0.0,
    count: 2,
    speed: 1.0,
    scatter: 0.9,
    weight: 0.2,
    drag: 5.0,
    first_radius: 0.08,
    last_radius: 0.36,
    seconds: 0.45,
};

/// A gust of steam.
pub const STEAM: Spray = Spray {
    speck: Speck::Smoke,
    color: Color::hex(0xe8f0f8).alpha(0.3),
    glow: 0.0,
    count: 8,
    speed: 2.6,
    scatter: 1.6,
    weight: -0.05,
    drag: 1.8,
    first_radius: 0.25,
    last_radius: 1.1,
    seconds: 2.4,
};

/// Black smoke that rises.
pub const SOOT: Spray = Spray {
    speck: Speck::Smoke,
    color: Color::hex(0x282828).alpha(0.6),
    glow: 0.0,
    count: 5,
    speed: 0.6,
    scatter: 1.2,
    weight: -0.12,
    drag: 2.0,
    first_radius: 0.2,
    last_radius: 0.8,
    seconds: 2.0,
};

/// The smoke from a muzzle.
pub const FUMES: Spray = Spray {
    speck: Speck::Smoke,
    color: Color::hex(0xc8c8c8).alpha(0.08),
    glow: 0.0,
    count: 2,
    speed: 1.5,
    scatter: 0.2,
    weight: -0.06,
    drag: 4.0,
    first_radius: 0.03,
    last_radius: 0.22,
    seconds: 0.8,
};

/// The streak of a bullet.
pub const TRACER: Spray = Spray {
    speck: Speck::Soft,
    color: Color::hex(0xffd8a0),
    glow: 5.0,
    count: 1,
    speed: 70.0,
    scatter: 0.0,
    weight: 0.0,
    drag: 0.0,
    first_radius: 0.01,
    last_radius: 0.01,
    seconds: 0.1,
};

/// Three unrelated numbers from 0 to 1, which are always the same for one `index`.
pub fn scatter(index: i32) -> Vec3 {
    Vec3::from([0, 1, 2].map(|axis| noise::white(index, axis, 7)))
}

/// Adds puffs that rise for ever from `at` by `height`, and spread to `radius`.
pub fn steam(scene: &mut Scene, at: Vec3, height: f32, radius: f32, color: Color) {
    for puff in 0..10 {
        let (way, rise) = (scatter(puff) - 0.5, (scene.time * 0.09 + puff as f32 / 10.0).fract());
        let place = at + way.with_y(0.0) * radius * (1.0 + rise) + Vec3::Y * rise * height;
        let color = color.alpha(math::sin(rise * PI));
        scene
            .particle(Speck::Smoke, place, radius * (0.5 + 0.5 * rise), color)
            .seed(puff as u8 * 23)
            .turn(way.y * 9.0 + rise);
    }
}

/// Adds sparks that spill from a cut cable at `at`, and bounce on a floor that is `height` below. They light nothing.
pub fn sparks(scene: &mut Scene, at: Vec3, height: f32) {
    let landing = (height / 4.9).sqrt();
    // Far off, a spark of its true size would fall between the pixels.
    let radius = 0.002 + 0.0007 * at.distance(scene.camera.position());
    for spark in 0..70 {
        let own = scatter(spark);
        // They come in bursts.
        let age = (scene.time * 0.55 + own.y * 0.2 + (spark % 3) as f32 * 0.31).fract() * 1.8;
        let path = |age: f32| {
            let since = (age - landing).max(0.0);
            let bounce = (since * (2.4 * own.y - 4.9 * since)).max(0.0);
            at + (own - 0.5).with_y(0.0) * (age + since * 2.0) + Vec3::Y * (bounce - (4.9 * age * age).min(height))
        };
        let heat = math::ramp(1.0 + 0.8 * own.z, 0.0, age);
        let color = Color::hex(0xff6018).mix(Color::hex(0xff9840), heat).alpha(heat * 2.0);
        scene.particle(Speck::Soft, path(age), radius, color).to(path(age + 0.03)).glow(3.0);
    }
}

const FLAME: Color = Color::hex(0xff8428);

/// Adds flames about `size` metres tall, with their sparks. They light nothing.
pub fn flames(scene: &mut Scene, at: Vec3, size: f32) {
    for tongue in 0..22 {
        let own = scatter(tongue);
        let rise = (scene.time * (1.0 + own.y) + own.x * 9.0).fract();
        let place = at + ((own - 0.5).with_y(0.0) * 0.9 * (1.0 - 0.7 * rise) + Vec3::Y * rise) * size;
        let color = Color::hex(0xffc860).mix(Color::hex(0xff4010), rise).alpha(math::sin(rise * PI));
        let flame = scene.particle(Speck::Smoke, place, size * 0.17 * (1.1 - rise), color);
        flame.to(place + Vec3::Y * size * 0.4).glow(1.5).seed(tongue as u8 * 11);
        let drift = (rise * 0.2 + own.z + scene.time * 0.3).fract();
        let spark = at + ((own - 0.5) * drift * 1.5).with_y(drift * 3.0) * size;
        scene.particle(Speck::Soft, spark, 0.015, FLAME.alpha(1.0 - drift)).glow(8.0);
    }
}

/// Adds [`flames`] with their smoke and their light.
pub fn fire(scene: &mut Scene, at: Vec3, size: f32) {
    steam(scene, at + Vec3::Y * size, 9.0 * size, 0.9 * size, Color::hex(0x909090).alpha(0.3));
    flames(scene, at, size);
    let flicker = 0.85 + 0.3 * noise::smooth(nihilo_base::vec2(scene.time * 5.0, at.x), 0);
    scene.add_light(
        Light::new(at + Vec3::Y * size * 0.7, FLAME, 22.0 * size * flicker, 18.0 * size).haze(0.4).shadows(),
    );
}

/// Adds the breath of a `mouth` in cold air, which drifts as far as `ahead` and fades. It comes in puffs, by `time`.
pub fn breath(scene: &mut Scene, mouth: Vec3, ahead: Vec3, time: f32) {
    for wisp in 0..12 {
        let own = scatter(wisp);
        let age = (time * 0.55 + own.x * 0.7).fract();
        let at = mouth + ahead * age.sqrt() + ((own - 0.5) * 0.35 + Vec3::Y * 0.3 * age) * age;
        let color = Color::hex(0xe0ecf4).alpha(0.09 * math::ramp(0.15, 0.5, age) * (1.0 - age));
        scene.particle(Speck::Smoke, at, 0.03 + 0.2 * age, color).seed(wisp as u8 * 13).turn(own.y * 9.0 + age);
    }
}

/// Adds dust that drifts round the eye, and shows where there is light.
pub fn motes(scene: &mut Scene) {
    let eye = scene.camera.position();
    for mote in 0..MOTES * if scene.quality == Quality::High { 5 } else { 1 } {
        let own = scatter(mote);
        let drifted = own * MOTE_SPAN + vec3(own.y - 0.5, -0.4 - own.z * 0.5, own.x - 0.5) * scene.time * 0.12 - eye;
        let offset = drifted - (drifted / MOTE_SPAN).round() * MOTE_SPAN;
        let faint = math::ramp(MOTE_SPAN / 2.0, 2.0, offset.length()) * math::ramp(0.4, 1.0, offset.length());
        if faint > 0.0 && offset.dot(scene.camera.forward()) > 0.0 {
            scene.particle(
                Speck::Soft,
                eye + offset,
                0.0022 + 0.003 * own.x * own.x * own.x,
                Color::hex(0xb0b0b0).alpha(faint * 0.5),
            );
        }
    }
}
