//! `min-conflicts`: local search. Scatter a queen into every row, then keep moving an attacked
//! queen to the least attacked square of its row.

use crate::board::{Labels, Problem, Square, bits};
use crate::search::{About, Algorithm, Event, Focus, Language, Run};
use crate::words::counted;
use oorandom::Rand32;
use std::rc::Rc;

/// It gives up when stuck after this many restarts.
const RESTARTS: u64 = 50;

/// It is stuck after this many moves for each row, none of them reaching a new low.
const PATIENCE: usize = 3;

pub static ABOUT: About = About {
    name: "min-conflicts",
    title: "Min-conflicts",
    idea: "Start from a random full board, and keep moving an attacked queen to its best square.",
    counters: ["Picks", "Moves", "Restarts"],
    listings: &[(Language::Pseudocode, include_str!("../teaching/listings/min-conflicts.txt"))],
    stride: 128,
    start: |problem, seed| Box::new(MinConflicts::new(problem, seed)),
    narrate,
};

#[derive(Clone)]
struct MinConflicts {
    problem: Rc<Problem>,
    random: Rand32,
    /// The queens that it may move, by row.
    queens: Vec<Square>,
    /// The index in `queens` of the one picked and not yet moved.
    picked: Option<usize>,
    conflicts: Vec<u16>,
    /// The fewest conflicts since the last scattering, and the moves made since reaching it.
    low: u16,
    idle_moves: usize,
    restarts: u64,
    over: bool,
}

impl MinConflicts {
    fn new(problem: &Problem, seed: u32) -> MinConflicts {
        MinConflicts {
            problem: Rc::new(problem.clone()),
            random: Rand32::new(seed.into()),
            queens: Vec::new(),
            picked: None,
            conflicts: Vec::new(),
            low: u16::MAX,
            idle_moves: 0,
            restarts: 0,
            over: false,
        }
    }

    /// How many queens in other rows attack the square.
    fn attackers(&self, square: Square) -> usize {
        let all = self.problem.queens().iter().chain(&self.queens);
        all.filter(|queen| queen.row() != square.row() && queen.attacks(square)).count()
    }

    /// One of the mask's set bits, at random.
    fn choose(&mut self, mask: u64) -> usize {
        let nth = self.random.rand_range(0..mask.count_ones());
        bits(mask).nth(nth as usize).expect("the mask has that many bits")
    }

    fn scatter(&mut self) {
        self.queens.clear();
        for row in bits(self.problem.open_rows()) {
            let col = self.choose(self.problem.unblocked(row));
            self.queens.push(Square::new(row, col));
        }
        self.low = u16::MAX;
        self.count_conflicts();
    }

    fn pick(&mut self) -> Event {
        let attacked = (0..self.queens.len()).filter(|&at| self.attackers(self.queens[at]) > 0);
        let index = self.choose(attacked.fold(0, |mask, index| mask | 1 << index));
        self.picked = Some(index);
        Event::Pick(self.queens[index])
    }

    fn repair(&mut self, index: usize) -> Event {
        let from = self.queens[index];
        let (mut fewest, mut best) = (usize::MAX, 0);
        for col in bits(self.problem.unblocked(from.row())) {
            let attackers = self.attackers(Square::new(from.row(), col));
            if attackers < fewest {
                (fewest, best) = (attackers, 0);
            }
            best |= u64::from(attackers == fewest) << col;
        }
        let to = Square::new(from.row(), self.choose(best));
        self.queens[index] = to;
        self.idle_moves += 1;
        self.count_conflicts();
        Event::Move { from, to }
    }

    fn count_conflicts(&mut self) {
        let all = self.problem.queens().iter().chain(&self.queens);
        let pairs = (all.map(|&queen| self.attackers(queen)).sum::<usize>() / 2) as u16;
        self.conflicts.push(pairs);
        if pairs < self.low {
            (self.low, self.idle_moves) = (pairs, 0);
        }
    }
}

impl Algorithm for MinConflicts {
    fn step(&mut self) -> Option<Event> {
        if self.over {
            return None;
        }
        let stuck = self.idle_moves >= PATIENCE * self.problem.size().get();
        let event = match (self.picked.take(), self.conflicts.last()) {
            (Some(index), _) => self.repair(index),
            (_, None) if self.problem.open_rows() == 0 => Event::Solution,
            (_, None) => {
                match bits(self.problem.open_rows()).find(|&r| self.problem.unblocked(r) == 0) {
                    Some(row) => Event::DeadEnd { row: row as u8 },
                    None => Event::Scatter,
                }
            }
            (_, Some(0)) => Event::Solution,
            _ if stuck && self.restarts == RESTARTS => Event::GiveUp,
            _ if stuck => Event::Restart,
            _ => self.pick(),
        };
        if matches!(event, Event::Scatter | Event::Restart) {
            self.scatter();
        }
        self.restarts += u64::from(event == Event::Restart);
        self.over = matches!(event, Event::Solution | Event::GiveUp | Event::DeadEnd { .. });
        Some(event)
    }

    fn is_over(&self) -> bool {
        self.over
    }

    fn queens(&self) -> &[Square] {
        &self.queens
    }

    fn focus(&self) -> Option<Focus> {
        Some(Focus::Row(self.queens[self.picked?].row() as u8))
    }

    /// A scattering checks every pair. A pick checks each square of the row against each other
    /// queen, which also tells the move whose conflicts it changes.
    fn checks(&self, event: Option<Event>) -> u64 {
        let n = self.problem.size().get() as u64;
        match event {
            Some(Event::Scatter | Event::Restart) => n * (n - 1) / 2,
            Some(Event::Pick(queen)) => {
                u64::from(self.problem.unblocked(queen.row()).count_ones()) * (n - 1)
            }
            _ => 0,
        }
    }

    fn conflicts(&self) -> &[u16] {
        &self.conflicts
    }
}

fn narrate(run: &Run, labels: Labels) -> Option<String> {
    let conflicts = counted(run.conflicts().last().copied()?.into(), "conflict");
    let counters = run.counters();
    Some(match run.event()? {
        Event::Scatter => format!("Each row gets a queen in a random column: {conflicts}."),
        Event::Pick(queen) => format!(
            "{}: this queen is attacked; the numbers count each square’s attackers.",
            run.heading(queen, labels)
        ),
        Event::Move { from, to } => format!(
            "{}: the queen {} the row’s least attacked square, leaving {conflicts}.",
            run.heading(to, labels),
            if from == to { "stays on" } else { "moves to" },
        ),
        Event::Restart => format!(
            "Stuck, so the queens are scattered again (restart {} of {RESTARTS}): {conflicts}.",
            counters.backtracks
        ),
        Event::GiveUp => format!(
            "Gave up after {RESTARTS} restarts. That proves nothing: local search can miss a solution."
        ),
        Event::Solution => format!(
            "A solution, after {} and {}. Local search stops at one.",
            counted(counters.placed, "move"),
            counted(counters.backtracks, "restart")
        ),
        _ => return None,
    })
}
