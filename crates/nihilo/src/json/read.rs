//! A [`Json`] as a game's type, which may have gained or lost fields since it was written.

use super::Json;
use super::fault::{Fault, Fields};
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Visitor};
use std::cell::RefCell;

/// Deeper than `serde_json` parses. Only making up a type that holds itself comes this far.
const MAX_DEPTH: u8 = 160;

/// Reads `json`, or says which part of it cannot be read.
///
/// A field that it lacks, and for which serde has no default, takes the value that it has in `default`. Where that has
/// none, as inside a list, it is zero, empty, or an enum's first variant. An array or tuple that has grown is filled
/// up in the same way.
pub fn read<T: DeserializeOwned>(json: &Json, default: Option<&Json>) -> Result<(T, Unknown), String> {
    let mut added = Vec::new();
    // Serde tells of one missing field at a time, so each costs one more pass.
    loop {
        let pass = Pass { added: &added, unknown: RefCell::default() };
        let reader = Reader { pass: &pass, value: Some(json), default, is_key: false, depth: 0 };
        match T::deserialize(reader) {
            Ok(value) => return Ok((value, Unknown::within(json, &pass.unknown.borrow()))),
            Err(fault) => match fault.missing().filter(|missing| !added.contains(missing)) {
                Some(missing) => added.push(missing),
                None => return Err(fault.to_string()),
            },
        }
    }
}

/// The fields that a type had no use for, kept for the version of the game that has.
#[derive(Default)]
pub struct Unknown(Vec<(String, Field)>);

enum Field {
    Unknown(Json),
    Known(Unknown),
}

impl Unknown {
    /// A list's items move about, so what is unknown within them is not followed.
    fn within(json: &Json, skipped: &[*const Json]) -> Self {
        let Json::Object(fields) = json else { return Self::default() };
        let sort = |(name, value): &(String, Json)| match skipped.contains(&std::ptr::from_ref(value)) {
            true => (name.clone(), Field::Unknown(value.clone())),
            false => (name.clone(), Field::Known(Self::within(value, skipped))),
        };
        let matters = |field: &(String, Field)| !matches!(&field.1, Field::Known(inner) if inner.0.is_empty());
        Self(fields.iter().map(sort).filter(matters).collect())
    }

    /// Puts each back in its place, if `json` still has that place.
    pub fn restore(&self, json: &mut Json) {
        let Json::Object(fields) = json else { return };
        for (name, field) in &self.0 {
            match (field, fields.iter_mut().find(|field| field.0 == *name)) {
                (Field::Unknown(value), None) => fields.push((name.clone(), value.clone())),
                (Field::Known(inner), Some((_, value))) => inner.restore(value),
                _ => {}
            }
        }
    }
}

struct Pass<'a> {
    /// The fields to make up where they are missing, each with its struct.
    added: &'a [(Fields, &'static str)],
    unknown: RefCell<Vec<*const Json>>,
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    pass: &'a Pass<'a>,
    /// `None` stands for the zero of whatever is asked for.
    value: Option<&'a Json>,
    default: Option<&'a Json>,
    /// A map's key is text, which holds JSON if the key is of another type.
    is_key: bool,
    depth: u8,
}

fn not(kind: &str) -> Fault {
    Fault::new(&["is not ", kind])
}

impl<'a> Reader<'a> {
    fn inner(self, value: Option<&'a Json>, default: Option<&'a Json>) -> Result<Self, Fault> {
        if self.depth == MAX_DEPTH {
            return Err(Fault::new(&["holds itself"]));
        }
        Ok(Self { value: value.or(default), default, is_key: false, depth: self.depth + 1, ..self })
    }

    /// The JSON within a map's key.
    fn unquoted(self) -> Option<Json> {
        let Some(Json::Text(text)) = self.value.filter(|_| self.is_key) else { return None };
        Json::parse(text).ok()
    }

