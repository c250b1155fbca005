use super::tape::Tape;
use super::*;
use crate::{About, Action, Input, Pointer, Rng, Run, Vec2, vec2};
use std::rc::Rc;

const GRAB: Action = Action::new(5, "Grab", &[]);
const TICKS: u32 = 240;

/// Every part of the input moves its score. `PACE` stands for a maker's tuning.
#[derive(serde::Serialize)]
struct Chase<const PACE: u32 = 1> {
    ticks: u32,
    place: Vec2,
    score: u32,
}

impl<const PACE: u32> Game for Chase<PACE> {
    type Event = ();
    /// A head start.
    type Progress = u32;

    fn about() -> About {
        About::new("chase", "Chase").edition(2).option("pace", &["slow", "fast"])
    }

    fn start(_: &Setup, &score: &u32) -> Self {
        Self { ticks: 0, place: Vec2::ZERO, score }
    }

    fn tick(&mut self, input: &Input, _: &mut Vec<()>) {
        self.ticks += 1;
        self.place += input.stick + input.look;
        if let Pointer::Down(at) = input.pointers[1] {
            self.place = self.place.lerp(at, 0.1);
        }
        self.score += u32::from(input.pressed(GRAB)) * PACE * self.place.length() as u32;
    }

    fn outcome(&self) -> Option<&'static str> {
        (self.ticks == TICKS).then_some("caught")
    }
}

fn played(setup: &Setup, progress: u32) -> Option<Rc<Link>> {
    let mut run = Run::<Chase>::with_progress(setup, &progress);
    let mut taping = Taping::begin(&run, setup, &progress)?;
    let mut rng = Rng::new(setup.seed);
    for tick in 0..TICKS {
        let mut input = Input { stick: rng.direction(), look: rng.direction() / 50.0, ..Input::default() }.rounded();
        input.pointers[1] = if tick % 50 < 30 { Pointer::Down(vec2(tick as f32, 9.0)) } else { Pointer::Up };
        if rng.chance(0.1) {
            input.press(GRAB);
        }
        run.tick(&input);
        assert!(taping.note(&input, &run));
    }
    taping.finish(&run, false)
}

fn link() -> Link {
    Link::clone(&played(&Setup::new(7).with_option("pace", "fast"), 0).unwrap())
}

fn judge<G: Game>(text: &str) -> Result<Claim, Fault> {
    let link = Rc::new(Link::read::<G>(text)?);
    Playback::check::<G>(&link).map(|()| link.claim.clone())
}

fn any_point(rng: &mut Rng) -> Vec2 {
    match rng.below(6) {
        0 => Vec2::ZERO,
        1 => (rng.direction() * 300.0).round(),
        2 => (rng.direction() * 300.0).round() / 64.0,
        3 => rng.direction() * 1e-9,
        4 => [0; 2].map(|_| f32::from_bits(rng.bits() as u32)).into(),
        _ => rng.direction() * 9e5,
    }
}

#[test]
fn any_input_comes_back_to_the_bit() {
    for seed in 0..40 {
        let mut rng = Rng::new(seed);
        let mut any_input = |_| Input {
            held: rng.bits() as u32 & rng.bits() as u32,
            pressed: rng.bits() as u32,
            cancelled: 1 << rng.below(32),
            stick: any_point(&mut rng),
            look: any_point(&mut rng),
            pointers: [0; 5]
                .map(|_| [Pointer::Up, Pointer::Cancelled, Pointer::Down(any_point(&mut rng))][rng.below(3)]),
            choice: rng.chance(0.5).then(|| rng.bits() as u8),
            ..Input::choosing(&"ż".repeat(rng.below(126)))
        };
        let inputs: Vec<_> = (0..50).map(&mut any_input).collect();
        let mut writer = Tape::new(Coder::writer());
        inputs.iter().for_each(|input| _ = writer.exchange(input));
        let mut reader = Tape::new(Coder::reader(&writer.coder.finish()));
        for input in inputs {
            // As text, -0 differs from 0, and NaN is itself.
            assert_eq!(format!("{:?}", reader.exchange(&Input::default())), format!("{input:?}"));
        }
        assert_eq!(reader.coder.rest(), Some(&[][..]));
    }
}

#[test]
fn a_link_holds_its_run_and_its_claim() {
    let link = link();
    assert_eq!(Link::read::<Chase>(&link.fragment()).as_ref(), Ok(&link));
    assert_eq!(judge::<Chase>(&link.fragment()).as_ref(), Ok(&link.claim));
    assert!(link.claim.score > Some(100) && link.claim.outcome == "caught" && link.claim.ticks == TICKS);
}

/// Players hold links of this format. One description both writes and reads it, so the same text means that they open.
#[test]
fn format_1_never_changes() {
    assert_eq!(hash::of(&link().fragment()), "3cd89cba49d08ba6");
}

#[test]
fn a_link_opens_as_chat_programs_pass_it_on() {
    let (link, fragment) = (link(), link().fragment());
    let address = format!("https://games.example/run-2/?from=chat{fragment}");
    let wrapped =
        |joint: &str| address.as_bytes().chunks(72).map(String::from_utf8_lossy).collect::<Vec<_>>().join(joint);
    let encoded =
        |text: &str| percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).to_string();
    let texts = [
        fragment[1..].into(),
        format!("{address}."),
        format!("#running? Try this ({address}), and tell me."),
        format!("\u{feff}<{address}>\r\n"),
        wrapped("\r\n> "),
        wrapped("%0A"),
        wrapped("%20"),
        wrapped("\u{200b}"),
        wrapped("%C2%AD"),
        encoded(&address),
        encoded(&encoded(&wrapped("\n"))),
    ];
    for text in texts {
        assert_eq!(Link::read::<Chase>(&text).as_ref(), Ok(&link), "{text}");
    }
}

