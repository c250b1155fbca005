//! JSON. Saves are read here, because `serde_json`'s reader and the messages that it formats add a tenth to a download.

use serde::de::{self, DeserializeOwned, DeserializeSeed, Visitor};
use serde::{Deserializer, Serialize};
use std::fmt;

const MAX_DEPTH: u8 = 64;

pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value)
        .unwrap_or_else(|_| panic!("a game's state, progress and facts must be expressible as JSON"))
}

pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    let mut reader = Reader { rest: text.as_bytes(), depth: 0 };
    T::deserialize(&mut reader).ok().filter(|_| reader.peek().is_none())
}

#[derive(Debug)]
struct Unreadable;

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("unreadable")
    }
}

impl std::error::Error for Unreadable {}

impl de::Error for Unreadable {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

type Result<T> = std::result::Result<T, Unreadable>;

enum Number {
    Whole(u64),
    Negative(i64),
    Real(f64),
}

struct Reader<'a> {
    rest: &'a [u8],
    depth: u8,
}

impl Reader<'_> {
    fn peek(&mut self) -> Option<u8> {
        self.rest = self.rest.trim_ascii_start();
        self.rest.first().copied()
    }

    fn take(&mut self, word: &str) -> bool {
        self.peek();
        self.rest.strip_prefix(word.as_bytes()).map(|rest| self.rest = rest).is_some()
    }

    fn need(&mut self, word: &str) -> Result<()> {
        if self.take(word) { Ok(()) } else { Err(Unreadable) }
    }

    fn byte(&mut self) -> Result<u8> {
        self.rest.split_off_first().copied().ok_or(Unreadable)
    }

    fn string(&mut self) -> Result<String> {
        self.need("\"")?;
        let mut text = Vec::new();
        loop {
            let byte = match self.byte()? {
                b'"' => return String::from_utf8(text).or(Err(Unreadable)),
                b'\\' => match self.byte()? {
                    b'b' => 8,
                    b'f' => 12,
                    b'n' => b'\n',
                    b'r' => b'\r',
                    b't' => b'\t',
                    // `write` escapes only control characters this way.
                    b'u' => {
                        self.need("00")?;
                        let mut digit = || char::from(self.byte()?).to_digit(16).ok_or(Unreadable);
                        (digit()? * 16 + digit()?) as u8
                    }
                    itself => itself,
                },
                itself => itself,
            };
            text.push(byte);
        }
    }

    /// Adds digits to `value`, and gives how many there were and how many did not fit.
    fn digits(&mut self, value: &mut u64) -> Result<(i32, i32)> {
        let (mut count, mut dropped) = (0, 0);
        while let [digit @ b'0'..=b'9', rest @ ..] = self.rest {
            match value.checked_mul(10).and_then(|value| value.checked_add((digit - b'0').into())) {
                Some(longer) if dropped == 0 => *value = longer,
                _ => dropped += 1,
            }
            (self.rest, count) = (rest, count + 1);
        }
        if count > 0 { Ok((count, dropped)) } else { Err(Unreadable) }
    }

    fn number(&mut self) -> Result<Number> {
        let (negative, mut value) = (self.take("-"), 0);
        let mut exponent = self.digits(&mut value)?.1;
        let mut whole = exponent == 0;
        if self.take(".") {
            let (count, dropped) = self.digits(&mut value)?;
            (exponent, whole) = (exponent + dropped - count, false);
        }
        if self.take("e") || self.take("E") {
            let (sign, mut power) = (if !self.take("+") && self.take("-") { -1 } else { 1 }, 0);
            self.digits(&mut power)?;
            (exponent, whole) = (exponent + sign * power.min(999) as i32, false);
        }
        let scale = (0..exponent.abs().min(309)).fold(1.0, |scale, _| scale * 10.0);
        let size = if exponent < 0 { value as f64 / scale } else { value as f64 * scale };
        match (whole, negative) {
            (true, false) => Ok(Number::Whole(value)),
            (true, true) => 0_i64.checked_sub_unsigned(value).map(Number::Negative).ok_or(Unreadable),
            _ if size.is_finite() => Ok(Number::Real(if negative { -size } else { size })),
            _ => Err(Unreadable),
        }
    }

    /// A map's keys are numbers in quotes.
    fn quoted_number(&mut self) -> Result<Number> {
        let quoted = self.take("\"");
        let number = self.number()?;
        if quoted { self.need("\"").map(|()| number) } else { Ok(number) }
    }

    fn open(&mut self, bracket: &str) -> Result<()> {
        self.depth += 1;
        if self.depth > MAX_DEPTH { Err(Unreadable) } else { self.need(bracket) }
    }

    fn close(&mut self, bracket: &str) -> Result<()> {
        self.depth -= 1;
        self.need(bracket)
    }

    fn has_more(&mut self) -> bool {
        self.take(",");
        !matches!(self.peek(), Some(b']' | b'}'))
    }
}

