//! A slider for each number and a picker for each colour, folded by the part that it belongs to.

use crate::Tuning;
use crate::tuning::rounded;
use egui::{RichText, Ui};
use nihilo_base::{Color, Param};

/// Parts after these start folded.
const FEW_PARTS: usize = 2;

/// A name's part, such as `layer[1]`, and the rest.
fn split(name: &str) -> (&str, &str) {
    name.rfind("].").map_or(("", name), |end| (&name[..=end], &name[end + 2..]))
}

fn label(ui: &Ui, text: &str, is_changed: bool) -> RichText {
    if is_changed { RichText::new(text).color(ui.visuals().warn_fg_color) } else { RichText::new(text) }
}

fn slider(ui: &mut Ui, param: &Param, value: &mut f32) {
    let (low, high) = (param.range.start().min(param.value), param.range.end().max(param.value));
    let label = label(ui, split(&param.name).1, *value != param.value);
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

/// `channels` are red, green and blue.
fn picker(ui: &mut Ui, name: &str, channels: &mut [(&Param, &mut f32)]) {
    let [r, g, b, _] = Color::rgb(*channels[0].1, *channels[1].1, *channels[2].1).to_bytes();
    let (mut picked, is_changed) = ([r, g, b], channels.iter().any(|(param, value)| **value != param.value));
    ui.horizontal(|ui| {
        if ui.color_edit_button_srgb(&mut picked).changed() {
            channels.iter_mut().zip(picked).for_each(|((_, value), byte)| **value = rounded(f32::from(byte) / 255.0));
        }
        ui.label(label(ui, &format!("{name}  0x{r:02x}{g:02x}{b:02x}"), is_changed));
    });
}

/// The name of the colour that a number is a channel of.
fn color_of(param: &Param) -> Option<&str> {
    let own = split(&param.name).1;
    let (color, channel) = own.rsplit_once('.').unwrap_or(("color", own));
    ["r", "g", "b"].contains(&channel).then_some(color)
}

fn controls(ui: &mut Ui, rows: &mut [(&Param, &mut f32)]) {
    for rows in rows.chunk_by_mut(|a, b| color_of(a.0) == color_of(b.0)) {
        match color_of(rows[0].0).filter(|_| rows.len() == 3) {
            Some(name) => picker(ui, name, rows),
            None => rows.iter_mut().for_each(|(param, value)| slider(ui, param, value)),
        }
    }
}

pub fn show(ui: &mut Ui, tuning: &mut Tuning) {
    ui.spacing_mut().slider_width = 120.0;
    let mut rows: Vec<_> = tuning.originals.iter().zip(&mut tuning.values).collect();
    let mut parts: Vec<_> = rows.chunk_by_mut(|a, b| split(&a.0.name).0 == split(&b.0.name).0).collect();
    for (index, part) in parts.iter_mut().enumerate() {
        let name = split(&part[0].0.name).0;
        let mut sliders = |ui: &mut Ui| controls(ui, part);
        if name.is_empty() {
            sliders(ui);
        } else {
            egui::CollapsingHeader::new(name).id_salt(index).default_open(index < FEW_PARTS).show(ui, sliders);
        }
    }
}