    fn number(self) -> Result<Json, Fault> {
        Ok(match self.unquoted().as_ref().or(self.value) {
            None => Json::Unsigned(0),
            Some(&Json::Single(number)) => Json::Double(number.into()),
            Some(number @ (Json::Unsigned(_) | Json::Signed(_) | Json::Double(_))) => number.clone(),
            Some(Json::Text(text)) if text == "inf" => Json::Double(f64::INFINITY),
            Some(Json::Text(text)) if text == "-inf" => Json::Double(f64::NEG_INFINITY),
            Some(Json::Text(text)) if text == "NaN" => Json::Double(f64::NAN),
            // Format 1 also has `null` for any of those three.
            Some(Json::Null) => match self.default {
                Some(Json::Text(_)) => return Self { value: self.default, ..self }.number(),
                _ => Json::Double(f64::INFINITY),
            },
            Some(_) => return Err(not("a number")),
        })
    }

    fn list<'de, V: Visitor<'de>>(self, least: usize, visitor: V) -> Result<V::Value, Fault> {
        let unquoted = self.unquoted();
        let items = match unquoted.as_ref().or(self.value) {
            None => &[][..],
            Some(Json::List(items)) => items,
            Some(_) => return Err(not("a list")),
        };
        let mut list = List { reader: self, items, least, place: 0 };
        let value = visitor.visit_seq(&mut list)?;
        if list.place < items.len() { Err(Fault::new(&["has more items than this version takes"])) } else { Ok(value) }
    }

    fn object<'de, V: Visitor<'de>>(self, owner: Fields, visitor: V) -> Result<V::Value, Fault> {
        let unquoted = self.unquoted();
        let fields = match unquoted.as_ref().or(self.value) {
            None => &[][..],
            Some(Json::Object(fields)) => fields,
            Some(_) => return Err(not("a set of named fields")),
        };
        visitor.visit_map(&mut self.entries(fields, owner)).map_err(|fault| fault.in_struct(owner))
    }

    fn entries(self, fields: &'a [(String, Json)], owner: Fields) -> Entries<'a> {
        let is_absent = |name: &str| fields.iter().all(|field| field.0 != name);
        let added = self.pass.added.iter().filter(|added| added.0 == owner && is_absent(added.1));
        let present = fields.iter().map(|(name, value)| (name.as_str(), Some(value)));
        Entries { reader: self, entries: present.chain(added.map(|added| (added.1, None))).collect(), place: 0 }
    }
}

macro_rules! read_as {
    ($reader:ident: $($method:ident($($unused:ty),*))*) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $unused,)* visitor: V) -> Result<V::Value, Fault> {
            self.$reader(visitor)
        }
    )*};
}

