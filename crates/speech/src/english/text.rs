//! Finds the words, numbers, signs and pauses in a text.

use super::exceptions::{ABBREVIATIONS, BEFORE_VERBS, LETTER_NAMES, QUESTION_WORDS, SIGNS, SMALL_WORDS};
use super::{affixes, entries, is_among, is_vowel_letter, look_up, numbers};
use crate::phoneme::is_vowel;

/// No English word is longer, and taking one apart takes time that grows with its square.
const LONGEST_WORD: usize = 32;
/// The plain letter for each from `À` to `ß`, which serves for `à` to `þ` too.
const UNACCENTED: &[u8; 32] = b"aaaaaaeceeeeiiiidnooooo ouuuuyts";

/// A character as ASCII. What has no such form is a space.
pub(crate) fn plain(letter: char) -> u8 {
    match letter {
        '\0'..='\x7f' => letter as u8,
        'ÿ' => b'y',
        'À'..='þ' => UNACCENTED[letter as usize % 32],
        '’' => b'\'',
        '–' | '—' => b',',
        '…' => b'.',
        '−' => b'-',
        _ => b' ',
    }
}

fn run(text: &[u8], belongs: fn(&u8) -> bool) -> &[u8] {
    &text[..text.iter().take_while(|byte| belongs(byte)).count()]
}

#[derive(Default)]
struct Reader<'a> {
    spellings: &'a [(&'a str, &'a str)],
    said: Vec<u8>,
    /// The word before, in this clause.
    previous: Vec<u8>,
    /// The clause began with `what` or the like, and so falls at its end though it asks.
    asks_what: bool,
}

impl Reader<'_> {
    fn add(&mut self, sounds: &[u8]) {
        if self.previous == b"the" && sounds.iter().find(|sound| !b"'`".contains(sound)).is_some_and(|&s| is_vowel(s)) {
            self.said.truncate(self.said.len() - 2);
            self.said.extend_from_slice(b"E ");
        }
        self.said.extend_from_slice(sounds);
        self.said.push(b' ');
        self.previous = vec![b'-'];
    }

    fn pause(&mut self, sign: u8) {
        if !self.previous.is_empty() {
            self.said.pop();
            self.said.extend_from_slice(&[if sign == b'?' && self.asks_what { b'.' } else { sign }, b' ']);
        }
        self.previous.clear();
        self.asks_what = false;
    }

    fn words(&mut self, words: &[u8]) {
        entries(words).for_each(|word| self.word(word, false));
    }

    /// `is_loud` if it is in capitals among small letters.
    fn word(&mut self, written: &[u8], is_loud: bool) {
        let word = written.to_ascii_lowercase();
        let stem = word.strip_suffix(b"'s").unwrap_or(&word);
        let spelling = self.spellings.iter().find(|spelling| spelling.0.as_bytes().eq_ignore_ascii_case(stem));
        let head = run(&word, u8::is_ascii_lowercase);
        let is_small = is_among(head, SMALL_WORDS) && !word.ends_with(b"'t");
        // Two or three capitals are initials, unless they have the shape of a word: `CPU` and `AI`, but `RUN` and `GO`.
        let is_initials = is_loud
            && !is_small
            && !is_among(&word, "go no so up off out all end one two")
            && match word[..] {
                [first, middle, _] => is_vowel_letter(first) || !is_vowel_letter(middle),
                _ => word.len() == 2,
            };
        let mut sounds = match spelling {
            Some(spelling) if stem.len() < word.len() => affixes::plural(spelling.1.as_bytes().to_vec()),
            Some(spelling) => spelling.1.as_bytes().to_vec(),
            None if word.len() == 1 && !is_small || is_initials || !word.iter().any(|&l| is_vowel_letter(l)) => {
                return word.iter().for_each(|&letter| self.letter(letter));
            }
            None => affixes::say(&word, self.previous.is_empty() || is_among(&self.previous, BEFORE_VERBS)),
        };
        if is_small && !is_loud && spelling.is_none() {
            sounds.retain(|&sound| sound != b'\'');
        }
        self.asks_what |= self.previous.is_empty() && is_among(head, QUESTION_WORDS);
        self.add(&sounds);
        self.previous = word;
    }

    fn letter(&mut self, letter: u8) {
        if let Some(name) = entries(LETTER_NAMES.as_bytes()).nth(letter.to_ascii_lowercase().wrapping_sub(b'a').into())
        {
            self.add(name);
        }
    }

    /// Reads the number that `text` starts with, and tells how long it was.
    fn number(&mut self, text: &[u8]) -> usize {
        let digits_at = |at: usize| run(text.get(at..).unwrap_or_default(), u8::is_ascii_digit);
        let (mut written, mut words) = (digits_at(0).to_vec(), Vec::new());
        let mut at = written.len();
        while text.get(at) == Some(&b',') && digits_at(at + 1).len() == 3 {
            written.extend_from_slice(digits_at(at + 1));
            at += 4;
        }
        numbers::whole(&written, at == 4 && is_among(&self.previous, "in since of by until year"), &mut words);
        match (&text[at..], digits_at(at + 1)) {
            ([b'.', ..], fraction @ [_, ..]) => {
                words.extend_from_slice(b"point ");
                numbers::digits(fraction, &mut words);
                at += 1 + fraction.len();
            }
            ([b':', ..], minutes @ [tens, units]) => {
                match (tens, units) {
                    (b'0', b'0') => words.extend_from_slice(b"o'clock "),
                    (b'0', _) => {
                        words.extend_from_slice(b"oh ");
                        numbers::digits(&minutes[1..], &mut words);
                    }
                    _ => numbers::whole(minutes, false, &mut words),
                }
                at += 3;
            }
            (rest, _) if is_among(run(rest, u8::is_ascii_alphabetic), "st nd rd th") => {
                numbers::make_ordinal(&mut words);
                at += 2;
            }
            _ => {}
        }
        self.words(&words);
        at
    }

    /// Reads the word that `text` starts with, and tells how long it was.
    fn written_word(&mut self, text: &[u8], has_small_letters: bool) -> usize {
        let mut word = run(&text[..text.len().min(LONGEST_WORD)], |&byte| byte.is_ascii_alphabetic() || byte == b'\'');
        while let [rest @ .., b'\''] = word {
            word = rest;
        }
        let has_point = text.get(word.len()) == Some(&b'.');
        if let Some(whole) = look_up(word, ABBREVIATIONS) {
            whole.split(|&byte| byte == b'-').for_each(|word| self.word(word, false));
            // The point after a title ends no sentence.
            return word.len() + usize::from(has_point && word[0].is_ascii_uppercase());
        }
        match *text {
            [letter, b'.', b' ', b'A'..=b'Z', ..] if letter.is_ascii_uppercase() && letter != b'I' => {
                self.letter(letter)
            }
            [first, b'.', second, b'.', ..] if second.is_ascii_alphabetic() => {
                self.letter(first);
                self.letter(second);
                return 4;
            }
            [b'A', ..] if word.len() == 1 && has_small_letters && !self.previous.is_empty() => self.letter(b'a'),
            _ => {
                self.word(word, has_small_letters && word.len() > 1 && word.iter().all(u8::is_ascii_uppercase));
                return word.len();
            }
        }
        1 + usize::from(has_point)
    }
}

