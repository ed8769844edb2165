//! Rust values to JavaScript ones. serde-wasm-bindgen does the work; this takes away its one
//! error, an integer past 2^53, which the limits rule out. The derived code for each field then
//! has no error path, which saves a tenth of the module.

use serde::{
    Serialize,
    ser::{self, Impossible, SerializeSeq, SerializeStruct, SerializeTuple},
};
use serde_wasm_bindgen::{Serializer, preserve};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

static INNER: Serializer = Serializer::new();

pub(super) fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(convert(value))
}

pub(super) fn convert<T: Serialize + ?Sized>(value: &T) -> JsValue {
    let Ok(value) = value.serialize(Certain);
    value
}

fn certainly<T>(result: Result<T, serde_wasm_bindgen::Error>) -> T {
    result.unwrap_or_else(|_| unreachable!())
}

#[derive(Debug, thiserror::Error)]
enum Never {}

impl ser::Error for Never {
    fn custom<T>(_: T) -> Self {
        unreachable!()
    }
}

#[derive(Serialize)]
#[serde(transparent)]
struct Converted(#[serde(with = "preserve")] JsValue);

struct Certain;
struct List(<&'static Serializer as ser::Serializer>::SerializeSeq);
struct Object(<&'static Serializer as ser::Serializer>::SerializeStruct);
type Unused = Impossible<JsValue, Never>;

macro_rules! methods {
    ($($name:ident $(<$generic:ident>)? ($($argument:tt)*) -> $output:ty = $body:expr;)*) => {$(
        #[inline(never)]
        #[allow(unreachable_code)]
        fn $name $(<$generic: Serialize + ?Sized>)? (self, $($argument)*) -> Result<$output, Never> {
            Ok($body)
        }
    )*};
}

impl ser::Serializer for Certain {
    type Ok = JsValue;
    type Error = Never;
    type SerializeSeq = List;
    type SerializeTuple = List;
    type SerializeStruct = Object;
    type SerializeTupleStruct = Unused;
    type SerializeTupleVariant = Unused;
    type SerializeMap = Unused;
    type SerializeStructVariant = Unused;

    methods! {
        serialize_bool(value: bool) -> JsValue = value.into();
        serialize_i64(value: i64) -> JsValue = (value as f64).into();
        serialize_u64(value: u64) -> JsValue = (value as f64).into();
        serialize_str(value: &str) -> JsValue = value.into();
        serialize_none() -> JsValue = JsValue::UNDEFINED;
        serialize_some<T>(value: &T) -> JsValue = convert(value);
        serialize_newtype_struct<T>(_: &str, value: &T) -> JsValue = convert(value);
        serialize_unit_variant(name: &'static str, index: u32, variant: &'static str) -> JsValue =
            certainly(INNER.serialize_unit_variant(name, index, variant));
        serialize_seq(length: Option<usize>) -> List = List(certainly(INNER.serialize_seq(length)));
        serialize_tuple(length: usize) -> List = List(certainly(INNER.serialize_seq(Some(length))));
        serialize_struct(_: &str, _: usize) -> Object = Object(certainly(INNER.serialize_struct("", 0)));

        // No type that crosses has any of these shapes.
        serialize_i8(_: i8) -> JsValue = unreachable!();
        serialize_i16(_: i16) -> JsValue = unreachable!();
        serialize_i32(_: i32) -> JsValue = unreachable!();
        serialize_u8(_: u8) -> JsValue = unreachable!();
        serialize_u16(_: u16) -> JsValue = unreachable!();
        serialize_u32(_: u32) -> JsValue = unreachable!();
        serialize_f32(_: f32) -> JsValue = unreachable!();
        serialize_f64(_: f64) -> JsValue = unreachable!();
        serialize_char(_: char) -> JsValue = unreachable!();
        serialize_bytes(_: &[u8]) -> JsValue = unreachable!();
        serialize_unit() -> JsValue = unreachable!();
        serialize_unit_struct(_: &str) -> JsValue = unreachable!();
        serialize_newtype_variant<T>(_: &str, _: u32, _: &str, _: &T) -> JsValue = unreachable!();
        serialize_tuple_struct(_: &str, _: usize) -> Unused = unreachable!();
        serialize_tuple_variant(_: &str, _: u32, _: &str, _: usize) -> Unused = unreachable!();
        serialize_map(_: Option<usize>) -> Unused = unreachable!();
        serialize_struct_variant(_: &str, _: u32, _: &str, _: usize) -> Unused = unreachable!();
    }
}

impl SerializeSeq for List {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Never> {
        certainly(SerializeSeq::serialize_element(&mut self.0, &Converted(convert(value))));
        Ok(())
    }

    fn end(self) -> Result<JsValue, Never> {
        Ok(certainly(SerializeSeq::end(self.0)))
    }
}

impl SerializeTuple for List {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Never> {
        SerializeSeq::serialize_element(self, value)
    }

    fn end(self) -> Result<JsValue, Never> {
        SerializeSeq::end(self)
    }
}

impl Object {
    #[inline(never)]
    fn set(&mut self, key: &'static str, value: JsValue) {
        certainly(self.0.serialize_field(key, &Converted(value)));
    }
}

impl SerializeStruct for Object {
    type Ok = JsValue;
    type Error = Never;

    fn serialize_field<T: Serialize + ?Sized>(
        &mut self,
        key: &'static str,
        value: &T,
    ) -> Result<(), Never> {
        self.set(key, convert(value));
        Ok(())
    }

    fn end(self) -> Result<JsValue, Never> {
        Ok(certainly(self.0.end()))
    }
}
