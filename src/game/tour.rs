//! Browsing a problem's solutions: the one on show, those in the gallery, and the search for them.

use super::{Catalogue, Entry, Found, LARGEST_NUMBERED, Solution, Solver, Wanted};
use crate::board::{Problem, Symmetry};
use crate::count::published;
use std::task::{Poll, ready};

/// Slices without a new solution before the search has stalled, and before the next solution is
/// out of reach. A thousand take about a second.
const STALLED: u32 = 1_000;
const PATIENCE: u32 = 10_000;

/// On a plain board up to this size solutions come so fast that the gallery finds more by itself.
const LARGEST_SELF_FILLING: usize = 20;
const LOOK_AHEAD: u64 = 60;

/// Look-ups in one slice. Most are answered from a nearby bookmark.
const LOOK_UPS: usize = 8;

/// The board on show. On a large board its numbers may be out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    pub solution: Solution,
    pub found: Option<Found>,
    pub family: Option<u64>,
}

/// Why the search is not running, though something is still wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Cancelled,
    OutOfReach,
}

pub struct Tour {
    catalogue: Catalogue,
    board: Option<Solution>,
    /// The latest board on show whose number was known. Next and Previous go on from it.
    anchor: Option<Entry>,
    goal: Option<Wanted>,
    /// A goal that turned out to lie past the last solution.
    overshot: Option<Wanted>,
    /// How the board on show came from the one before, and whether that changed it.
    turned: Option<(Symmetry, bool)>,
    /// The search for any solution at all, while it runs.
    solver: Option<Solver>,
    seed: u32,
    /// What the gallery has in view.
    gallery: Vec<Wanted>,
    halt: Option<Halt>,
    fruitless: u32,
}

impl Tour {
    pub fn new(problem: &Problem) -> Tour {
        Tour {
            catalogue: Catalogue::new(problem),
            board: None,
            anchor: None,
            goal: None,
            overshot: None,
            turned: None,
            solver: None,
            seed: 0,
            gallery: Vec::new(),
            halt: None,
            fruitless: 0,
        }
    }

    pub fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    /// What is being looked for, to be shown.
    pub fn goal(&self) -> Option<Wanted> {
        self.goal
    }

    pub fn overshot(&self) -> Option<Wanted> {
        self.overshot
    }

    pub fn halt(&self) -> Option<Halt> {
        self.halt
    }

    pub fn turned(&self) -> Option<(Symmetry, bool)> {
        self.turned
    }

    pub fn is_finding_any(&self) -> bool {
        self.solver.is_some()
    }

    pub fn is_stalled(&self) -> bool {
        self.fruitless >= STALLED
    }

    /// How many solutions, or families, are near enough to be listed.
    pub fn listed(&self, families: bool) -> u64 {
        let problem = self.catalogue.problem();
        match self.total(families) {
            Some(total) if self.is_small() => total,
            Some(total) if problem.size().get() <= LARGEST_SELF_FILLING => {
                total.min(self.reached(families) + LOOK_AHEAD)
            }
            _ => self.reached(families),
        }
    }

    /// How many solutions, or families, there are: as walked, or else as published.
    pub fn total(&self, families: bool) -> Option<u64> {
        let problem = self.catalogue.problem();
        if self.catalogue.is_finished() {
            return Some(self.reached(families));
        }
        let totals = published(problem.size()).filter(|_| problem.is_plain())?;
        Some(if families { totals.distinct } else { totals.total })
    }

    /// How many solutions, or families, the search has come to.
    pub fn reached(&self, families: bool) -> u64 {
        self.catalogue
            .furthest()
            .map_or(0, |at| if families { at.families } else { at.found.number })
    }

    /// Whether the board is small enough for the search to reach every solution at once.
    pub fn is_small(&self) -> bool {
        self.catalogue.problem().size().get() <= LARGEST_NUMBERED
    }

    pub fn entry(&self, wanted: &Wanted) -> Option<Entry> {
        super::ready(self.catalogue.peek(wanted)).flatten()
    }

    /// The board on show, without the look-ups that [`Tour::shown`] makes to number it.
    pub fn board(&self) -> Option<Solution> {
        self.board
    }

    pub fn shown(&self) -> Option<Shown> {
        let solution = self.board?;
        let found = self.anchor.map(|entry| entry.found).filter(|found| found.solution == solution);
        let first = self.entry(&Wanted::Board(solution.first_of_family()));
        let family = first.filter(|first| first.first_of_family).map(|first| first.families);
        Some(Shown { solution, found, family })
    }