/// `spellings` pairs words with their sounds.
pub(crate) fn transcribe(text: &mut dyn Iterator<Item = char>, spellings: &[(&str, &str)]) -> Vec<u8> {
    let text: Vec<u8> = text.map(plain).collect();
    let has_small_letters = text.iter().any(u8::is_ascii_lowercase);
    let (mut reader, mut at) = (Reader { spellings, ..Reader::default() }, 0);
    while at < text.len() {
        let (rest, follows_gap) = (&text[at..], at == 0 || text[at - 1] == b' ');
        at += match *rest {
            [b'[', b'[', ref sounds @ ..] => {
                let sounds = run(sounds, |&byte| byte != b']');
                reader.add(sounds);
                2 + sounds.len()
            }
            [b'0'..=b'9', ..] => reader.number(rest),
            [b'$', b'0'..=b'9', ..] => {
                let length = reader.number(&rest[1..]);
                reader.words(if rest[1..=length] == *b"1" { b"dollar" } else { b"dollars" });
                1 + length
            }
            [b'a'..=b'z' | b'A'..=b'Z', ..] => reader.written_word(rest, has_small_letters),
            [sign, ref after @ ..] => {
                match (sign, after) {
                    (b'-', [b'0'..=b'9', ..]) if follows_gap => reader.words(b"minus"),
                    (b'-', [b' ' | b'-', ..]) | (b',' | b';' | b':' | b'(' | b')', _) => reader.pause(b','),
                    (b'.' | b'!' | b'?', _) => reader.pause(sign),
                    _ => reader.words(look_up(&[sign], SIGNS).unwrap_or_default()),
                }
                1
            }
            [] => 1,
        };
    }
    reader.pause(b'.');
    reader.said.pop();
    reader.said
}
