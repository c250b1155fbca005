use nihilo_base::{Param, Rng, math};

/// The numbers of one recipe, as the sliders have them.
#[derive(Default)]
pub struct Tuning {
    pub(crate) originals: Vec<Param>,
    pub(crate) values: Vec<f32>,
}

/// To three figures, so that what is pasted can be read.
pub(crate) fn rounded(value: f32) -> f32 {
    format!("{value:.2e}").parse().unwrap_or(value)
}

impl Tuning {
    pub(crate) fn new(originals: Vec<Param>) -> Self {
        Self { values: originals.iter().map(|param| param.value).collect(), originals }
    }

    /// Sets every number to its original times a factor within `amount` doublings. What is off stays off, and parts
    /// stay in their places.
    pub fn vary(&mut self, seed: u64, amount: f32) {
        let mut rng = Rng::new(seed);
        for (value, param) in self.values.iter_mut().zip(&self.originals) {
            let last = param.name.rsplit('.').next().unwrap_or("");
            let is_fixed = ["x", "y", "z", "turn", "lowest", "highest", "texel", "cell"].contains(&last);
            // Colours change hue long before they look brighter.
            let reach = if ["r", "g", "b"].contains(&last) { amount / 3.0 } else { amount };
            let (low, high) = (param.range.start().min(param.value), param.range.end().max(param.value));
            let varied = rounded(param.value * math::exp2(rng.spread(reach))).max(low).min(high);
            *value = if is_fixed || amount == 0.0 { param.value } else { varied };
        }
    }

    /// The numbers that differ from the recipe's own.
    pub fn changes(&self) -> Vec<(String, f32)> {
        let pairs = self.originals.iter().zip(&self.values);
        let changed = pairs.filter(|(param, value)| param.value.to_bits() != value.to_bits());
        changed.map(|(param, &value)| (param.name.clone(), value)).collect()
    }

    /// A call to put at the end of the recipe.
    pub fn rust(&self) -> String {
        let rows: String = self.changes().iter().map(|(name, value)| format!("    ({name:?}, {value:?}),\n")).collect();
        format!(".with_params(&[\n{rows}])")
    }
}
