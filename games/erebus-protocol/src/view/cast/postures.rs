//! What each creature does with its body.

use crate::sim::{Enemy, Kind, Mind, State};
use crate::story::Pose;
use nihilo::shape::{Moves, Posture};

const REST: Posture = Posture::REST;

struct Repertoire {
    dormant: Posture,
    idle: Posture,
    hunting: Posture,
    wind_up: Posture,
    attack: Posture,
    recover: Posture,
    stagger: Posture,
    buckled: Posture,
    dead: Posture,
}

#[rustfmt::skip]
static HUSK: Repertoire = Repertoire {
    dormant: Posture { hips_mm: [20, -70, -160], chest_mrad: [-560, 100, 180], head_mrad: [-400, 0, 250], right_mm: [170, 560, 190], left_mm: [-170, 680, 120], glow_percent: 25, ..REST },
    idle: Posture { hips_mm: [40, -90, -200], lean_mrad: [-60, 160, -60], chest_mrad: [-560, 160, 260], head_mrad: [300, -260, 300], right_mm: [230, 620, 220], left_mm: [-110, 940, 200], jaw_mrad: 160, glow_percent: 80, ..REST },
    hunting: Posture { hips_mm: [0, -110, -240], lean_mrad: [-140, 200, 0], chest_mrad: [-540, 160, -240], head_mrad: [420, -340, 560], right_mm: [200, 640, 340], left_mm: [-270, 760, 40], jaw_mrad: 380, ..REST },
    wind_up: Posture { hips_mm: [0, -140, -160], lean_mrad: [-60, -200, 0], chest_mrad: [-560, -220, 160], head_mrad: [440, 380, -420], right_mm: [640, 1000, 160], left_mm: [-300, 860, 120], jaw_mrad: 560, glow_percent: 260, ..REST },
    attack: Posture { hips_mm: [0, -150, -170], lean_mrad: [-200, 240, 0], chest_mrad: [-420, 420, -100], head_mrad: [600, -600, 400], right_mm: [440, 1460, 200], left_mm: [-380, 900, 100], jaw_mrad: 640, glow_percent: 260, ..REST },
    recover: Posture { hips_mm: [0, -110, -120], lean_mrad: [-120, 200, 0], chest_mrad: [-330, 350, 160], head_mrad: [200, -400, 200], right_mm: [-80, 760, 380], left_mm: [-340, 860, -40], jaw_mrad: 200, ..REST },
    stagger: Posture { hips_mm: [0, -150, -60], lean_mrad: [100, 0, 0], chest_mrad: [260, 400, 200], head_mrad: [420, 0, -300], right_mm: [300, 900, 120], left_mm: [-200, 1200, 180], jaw_mrad: 500, glow_percent: 60, ..REST },
    buckled: Posture { hips_mm: [0, -400, -140], lean_mrad: [200, 200, 0], chest_mrad: [120, 200, 200], head_mrad: [600, 0, 300], right_mm: [430, 900, 100], left_mm: [-460, 1000, 80], jaw_mrad: 600, glow_percent: 60, ..REST },
    dead: Posture { hips_mm: [0, -820, -500], lean_mrad: [1500, 150, 0], chest_mrad: [60, 100, 160], head_mrad: [100, 0, 900], right_mm: [640, 40, -1160], left_mm: [-480, 40, -640], feet_mm: [170, 90, 350], jaw_mrad: 400, glow_percent: 0, limp_percent: 100, ..REST },
};

