//! Builds a floor with a kit.

use super::{Barrier, Floor};
use crate::looks::*;
use crate::materials::{DARK_STEEL, GLASS};
use crate::{Gate, Kit, Passage, Shell, Style, Xyz};
use nihilo_base::{Vec3, math};

const WINDOW: [f32; 2] = [3.2, 1.7];
const SILL: f32 = 0.9;
/// The share of a room's height in which its walls lean in.
const VAULT: f32 = 0.22;
const KEY_COLORS: [u32; 8] = [0xff4030, 0x4090ff, 0xffd030, 0x40e070, 0xd060ff, 0xff9030, 0x50f0f0, 0xffffff];

/// What a room of a [`Floor`] is like before it is furnished. A passage takes the style of the room that it leads to.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Fitting {
    /// Its surfaces, paint and light.
    pub style: Style,
    /// From floor to ceiling. Doors need 4.5 m.
    pub height: f32,
}

impl Fitting {
    /// Of this style and height.
    pub const fn new(style: Style, height: f32) -> Self {
        Self { style, height }
    }
}

impl Floor {
    /// The colour of a key's doors, as `0xRRGGBB`.
    ///
    /// # Panics
    /// If `key` is not below 8.
    pub fn key_color(key: u8) -> u32 {
        KEY_COLORS[usize::from(key)]
    }

    /// Makes its passages, windows and rooms, as the description of a [`Site`](crate::Site).
    ///
    /// `fit` is asked about each room by its number. `furnish` is then given a kit in the middle of each, along its own
    /// axes, with its style and number. It should leave the doors and windows [clear](Kit::is_clear), and answers with a
    /// free place on the floor, which becomes the room's [middle](Self::middle).
    pub fn dig(
        &self,
        kit: &Kit,
        fit: impl FnMut(usize) -> Fitting,
        mut furnish: impl FnMut(&Kit, &Shell, Style, usize) -> Xyz,
    ) {
        let fittings: Vec<_> = (0..self.rooms.len()).map(fit).collect();
        (0..self.lines.len()).for_each(|link| self.dig_link(kit, link, &fittings));
        for (number, (room, &Fitting { style, height })) in self.rooms.iter().zip(&fittings).enumerate() {
            let shell = Shell { outline: room.outline.clone(), height, vault: height * VAULT, finish: style.finish };
            let outline = room.outline.iter().map(|&corner| room.heading.rotate(corner)).collect();
            let turn = math::atan2(-room.heading.y, room.heading.x).to_degrees();
            let inside = kit.room(&room.name, room.origin.into(), &Shell { outline, ..shell }).turn(turn);
            let middle = furnish(&inside, &shell, style, number);
            // The mark looks at the room's first way out.
            let mut ends = self.mission.links.iter().zip(&self.lines).filter(|(link, _)| link.rooms.contains(&number));
            let door =
                ends.next().map(|(link, line)| if link.rooms[0] == number { line[0] } else { line[line.len() - 1] });
            kit.inside(&room.name).mark("middle", inside.point(middle).into(), door.unwrap_or(Vec3::Z).into());
        }
    }

    fn dig_link(&self, kit: &Kit, link: usize, fittings: &[Fitting]) {
        let (line, rooms) = (&self.lines[link], self.mission.links[link].rooms);
        let (style, names) = (fittings[rooms[1]].style, rooms.map(|room| self.rooms[room].name.as_str()));
        let [first, second] = self.door_names(link).map(|name| Gate::new(&name, &style));
        let passage = Passage::new(names, line.clone(), style);
        kit.passage(&match self.mission.links[link].barrier {
            Barrier::Open => passage,
            Barrier::Lock(key) => {
                let locked = |gate: Gate| {
                    gate.framed(enamel(Self::key_color(key)), Self::key_color(key)).signed("KEY HOLDERS ONLY")
                };
                passage.start_gate(locked(first)).end_gate(locked(second))
            }
            Barrier::Shortcut => passage.start_gate(first.framed(IRON, AMBER).signed("OPENS FROM INSIDE")),
            Barrier::OneWay => passage.end_gate(second.framed(IRON, RED).signed("NO ENTRY")),
            Barrier::Window => return glaze(kit, names, [line[0], line[1]]),
        });
    }
}

fn glaze(kit: &Kit, rooms: [&str; 2], ends: [Vec3; 2]) {
    let [width, height] = WINDOW;
    kit.plan().window(ends.map(|end| end + Vec3::Y * SILL), width, height, GLASS, DARK_STEEL);
    for side in 0..2 {
        kit.opening(ends[side].into(), width / 2.0 + 0.4);
        let wall = kit.inside(rooms[side]).between(ends[1 - side], ends[side], 1.0).trim();
        wall.pair(IRON, [width / 2.0 + 0.08, SILL - 0.16, 0.0], [0.16, height + 0.32, 0.16]);
        for y in [SILL - 0.16, SILL + height] {
            wall.block(IRON, [0.0, y, 0.0], [width, 0.16, 0.16]);
        }
    }
}
