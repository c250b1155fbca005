//! Asks a game for its title, its icon and whether it vibrates, which are in its code.

use anyhow::{Context, Result};
use nihilo_base::{Rect, Rng, vec2};
use nihilo_paint::{Image, Part, Ramp, Sprite};
use std::path::Path;
use std::process::{Command, Stdio};
use wasmi::{Engine, ExternType, Linker, Module, Store};

/// The name of the function that a game's wasm answers with.
pub const EXPORT: &str = "portrait";

/// What a game says of itself.
pub struct Portrait {
    /// What players know it as.
    pub title: String,
    /// Its sprite named `icon`, or else its initial.
    pub icon: Image,
    /// Whether it offers vibration.
    pub vibrates: bool,
}

impl Portrait {
    /// Runs the wasm with no page, since a desktop build would need system libraries.
    pub fn of_wasm(wasm: &[u8]) -> Result<Self> {
        let engine = Engine::default();
        let module = Module::new(&engine, wasm)?;
        let (mut store, mut linker) = (Store::new(&engine, ()), Linker::new(&engine));
        linker.allow_shadowing(true);
        for import in module.imports() {
            if let ExternType::Func(signature) = import.ty() {
                // Nothing here calls the page, except to report a panic.
                let panicked = |_: wasmi::Caller<()>, _: &_, _: &mut _| {
                    Err(wasmi::Error::new("it panicked; run it on the desktop to see why"))
                };
                linker.func_new(import.module(), import.name(), signature.clone(), panicked)?;
            }
        }
        let instance = linker.instantiate_and_start(&mut store, &module)?;
        instance.get_typed_func::<(i32, i32), i32>(&store, "main")?.call(&mut store, (0, 0))?;
        let start = instance.get_typed_func::<(), u32>(&store, EXPORT)?.call(&mut store, ())?;
        let memory = instance.get_memory(&store, "memory").context("it has no memory")?.data(&store);
        Self::read(&memory[start as usize..])
    }

    /// Asks a desktop program that this computer can run.
    pub fn of_program(program: &Path) -> Result<Self> {
        let mut game = Command::new(program);
        // Or else a program that does not know the cue would open its window.
        game.env("NIHILO_PORTRAIT", "1").arg("--help").stdin(Stdio::null()).stderr(Stdio::inherit());
        let output = game.output().with_context(|| format!("cannot run {}", program.display()))?;
        Self::read(&output.stdout).context("the game cannot describe itself")
    }

    fn read(mut rest: &[u8]) -> Result<Self> {
        let mut field = || {
            let (length, after) = rest.split_first_chunk()?;
            let field;
            (field, rest) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            Some(field.to_vec())
        };
        let title = field().context("it gave no title; is its engine older than this program?")?;
        let title = String::from_utf8(title)?;
        let icon = field().and_then(Image::from_baked).unwrap_or_else(|| initial(&title));
        let vibrates = field().is_some_and(|flag| flag == [1]);
        Ok(Self { title, icon, vibrates })
    }
}

/// The icon of a game that lists none: its first letter, on a colour that its title picks.
fn initial(title: &str) -> Image {
    const GROUNDS: [Ramp; 3] = [
        Ramp::new(&[0x100c2c, 0x24206c, 0x4048c0, 0x7c90f0, 0xd0e0ff]),
        Ramp::new(&[0x2c0810, 0x781828, 0xc83838, 0xf48058, 0xffe0b0]),
        Ramp::new(&[0x041c1c, 0x0c4c48, 0x148c78, 0x58c898, 0xd0f8d0]),
    ];
    const INK: Ramp = Ramp::new(&[0x706050, 0xc8b898, 0xfff4dc, 0xffffff, 0xffffff]);
    let letter: String =
        title.chars().find(|letter| letter.is_alphanumeric()).into_iter().flat_map(char::to_uppercase).collect();
    let ground = Rng::new(title.bytes().map(u64::from).sum()).pick(&GROUNDS);
    let tile = Part::slab(Rect::new(0.0, 0.0, 256.0, 256.0)).ramp(ground).mottle(0.08);
    Sprite::new(256, 256).with(tile).with(Part::text(&letter, vec2(128.0, 128.0), 132.0).bevel(5.0).ramp(INK)).paint()
}