#[rustfmt::skip]
static SKITTER: Repertoire = Repertoire {
    dormant: Posture { hips_mm: [0, -130, 0], glow_percent: 40, ..REST },
    idle: Posture { jaw_mrad: 100, glow_percent: 80, ..REST },
    hunting: Posture { hips_mm: [0, 10, 0], lean_mrad: [60, 0, 0], jaw_mrad: 300, ..REST },
    wind_up: Posture { hips_mm: [0, 90, -40], lean_mrad: [700, 120, 200], right_mm: [-120, 860, 0], left_mm: [20, 420, 100], jaw_mrad: 700, glow_percent: 220, ..REST },
    attack: Posture { hips_mm: [0, 40, 0], lean_mrad: [940, -160, -240], right_mm: [-220, 400, 120], left_mm: [120, 700, 0], feet_mm: [200, 60, -80], jaw_mrad: 900, glow_percent: 220, limp_percent: 100, ..REST },
    recover: Posture { hips_mm: [0, -90, 0], lean_mrad: [-120, 0, 0], jaw_mrad: 200, ..REST },
    stagger: Posture { hips_mm: [0, 0, -60], lean_mrad: [400, 0, 500], right_mm: [0, 400, 0], jaw_mrad: 700, glow_percent: 60, ..REST },
    buckled: Posture { hips_mm: [0, 220, -100], lean_mrad: [400, 0, 2000], feet_mm: [100, 0, 0], jaw_mrad: 800, glow_percent: 60, limp_percent: 100, ..REST },
    dead: Posture { hips_mm: [0, -90, -140], lean_mrad: [-200, 300, 2900], feet_mm: [-330, -60, 0], jaw_mrad: 500, glow_percent: 0, limp_percent: 100, ..REST },
};

#[rustfmt::skip]
static SENTRY: Repertoire = Repertoire {
    dormant: Posture { hips_mm: [0, -60, 0], lean_mrad: [-300, 0, 0], glow_percent: 15, ..REST },
    idle: Posture { lean_mrad: [-80, 0, 0], jaw_mrad: 120, glow_percent: 60, ..REST },
    hunting: Posture { chest_mrad: [200, 0, 0], jaw_mrad: 260, ..REST },
    wind_up: Posture { hips_mm: [0, 30, -40], lean_mrad: [-160, 300, 340], chest_mrad: [900, 0, 0], jaw_mrad: 1000, glow_percent: 260, ..REST },
    attack: Posture { hips_mm: [0, 0, -80], lean_mrad: [-60, 240, 260], chest_mrad: [1100, 0, 0], jaw_mrad: 1100, glow_percent: 320, ..REST },
    recover: Posture { hips_mm: [0, -40, 0], lean_mrad: [-100, 0, 0], jaw_mrad: 400, glow_percent: 50, ..REST },
    stagger: Posture { hips_mm: [0, -100, -60], lean_mrad: [300, 500, 600], jaw_mrad: 700, glow_percent: 30, ..REST },
    buckled: Posture { hips_mm: [100, -300, -100], lean_mrad: [300, 1500, 900], chest_mrad: [900, 0, 0], jaw_mrad: 900, glow_percent: 150, ..REST },
    dead: Posture { hips_mm: [200, -1370, -200], lean_mrad: [-160, 2400, 260], chest_mrad: [1300, 0, 0], jaw_mrad: 500, glow_percent: 0, limp_percent: 100, ..REST },
};

