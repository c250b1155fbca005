//! How each gun is held and worked, for [`Hands`](nihilo_play3d::Hands).

use super::gloves::{CUPPED_WRIST, RIGHT_WRIST, UNDER_WRIST};
use nihilo_play3d::{Cue, Handling, Key, Motion};

/// For [`pistol`](super::pistol), in one hand. The [`cupped`](super::gloves::cupped) left glove comes up to reload it.
#[rustfmt::skip]
pub const PISTOL: Handling = Handling {
    rest_mm: [200, -200, 570],
    rest_mrad: [50, 190, 40],
    support_mm: [-60, -340, -80],
    wrists_mm: [RIGHT_WRIST, CUPPED_WRIST],
    elbows_mm: [[400, -420, 300], [-120, -440, 340]],
    muzzle_mm: [0, 38, 200],
    port_mm: Some(([16, 48, 40], 5)),
    recoil_back: 1.5,
    recoil_up: 11.0,
    flash_metres: 0.085,
    glare_ticks: 2,
    fire: Motion { cues: &[], keys: &[
        Key { percent: 0, slide_mm: [0, 0, -46], ..Key::REST },
        Key { percent: 14, slide_mm: [0, 0, -46], ..Key::REST },
        Key { percent: 34, ..Key::REST },
    ] },
    reload: Motion { cues: &[(13, Cue::MagazineOut), (65, Cue::MagazineIn), (83, Cue::Slide)], keys: &[
        Key { percent: 0, ..Key::REST },
        Key { percent: 13, gun_mm: [-10, 50, 0], turn_mrad: [360, 420, -300], slide_mm: [0, 0, -40], ..Key::REST },
        Key { percent: 30, gun_mm: [-10, 64, 0], turn_mrad: [420, 460, -420], magazine_mm: [0, -400, -96], hand_mm: [0, -60, -20], slide_mm: [0, 0, -40] },
        Key { percent: 42, gun_mm: [-10, 60, 0], turn_mrad: [400, 480, -440], magazine_mm: [0, -330, -80], hand_mm: [74, -20, -10], slide_mm: [0, 0, -40] },
        Key { percent: 60, gun_mm: [-10, 60, 0], turn_mrad: [400, 480, -440], magazine_mm: [0, -70, -17], hand_mm: [74, 170, 36], slide_mm: [0, 0, -40] },
        Key { percent: 68, gun_mm: [-6, 80, 0], turn_mrad: [500, 460, -400], hand_mm: [84, 300, 66], slide_mm: [0, 0, -40], ..Key::REST },
        Key { percent: 82, gun_mm: [-10, 20, 0], turn_mrad: [200, 300, -160], hand_mm: [40, 300, 70], slide_mm: [0, 0, -40], ..Key::REST },
        Key { percent: 85, gun_mm: [-10, 14, 20], turn_mrad: [60, 240, -120], hand_mm: [40, 280, 70], ..Key::REST },
        Key { percent: 100, ..Key::REST },
    ] },
};

/// For [`rifle`](super::rifle), with the [`under`](super::gloves::under) left glove.
#[rustfmt::skip]
pub const RIFLE: Handling = Handling {
    rest_mm: [210, -284, 470],
    rest_mrad: [30, 100, -30],
    support_mm: [0, 40, 290],
    wrists_mm: [RIGHT_WRIST, UNDER_WRIST],
    elbows_mm: [[340, -400, 100], [-200, -420, 340]],
    muzzle_mm: [0, 44, 570],
    port_mm: Some(([22, 48, 90], 10)),
    recoil_back: 1.1,
    recoil_up: 1.6,
    flash_metres: 0.12,
    glare_ticks: 8,
    fire: Motion { cues: &[], keys: &[
        Key { percent: 0, slide_mm: [0, 0, -80], ..Key::REST },
        Key { percent: 30, slide_mm: [0, 0, -80], ..Key::REST },
        Key { percent: 80, ..Key::REST },
    ] },
    reload: Motion { cues: &[(18, Cue::MagazineOut), (64, Cue::MagazineIn), (82, Cue::Slide)], keys: &[
        Key { percent: 0, ..Key::REST },
        Key { percent: 17, gun_mm: [10, 20, -20], turn_mrad: [280, 420, 460], hand_mm: [0, -150, -140], ..Key::REST },
        Key { percent: 34, gun_mm: [10, 30, -20], turn_mrad: [320, 440, 520], magazine_mm: [-30, -330, 30], hand_mm: [-30, -480, -110], ..Key::REST },
        Key { percent: 44, gun_mm: [10, 60, 10], turn_mrad: [300, 460, 540], magazine_mm: [-30, -330, 30], hand_mm: [-30, -480, -110], ..Key::REST },
        Key { percent: 60, gun_mm: [10, 80, 30], turn_mrad: [300, 460, 520], magazine_mm: [0, -60, 6], hand_mm: [0, -180, -150], ..Key::REST },
        Key { percent: 66, gun_mm: [12, 96, 30], turn_mrad: [370, 440, 480], hand_mm: [0, -146, -140], ..Key::REST },
        Key { percent: 77, gun_mm: [0, 20, 50], turn_mrad: [100, 260, 260], hand_mm: [-24, -24, -170], ..Key::REST },
        Key { percent: 85, gun_mm: [0, 16, 60], turn_mrad: [80, 280, 300], hand_mm: [-24, -24, -250], slide_mm: [0, 0, -84], ..Key::REST },
        Key { percent: 89, gun_mm: [0, 16, 40], turn_mrad: [60, 200, 200], hand_mm: [-50, -60, -210], ..Key::REST },
        Key { percent: 100, ..Key::REST },
    ] },
};

