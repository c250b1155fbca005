//! Finds the number that makes a recipe impossible.

use core::fmt;
use core::ops::RangeInclusive;

/// The error for a number that no recipe can use.
#[derive(Clone, Debug, PartialEq)]
pub struct AbsurdParam {
    name: String,
    value: f32,
    limits: RangeInclusive<f32>,
}

impl AbsurdParam {
    pub(crate) fn of(name: &str, value: f32, limits: RangeInclusive<f32>) -> Option<Self> {
        (!limits.contains(&value)).then(|| Self { name: name.into(), value, limits })
    }

    /// The first number in `Debug` text that is not finite or is a negative radius, by the names of what it is in.
    pub(crate) fn within(text: &str) -> Option<Self> {
        let (mut path, mut word) = (vec![""], "");
        let (mut in_string, mut is_escaped) = (false, false);
        let mut rest = text;
        for piece in text.split_inclusive(|letter: char| !letter.is_alphanumeric() && letter != '_') {
            let from_here = rest;
            rest = &rest[piece.len()..];
            let (letters, mark) = piece.split_at(piece.floor_char_boundary(piece.len() - 1));
            if in_string || mark == "\"" {
                in_string ^= mark == "\"" && !(is_escaped && letters.is_empty());
                is_escaped = mark == "\\" && !(is_escaped && letters.is_empty());
                continue;
            }
            let is_radius = matches!(path.last(), Some(&("radius" | "radii")));
            let is_suspect = matches!(letters, "NaN" | "inf") || (is_radius && piece == "-");
            let value = || from_here.split([',', ' ', ')', ']']).next()?.parse::<f32>().ok();
            if let Some(value) = is_suspect.then(value).flatten().filter(|&value| value != 0.0) {
                let names: Vec<_> = path.into_iter().filter(|name| !name.is_empty()).collect();
                let name = if names.is_empty() { word.into() } else { names.join(".") };
                return Some(Self { name, value, limits: 0.0..=1e6 });
            }
            word = if letters.is_empty() { word } else { letters };
            match mark {
                "{" => path.push(""),
                "}" => drop(path.pop()),
                ":" => *path.last_mut()? = letters,
                _ => {}
            }
        }
        None
    }
}

impl fmt::Display for AbsurdParam {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, value, limits } = self;
        match value.is_finite() {
            true => write!(f, "{name} is {value}, but must be from {} to {}", limits.start(), limits.end()),
            false => write!(f, "{name} is {value}, but must be a finite number"),
        }
    }
}

impl std::error::Error for AbsurdParam {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_named_by_its_fields_and_text_is_passed_over() {
        let found = |text| AbsurdParam::within(text).map(|fault| fault.to_string());
        assert_eq!(
            found("Lump { at: -1.0, radii: [-0.0, -0.5] }").unwrap(),
            "radii is -0.5, but must be from 0 to 1000000"
        );
        assert_eq!(found("Lump { radius: 1e-7 }"), None);
        assert_eq!(found(r#"Sign { text: "a \" NaN, inf\\", size: 1.0 }"#), None);
        assert_eq!(
            found(r#"Wall { text: "\\", tint: Color { r: 1.0 }, coats: [Coat { cut: [0.0, -inf] }] }"#).unwrap(),
            "coats.cut is inf, but must be a finite number"
        );
    }
}
