//! The mixer, for `web/mixer.js`. An AudioWorklet cannot run wasm-bindgen's glue, so these are plain exports.

#![expect(unsafe_code, reason = "exports need fixed names")]

use nihilo_sound::{Command, Mixer};

pub struct Worklet {
    mixer: Mixer,
    inbox: Vec<u8>,
    stereo: Vec<f32>,
}

#[unsafe(no_mangle)]
extern "C" fn mixer_new(sample_rate: u32) -> Box<Worklet> {
    Box::new(Worklet { mixer: Mixer::new(sample_rate), inbox: Vec::new(), stereo: Vec::new() })
}

/// Where to write a command of `length` bytes.
#[unsafe(no_mangle)]
extern "C" fn mixer_inbox(worklet: &mut Worklet, length: usize) -> *mut u8 {
    worklet.inbox.resize(length, 0);
    worklet.inbox.as_mut_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn mixer_apply(worklet: &mut Worklet) {
    if let Some(command) = Command::from_bytes(&worklet.inbox) {
        worklet.mixer.apply(command);
    }
}

/// Where to read `frames` of interleaved stereo.
#[unsafe(no_mangle)]
extern "C" fn mixer_render(worklet: &mut Worklet, frames: usize) -> *const f32 {
    worklet.stereo.resize(frames * 2, 0.0);
    worklet.mixer.render(&mut worklet.stereo);
    worklet.stereo.as_ptr()
}
