use crate::Event;
use gilrs::{Axis, Button, EventType, Gilrs};
use nihilo_base::vec2;

const BUTTONS: [(Button, &str); 16] = [
    (Button::South, "PadSouth"),
    (Button::East, "PadEast"),
    (Button::West, "PadWest"),
    (Button::North, "PadNorth"),
    (Button::LeftTrigger, "PadL1"),
    (Button::RightTrigger, "PadR1"),
    (Button::LeftTrigger2, "PadL2"),
    (Button::RightTrigger2, "PadR2"),
    (Button::Select, "PadSelect"),
    (Button::Start, "PadStart"),
    (Button::LeftThumb, "PadL3"),
    (Button::RightThumb, "PadR3"),
    (Button::DPadUp, "PadUp"),
    (Button::DPadDown, "PadDown"),
    (Button::DPadLeft, "PadLeft"),
    (Button::DPadRight, "PadRight"),
];

/// What any pad has done since the last call.
pub fn poll(pads: &mut Gilrs) -> Vec<Event> {
    let mut events = Vec::new();
    while let Some(gilrs::Event { id, event, .. }) = pads.next_event() {
        let button =
            |button, down| BUTTONS.iter().find(|row| row.0 == button).map(|row| Event::Button(row.1.into(), down));
        let stick = |x, y| vec2(pads.gamepad(id).value(x), -pads.gamepad(id).value(y));
        events.extend(match event {
            EventType::ButtonPressed(which, _) => button(which, true),
            EventType::ButtonReleased(which, _) => button(which, false),
            EventType::AxisChanged(..) => Some(Event::Sticks(
                stick(Axis::LeftStickX, Axis::LeftStickY),
                stick(Axis::RightStickX, Axis::RightStickY),
            )),
            EventType::Disconnected => Some(Event::Interrupted),
            _ => None,
        });
    }
    events
}