macro_rules! read_as {
    ($reader:ident: $($method:ident($($unused:ty),*))*) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $unused,)* visitor: V) -> Result<V::Value> {
            self.$reader(visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for &mut Reader<'_> {
    type Error = Unreadable;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.peek() {
            Some(b'"') => self.deserialize_str(visitor),
            Some(b'[') => self.deserialize_seq(visitor),
            Some(b'{') => self.deserialize_map(visitor),
            Some(b't' | b'f') => self.deserialize_bool(visitor),
            Some(b'n') => self.need("null").and_then(|()| visitor.visit_unit()),
            _ => self.deserialize_f64(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_bool(self.take("true") || self.need("false").map(|()| false)?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.quoted_number()? {
            Number::Whole(number) => visitor.visit_u64(number),
            Number::Negative(number) => visitor.visit_i64(number),
            Number::Real(number) => visitor.visit_f64(number),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_string(self.string()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.take("null") { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.open("[")?;
        let value = visitor.visit_seq(&mut *self)?;
        self.close("]").map(|()| value)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.open("{")?;
        let value = visitor.visit_map(&mut *self)?;
        self.close("}").map(|()| value)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value> {
        if self.peek() == Some(b'"') {
            return visitor.visit_enum(de::value::StrDeserializer::new(&self.string()?));
        }
        self.open("{")?;
        let value = visitor.visit_enum(de::value::MapAccessDeserializer::new(&mut *self))?;
        self.close("}").map(|()| value)
    }

    read_as!(deserialize_f64: deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64() deserialize_f32());
    read_as!(deserialize_f64: deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64());
    read_as!(deserialize_str: deserialize_char() deserialize_string() deserialize_identifier());
    read_as!(deserialize_seq: deserialize_tuple(usize) deserialize_tuple_struct(&str, usize));
    read_as!(deserialize_map: deserialize_struct(&str, &[&str]));
    read_as!(deserialize_any: deserialize_bytes() deserialize_byte_buf() deserialize_ignored_any());
    read_as!(deserialize_any: deserialize_unit() deserialize_unit_struct(&str));
}

impl<'de> de::SeqAccess<'de> for Reader<'_> {
    type Error = Unreadable;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.has_more().then(|| seed.deserialize(self)).transpose()
    }
}

impl<'de> de::MapAccess<'de> for Reader<'_> {
    type Error = Unreadable;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        de::SeqAccess::next_element_seed(self, seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        self.need(":")?;
        seed.deserialize(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;
    use serde::Deserialize;
    use std::collections::BTreeMap;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Thing {
        Plain,
        Wrapped(Option<f32>),
        Pair(i64, u64),
        Named { text: String, letter: char, flag: bool, nothing: (), by_number: BTreeMap<i8, Vec<Thing>> },
    }

    fn thing(rng: &mut Rng, depth: u32) -> Thing {
        let letter = |rng: &mut Rng| rng.pick(&['a', ' ', '"', '\\', '\n', '\u{1}', '\u{8}', 'é', '🔥', ']']);
        match rng.below(if depth > 2 { 3 } else { 5 }) {
            0 => Thing::Plain,
            1 => Thing::Wrapped(Some(f32::from_bits(rng.bits() as u32)).filter(|number| number.is_finite())),
            2 => Thing::Pair(rng.bits() as i64 >> rng.below(64), rng.bits()),
            _ => Thing::Named {
                text: (0..rng.below(6)).map(|_| letter(rng)).collect(),
                letter: letter(rng),
                flag: rng.chance(0.5),
                nothing: (),
                by_number: (0..rng.below(3))
                    .map(|key| (-(key as i8), (0..key).map(|_| thing(rng, depth + 1)).collect()))
                    .collect(),
            },
        }
    }

    #[test]
    fn whatever_is_written_is_read_back_and_damage_never_panics() {
        let mut rng = Rng::new(1);
        for _ in 0..20_000 {
            let thing = thing(&mut rng, 0);
            let text = if rng.chance(0.5) { write(&thing) } else { serde_json::to_string_pretty(&thing).unwrap() };
            assert_eq!(read(&text), Some(thing), "{text}");
            let mut damaged = text.into_bytes();
            let place = rng.below(damaged.len());
            damaged[place] = rng.pick(b"\"\\{}[],:-e.9u");
            read::<serde_json::Value>(&String::from_utf8_lossy(&damaged));
        }
    }

    #[test]
    fn what_is_too_deep_too_large_or_unfinished_is_refused() {
        for text in [&"[".repeat(1 << 20), "1e999", "-9223372036854775809", "[1", "1 2", "\"a", "-", ""] {
            assert_eq!(read::<serde_json::Value>(text), None);
        }
    }
}
