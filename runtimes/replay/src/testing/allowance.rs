//! How many steps a run is given. That follows what the program has needed, since some are very slow and still right.

use maze_lab_trace::MOST_STEPS;

pub struct Allowance {
    least: u32,
    /// For each run that has ended, its effort and how many cells it could get to.
    efforts: Vec<(u32, usize)>,
    /// Whether it has already been caught in a run without end.
    pub is_caught: bool,
}

impl Allowance {
    pub fn new(cells: usize) -> Self {
        Self {
            least: (500 * cells.max(100) as u32).min(MOST_STEPS / 4),
            efforts: Vec::new(),
            is_caught: false,
        }
    }

    pub fn note(&mut self, effort: u32, reach: usize) {
        self.efforts.push((effort, reach));
    }

    /// To run out of steps counts against a program only on a narrow maze, so only there need they be so many.
    pub fn on(&self, reach: usize, is_narrow: bool) -> u32 {
        let scaled = |&(effort, own): &(u32, usize)| u64::from(effort) * reach.min(own) as u64 / own as u64;
        let search = self.efforts.iter().map(scaled).max().unwrap_or(0);
        // To load and print a maze takes as long, however little of it there is to search.
        let fixed = self.efforts.iter().map(|effort| u64::from(effort.0)).min().unwrap_or(0);
        let factor = if is_narrow && !self.is_caught { 30 } else { 2 };
        (2 * fixed + factor * search).clamp(self.least.into(), MOST_STEPS.into()) as u32
    }
}
