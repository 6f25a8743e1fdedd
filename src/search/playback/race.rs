//! Several algorithms on one clock. The clock is work: whichever has done the least goes next.

use crate::board::{Labels, Problem};
use crate::search::{Algo, Event, Machine, Run, narrate};
use crate::words::{counted, listed};

/// One algorithm's part in a race.
#[derive(Clone)]
pub struct Lane {
    pub run: Run,
    /// How often it has asked whether a queen attacks a square.
    pub checks: u64,
    pub finished: bool,
}

#[derive(Clone)]
pub struct Race {
    lanes: Vec<Lane>,
    to_first_solution: bool,
    step: u64,
    /// The lane that took the latest step.
    mover: usize,
    solved_at: [u64; 2],
}

impl Race {
    pub fn new(algos: &[Algo], problem: &Problem, seed: u32, to_first_solution: bool) -> Race {
        let lane = |&algo| {
            let run = Run::new(algo, problem, seed);
            Lane { checks: run.checks(), finished: run.is_over(), run }
        };
        let lanes = algos.iter().map(lane).collect();
        Race { lanes, to_first_solution, step: 0, mover: 0, solved_at: [0; 2] }
    }

    pub fn lanes(&self) -> &[Lane] {
        &self.lanes
    }

    /// The lane that took the latest step, or the first lane at the start.
    pub fn mover(&self) -> &Lane {
        &self.lanes[self.mover]
    }

    pub fn is_to_first_solution(&self) -> bool {
        self.to_first_solution
    }

    /// One sentence: what the latest step did or, at the end, who won.
    pub fn commentary(&self, labels: Labels) -> String {
        let title = |lane: &Lane| lane.run.algo().about().title;
        let goal = if self.to_first_solution { "the first solution" } else { "the end" };
        let winners = self.winners();
        match winners.first() {
            Some(winner) if self.is_over() => {
                let names =
                    listed(&winners.iter().map(|lane| title(lane)).collect::<Vec<_>>(), "and");
                let work = format!("with the least work: {}.", counted(winner.checks, "check"));
                match winner.run.counters().solutions {
                    0 => format!("{names} showed that there is no solution {work}"),
                    _ => format!("{names} reached {goal} {work}"),
                }
            }
            _ if self.step == 0 => {
                format!("A race to {goal}: whoever has done the least work moves next.")
            }
            _ => format!("{}. {}", title(self.mover()), narrate(&self.mover().run, labels)),
        }
    }

    /// The lanes that reached the goal with the least work. Giving up is not reaching it, and
    /// neither is stopping at one solution in a race to find them all.
    fn winners(&self) -> Vec<&Lane> {
        let reached = |lane: &&Lane| {
            let found_one = self.to_first_solution && lane.run.counters().solutions > 0;
            lane.finished && (found_one || lane.run.algo().is_complete())
        };
        let least = self.lanes.iter().filter(reached).map(|lane| lane.checks).min();
        self.lanes.iter().filter(reached).filter(|lane| Some(lane.checks) == least).collect()
    }
}

impl Machine for Race {
    fn step(&self) -> u64 {
        self.step
    }

    fn is_over(&self) -> bool {
        self.lanes.iter().all(|lane| lane.finished)
    }

    fn stride(&self) -> u64 {
        2_048
    }

    fn solved_at(&self) -> [u64; 2] {
        self.solved_at
    }

    fn advance(&mut self, until: u64, _floor: usize) -> bool {
        while self.step < until {
            let running = self.lanes.iter_mut().enumerate().filter(|(_, lane)| !lane.finished);
            let Some((index, lane)) = running.min_by_key(|(_, lane)| lane.checks) else { break };
            let solved = lane.run.next() == Some(Event::Solution);
            lane.checks += lane.run.checks();
            lane.finished = lane.run.is_over() || (solved && self.to_first_solution);
            (self.step, self.mover) = (self.step + 1, index);
            if solved {
                self.solved_at = [self.step, self.solved_at[0]];
                break;
            }
        }
        false
    }
}
