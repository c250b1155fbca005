//! Any serialisable value as a [`Json`]. It is laid out as `serde_json` would, and a map may also have keys such as
//! `(x, y)`, whose JSON becomes their name.

use super::Json;
use super::fault::Fault;
use serde::Serialize;
use serde::ser::{self, Serializer};

type Written = Result<Json, Fault>;

#[derive(Clone, Copy)]
pub struct Writer {
    pub spells_infinity: bool,
}

impl Writer {
    fn float(self, number: f64, finite: Json) -> Written {
        Ok(match number {
            _ if number.is_finite() || !self.spells_infinity => finite,
            f64::INFINITY => Json::Text("inf".into()),
            f64::NEG_INFINITY => Json::Text("-inf".into()),
            _ => Json::Text("NaN".into()),
        })
    }

    fn open(self, empty: Json, variant: Option<&'static str>) -> Result<Compound, Fault> {
        Ok(Compound { writer: self, json: Ok(empty), variant, key: String::new() })
    }
}

fn tagged(variant: &str, content: Json) -> Json {
    Json::Object(vec![(variant.into(), content)])
}

macro_rules! widen {
    ($wide:ident: $($method:ident($narrow:ty)),*) => {$(
        fn $method(self, number: $narrow) -> Written {
            self.$wide(number.into())
        }
    )*};
}

impl Serializer for Writer {
    type Ok = Json;
    type Error = Fault;
    type SerializeSeq = Compound;
    type SerializeTuple = Compound;
    type SerializeTupleStruct = Compound;
    type SerializeTupleVariant = Compound;
    type SerializeMap = Compound;
    type SerializeStruct = Compound;
    type SerializeStructVariant = Compound;

    widen!(serialize_u64: serialize_u8(u8), serialize_u16(u16), serialize_u32(u32));
    widen!(serialize_i64: serialize_i8(i8), serialize_i16(i16), serialize_i32(i32));

    fn serialize_bool(self, on: bool) -> Written {
        Ok(Json::Bool(on))
    }

    fn serialize_u64(self, number: u64) -> Written {
        Ok(Json::Unsigned(number))
    }

    fn serialize_i64(self, number: i64) -> Written {
        Ok(Json::Signed(number))
    }

    fn serialize_u128(self, number: u128) -> Written {
        Ok(number.try_into().map_or_else(|_| Json::Text(number.to_string()), Json::Unsigned))
    }

    fn serialize_i128(self, number: i128) -> Written {
        Ok(number.try_into().map_or_else(|_| Json::Text(number.to_string()), Json::Signed))
    }

    fn serialize_f32(self, number: f32) -> Written {
        self.float(number.into(), Json::Single(number))
    }

    fn serialize_f64(self, number: f64) -> Written {
        self.float(number, Json::Double(number))
    }

    fn serialize_char(self, letter: char) -> Written {
        Ok(Json::Text(letter.into()))
    }

    fn serialize_str(self, text: &str) -> Written {
        Ok(Json::Text(text.into()))
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Written {
        self.collect_seq(bytes)
    }

    fn serialize_none(self) -> Written {
        Ok(Json::Null)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Written {
        Ok(Json::Null)
    }

    fn serialize_unit_struct(self, _: &str) -> Written {
        Ok(Json::Null)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Written {
        self.serialize_str(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(self, _: &str, _: u32, variant: &str, value: &T) -> Written {
        Ok(tagged(variant, value.serialize(self)?))
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Compound, Fault> {
        self.open(Json::List(Vec::new()), None)
    }

    fn serialize_tuple(self, _: usize) -> Result<Compound, Fault> {
        self.serialize_seq(None)
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Compound, Fault> {
        self.serialize_seq(None)
    }

    fn serialize_tuple_variant(self, _: &str, _: u32, variant: &'static str, _: usize) -> Result<Compound, Fault> {
        self.open(Json::List(Vec::new()), Some(variant))
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Compound, Fault> {
        self.open(Json::Object(Vec::new()), None)
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Compound, Fault> {
        self.serialize_map(None)
    }

    fn serialize_struct_variant(self, _: &str, _: u32, variant: &'static str, _: usize) -> Result<Compound, Fault> {
        self.open(Json::Object(Vec::new()), Some(variant))
    }
}

/// A list or an object that is being filled.
pub struct Compound {
    writer: Writer,
    /// A fault waits here until the end, so that the code for each field needs no way out.
    json: Written,
    variant: Option<&'static str>,
    /// The name of a map's next value.
    key: String,
}

impl Compound {
    #[inline(never)]
    fn push(&mut self, name: &str, value: Written) {
        match (&mut self.json, value) {
            (Ok(Json::Object(fields)), Ok(value)) => fields.push((name.into(), value)),
            (Ok(Json::List(items)), Ok(value)) => items.push(value),
            (Ok(Json::List(items)), Err(fault)) => self.json = Err(fault.in_item(items.len())),
            (Ok(_), Err(fault)) => self.json = Err(fault.in_field(name)),
            _ => {}
        }
    }

    #[inline(never)]
    fn close(self) -> Written {
        Ok(match self.variant {
            Some(variant) => tagged(variant, self.json?),
            None => self.json?,
        })
    }
}

macro_rules! compounds {
    ($($kind:ident::$method:ident($($name:ident)?)),*) => {$(
        impl ser::$kind for Compound {
            type Ok = Json;
            type Error = Fault;

            #[inline(always)]
            fn $method<T: Serialize + ?Sized>(&mut self, $($name: &'static str,)? value: &T) -> Result<(), Fault> {
                self.push([$($name,)? ""][0], value.serialize(self.writer));
                Ok(())
            }

            fn end(self) -> Written {
                self.close()
            }
        }
    )*};
}

compounds!(
    SerializeSeq::serialize_element(),
    SerializeTuple::serialize_element(),
    SerializeTupleStruct::serialize_field(),
    SerializeTupleVariant::serialize_field(),
    SerializeStruct::serialize_field(name),
    SerializeStructVariant::serialize_field(name)
);

impl ser::SerializeMap for Compound {
    type Ok = Json;
    type Error = Fault;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), Fault> {
        self.key = match key.serialize(self.writer)? {
            Json::Text(name) => name,
            other => other.text(),
        };
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Fault> {
        let name = std::mem::take(&mut self.key);
        self.push(&name, value.serialize(self.writer));
        Ok(())
    }

    fn end(self) -> Written {
        self.close()
    }
}
