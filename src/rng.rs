//! Every random choice. A seed means the same draws for ever, on every platform.

use crate::named::named_enum;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

named_enum! {
    /// Where the backtracker's random numbers come from.
    #[non_exhaustive]
    pub enum DiceKind {
        Default = "default",
        /// Visual C++'s `rand()`, to replay a student's program.
        Msvc = "msvc",
    }
}

#[derive(Clone)]
pub enum Rng {
    Xoshiro(Xoshiro256PlusPlus),
    Msvc(u32),
}

impl Rng {
    pub fn new(kind: DiceKind, seed: u32) -> Self {
        match kind {
            DiceKind::Default => Self::Xoshiro(Xoshiro256PlusPlus::seed_from_u64(seed.into())),
            DiceKind::Msvc => Self::Msvc(seed),
        }
    }

    /// A stream of its own, so that a random start says nothing about the run's first choice.
    pub fn for_start(seed: u32) -> Self {
        Self::Xoshiro(Xoshiro256PlusPlus::seed_from_u64(1 << 32 | u64::from(seed)))
    }

    /// One draw from `0..count`. It takes only raw words from rand, whose own
    /// range sampling has changed between versions.
    pub fn below(&mut self, count: usize) -> usize {
        match self {
            Self::Xoshiro(words) => (((words.next_u64() >> 32) * count as u64) >> 32) as usize,
            Self::Msvc(state) => {
                *state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
                (*state >> 16 & 0x7fff) as usize % count
            }
        }
    }
}

/// A seed from the system. Where the system has no randomness it is 1, as in a C program.
pub fn fresh_seed() -> u32 {
    getrandom::u32().unwrap_or(1)
}