/// For [`shotgun`](super::shotgun), with the [`under`](super::gloves::under) left glove.
#[rustfmt::skip]
pub const SHOTGUN: Handling = Handling {
    rest_mm: [206, -262, 440],
    rest_mrad: [30, 100, -30],
    support_mm: [0, 16, 370],
    wrists_mm: [RIGHT_WRIST, UNDER_WRIST],
    elbows_mm: [[340, -400, 100], [-200, -420, 340]],
    muzzle_mm: [0, 52, 660],
    port_mm: Some(([22, 46, 120], 44)),
    recoil_back: 3.4,
    recoil_up: 9.0,
    flash_metres: 0.2,
    glare_ticks: 3,
    fire: Motion { cues: &[(40, Cue::Pump)], keys: &[
        Key { percent: 24, ..Key::REST },
        Key { percent: 42, gun_mm: [0, 6, -14], turn_mrad: [110, 60, 140], hand_mm: [0, 0, -86], slide_mm: [0, 0, -86], ..Key::REST },
        Key { percent: 50, gun_mm: [0, 6, -14], turn_mrad: [110, 60, 140], hand_mm: [0, 0, -86], slide_mm: [0, 0, -86], ..Key::REST },
        Key { percent: 62, gun_mm: [0, 0, 12], turn_mrad: [10, 20, 40], ..Key::REST },
        Key { percent: 90, ..Key::REST },
    ] },
    reload: Motion { cues: &[(66, Cue::Shell)], keys: &[
        Key { percent: 0, gun_mm: [30, 26, 70], turn_mrad: [300, 460, 760], hand_mm: [0, -34, -250], ..Key::REST },
        Key { percent: 22, gun_mm: [30, 20, 70], turn_mrad: [280, 460, 760], magazine_mm: [-60, -190, -70], hand_mm: [-50, -210, -330], ..Key::REST },
        Key { percent: 52, gun_mm: [30, 22, 70], turn_mrad: [290, 470, 780], magazine_mm: [0, -46, -30], hand_mm: [6, -62, -290], ..Key::REST },
        Key { percent: 74, gun_mm: [30, 32, 84], turn_mrad: [330, 450, 740], hand_mm: [6, -26, -236], ..Key::REST },
        Key { percent: 100, gun_mm: [30, 26, 70], turn_mrad: [300, 460, 760], hand_mm: [0, -34, -250], ..Key::REST },
    ] },
};

/// For [`revolver`](super::revolver), with the [`cupped`](super::gloves::cupped) left glove.
#[rustfmt::skip]
pub const REVOLVER: Handling = Handling {
    support_mm: [0, 0, 0],
    muzzle_mm: [0, 46, 260],
    port_mm: None,
    recoil_back: 2.4,
    recoil_up: 18.0,
    flash_metres: 0.13,
    fire: Motion { cues: &[], keys: &[
        Key { percent: 0, slide_mm: [0, 2, 10], ..Key::REST },
        Key { percent: 40, slide_mm: [0, 2, 10], ..Key::REST },
        Key { percent: 80, ..Key::REST },
    ] },
    reload: Motion { cues: &[(16, Cue::MagazineOut), (58, Cue::Shell), (84, Cue::MagazineIn)], keys: &[
        Key::REST,
        Key { percent: 16, gun_mm: [-40, 50, 0], turn_mrad: [500, 400, -400], magazine_mm: [-34, -8, 0], hand_mm: [-40, 40, 20], ..Key::REST },
        Key { percent: 36, gun_mm: [-50, 40, 0], turn_mrad: [-200, 400, -500], magazine_mm: [-34, -8, 0], hand_mm: [-120, -300, -90], ..Key::REST },
        Key { percent: 58, gun_mm: [-50, 44, 0], turn_mrad: [-260, 400, -500], magazine_mm: [-34, -8, 0], hand_mm: [-20, 60, -50], ..Key::REST },
        Key { percent: 72, gun_mm: [-40, 40, 0], turn_mrad: [-100, 360, -400], magazine_mm: [-34, -8, 0], hand_mm: [-50, 50, 0], ..Key::REST },
        Key { percent: 84, gun_mm: [-16, 20, 10], turn_mrad: [60, 200, 200], hand_mm: [-10, 30, 0], ..Key::REST },
        Key { percent: 100, ..Key::REST },
    ] },
    ..PISTOL
};
