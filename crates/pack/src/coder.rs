//! A binary arithmetic coder. Both ends narrow the same range, so one description of the data serves to write and to read.

/// A certain 1.
pub const SURE: u32 = 1 << 16;

pub trait Coder {
    /// Writes `bit`, or ignores it and reads one. It is 1 with `odds` in [`SURE`].
    fn bit(&mut self, bit: bool, odds: u32) -> bool;
}

/// The numbers that the file may still begin with.
pub struct Range {
    pub low: u32,
    high: u32,
}

impl Range {
    pub const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The last that stands for a 1.
    pub fn middle(&self, odds: u32) -> u32 {
        self.low + (u64::from(self.high - self.low) * u64::from(odds) / u64::from(SURE)) as u32
    }

    /// Keeps the side of `middle` that `bit` is on, and passes on each leading byte that is then settled.
    pub fn narrow(&mut self, bit: bool, middle: u32, mut settled: impl FnMut(u8)) {
        (self.low, self.high) = if bit { (self.low, middle) } else { (middle + 1, self.high) };
        while (self.low ^ self.high) >> 24 == 0 {
            settled((self.low >> 24) as u8);
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        }
    }
}
