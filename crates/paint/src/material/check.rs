//! Refusing numbers that describe no surface.

use core::fmt;

/// Names the number of a [`Material`](crate::Material) that is out of all reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadMaterial(String);

impl fmt::Display for BadMaterial {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BadMaterial {}

pub fn require(holds: bool, path: &str, name: &str, rule: &dyn fmt::Display) -> Result<(), BadMaterial> {
    let dot = if path.is_empty() { "" } else { "." };
    if holds { Ok(()) } else { Err(BadMaterial(format!("a material's {path}{dot}{name} must be {rule}"))) }
}

pub fn within(path: &str, name: &str, values: &[f32], low: i16, high: i16) -> Result<(), BadMaterial> {
    let holds = values.iter().all(|value| (low.into()..=high.into()).contains(value));
    require(holds, path, name, &format_args!("from {low} to {high}"))
}

pub fn distinct(path: &str, name: &str, [low, high]: [f32; 2]) -> Result<(), BadMaterial> {
    require((high - low).abs() > 1e-6, path, name, &"two different numbers")
}
