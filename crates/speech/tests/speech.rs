//! What is said for a text, and what the samples are like. Whether a listener understands them needs a listener.

use nihilo_base::{Inspect, Recipe, Rng};
use nihilo_sound::SAMPLE_RATE;
use nihilo_sound::measure::{Spectrum, peak, rms};
use nihilo_speech::{Fault, Speech, Voice};

const LINE: &str = "We were all away a year ago.";

fn sounds(text: &str) -> String {
    Speech::new(text).sounds()
}

fn spectrum(speech: &Speech) -> Spectrum {
    Spectrum::of(&speech.samples(), SAMPLE_RATE)
}

/// The pitch of each loud twentieth of a second, and how like itself it is one period later.
fn pitches(speech: &Speech) -> Vec<(f32, f32)> {
    let samples: Vec<_> = speech.samples().chunks(6).map(|six| six.iter().sum()).collect();
    let level = rms(&samples);
    let pitch = |stretch: &[f32]| {
        let likeness = |lag: usize| stretch.iter().zip(&stretch[lag..]).map(|(a, b)| a * b).sum::<f32>();
        let lag = (22..140).max_by(|&a, &b| likeness(a).total_cmp(&likeness(b))).unwrap();
        (8000.0 / lag as f32, likeness(lag) / likeness(0))
    };
    samples.chunks_exact(400).filter(|stretch| rms(stretch) > 0.6 * level).map(pitch).collect()
}

fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f32::total_cmp);
    values[values.len() / 2]
}

#[test]
fn words_are_read_by_their_spelling_endings_and_stress() {
    for (text, said) in [
        ("hop hope hopping hoping", "h'op h'Op h'opiN h'OpiN."),
        ("cats dogs horses", "k'ats d'cgz h'crsiz."),
        ("walked buzzed waited tried", "w'ckt b'uzd w'Atid tr'Id."),
        ("knight through enough thought", "n'It Tr'U in'uf T'ct."),
        ("nation electric ability", "n'AS@n il'ektrik @b'ilitE."),
        ("fireplace unlocked hopelessly", "f'IRpl`As `unl'okt h'Opl@slE."),
        ("the end of the line", "DE 'end uv D@ l'In."),
        ("Close it, it is close.", "kl'Oz it, it iz kl'Os."),
        ("blorft zindle", "bl'crft z'ind@l."),
    ] {
        assert_eq!(sounds(text), said);
    }
}

#[test]
fn an_accented_letter_is_read_as_its_plain_one() {
    assert_eq!(sounds("Zoë Lÿs señor"), sounds("Zoe Lys senor"));
}

#[test]
fn numbers_signs_and_abbreviations_are_said_as_words() {
    for (short, long) in [
        ("3,940", "three thousand nine hundred forty"),
        ("12000015", "twelve million fifteen"),
        ("-0.45", "minus zero point four five"),
        ("0204", "zero two zero four"),
        ("in 1984", "in nineteen eighty four"),
        ("21st 12th 4th", "twenty first twelfth fourth"),
        ("9:05 6:00", "nine oh five six o'clock"),
        ("$1 & 50% of $2", "one dollar and fifty percent of two dollars"),
        ("Dr. Vance ran 5 km.", "doctor Vance ran five kilometers"),
        ("the CPU, plan A", "the [[s'E p'E y'U]], plan [['A]]"),
        ("I said RUN, GO", "I said run, go"),
        ("It’s naïve — no…", "It's naive, no."),
    ] {
        assert_eq!(sounds(short), sounds(long), "{short}");
    }
}

#[test]
fn a_hard_word_can_be_spelt_out() {
    assert_eq!(Speech::new("TEO took Teo’s").spell(&[("Teo", "t'AO")]).sounds(), "t'AO t'qk t'AOz.");
    assert!(Speech::new("[[k'at]]").bake() == Speech::new("cat").bake());
}

#[test]
fn a_statement_falls_and_only_a_question_for_yes_or_no_rises() {
    let ending = |text| pitches(&Speech::new(text)).last().unwrap().0;
    assert!(ending("Are you alone?") > 135.0 && ending("You are alone.") < 110.0 && ending("Why alone?") < 110.0);
}

