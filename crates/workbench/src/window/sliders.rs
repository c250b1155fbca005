//! A slider for each number, folded by the part that it belongs to.

use crate::Tuning;
use crate::tuning::rounded;
use egui::Ui;
use nihilo_base::Param;

/// Parts after these start folded.
const FEW_PARTS: usize = 2;

/// A name's part, such as `layer[1]`, and the rest.
fn split(name: &str) -> (&str, &str) {
    name.rfind("].").map_or(("", name), |end| (&name[..=end], &name[end + 2..]))
}

fn slider(ui: &mut Ui, param: &Param, value: &mut f32) {
    let (low, high) = (param.range.start().min(param.value), param.range.end().max(param.value));
    let label = egui::RichText::new(split(&param.name).1);
    let label = if *value == param.value { label } else { label.color(ui.visuals().warn_fg_color) };
    let mut moved = *value;
    let slider = egui::Slider::new(&mut moved, low..=high).clamping(egui::SliderClamping::Never).text(label);
    let slider = slider
        .logarithmic(low > 0.0 && high / low > 100.0)
        .custom_formatter(|value, _| rounded(value as f32).to_string());
    let response = ui.add(slider);
    // A typed NaN never equals itself, so it would be baked over and over.
    if response.changed() && !moved.is_nan() {
        *value = if response.is_pointer_button_down_on() { rounded(moved) } else { moved };
    }
}

pub fn show(ui: &mut Ui, tuning: &mut Tuning) {
    ui.spacing_mut().slider_width = 120.0;
    let mut rows: Vec<_> = tuning.originals.iter().zip(&mut tuning.values).collect();
    let mut parts: Vec<_> = rows.chunk_by_mut(|a, b| split(&a.0.name).0 == split(&b.0.name).0).collect();
    for (index, part) in parts.iter_mut().enumerate() {
        let name = split(&part[0].0.name).0;
        let mut sliders = |ui: &mut Ui| part.iter_mut().for_each(|(param, value)| slider(ui, param, value));
        if name.is_empty() {
            sliders(ui);
        } else {
            egui::CollapsingHeader::new(name).id_salt(index).default_open(index < FEW_PARTS).show(ui, sliders);
        }
    }
}
