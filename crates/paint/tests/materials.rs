//! Material recipes from outside.

use nihilo_base::{Color, Inspect, Rect, Rng, vec2};
use nihilo_paint::{Coat, Maps, Material, Pattern};

const SIDE: usize = Maps::SIDE;
const GRAY: Color = Color::hex(0x808080);

/// The step across the tile's edge, over the largest step between any other two neighbouring lines.
fn seam(value: &dyn Fn(usize, usize) -> f32) -> f32 {
    let ratio = |value: &dyn Fn(usize, usize) -> f32| {
        let step =
            |line: usize| (0..SIDE).map(|at| (value(line, at) - value((line + 1) % SIDE, at)).abs()).sum::<f32>();
        step(SIDE - 1) / (0..SIDE - 1).map(step).fold(1e-3, f32::max)
    };
    ratio(value).max(ratio(&|x, y| value(y, x)))
}

#[test]
fn the_measure_of_a_seam_finds_one() {
    let clouds = Pattern::clouds(4, 4).values(1);
    assert!(seam(&|x, y| clouds[y * SIDE + x * 7 / 8]) > 2.0);
}

#[test]
fn every_kind_of_pattern_tiles() {
    let mut rng = Rng::new(1);
    for seed in 0..4 {
        let [across, up] = [0; 2].map(|_| 2 + 2 * rng.below(12) as u16);
        let patterns = [
            Pattern::clouds(across, up),
            Pattern::clouds(1, up * 8).banded(5),
            Pattern::cracks(across + 1),
            Pattern::stripes(across as i16, -(up as i16)),
            Pattern::tread(across),
            Pattern::seams([across, up], 0.01).staggered(),
            Pattern::dots([across, up], vec2(0.5, 0.5), 0.01),
            Pattern::scratches(300),
            Pattern::wave(0.2, up),
            Pattern::text("WRAPS\nROUND", vec2(0.7, 0.13), 0.2),
        ];
        for pattern in patterns {
            let values = pattern.values(seed);
            assert!(values.iter().all(|value| (0.0..=1.0).contains(value)));
            assert!(values.iter().any(|&value| value > 0.6) && values.iter().any(|&value| value < 0.4), "{pattern:?}");
            assert!(seam(&|x, y| values[y * SIDE + x]) < 1.3, "{pattern:?}");
        }
    }
}

#[test]
fn every_map_of_a_weathered_material_tiles() {
    let rust = Color::hex(0x603018);
    let hull = Material::new(GRAY).grain(0.1).panels([2, 3]).chips(0.5).streaks(rust, 1.0).grime(rust, 0.5).frost(0.6);
    for material in [hull, Material::new(rust).bricks([4, 12], GRAY).grain(0.1)] {
        let Maps { colors, reliefs, .. } = material.paint();
        for (map, channel) in [colors, reliefs].iter().flat_map(|map| (0..4).map(move |channel| (map, channel))) {
            assert!(seam(&|x, y| map[y * SIDE + x][channel].into()) < 1.3, "channel {channel}");
        }
    }
}

#[test]
fn a_coat_changes_each_channel_only_where_its_pattern_is() {
    let plaque = Coat::on(Pattern::boxes([1, 1], Rect::new(0.25, 0.25, 0.5, 0.5), 0.0));
    let maps =
        Material::new(GRAY).rough(1.0).with(plaque.stain(Color::WHITE).rough(0.0).metal(1.0).raise(0.004)).paint();
    let at = |x: usize| (maps.colors[256 * SIDE + x], maps.reliefs[256 * SIDE + x]);
    assert_eq!(at(20), ([128, 128, 128, 255], [128, 128, 255, 128]));
    assert_eq!(at(256), ([255, 255, 255, 0], [128, 128, 0, 255]));
    assert!(at(128).1[0] < 110 && at(383).1[0] > 146, "its edges lean outward");
    assert!(at(126).0[0] < 120, "the crease at its foot is dark");
}

