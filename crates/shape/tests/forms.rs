//! Properties of the forms, on seeded random shapes.

use nihilo_base::math::{PI, TAU};
use nihilo_base::{Rng, Vec2, Vec3, vec2, vec3};
use nihilo_shape::{Blend, Geometry, Lump, Part};
use std::collections::BTreeMap;

fn point(rng: &mut Rng, reach: f32) -> Vec3 {
    vec3(rng.spread(reach), rng.spread(reach), rng.spread(reach))
}

fn triangles(geometry: &Geometry) -> impl Iterator<Item = [Vec3; 3]> {
    geometry.indices.chunks(3).map(|corners| [0, 1, 2].map(|at| geometry.vertices[corners[at] as usize].position))
}

/// Positive when the triangles face outward.
fn volume(geometry: &Geometry) -> f32 {
    triangles(geometry).map(|[a, b, c]| a.dot(b.cross(c)) / 6.0).sum()
}

/// Whether every edge is crossed as often one way as the other.
fn is_closed(geometry: &Geometry) -> bool {
    let mut edges = BTreeMap::new();
    for [a, b, c] in triangles(geometry).map(|corners| corners.map(|at| (at + 0.0).to_array().map(f32::to_bits))) {
        for (from, to) in [(a, b), (b, c), (c, a)] {
            *edges.entry((from.min(to), from.max(to))).or_insert(0) += from.cmp(&to) as i32;
        }
    }
    edges.values().all(|&balance| balance == 0)
}

fn is_sound(geometry: &Geometry) -> bool {
    let fine = |vertex: &nihilo_shape::Vertex| vertex.position.is_finite() && vertex.normal.is_normalized();
    is_closed(geometry) && volume(geometry) > 0.0 && geometry.vertices.iter().all(fine)
}

#[test]
fn any_blend_is_closed_and_faces_outward() {
    let mut rng = Rng::new(1);
    for _ in 0..30 {
        let mut blend = Blend::new(0.03).wrinkled(rng.range(0.0, 0.02), Vec3::splat(0.1));
        for bone in 0..6 {
            let lump = Lump::new(point(&mut rng, 0.4), rng.range(0.05, 0.2), point(&mut rng, 0.4), 0.08);
            let lump = lump.soft(rng.range(0.0, 0.2)).squashed(point(&mut rng, 0.4) + 1.0).bone(bone);
            blend.add(if bone == 3 { lump.carving() } else { lump });
        }
        let built = Part::blend(blend).build();
        assert!(is_sound(&built));
        assert!(built.vertices.iter().all(|vertex| (0.0..=0.501).contains(&vertex.weight)));
    }
}

#[test]
fn a_blended_ball_is_round() {
    let built = Part::blend(Blend::new(0.05).with(Lump::new(Vec3::ZERO, 0.5, Vec3::ZERO, 0.5))).build();
    assert!((volume(&built) / (PI / 6.0) - 1.0).abs() < 0.02);
    assert!(built.vertices.iter().all(|vertex| vertex.position.distance(vertex.normal * 0.5) < 0.005));
}

#[test]
fn folds_are_as_deep_on_a_squashed_lump_as_on_a_round_one() {
    for squash in [Vec3::ONE, vec3(1.0, 0.25, 1.0)] {
        let limb = Lump::new(Vec3::ZERO, 0.2, Vec3::Y, 0.2).squashed(squash);
        let built = Part::blend(Blend::new(0.01).with(limb).wrinkled(0.01, vec3(0.1, 0.07, 0.1)).folded()).build();
        let sleeve = built.vertices.iter().filter(|vertex| (0.1..0.9).contains(&vertex.position.y));
        let rises: Vec<_> = sleeve.map(|vertex| vertex.position.with_y(0.0).length() - 0.2).collect();
        assert!(is_sound(&built) && rises.iter().all(|rise| (-0.005..0.02).contains(rise)));
        let ridges = rises.iter().filter(|&&rise| rise > 0.005).count() as f32 / rises.len() as f32;
        assert!((0.1..0.6).contains(&ridges), "{ridges}");
    }
}

#[test]
fn a_dye_tints_what_is_inside_it_and_moves_nothing() {
    let plain = Blend::new(0.02).with(Lump::new(Vec3::ZERO, 0.2, Vec3::Y, 0.2));
    let black = nihilo_shape::Paint::default().tint(nihilo_base::Color::BLACK);
    let dye = Lump::new(Vec3::Y, 0.5, Vec3::Y, 0.5).soft(0.0).paint(black).dyeing();
    let [plain, dyed] = [plain.clone(), plain.with(dye)].map(|blend| Part::blend(blend).build());
    assert_eq!(plain.indices, dyed.indices);
    for (before, after) in plain.vertices.iter().zip(&dyed.vertices) {
        assert_eq!(before.position, after.position);
        match after.position.distance(Vec3::Y) {
            ..0.5 => assert!(after.paint.tint.r < 0.01),
            0.52.. => assert_eq!(after.paint, before.paint),
            _ => {}
        }
    }
}

