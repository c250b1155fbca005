//! Descent's script: the steps of each kind of task, and what is said on the way down.

use super::Cue::{Key, Lights, Noise, Say, Spawn, Wait, Wave};
use super::Goal::{Break, Descend, Endure, Enter, Witness};
use super::line::{steward, trace, wren};
use super::step::{step, work};
use super::{Kind, Line, Omen, Pose, Power, Spot, Stance, Step, Trace};
use crate::depths::{Condition, Job, LIFT, SPARE_KEY, TASK, TRACE};
use crate::station::Zone::{Habitat, Reactor, Research};

// translate
/// A floor with a second lock begins with this.
static SPARE_KEY_STEP: Step = step(1, "spare-key", "Find the blue key", work(SPARE_KEY, "Take the blue key", 0.0));

// translate
#[rustfmt::skip]
static SLEEPERS: [Step; 2] = [
    step(1, "sleepers", "Take the lift’s key. Do not wake them", work(TASK, "Take the key", 1.5)).cues(&[
        Say(&[wren("They’re sleeping. Keep low, and keep the torch out of their eyes.")]),
    ]),
    step(1, "to-lift", "Get to the lift", Enter(LIFT)).cues(&[Key(0)]),
];

// translate
#[rustfmt::skip]
static POWER: [Step; 2] = [
    step(1, "generator", "Start the generator", work(TASK, "Start the generator", 4.0)).cues(&[
        Lights(Habitat, Power::Out), Lights(Research, Power::Out), Lights(Reactor, Power::Out),
        Say(&[steward("This level has no power. The lift needs it. So do they.")]),
    ]),
    step(1, "to-lift", "Get to the lift", Enter(LIFT)).cues(&[
        Key(0), Noise(Omen::Machine, TASK),
        Lights(Habitat, Power::On), Lights(Research, Power::On), Lights(Reactor, Power::On),
        Wait(2.0), Wave,
    ]),
];

// translate
#[rustfmt::skip]
static WATCH: [Step; 2] = [
    step(1, "code", "Watch the lift’s code being entered, in SYNC", Witness("code")).cues(&[
        Say(&[steward("The last person to know the code is dead. That need not stop you.")]),
    ]),
    step(1, "to-lift", "Get to the lift", Enter(LIFT)).cues(&[Key(0), Wait(6.0), Wave]),
];

// translate
#[rustfmt::skip]
static HOLD: [Step; 3] = [
    step(1, "call", "Call the lift", work(TASK, "Call the lift", 2.0)),
    step(1, "to-lift", "Get to the lift’s landing", Enter(LIFT)).cues(&[
        Key(0), Noise(Omen::Machine, LIFT),
        Say(&[wren("It’s a long way off, and it’s loud. Everything heard that.")]),
    ]),
    step(1, "hold", "Hold out until the lift comes", Endure(40.0)).cues(&[Wait(2.0), Wave, Wait(16.0), Wave]),
];

// translate
#[rustfmt::skip]
static RELAYS: [Step; 4] = [
    step(1, "relay-1", "Break the three relays that hold the lift", Break(0)).cues(&[
        Say(&[steward("I have locked the lift. I would rather you did not find out how.")]),
    ]),
    step(1, "relay-2", "Break the second relay", Break(1)),
    step(1, "relay-3", "Break the last relay", Break(2)).cues(&[Wave]),
    step(1, "to-lift", "Get to the lift", Enter(LIFT)).cues(&[Key(0)]),
];

// translate
#[rustfmt::skip]
static STALKER: [Step; 2] = [
    step(1, "brake", "Free the lift’s brake, and make no sound", work(TASK, "Free the brake", 3.0)).cues(&[
        Spawn(Kind::Stalker, 1, TASK, Stance::Idle), Wait(3.0), Noise(Omen::Wail, TASK),
        Say(&[steward("It is blind. Crouch. If it comes, show it the torch.")]),
    ]),
    step(1, "to-lift", "Get to the lift", Enter(LIFT)).cues(&[Key(0), Noise(Omen::Clang, TASK)]),
];

// translate
static DOWN: [Step; 2] =
    [step(1, "down", "Take the lift down", work(LIFT, "Go down", 1.0)), step(1, "ride", "", Descend)];

/// The steps of a floor.
pub fn steps(job: Job, has_second_lock: bool) -> impl Iterator<Item = &'static Step> {
    let task: &[Step] = match job {
        Job::Sleepers => &SLEEPERS,
        Job::Power => &POWER,
        Job::Trace => &WATCH,
        Job::Hold => &HOLD,
        Job::Relays => &RELAYS,
        Job::Stalker => &STALKER,
    };
    has_second_lock.then_some(&SPARE_KEY_STEP).into_iter().chain(task).chain(&DOWN)
}

// translate
/// What a floor with that task has.
pub static CODE: [Trace; 1] = [Trace {
    name: "code",
    spot: Spot::at(TRACE),
    pose: Pose::Working,
    needed: true,
    remains: false,
    lines: &[trace("Surveyor", "Four, four, one, nine. One more level. Then we go home.")],
}];

// translate
/// What is said on arriving on a floor with each [`Condition`], in their order, and what that is called.
pub static CONDITIONS: [(&str, Line); Condition::ALL.len()] = [
    ("Blackout", steward("The lamps are out. They see less in the dark, unless you light it.")),
    ("Fog", steward("A steam main has gone. You will not see far. Nor will they.")),
    ("Alarm", steward("I did not raise this alarm. It brings them twice as often.")),
    ("Stripped", wren("Someone’s been through the lockers. Count your shots.")),
    ("Flooded", steward("Standing water. Each step will carry. Crouch.")),
];

// translate
/// One is said as each ride begins.
pub static RIDES: [Line; 12] = [
    wren("There’s another level under this one. I’m almost sure it’s the last."),
    steward("My plans end above you. I am drawing these as you go."),
    wren("You’re doing so well. Most of them had stopped by now."),
    steward("Nobody ordered this much steel. I have checked the accounts."),
    wren("Is it warmer? It feels warmer, from here."),
    steward("The lift’s cable is shorter than the distance you have travelled."),
    wren("Don’t read the signs too closely. They were put up in a hurry."),
    steward("I can still bring you up. That is untrue. I wanted to say it."),
    wren("I used to count the floors too."),
    steward("That room was on the station. I remember it being built once."),
    wren("Rest while it’s moving. I’ll listen for you."),
    steward("The ice at this depth is older than anything that could have dug it."),
];