#[rustfmt::skip]
static BULWARK: Repertoire = Repertoire {
    dormant: Posture { hips_mm: [0, -140, 0], chest_mrad: [-200, 0, 0], head_mrad: [-600, 0, 0], right_mm: [720, 700, 260], left_mm: [-720, 700, 260], glow_percent: 8, ..REST },
    idle: Posture { hips_mm: [0, -80, 0], chest_mrad: [-120, 0, -70], head_mrad: [-200, 0, 300], right_mm: [780, 860, 220], left_mm: [-700, 900, 260], jaw_mrad: 100, glow_percent: 70, ..REST },
    hunting: Posture { hips_mm: [0, -120, 0], chest_mrad: [-180, -120, -70], head_mrad: [100, 0, 300], right_mm: [820, 860, 200], left_mm: [-560, 900, 560], jaw_mrad: 200, ..REST },
    wind_up: Posture { hips_mm: [0, -160, -40], chest_mrad: [-120, -260, 100], head_mrad: [100, 200, -200], right_mm: [1200, 1760, 0], left_mm: [-480, 860, 680], jaw_mrad: 600, glow_percent: 220, ..REST },
    attack: Posture { hips_mm: [0, -200, 0], lean_mrad: [-80, 0, 0], chest_mrad: [-220, 0, -60], head_mrad: [400, 0, 0], right_mm: [640, 1400, 760], left_mm: [-520, 860, 700], jaw_mrad: 600, glow_percent: 240, ..REST },
    recover: Posture { hips_mm: [0, -160, 0], chest_mrad: [-240, 0, 0], head_mrad: [-300, 0, 0], right_mm: [760, 700, 420], left_mm: [-760, 700, 420], jaw_mrad: 200, glow_percent: 70, ..REST },
    stagger: Posture { hips_mm: [0, -300, 0], lean_mrad: [0, 0, 100], chest_mrad: [-380, 200, 100], head_mrad: [-600, 0, 400], right_mm: [780, 560, 500], left_mm: [-860, 620, 260], jaw_mrad: 400, glow_percent: 30, ..REST },
    buckled: Posture { hips_mm: [0, -280, 0], lean_mrad: [100, 0, -100], chest_mrad: [200, 200, -100], head_mrad: [500, 0, 0], right_mm: [950, 1000, 0], left_mm: [-900, 1200, 200], jaw_mrad: 600, glow_percent: 150, ..REST },
    dead: Posture { hips_mm: [0, -620, -200], lean_mrad: [-200, 0, 100], chest_mrad: [-560, 100, 120], head_mrad: [-700, 0, 400], right_mm: [860, 480, 700], left_mm: [-800, 500, 600], feet_mm: [420, 170, -300], jaw_mrad: 400, glow_percent: 0, limp_percent: 100, ..REST },
};

#[rustfmt::skip]
static STALKER: Repertoire = Repertoire {
    dormant: Posture { hips_mm: [0, -20, 0], chest_mrad: [-120, 0, 0], head_mrad: [-700, 0, 0], right_mm: [80, 1500, 330], left_mm: [-80, 1440, 330], jaw_mrad: -300, glow_percent: 20, ..REST },
    idle: Posture { hips_mm: [0, -130, -260], lean_mrad: [-100, 0, 0], chest_mrad: [-560, 150, 120], head_mrad: [560, -150, 700], right_mm: [260, 560, 260], left_mm: [-200, 900, 480], jaw_mrad: -250, glow_percent: 60, ..REST },
    hunting: Posture { hips_mm: [0, -150, -320], lean_mrad: [-160, 0, 0], chest_mrad: [-520, 200, -120], head_mrad: [640, -200, 420], right_mm: [340, 860, 600], left_mm: [-340, 540, 200], ..REST },
    wind_up: Posture { hips_mm: [0, -330, -300], lean_mrad: [-140, -160, 0], chest_mrad: [-480, -300, 160], head_mrad: [480, 420, -420], right_mm: [760, 1060, 380], left_mm: [-420, 1000, 760], jaw_mrad: 360, glow_percent: 260, ..REST },
    attack: Posture { hips_mm: [0, -300, -260], lean_mrad: [-160, 200, 0], chest_mrad: [-440, 300, -100], head_mrad: [520, -460, 350], right_mm: [260, 1500, 760], left_mm: [-520, 900, 100], jaw_mrad: 480, glow_percent: 300, ..REST },
    recover: Posture { hips_mm: [0, -100, -200], lean_mrad: [-100, 200, 0], chest_mrad: [-340, 400, 0], head_mrad: [200, -400, 0], right_mm: [-200, 900, 600], left_mm: [-600, 1000, 0], ..REST },
    stagger: Posture { hips_mm: [0, -80, 60], lean_mrad: [60, 0, 0], chest_mrad: [240, 400, 200], head_mrad: [300, 500, 0], right_mm: [60, 2000, 400], left_mm: [-260, 1850, 420], jaw_mrad: 500, glow_percent: 160, ..REST },
    buckled: Posture { hips_mm: [0, -480, 0], chest_mrad: [300, 0, 200], head_mrad: [700, 0, 0], right_mm: [800, 1500, 0], left_mm: [-800, 1400, 0], jaw_mrad: 600, glow_percent: 300, ..REST },
    dead: Posture { hips_mm: [0, -1010, 0], lean_mrad: [-1450, 0, 0], chest_mrad: [-60, 0, 200], head_mrad: [200, 0, 1100], right_mm: [760, 50, 1200], left_mm: [-560, 50, 300], feet_mm: [380, 120, -640], jaw_mrad: 300, glow_percent: 0, limp_percent: 100, ..REST },
};