#[test]
fn each_number_of_a_voice_does_what_it_says() {
    let said = |voice| Speech::new(LINE).voice(voice);
    for pitch in [80.0, 200.0] {
        let heard = pitches(&said(Voice::ROBOT.metal(0.0).pitch(pitch)));
        assert!(median(heard.iter().map(|heard| (heard.0 / pitch - 1.0).abs())) < 0.01, "{heard:?}");
    }
    let tone = |voice| median(pitches(&said(voice)).into_iter().map(|heard| heard.1));
    assert!(tone(Voice::MAN) > 1.5 * tone(Voice::WHISPER));
    let [small, large] = [0.8, 1.2].map(|size| spectrum(&said(Voice::WHISPER.size(size))).centroid());
    assert!((1.4..1.6).contains(&(small / large)), "{small} {large}");
    let [clear, radio] = [0.0, 1.0].map(|radio| spectrum(&said(Voice::MAN.radio(radio))).band_share(0.0, 250.0));
    assert!(clear > 4.0 * radio, "{clear} {radio}");
    let slow = said(Voice::MAN.pace(0.5));
    assert!((slow.samples().len() as f32 / SAMPLE_RATE as f32 - 2.0 * Speech::new(LINE).seconds()).abs() < 0.01);
    assert!(
        (slow.clone().within(2.0).seconds() - 2.0).abs() < 0.001
            && slow.clone().within(9.0).seconds() == slow.seconds()
    );

    let plain = Speech::new("Go");
    for param in plain.clone().params() {
        assert!(plain.clone().with_params(&[(&param.name, *param.range.end())]).bake() != plain.bake(), "{param:?}");
    }
}

#[test]
fn every_named_voice_is_even_in_level_and_free_of_thumps() {
    for (name, voice) in Voice::NAMED {
        let samples = Speech::new("She keeps many big boxes, you judge.").voice(voice).samples();
        assert!((peak(&samples) - 0.7).abs() < 0.01 && rms(&samples) > 0.06, "{name}: {}", rms(&samples));
        assert!(samples[0].abs().max(samples[samples.len() - 1].abs()) < 0.005, "{name}");
    }
}

#[test]
fn what_cannot_be_said_is_named() {
    for (text, fault) in [
        ("Crème, 2 €", None),
        ("", Some(Fault::NothingToSay)),
        ("?! 🙂", Some(Fault::NothingToSay)),
        ("go 東", Some(Fault::UnknownLetter('東'))),
        ("[[k'ax]]", Some(Fault::UnknownSound('x'))),
        (&"777 ".repeat(60), Some(Fault::TooLong)),
        (&" ".repeat(2001), Some(Fault::TooLong)),
    ] {
        assert_eq!(Speech::new(text).fault(), fault, "{text}");
    }
    assert!(peak(&Speech::new("東京").voice(Voice::RADIO).samples()) == 0.0);
}

#[test]
fn a_huge_text_is_cut_off() {
    let huge = Speech::new(&"unununununderlessnesslyings 99999999999 ".repeat(100_000)).voice(Voice::GIANT);
    assert_eq!((huge.samples().len() as f32 / SAMPLE_RATE as f32).round(), Speech::LONGEST);
}

/// Any characters, printable ASCII, letters, or pieces that the rules take notice of.
fn any_text(rng: &mut Rng) -> String {
    let pieces =
        "a e i o u y s b l ed ing ly er able un the n't 's ' ` [[ ]] . , ? - $ : 0 1 000 st A I Dr some thing é 東";
    let (pieces, kind): (Vec<_>, _) = (pieces.split(' ').chain([" "; 4]).collect(), rng.below(6));
    let piece = |rng: &mut Rng| match kind {
        0 => char::from_u32(rng.bits() as u32 >> (11 + rng.below(21))).unwrap_or('\0').to_string(),
        1 => char::from(b' ' + rng.below(95) as u8).to_string(),
        2 => char::from(b'a' + rng.below(26) as u8).to_string(),
        _ => rng.pick(&pieces).to_string(),
    };
    (0..rng.below(16)).map(|_| piece(rng)).collect()
}

/// A hundred times as many with `NIHILO_VERIFY=1`.
fn cases(usual: u64) -> impl Iterator<Item = Rng> {
    (0..usual * if std::env::var_os("NIHILO_VERIFY").is_some() { 100 } else { 1 }).map(Rng::new)
}

#[test]
fn any_text_is_read_as_known_sounds() {
    for text in cases(600).map(|mut rng| any_text(&mut rng)) {
        let speech = Speech::new(&text);
        assert!((0.0..=Speech::LONGEST).contains(&speech.seconds()), "{text:?}");
        assert!(text.contains("[[") || !matches!(speech.fault(), Some(Fault::UnknownSound(_))), "{text:?}");
    }
}

#[test]
fn any_voice_gives_a_clip_of_the_length_foretold() {
    for mut rng in cases(12) {
        let mut speech = Speech::new(&any_text(&mut rng));
        for param in speech.params() {
            let numbers =
                [rng.range(*param.range.start(), *param.range.end()), f32::from_bits(rng.bits() as u32), f32::NAN];
            speech.set_param(&param.name, numbers[rng.below(5).saturating_sub(2)]).unwrap();
        }
        let samples = speech.samples();
        let beyond = samples.len() as f32 / SAMPLE_RATE as f32 - speech.seconds();
        assert!((-0.02..0.55).contains(&beyond) && peak(&samples) <= 1.0, "{speech:?}");
    }
}