#[test]
fn heights_are_kept_in_thirds_of_a_millimetre_round_their_mean() {
    let plaque = Coat::on(Pattern::boxes([1, 1], Rect::new(0.25, 0.25, 0.5, 0.5), 0.0));
    let heights = Material::new(GRAY).with(plaque.raise(0.012)).paint().heights;
    let row = &heights[SIDE * SIDE / 8..][..SIDE / 2];
    assert_eq!([row[10], row[128]], [128 - 9, 128 + 27]);
}

#[test]
fn swells_rise_as_far_as_clouds_and_far_more_gently() {
    let [clouds, swells] = [Pattern::clouds(8, 8), Pattern::swells(8, 8)].map(|pattern| pattern.values(1));
    let spread = |values: &[f32]| values.iter().map(|value| (value - 0.5).abs()).sum::<f32>();
    let slope = |values: &[f32]| values.windows(2).map(|pair| (pair[1] - pair[0]).abs()).sum::<f32>();
    assert!(spread(&swells) > spread(&clouds) * 0.8 && slope(&swells) < slope(&clouds) * 0.25);
}

#[test]
fn streaks_run_down_from_a_seam_and_not_up() {
    let groove = Coat::on(Pattern::boxes([1, 1], Rect::new(-1.0, 0.5, 3.0, 0.006), 0.0)).raise(-0.006);
    let colors = Material::new(Color::WHITE).with(groove).streaks(Color::BLACK, 1.0).paint().colors;
    let darkness = |y: usize| colors[y * SIDE..][..SIDE].iter().map(|texel| 255 - u32::from(texel[0])).sum::<u32>();
    assert!(darkness(246) > 1000 && darkness(246) > 10 * darkness(270));
}

#[test]
fn an_absurd_number_is_refused_by_name() {
    let (plain, clouds) = (|| Material::new(GRAY), Pattern::clouds(4, 4));
    let with = |coat| plain().with(Coat::on(clouds)).with(coat);
    let cases = [
        (plain().size(0.0), "size"),
        (plain().size(100_000.0), "size"),
        (plain().rough(f32::NAN), "rough"),
        (plain().clear(-1.0), "opacity"),
        (plain().scroll(f32::INFINITY), "scroll"),
        (plain().panels([60_000, 2]), "coat[0].grid"),
        (plain().bricks([0, 0], GRAY), "coat[0].grid"),
        (with(Coat::on(clouds).raise(f32::NAN)), "coat[1].raise"),
        (with(Coat::on(clouds).cut(0.5, 0.5)), "coat[1].cut"),
        (with(Coat::on(clouds.between(0.0, f32::NAN))), "coat[1].between"),
        (with(Coat::on(Pattern::cracks(60_000))), "coat[1].grid"),
        (with(Coat::on(Pattern::scratches(60_000))), "coat[1].scratches"),
        (with(Coat::on(Pattern::text("A", vec2(0.0, 0.0), 100_000.0))), "coat[1].height"),
        (with(Coat::on(Pattern::spot(vec2(0.5, 0.5), f32::NAN))), "coat[1].radius"),
    ];
    for (material, name) in cases {
        let fault = material.check().unwrap_err().to_string();
        assert!(fault.starts_with(&format!("a material's {name} must be ")), "{fault}");
    }
}

#[test]
fn every_number_that_can_be_inspected_is_checked() {
    let mut material = Material::new(GRAY).grain(0.1).frost(0.5);
    for param in material.params() {
        let mut changed = material.clone();
        changed.set_param(&param.name, f32::NAN).unwrap();
        assert!(changed.check().unwrap_err().to_string().contains(&param.name[..4]), "{}", param.name);
    }
}

#[test]
#[should_panic = "a material's size must be from 0.001 to 1000"]
fn painting_an_absurd_material_says_why_not() {
    let _ = Material::new(GRAY).size(f32::NAN).paint();
}
