use super::*;
use nihilo_base::Rng;
use nihilo_words::Text;

const GOLD: Color = Color::hex(0xffd060);
const STYLE: Type = Type::new(6.0).inline(&[Inline::color("gold", GOLD), Inline::icon("coin", "items", 2)]);

/// Fonts that have everything but a snowman, and whose letters are all an em wide.
fn install_fonts() {
    let width = |text: &str| text.chars().filter(|&letter| letter != '\u{200f}').count() as f32;
    SystemFonts { has: |letter| letter != '☃', width, paint: |_, _, _, _| Vec::new() }.install();
}

fn drawn(draw: impl FnOnce(&mut Canvas)) -> Canvas {
    let mut canvas = Canvas::new(vec2(400.0, 300.0));
    draw(&mut canvas);
    canvas
}

fn lines(canvas: &Canvas) -> Vec<String> {
    canvas.marks().into_iter().map(|mark| mark.text).collect()
}

/// The system's runs, from left to right.
fn runs(canvas: &Canvas) -> Vec<String> {
    let run = |quad: &crate::Quad| match quad.form {
        Form::Run { start, length, .. } => Some((quad.place.translation.x, canvas.run(start, length))),
        _ => None,
    };
    let mut runs: Vec<_> = canvas.quads.iter().filter_map(run).collect();
    runs.sort_by(|one, other| one.0.total_cmp(&other.0));
    runs.into_iter().map(|run| run.1.replace('\u{200f}', "")).collect()
}

#[test]
fn wrapping_keeps_every_letter_and_every_line_fits() {
    install_fonts();
    let mut rng = Rng::new(4);
    let words = ["a", "café", "bulkhead", "…", "Ö", "щит", "原子炉。", "שלום", "Donaudampfschifffahrt", "\n"];
    for _ in 0..300 {
        let text = (0..rng.below(12) + 1).map(|_| rng.pick(&words)).collect::<Vec<_>>().join(" ");
        let width = rng.range(0.0, 120.0);
        let lines = STYLE.wrap(&text, width);
        assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        assert!(lines.iter().all(|line| STYLE.width(line) <= width || line.trim().chars().count() == 1), "{lines:?}");
        let paragraph = STYLE.paragraph(&text, width.max(30.0));
        assert!(paragraph.size().x <= width.max(30.0));
    }
    assert_eq!(STYLE.wrap("one\n\ntwo", 99.0), ["one", "", "two"]);
}

#[test]
fn a_newline_starts_a_line() {
    let canvas = drawn(|canvas| canvas.text("one\r\nthree", vec2(100.0, 20.0), STYLE.centered()));
    let marks = canvas.marks();
    assert_eq!(lines(&canvas), ["one", "three"]);
    assert!((marks[1].bounds.center() - marks[0].bounds.center()).abs_diff_eq(vec2(0.0, STYLE.line_height()), 0.01));
    assert_eq!(STYLE.width("one\r\nthree"), STYLE.width("three"));
}

#[test]
fn a_paragraph_has_colours_and_icons_and_stays_within_its_size() {
    let markup = "Pay {#gold}{n} gold{/} or {@coin}, not {@gem} {#00ff00}so";
    let paragraph = STYLE.centered().outline(Color::BLACK).paragraph(Text::marked(markup, &[("n", &12)]), 70.0);
    let canvas = drawn(|canvas| canvas.paragraph(&paragraph, vec2(100.0, 50.0)));
    assert_eq!(lines(&canvas), ["Pay 12 gold or", ", not gem so"]);
    assert_eq!((paragraph.lines(), paragraph.size().y), (2, 24.0));

    let count = |color| canvas.quads.iter().filter(|quad| quad.color == color).count();
    assert_eq!([GOLD, Color::hex(0x00ff00)].map(count), ["12gold".len(), "so".len()]);
    assert_eq!(
        canvas.quads.iter().filter(|quad| matches!(quad.form, Form::Icon { name: "items", frame: 2, .. })).count(),
        1
    );
    let room = nihilo_base::Rect::around(vec2(100.0, 62.0), paragraph.size()).grow(1.0);
    let bounds = canvas.bounds().unwrap();
    assert!(room.contains(bounds.min) && room.contains(bounds.max), "{bounds:?} in {room:?}");

    let typed = drawn(|canvas| canvas.paragraph(&paragraph.first(6), vec2(100.0, 50.0)));
    assert_eq!((lines(&typed), typed.marks()[0].bounds.min), (vec!["Pay 12".into()], canvas.marks()[0].bounds.min));
}

