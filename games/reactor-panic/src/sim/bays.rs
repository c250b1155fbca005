//! Sorting: bays, chains and points.

use super::tuning::{BAY, BAY_CAPACITY, CHAIN_STEP, CHAIN_WINDOW, CLUTCH, HEAT, MAX_MULTIPLIER, VENT};
use super::{Event, Kind, Motion, Reactor, Special, Upgrade};
use nihilo::{Rect, TICK, Vec2};
use serde::Serialize;

/// A hatch in a corner of the floor.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Bay {
    /// What it takes.
    pub kind: Kind,
    /// Its centre.
    pub at: Vec2,
    /// How many cores it holds.
    pub fill: u32,
    /// Seconds until it opens again.
    pub shut: f32,
}

impl Reactor {
    /// The bays that this shift uses.
    pub fn open_bays(&self) -> &[Bay] {
        &self.bays[..self.shift.bays]
    }

    pub(super) fn bay_at(&self, at: Vec2, margin: f32) -> Option<usize> {
        self.open_bays().iter().position(|bay| Rect::around(bay.at, Vec2::splat(BAY)).grow(margin).contains(at))
    }

    /// How many cores fill a bay.
    pub fn capacity(&self) -> u32 {
        BAY_CAPACITY - self.level(Upgrade::QuickVents) as u32
    }

    /// What the chain multiplies points by.
    pub fn multiplier(&self) -> u32 {
        (1 + self.chain / CHAIN_STEP).min(MAX_MULTIPLIER)
    }

    /// How long the chain waits for its next sort.
    pub fn chain_window(&self) -> f32 {
        CHAIN_WINDOW * (1.0 + 0.4 * self.level(Upgrade::ChainRelay))
    }

    pub(super) fn tend_bays(&mut self, events: &mut Vec<Event>) {
        for bay in &mut self.bays {
            if bay.shut > 0.0 && bay.shut <= TICK {
                events.push(Event::Reopened { at: bay.at });
            }
            bay.shut = (bay.shut - TICK).max(0.0);
        }
        // With nothing to sort, the wait is not the player's fault.
        if !self.cores.is_empty() {
            self.chain_left -= TICK;
        }
        if self.chain_left <= 0.0 {
            self.break_chain(events);
        }
    }

    pub(super) fn break_chain(&mut self, events: &mut Vec<Event>) {
        if self.multiplier() > 1 {
            events.push(Event::ChainLost);
        }
        (self.chain, self.chain_left) = (0, 0.0);
    }

    pub(super) fn deliver(&mut self, index: usize, bay: usize, events: &mut Vec<Event>) {
        let Bay { kind, at, shut, .. } = self.bays[bay];
        if shut > 0.0 {
            let core = &mut self.cores[index];
            (core.motion, core.velocity) = (Motion::Loose, -at.normalize() * 160.0);
            return events.push(Event::Bounced { at: core.at });
        }
        let core = self.cores.remove(index);
        if !core.fits(kind) {
            self.heat(HEAT.wrong);
            self.break_chain(events);
            return events.push(Event::Wrong { at });
        }
        let (heavy, coolant) = (core.is(Special::Heavy), core.is(Special::Coolant));
        let clutch = core.fuse < CLUTCH && !coolant;
        let worth = if heavy || core.is(Special::Volatile) { 100 } else { 50 } + if clutch { 100 } else { 0 };
        (self.chain, self.chain_left, self.sorted) = (self.chain + 1, self.chain_window(), self.sorted + 1);
        self.longest_chain = self.longest_chain.max(self.chain);
        let points = worth * self.multiplier();
        self.score += points;
        self.heat(if coolant { HEAT.coolant } else { HEAT.sort * (1.0 + 0.5 * self.level(Upgrade::HeatSink)) });
        events.push(Event::Sorted { from: core.at, at, kind, points, clutch, coolant });

        self.bays[bay].fill += 1 + u32::from(heavy);
        if self.bays[bay].fill >= self.capacity() {
            let points = 200 * self.multiplier();
            (self.bays[bay].fill, self.bays[bay].shut) = (0, VENT / (1.0 + self.level(Upgrade::QuickVents)));
            self.score += points;
            self.heat(HEAT.vent);
            events.push(Event::Vented { at, kind, points });
        }
    }
}
