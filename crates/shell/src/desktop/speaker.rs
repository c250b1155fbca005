//! The mixer, on the sound device's thread.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, FromSample, SampleFormat, SizedSample};
use nihilo_sound::{Command, Mixer};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, SyncSender};

/// Far more commands than arrive between two buffers. A bounded channel never allocates.
const QUEUE: usize = 4096;
const BLOCK: usize = 256;

pub struct Speaker {
    commands: SyncSender<Command>,
    broken: Arc<AtomicBool>,
    _stream: cpal::Stream,
}

impl Speaker {
    pub fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?;
        match config.sample_format() {
            SampleFormat::I16 => Self::play::<i16>(&device, config.config()),
            SampleFormat::I32 => Self::play::<i32>(&device, config.config()),
            _ => Self::play::<f32>(&device, config.config()),
        }
    }

    fn play<T: SizedSample + FromSample<f32>>(device: &cpal::Device, config: cpal::StreamConfig) -> Option<Self> {
        let (commands, inbox) = mpsc::sync_channel(QUEUE);
        let (mut mixer, channels) = (Mixer::new(config.sample_rate), usize::from(config.channels));
        let fill = move |output: &mut [T], _: &_| {
            inbox.try_iter().for_each(|command| mixer.apply(command));
            let mut stereo = [[0.0; 2]; BLOCK];
            for block in output.chunks_mut(BLOCK * channels) {
                mixer.render(stereo[..block.len() / channels].as_flattened_mut());
                for (frame, [left, right]) in block.chunks_mut(channels).zip(stereo) {
                    let front = if channels == 1 { [(left + right) / 2.0; 2] } else { [left, right] };
                    for (channel, sample) in frame.iter_mut().enumerate() {
                        *sample = T::from_sample(front.get(channel).copied().unwrap_or(0.0));
                    }
                }
            }
        };
        let broken = Arc::new(AtomicBool::new(false));
        let flag = broken.clone();
        let fail = move |error: cpal::Error| {
            if !matches!(error.kind(), ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied) {
                flag.store(true, Ordering::Relaxed);
            }
        };
        let stream = device.build_output_stream(config, fill, fail, None).ok()?;
        stream.play().ok()?;
        Some(Self { commands, broken, _stream: stream })
    }

    /// Never waits: a device that has stalled loses the command.
    pub fn send(&self, command: Command) {
        self.commands.try_send(command).ok();
    }

    pub fn is_broken(&self) -> bool {
        self.broken.load(Ordering::Relaxed)
    }
}