#[test]
fn melted_cords_are_one_skin_with_their_flesh_and_fur_stands_on_it() {
    use nihilo_shape::model::{Ball, Piece, assemble, cords, flesh, fur, soft};
    const BED: &[Ball] = &[[0, 0, 0, 100], [0, 1000, 0, 100]];
    const PIECES: &[Piece<()>] = &[fur((), 20, 30, BED), flesh((), 0, BED), cords((), 12, 30, BED).melted(10)];
    let build = |pieces| assemble(&[soft(12, pieces)], &|()| Default::default()).build();
    let (bare, corded, hairs) = (build(&PIECES[1..2]), build(&PIECES[1..]), build(&PIECES[..1]));
    assert!(is_sound(&corded) && volume(&corded) > volume(&bare) * 1.05);
    assert_eq!(corded.patches().count(), bare.patches().count());
    assert_eq!(triangles(&hairs).count(), 20 * 8 * 2);
    for hair in hairs.vertices.chunks(3) {
        assert!((hair[0].position.with_y(0.0).length() - 0.1).abs() < 0.002);
        assert!(hair[0].position.distance(hair[2].position) < 0.08 && hair[0].normal.dot(hair[0].position) > 0.09);
    }
}

#[test]
fn a_muscle_is_closed_ridged_and_pale_at_its_ends() {
    use nihilo_shape::model::{Piece, assemble, hard, muscle};
    const PIECES: &[Piece<()>] = &[muscle((), &[[0, 0, 0, 10], [40, 200, 0, 50], [0, 400, 0, 10]]).pair()];
    let red = nihilo_shape::Paint::default().tint(nihilo_base::Color::rgb(1.0, 0.0, 0.0));
    let both = assemble(&[hard(PIECES)], &|()| red).build();
    assert_eq!(triangles(&both).count(), 2 * 720);
    // It lies between a pair of cones and a cylinder, and a mirror image that was inside out would cancel it.
    assert!((0.001..0.003).contains(&(volume(&both) / 2.0)), "{}", volume(&both));
    let own = &both.vertices[..both.vertices.len() / 2];
    let ring = |y: f32| own.iter().filter(move |vertex| (vertex.position.y - y).abs() < 0.001);
    let radii: Vec<_> = ring(0.2).map(|vertex| vertex.position.distance(vec3(0.04, 0.2, 0.0))).collect();
    assert!(radii.iter().all(|radius| (0.039..0.056).contains(radius)));
    assert!(radii.iter().any(|radius| (radius - radii[0]).abs() > 0.003));
    let pallor = |y| ring(y).map(|vertex| vertex.paint.tint.g).sum::<f32>();
    assert!(pallor(0.0) > 4.0 * pallor(0.2) && pallor(0.4) > 4.0 * pallor(0.2));
}

#[test]
fn rags_hang_below_their_bed_by_uneven_lengths_and_are_seen_from_both_sides() {
    use nihilo_shape::model::{Piece, assemble, hard, rags};
    const PIECES: &[Piece<()>] = &[rags((), 30, 50, &[[0, 1000, 0, 100]])];
    let hung = assemble(&[hard(PIECES)], &|()| Default::default()).build();
    assert_eq!(triangles(&hung).count(), 30 * 80);
    let facing: Vec3 = triangles(&hung).map(|[a, b, c]| (b - a).cross(c - a)).sum();
    assert!(facing.length() < 1e-4);
    assert!(hung.vertices.iter().all(|vertex| (0.5..=1.001).contains(&vertex.position.y)));
    let tip = |rag: &[nihilo_shape::Vertex]| (rag[rag.len() - 1].position.y * 100.0) as u32;
    let tips: std::collections::BTreeSet<_> = hung.vertices.chunks(hung.vertices.len() / 30).map(tip).collect();
    assert!(tips.len() > 12, "{tips:?}");
}

#[test]
fn a_refined_slab_keeps_its_size_and_has_no_sharp_corner() {
    use nihilo_base::Recipe;
    let square = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 1.0)];
    let mut mesh = nihilo_shape::Mesh::new().with(Part::slab(square, 0.5).bevel(0.02));
    let plain = mesh.build();
    mesh.refine();
    let fine = mesh.build();
    assert!(is_sound(&fine) && (volume(&fine) / volume(&plain) - 1.0).abs() < 0.01);
    let least_agreement = |slab: &Geometry| {
        let pairs = slab.vertices.iter().flat_map(|a| slab.vertices.iter().map(move |b| (a, b)));
        pairs.filter(|(a, b)| a.position == b.position).map(|(a, b)| a.normal.dot(b.normal)).fold(1.0, f32::min)
    };
    assert!(least_agreement(&plain) < 0.1 && least_agreement(&fine) > 0.85);
}