macro_rules! read_huge {
    ($($method:ident $visit:ident),*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            let Some(Json::Text(digits)) = self.value else { return self.deserialize_f64(visitor) };
            visitor.$visit(digits.parse().map_err(|_| not("a number"))?)
        }
    )*};
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.value {
            None | Some(Json::Null) => visitor.visit_unit(),
            Some(Json::Bool(on)) => visitor.visit_bool(*on),
            Some(Json::Text(text)) => visitor.visit_str(text),
            Some(Json::List(_)) => self.list(0, visitor),
            Some(Json::Object(_)) => self.object(&[], visitor),
            Some(_) => self.deserialize_f64(visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.pass.unknown.borrow_mut().extend(self.value.map(std::ptr::from_ref));
        visitor.visit_unit()
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.value.is_none_or(|value| *value == Json::Null) { visitor.visit_unit() } else { Err(not("empty")) }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.unquoted().as_ref().or(self.value) {
            None => visitor.visit_bool(false),
            Some(Json::Bool(on)) => visitor.visit_bool(*on),
            Some(_) => Err(not("true or false")),
        }
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.number()? {
            Json::Unsigned(number) => visitor.visit_u64(number),
            Json::Signed(number) => visitor.visit_i64(number),
            Json::Double(number) => visitor.visit_f64(number),
            _ => Err(not("a number")),
        }
    }

    fn deserialize_char<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.value.is_none() { visitor.visit_char('\0') } else { self.deserialize_str(visitor) }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.value {
            None => visitor.visit_str(""),
            Some(Json::Text(text)) => visitor.visit_str(text),
            Some(_) => Err(not("text")),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.value.is_none_or(|value| *value == Json::Null) {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.list(0, visitor)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Fault> {
        self.list(length, visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &str, length: usize, visitor: V) -> Result<V::Value, Fault> {
        self.list(length, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.object(&[], visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, fields: Fields, visitor: V) -> Result<V::Value, Fault> {
        // A game that stored nothing, as `()`, has gained its first fields.
        let is_new = self.depth == 0 && self.value == Some(&Json::Null);
        Self { value: self.value.filter(|_| !is_new), ..self }.object(fields, visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, variants: Fields, visitor: V) -> Result<V::Value, Fault> {
        let unquoted = self.unquoted().filter(|json| matches!(json, Json::Object(_)));
        let (name, content) = match unquoted.as_ref().or(self.value) {
            None => (variants.first().copied().unwrap_or_default(), None),
            Some(Json::Text(name)) => (name.as_str(), None),
            Some(Json::Object(fields)) if fields.len() == 1 => (fields[0].0.as_str(), Some(&fields[0].1)),
            Some(_) => return Err(not("one of its variants")),
        };
        let content = self.inner(content, self.default.and_then(|default| default.field(name)))?;
        visitor.visit_enum(Variant { name, content })
    }

    read_huge!(deserialize_u128 visit_u128, deserialize_i128 visit_i128);
    read_as!(deserialize_f64: deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64() deserialize_f32());
    read_as!(deserialize_f64: deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64());
    read_as!(deserialize_str: deserialize_string() deserialize_identifier());
    read_as!(deserialize_seq: deserialize_bytes() deserialize_byte_buf());
    read_as!(deserialize_unit: deserialize_unit_struct(&str));
}

struct List<'a> {
    reader: Reader<'a>,
    items: &'a [Json],
    /// The length to fill it up to.
    least: usize,
    place: usize,
}

impl<'a> List<'a> {
    fn next(&mut self) -> Result<Option<Reader<'a>>, Fault> {
        let place = self.place;
        if place >= self.items.len().max(self.least) {
            return Ok(None);
        }
        self.place += 1;
        self.reader.inner(self.items.get(place), self.reader.default.and_then(|default| default.item(place))).map(Some)
    }
}

impl<'de> de::SeqAccess<'de> for List<'_> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        let Some(item) = self.next()? else { return Ok(None) };
        seed.deserialize(item).map(Some).map_err(|fault| fault.in_item(self.place - 1))
    }
}

struct Entries<'a> {
    reader: Reader<'a>,
    entries: Vec<(&'a str, Option<&'a Json>)>,
    place: usize,
}

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        let Some(&(name, _)) = self.entries.get(self.place) else { return Ok(None) };
        let key = Json::Text(name.into());
        seed.deserialize(Reader { value: Some(&key), default: None, is_key: true, ..self.reader }).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        let (name, value) = self.entries[self.place];
        self.place += 1;
        let inner = self.reader.inner(value, self.reader.default.and_then(|default| default.field(name)))?;
        seed.deserialize(inner).map_err(|fault| fault.in_field(name))
    }
}

struct Variant<'a> {
    name: &'a str,
    content: Reader<'a>,
}

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = Fault;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Fault> {
        Ok((seed.deserialize(StrDeserializer::<Fault>::new(self.name))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = Fault;

    fn unit_variant(self) -> Result<(), Fault> {
        self.content.deserialize_unit(de::IgnoredAny).map(drop).map_err(|fault| fault.in_field(self.name))
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Fault> {
        seed.deserialize(self.content).map_err(|fault| fault.in_field(self.name))
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Fault> {
        self.content.list(length, visitor).map_err(|fault| fault.in_field(self.name))
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Fields, visitor: V) -> Result<V::Value, Fault> {
        self.content.object(fields, visitor).map_err(|fault| fault.in_field(self.name))
    }
}
