//! Little-endian words, for what crosses between threads. These layouts are never stored.

use core::ops::Range;

pub(crate) fn put_word(bytes: &mut Vec<u8>, word: u32) {
    bytes.extend_from_slice(&word.to_le_bytes());
}

pub(crate) fn put_numbers(bytes: &mut Vec<u8>, numbers: &[f32]) {
    for number in numbers {
        put_word(bytes, number.to_bits());
    }
}

pub(crate) struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, at: 0 }
    }

    /// Passes over `count` bytes, and says where they lie.
    pub fn skip(&mut self, count: usize) -> Option<Range<usize>> {
        let start = self.at;
        self.at = start.checked_add(count).filter(|&end| end <= self.bytes.len())?;
        Some(start..self.at)
    }

    pub fn word(&mut self) -> Option<u32> {
        let word = u32::from_le_bytes(*self.rest().first_chunk()?);
        self.at += 4;
        Some(word)
    }

    pub fn count(&mut self, least: usize, most: usize) -> Option<usize> {
        Some(self.word()? as usize).filter(|count| (least..=most).contains(count))
    }

    pub fn any_number(&mut self) -> Option<f32> {
        self.word().map(f32::from_bits)
    }

    pub fn number(&mut self, low: f32, high: f32) -> Option<f32> {
        self.any_number().filter(|number| (low..=high).contains(number))
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.bytes[self.at..]
    }
}