#[test]
fn each_fault_is_named() {
    let changed = |change: &dyn Fn(&mut Link)| {
        let mut link = link();
        change(&mut link);
        judge::<Chase>(&link.fragment()).unwrap_err()
    };
    let fragment = link().fragment();
    assert_eq!(judge::<Chase>("https://games.example/#top"), Err(Fault::NoLink));
    assert_eq!(judge::<Chase>(&fragment[..200]), Err(Fault::Cut));
    assert_eq!(judge::<Chase>(&fragment.replacen("run1", "run2", 1)), Err(Fault::Newer));
    assert_eq!(judge::<Chase>(&(fragment.clone() + &" ".repeat(LIMIT))), Err(Fault::TooLong));
    assert_eq!(judge::<Chase<2>>(&fragment), Err(Fault::OtherRules));
    assert_eq!(changed(&|link| link.game ^= 1), Fault::OtherGame);
    assert_eq!(changed(&|link| link.setup.edition = 3), Fault::Newer);
    assert_eq!(changed(&|link| link.setup.options[0].1 = "warp".into()), Fault::OtherRules);
    assert_eq!(changed(&|link| link.claim.ticks = MAX_TICKS + 1), Fault::TooLong);
    assert_eq!(changed(&|link| link.inputs.truncate(40)), Fault::Altered);
    assert_eq!(changed(&|link| link.claim.score = Some(999_999)), Fault::FalseClaim);
    assert_eq!(changed(&|link| link.claim.outcome = crate::WON.into()), Fault::FalseClaim);
}

#[test]
fn no_cut_or_changed_character_is_believed() {
    let fragment = link().fragment();
    let mut rng = Rng::new(1);
    for place in 0..fragment.len() {
        assert!(Link::read::<Chase>(&fragment[..place]).is_err());
        let (before, after) = (&fragment[..place.max(1)], &fragment[place.max(1)..]);
        let stray = char::from(b'A' + rng.below(26) as u8);
        for text in [format!("{before}{stray}{}", &after[1..]), format!("{before}{stray}{after}")] {
            assert!(Link::read::<Chase>(&text).is_err() || text.starts_with(&fragment), "{text}");
        }
    }
}

/// A forger knows the format, so the checksum is right.
#[test]
fn a_forged_link_is_verified_only_with_what_its_inputs_give() {
    let honest = text::read(&link().fragment()).unwrap();
    let mut rng = Rng::new(2);
    let mut verdicts = Vec::new();
    for _ in 0..if std::env::var_os("NIHILO_VERIFY").is_some() { 3000 } else { 600 } {
        let mut bytes = honest.clone();
        let reach = if rng.chance(0.5) { 60 } else { bytes.len() };
        let place = rng.below(reach);
        match rng.below(4) {
            0 => bytes.truncate(place),
            1 => bytes[place] ^= 1 << rng.below(8),
            2 => bytes[place..].fill([0, 255][rng.below(2)]),
            _ => bytes[place..].fill_with(|| rng.bits() as u8),
        }
        let text = text::write(&bytes);
        let verdict = judge::<Chase>(&text);
        if let Ok(claim) = &verdict {
            let link = Link::read::<Chase>(&text).unwrap();
            let (mut run, mut tape) = (Run::<Chase>::new(&link.setup), Tape::new(Coder::reader(&link.inputs)));
            run.play(&mut |_: &Chase| tape.exchange(&Input::default()), TICKS);
            assert_eq!((claim.score, claim.ticks), (Some(run.game.score), run.ticks()));
        }
        verdicts.push(verdict.map(drop));
    }
    for wanted in [Ok(()), Err(Fault::Altered), Err(Fault::OtherRules), Err(Fault::FalseClaim)] {
        assert!(verdicts.contains(&wanted), "{wanted:?}");
    }
}

#[test]
fn only_a_run_that_anyone_could_repeat_has_a_link() {
    let setup = Setup::new(7);
    assert!(played(&setup, 5).is_none());
    assert!(played(&setup.clone().at_scene("boss"), 0).is_none());
    assert!(played(&Setup { resume: true, ..setup.clone() }, 0).is_none());
    assert_eq!(played(&setup.with_option("secret", "diary"), 0).unwrap().setup.options, []);
}

#[test]
fn results_are_ranked_by_winning_then_score_then_time() {
    let claim = |outcome: &str, score, scored, ticks| Claim { outcome: outcome.into(), score, scored, ticks };
    let ladders = [
        vec![claim("lost", None, 0, 5), claim("lost", None, 0, 9), claim("won", None, 0, 9), claim("won", None, 0, 5)],
        vec![claim("lost", Some(1), 1, 9), claim("lost", Some(2), 5, 6), claim("lost", Some(2), 3, 9)],
        vec![claim("lost", Some(9), 1, 9), claim("won", Some(1), 1, 9), claim("won", Some(2), 1, 20)],
    ];
    for pair in ladders.iter().flat_map(|ladder| ladder.windows(2)) {
        assert!(pair[1].beats(&pair[0]) && !pair[0].beats(&pair[1]) && !pair[0].beats(&pair[0]), "{pair:?}");
    }
}