    /// The number of the solution, or family, that Next and Previous go on from. 0 before any.
    pub fn place(&self, families: bool) -> u64 {
        match (self.goal.filter(|_| self.is_small()), families) {
            (Some(Wanted::Number(number)), false) | (Some(Wanted::Family(number)), true) => number,
            (_, false) => self.anchor.map_or(0, |anchor| anchor.found.number),
            (_, true) => (self.shown().and_then(|shown| shown.family))
                .unwrap_or(self.anchor.map_or(0, |anchor| anchor.families)),
        }
    }

    /// Shows a solution: a board at once, and a number once it is found.
    pub fn go(&mut self, wanted: Wanted) {
        (self.goal, self.overshot, self.solver, self.turned) = (None, None, None, None);
        self.resume();
        let last = self.total(matches!(wanted, Wanted::Family(_))).unwrap_or(u64::MAX);
        match wanted {
            Wanted::Board(solution) => self.board = Some(solution),
            Wanted::Number(number) | Wanted::Family(number) if !(1..=last).contains(&number) => {
                self.overshot = Some(wanted);
                self.goal = self.board.is_none().then_some(Wanted::Number(1));
            }
            _ => self.goal = Some(wanted),
        }
    }

    /// Turns or flips the board on show into a sibling.
    pub fn turn(&mut self, symmetry: Symmetry) {
        if let Some(board) = self.board.filter(|_| self.catalogue.problem().is_plain()) {
            let sibling = board.moved(symmetry);
            self.go(Wanted::Board(sibling));
            self.turned = Some((symmetry, sibling != board));
        }
    }

    /// Shows some solution, in no order, and a different one each time if it can.
    pub fn find_any(&mut self) {
        self.seed = self.seed.wrapping_add(1);
        self.solver = Some(Solver::seeded(self.catalogue.problem(), self.seed));
        (self.goal, self.overshot, self.halt, self.turned) = (None, None, None, None);
    }

    /// Says what the gallery has in view. A family brings its members.
    pub fn view(&mut self, gallery: Vec<Wanted>) {
        self.gallery = gallery;
    }

    pub fn cancel(&mut self) {
        (self.solver, self.halt) = (None, Some(Halt::Cancelled));
    }

    pub fn resume(&mut self) {
        (self.halt, self.fruitless) = (None, 0);
    }

    /// Works for about a millisecond. Ready once nothing is missing, or the search has halted.
    pub fn work(&mut self) -> Poll<()> {
        if let Some(solver) = &mut self.solver {
            match ready!(solver.work()) {
                Some(solution) => self.board = Some(solution),
                None => self.catalogue.close(),
            }
            self.solver = None;
        }
        let before = self.reached(false);
        let progress = self.look_up();
        self.fruitless = if self.reached(false) > before { 0 } else { self.fruitless + 1 };
        if progress.is_ready() {
            self.fruitless = 0;
        } else if self.fruitless >= PATIENCE {
            self.halt = Some(Halt::OutOfReach);
        }
        progress
    }

    fn look_up(&mut self) -> Poll<()> {
        if let Some(goal) = self.goal.filter(|_| self.halt.is_none()) {
            match ready!(self.catalogue.find(&goal)) {
                Some(entry) => {
                    (self.board, self.anchor) = (Some(entry.found.solution), Some(entry));
                    self.goal = None;
                }
                None if self.reached(false) == 0 => self.goal = None,
                None => self.go(goal),
            }
        }
        let mut missing = self.needs();
        missing.retain(|wanted| self.catalogue.peek(wanted).is_pending());
        for wanted in missing.iter().take(LOOK_UPS) {
            ready!(self.catalogue.find(wanted));
        }
        self.anchor =
            self.board.and_then(|board| self.entry(&Wanted::Board(board))).or(self.anchor);
        let waiting = self.goal.is_some() && self.halt.is_none();
        if missing.is_empty() && !waiting { Poll::Ready(()) } else { Poll::Pending }
    }

    /// Everything on screen that is worth looking up, most pressing first.
    fn needs(&self) -> Vec<Wanted> {
        let mut needs = Vec::new();
        let furthest = self.catalogue.furthest().map(|entry| entry.found.solution);
        let within_reach = |board: &Solution| self.is_small() || Some(*board) <= furthest;
        let plain = self.catalogue.problem().is_plain();
        let first = self.board.filter(|_| plain).map(|board| board.first_of_family());
        needs.extend(
            [first, self.board].into_iter().flatten().filter(within_reach).map(Wanted::Board),
        );
        needs.extend(&self.gallery);
        for wanted in self.gallery.iter().filter(|wanted| matches!(wanted, Wanted::Family(_))) {
            let members = self.entry(wanted).map(|first| first.found.solution.family());
            needs.extend(members.into_iter().flatten().filter(within_reach).map(Wanted::Board));
        }
        if self.is_small() && self.total(false).is_none() {
            needs.push(Wanted::Number(u64::MAX));
        }
        needs
    }
}
