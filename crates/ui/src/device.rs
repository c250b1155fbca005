/// The kind of thing that the player is holding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Device {
    /// A mouse or trackpad.
    #[default]
    Mouse,
    /// A touch screen.
    Touch,
    /// A keyboard.
    Keyboard,
    /// A gamepad.
    Pad,
}
