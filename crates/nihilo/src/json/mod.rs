//! JSON for whatever is stored, hashed or reported.
//!
//! `serde_json` turns text into a [`Json`] and back. Turning that into a game's types is done here, because a save has
//! to outlive them: see [`read`].

mod fault;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use read::{Unknown, read};
use serde::de::{self, DeserializeOwned, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;
use write::Writer;

#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Unsigned(u64),
    Signed(i64),
    /// Kept apart from a double so that it is written with its own, fewer digits.
    Single(f32),
    Double(f64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    /// `value` as it is stored. JSON has no infinity, so that is the text `inf` or `-inf`, and NaN is `NaN`.
    pub fn of(value: &impl Serialize) -> Result<Self, String> {
        value.serialize(Writer { spells_infinity: true }).map_err(|fault| fault.to_string())
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        serde_json::from_str(text).map_err(|fault| format!("it is not JSON from column {}", fault.column()))
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    fn field(&self, name: &str) -> Option<&Self> {
        let Self::Object(fields) = self else { return None };
        fields.iter().find(|field| field.0 == name).map(|field| &field.1)
    }

    fn item(&self, place: usize) -> Option<&Self> {
        let Self::List(items) = self else { return None };
        items.get(place)
    }
}

/// `value` as plain JSON, in which a number that is not finite is `null`.
pub fn write(value: &impl Serialize) -> String {
    match value.serialize(Writer { spells_infinity: false }) {
        Ok(json) => json.text(),
        Err(fault) => panic!("a game's state or facts cannot be serialised: {fault}"),
    }
}

/// Reads text that this build or an earlier one wrote, for a type that has no default.
pub fn from_text<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    Ok(read(&Json::parse(text)?, None)?.0)
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => to.serialize_unit(),
            Self::Bool(on) => to.serialize_bool(*on),
            Self::Unsigned(number) => to.serialize_u64(*number),
            Self::Signed(number) => to.serialize_i64(*number),
            Self::Single(number) => to.serialize_f32(*number),
            Self::Double(number) => to.serialize_f64(*number),
            Self::Text(text) => to.serialize_str(text),
            Self::List(items) => to.collect_seq(items),
            Self::Object(fields) => to.collect_map(fields.iter().map(|(name, value)| (name, value))),
        }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, on: bool) -> Result<Json, E> {
        Ok(Json::Bool(on))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        Ok(Json::Unsigned(number))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json, E> {
        Ok(Json::Signed(number))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Json, E> {
        Ok(Json::Double(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<Json, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            items.push(item);
        }
        Ok(Json::List(items))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut object: A) -> Result<Json, A::Error> {
        let mut fields = Vec::new();
        // Reading a name as any value keeps out the messages of a reader for text, which format floats.
        while let Some((Json::Text(name), value)) = object.next_entry()? {
            fields.push((name, value));
        }
        Ok(Json::Object(fields))
    }
}