#[test]
fn a_crease_is_darker_and_shared_between_its_bones() {
    let ball = |x: f32, bone| Lump::new(Vec3::X * x, 0.2, Vec3::X * x, 0.2).soft(0.01).bone(bone);
    let built = Part::blend(Blend::new(0.02).with(ball(-0.19, 0)).with(ball(0.19, 1))).build();
    for vertex in &built.vertices {
        if vertex.position.x.abs() < 0.008 {
            assert!(vertex.paint.tint.r < 0.7 && vertex.weight > 0.3, "{vertex:?}");
        } else if vertex.position.x.abs() > 0.2 {
            assert!(vertex.paint.tint.r > 0.95 && vertex.weight < 0.01);
            assert_eq!(vertex.bones[0], u8::from(vertex.position.x > 0.0));
        }
    }
}

#[test]
fn a_blend_of_nothing_is_empty_and_a_tiny_cell_is_held_to_the_limit() {
    assert!(Part::blend(Blend::new(0.1)).build().indices.is_empty());
    let rod = Blend::new(0.0).with(Lump::new(Vec3::ZERO, 0.05, Vec3::X, 0.05));
    assert!((1000..40_000).contains(&Part::blend(rod).build().vertices.len()));
}

#[test]
fn any_loft_is_closed_and_reaches_every_section() {
    let mut rng = Rng::new(2);
    for _ in 0..100 {
        let section = |step| (Vec3::Y * step as f32 + point(&mut rng, 0.3), vec2(rng.range(0.05, 0.2), 0.1));
        let sections: Vec<_> = (0..4).map(section).collect();
        let built = Part::loft(sections.clone(), 9).build();
        assert!(is_sound(&built));
        for (center, radii) in sections {
            assert!(built.vertices.iter().any(|vertex| (vertex.position.distance(center) - radii.x).abs() < 1e-4));
        }
    }
}

#[test]
fn a_concave_slab_is_covered_exactly_once() {
    let mut rng = Rng::new(3);
    for _ in 0..100 {
        let star: Vec<_> = (0..11).map(|tip| Vec2::from_angle(tip as f32 * TAU / 11.0) * rng.range(0.2, 1.0)).collect();
        let area: f32 = (0..11).map(|tip| star[tip].perp_dot(star[(tip + 1) % 11]) / 2.0).sum();
        let built = Part::slab(star, 0.5).bevel(0.0).build();
        let lids: f32 = triangles(&built).map(|[a, b, c]| (b - a).cross(c - a).z.abs() / 2.0).sum();
        assert!((lids - 2.0 * area).abs() < 1e-4 && (volume(&built) - area / 2.0).abs() < 1e-4);
    }
}

#[test]
fn strands_keep_to_their_bed_differ_from_each_other_and_double_at_high_quality() {
    use nihilo_base::Recipe;
    use nihilo_shape::model::{Ball, assemble, cords, hard, tufts};
    const BED: &[Ball] = &[[0, 0, 0, 100], [0, 1000, 0, 100]];
    const SPINE: &[Ball] = &[[0, 0, 0, 5], [200, 0, 0, 1]];
    const PIECES: [nihilo_shape::model::Piece<()>; 2] = [tufts((), 40, BED, SPINE), cords((), 40, 20, BED)];
    for (piece, [nearest, farthest]) in [(&PIECES[..1], [0.09, 0.39]), (&PIECES[1..], [0.06, 0.16])] {
        let mut mesh = assemble(&[hard(piece)], &|()| Default::default());
        let plain = mesh.build();
        mesh.refine();
        let fine = mesh.build();
        assert!(is_sound(&fine) && fine.indices.len() == plain.indices.len() * 2);
        let out = |vertex: &nihilo_shape::Vertex| vertex.position.with_y(0.0).length();
        assert!(fine.vertices.iter().all(|vertex| (nearest..farthest).contains(&out(vertex))));
        let reach = |strand: &[_]| (strand.iter().map(out).fold(0.0, f32::max) * 1e5) as u32;
        let reaches: std::collections::BTreeSet<_> =
            fine.vertices.chunks(fine.vertices.len() / 40).map(reach).collect();
        assert!(reaches.len() > 36, "{reaches:?}");
    }
}