#[test]
fn a_string_is_never_read_as_markup() {
    let name = "<b>{#gold}{@coin}{/}";
    let as_paragraph = drawn(|canvas| canvas.paragraph(&STYLE.paragraph(name, 400.0), Vec2::ZERO));
    let as_line = drawn(|canvas| canvas.text(name, vec2(0.0, 6.0), STYLE));
    assert_eq!((lines(&as_line), &as_paragraph), (vec![name.into()], &as_line));
}

#[test]
fn the_system_is_given_whatever_it_must_shape_or_turn_round_as_one() {
    install_fonts();
    for (line, wanted) in [
        ("Łódź 日本か\u{3099} ☃", &["日", "本", "か\u{3099}"][..]),
        ("नमस्ते दुनिया", &["नमस्ते", "दुनिया"]),
        ("Hello, שלום עולם 12, and אבג!", &["שלום עולם 12", "אבג"]),
        ("12 שלום Bob!", &["12 שלום Bob!"]),
    ] {
        let picture = drawn(|canvas| canvas.text(line, Vec2::ZERO, STYLE));
        let canvas = drawn(|canvas| {
            canvas.text("語", vec2(-99.0, 99.0), STYLE);
            canvas.append(&picture, Vec2::ZERO, 1.0, 1.0);
        });
        assert_eq!(runs(&canvas)[1..], *wanted);
    }
    let paragraph = STYLE.paragraph(Text::marked("אחד {#gold}שני{/} סוף", &[]), 400.0);
    assert_eq!(runs(&drawn(|canvas| canvas.paragraph(&paragraph, Vec2::ZERO))), [" סוף", "שני", "אחד "]);
}

#[test]
fn fitted_text_fits() {
    install_fonts();
    for (text, size) in [("Nachladen", 12.0), ("リロードする", 9.0), ("", 6.0)] {
        assert!(Type::new(size).fitted(text, 40.0).width(text) < 40.1);
        assert_eq!(Type::new(size).fitted(text, 400.0), Type::new(size));
    }
    for (mut canvas, count) in [(Canvas::new(Vec2::ONE), 1), (Canvas::crisp(Vec2::ONE), 2)] {
        canvas.text_within("Taille des sous-titres", vec2(0.0, 50.0), STYLE, 70.0);
        let (marks, bounds) = (canvas.marks(), canvas.bounds().unwrap());
        assert!(marks.len() == count && bounds.max.x < 71.5 && (bounds.center().y - 50.0).abs() < 2.0, "{marks:?}");
    }
}

#[test]
fn narrow_type_takes_its_share_of_the_width_but_for_the_systems_letters() {
    install_fonts();
    let narrow = STYLE.narrow(0.7);
    assert!((narrow.width("Pump hall") / STYLE.width("Pump hall") - 0.7).abs() < 1e-4);
    assert_eq!(narrow.width("原子炉"), STYLE.width("原子炉"));
    let [thin, whole] =
        [narrow, STYLE].map(|style| drawn(|canvas| canvas.text("Pump", Vec2::ZERO, style)).marks()[0].bounds.size());
    assert!((thin.x / whole.x - 0.7).abs() < 0.02 && thin.y == whole.y, "{thin} of {whole}");
}
