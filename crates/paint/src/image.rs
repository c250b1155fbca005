/// A grid of RGBA pixels, top row first. It may hold several frames of equal width, side by side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    width: u32,
    height: u32,
    frames: u32,
    rgba: Vec<u8>,
}

impl Image {
    /// A single frame, or `None` unless `rgba` holds exactly four bytes a pixel.
    pub fn new(width: u32, height: u32, rgba: Vec<u8>) -> Option<Self> {
        (u64::from(width) * u64::from(height) * 4 == rgba.len() as u64).then_some(Self {
            width,
            height,
            frames: 1,
            rgba,
        })
    }

    pub(crate) fn clear(width: u32, height: u32, frames: u32) -> Self {
        Self { width, height, frames, rgba: vec![0; (width * height * 4) as usize] }
    }

    /// The width of all frames together.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// How many frames stand side by side.
    pub fn frames(&self) -> u32 {
        self.frames
    }

    /// All pixels, four bytes each.
    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }

    /// One pixel.
    ///
    /// # Panics
    /// If it is outside the image.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        assert!(x < self.width, "the pixel is outside the image");
        self.rgba.as_chunks().0[(y * self.width + x) as usize]
    }

    pub(crate) fn set(&mut self, x: u32, y: u32, pixel: [u8; 4]) {
        self.rgba.as_chunks_mut().0[(y * self.width + x) as usize] = pixel;
    }

    /// The size goes last, so that neither direction has to move the pixels.
    pub(crate) fn into_baked(mut self) -> Vec<u8> {
        self.rgba.extend([self.width, self.height, self.frames].into_iter().flat_map(u32::to_le_bytes));
        self.rgba
    }

    /// Reads what a picture's recipe baked.
    pub fn from_baked(mut bytes: Vec<u8>) -> Option<Self> {
        let tail = bytes.split_off(bytes.len().checked_sub(12)?);
        let [width, height, frames] = [0, 1, 2].map(|field| u32::from_le_bytes(tail.as_chunks().0[field]));
        Some(Self { frames: frames.max(1), ..Self::new(width, height, bytes)? })
    }
}
