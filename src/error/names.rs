//! An enum's names are those that serde gives it, so they are written once.

use super::{InputError, excerpt};
use serde::de::{self, DeserializeOwned, IntoDeserializer};

pub(crate) fn unknown(name: &'static str, value: &str, allowed: &[&'static str]) -> InputError {
    InputError::UnknownValue { name, value: excerpt(value), allowed: allowed.into() }
}

/// The variant that is called `value`, or an error that lists the right names.
pub(crate) fn pick<T: DeserializeOwned>(name: &'static str, value: &str) -> Result<T, InputError> {
    T::deserialize(value.into_deserializer()).map_err(|Names(names)| unknown(name, value, names))
}

/// Catches the list of an enum's names, as serde reports it.
#[derive(Debug, thiserror::Error)]
#[error("unknown name")]
struct Names(&'static [&'static str]);

impl de::Error for Names {
    fn custom<T>(_: T) -> Self {
        Self(&[])
    }

    fn unknown_variant(_: &str, names: &'static [&'static str]) -> Self {
        Self(names)
    }
}