/// By `Pose as usize`.
#[rustfmt::skip]
static TRACES: [Posture; 4] = [
    Posture { hips_mm: [0, -6, 0], chest_mrad: [-30, 0, 0], head_mrad: [-250, 200, 0], right_mm: [250, 860, 40], left_mm: [-120, 1240, 260], feet_mm: [120, 110, 0], limp_percent: 100, ..REST },
    Posture { hips_mm: [0, -30, -60], lean_mrad: [-120, 0, 0], chest_mrad: [-480, 160, 140], head_mrad: [-360, 0, 300], right_mm: [200, 1040, 540], left_mm: [-200, 760, 200], feet_mm: [150, 110, -60], limp_percent: 100, ..REST },
    Posture { hips_mm: [0, -560, -140], lean_mrad: [40, 0, 60], chest_mrad: [-160, 100, 120], head_mrad: [260, 0, 300], right_mm: [280, 360, 60], left_mm: [-190, 420, 140], feet_mm: [130, 110, -330], limp_percent: 100, ..REST },
    Posture { hips_mm: [0, -810, -100], lean_mrad: [300, 0, 0], chest_mrad: [-420, 0, 160], head_mrad: [-560, 0, 300], right_mm: [360, 60, 60], left_mm: [-120, 270, 160], feet_mm: [200, 100, 600], limp_percent: 100, ..REST },
];

/// One of the crew, where they fell.
pub static FALLEN: &Posture = &HUSK.dead;

/// One of the crew with their arms over their head, to be hung by the ankles.
#[rustfmt::skip]
pub static DANGLING: &Posture = &Posture { chest_mrad: [120, 200, 60], head_mrad: [300, 0, 200], right_mm: [220, 2060, 60], left_mm: [-170, 2060, -40], feet_mm: [60, 110, 0], limp_percent: 100, ..REST };

/// The posture that `enemy` is making for. A fall and a husk's blow each have a second one, for when it `is_late` in them.
pub fn of(enemy: &Enemy, is_late: bool) -> Moves {
    let own = [&HUSK, &SKITTER, &SENTRY, &BULWARK, &STALKER][enemy.kind as usize];
    match (enemy.state, enemy.mind) {
        (State::WindUp | State::Emerging, _) => &own.wind_up,
        // Its claw comes down across the player.
        (State::Attack, _) if is_late && enemy.kind == Kind::Husk => &own.recover,
        (State::Attack, _) => &own.attack,
        (State::Recover, _) => &own.recover,
        (State::Stagger, _) => &own.stagger,
        (State::Dying | State::Dead, _) if is_late => &own.dead,
        (State::Dying | State::Dead, _) => &own.buckled,
        (_, Mind::Dormant) => &own.dormant,
        (_, Mind::Idle | Mind::Searching) => &own.idle,
        _ => &own.hunting,
    }
    .moves()
}

/// One of the crew's, or with no `pose` the stalker's at rest.
pub fn still(pose: Option<Pose>) -> Moves {
    pose.map_or(&STALKER.idle, |pose| &TRACES[pose as usize]).moves()
}
