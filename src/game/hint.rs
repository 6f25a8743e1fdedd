//! Hints in three stages. Each is proved by search, or else admits that it does not know.

use super::task::{pause, solve_within};
use super::{Action, Game, Solution, Solver, Task};
use crate::board::{Labels, Problem, ProblemError, Size, Square};
use crate::count::Completions;
use crate::words::{capitalised, counted};
use std::task::Poll;

/// Budgets, in slices of about a millisecond. They count work, so every machine says the same.
const VERDICT: u32 = 3000;
const COUNT: u32 = 500;
/// For each of the many side questions behind advice on what to lift.
const TRIAL: u32 = 20;

/// With more rows than this to fill, a count is hopeless within its budget.
const MOST_COUNTED_ROWS: usize = 16;

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Verdict,
    Reason,
    Square,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The board outran the budget.
    Unknown,
    /// The problem has no solution, whatever the player does.
    Hopeless,
    /// The number of completions, where they could be counted.
    Possible(Option<u64>),
    Impossible,
    /// Without these queens the board can be completed.
    Lift {
        queens: Vec<Square>,
        fault: Option<Fault>,
    },
    /// Once those in `lift` are gone, a queen on `square` is part of `solution`.
    Place {
        square: Square,
        lift: Vec<Square>,
        solution: Solution,
    },
}

/// A reason for being stuck that can be seen on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Attack(Square, Square),
    /// It has no queen and no free square.
    Row(usize),
    Column(usize),
}

impl Hint {
    /// The hint for an unsolved game. `known` is any solution of the game's problem that an
    /// earlier hint led towards: a player who follows it never outruns the budget.
    pub fn ask(game: &Game, stage: Stage, known: Option<Solution>) -> Task<Hint> {
        Task::new(advise(game.problem().clone(), game.queens().to_vec(), stage, known))
    }

    /// The stage that tells more than this hint, if any does.
    pub fn next_stage(&self) -> Option<Stage> {
        match self {
            Hint::Impossible => Some(Stage::Reason),
            Hint::Possible(_) | Hint::Lift { .. } => Some(Stage::Square),
            Hint::Unknown | Hint::Hopeless | Hint::Place { .. } => None,
        }
    }

    /// The queens that this hint says to lift.
    pub fn lift(&self) -> &[Square] {
        match self {
            Hint::Lift { queens, .. } | Hint::Place { lift: queens, .. } => queens,
            _ => &[],
        }
    }

    pub fn describe(&self, labels: Labels, size: Size) -> String {
        let name = |square| labels.square(square, size);
        let lift = match *self.lift() {
            [] => String::new(),
            [queen] => format!("Lift the queen on {}.", name(queen)),
            ref queens => format!("Lift the {} marked queens.", queens.len()),
        };
        match *self {
            Hint::Unknown => "There is too much to search: the hint does not know whether this \
                              board can be completed."
                .into(),
            Hint::Hopeless => "This board has no solution, wherever your queens go.".into(),
            Hint::Possible(Some(ways)) => {
                format!("This can still be completed, in {}.", counted(ways, "way"))
            }
            Hint::Possible(None) => {
                "This can still be completed. The board is too large to count the ways.".into()
            }
            Hint::Impossible => "This position cannot be completed.".into(),
            Hint::Lift { fault, .. } => {
                let why = match fault {
                    Some(Fault::Attack(a, b)) => ProblemError::Attack(a, b).describe(labels, size),
                    Some(Fault::Row(row)) => {
                        format!("row {} has no free square", labels.row(row, size))
                    }
                    Some(Fault::Column(col)) => {
                        format!("column {} has no free square", labels.col(col))
                    }
                    None => "every way on from here meets a dead end".into(),
                };
                format!("{}. {lift}", capitalised(&why))
            }
            Hint::Place { square, .. } => {
                let opening = if lift.is_empty() { "A" } else { " Then a" };
                format!("{lift}{opening} queen on {} leads to a solution.", name(square))
            }
        }
    }
}

/// How many moves lie between now and the last position that is shown to have a completion.
pub fn moves_back_to_solvable(game: &Game) -> Task<Option<usize>> {
    let mut game = game.clone();
    Task::new(async move {
        let mut moves = 0;
        while game.act(&Action::Undo(1)).is_ok() {
            moves += 1;
            let answer = complete(game.problem(), game.queens(), VERDICT).await;
            if let Poll::Ready(Some(_)) = answer {
                return Some(moves);
            }
        }
        None
    })
}

async fn advise(base: Problem, queens: Vec<Square>, stage: Stage, known: Option<Solution>) -> Hint {
    let answer = match known.filter(|known| queens.iter().all(|&queen| known.contains(queen))) {
        Some(solution) => Poll::Ready(Some(solution)),
        None => complete(&base, &queens, VERDICT).await,
    };
    let solution = match answer {
        Poll::Pending => return Hint::Unknown,
        Poll::Ready(Some(_)) if stage == Stage::Verdict => {
            return Hint::Possible(ways(&base, &queens).await);
        }
        Poll::Ready(Some(solution)) => solution,
        Poll::Ready(None) if queens.is_empty() => return Hint::Hopeless,
        Poll::Ready(None) if stage == Stage::Verdict => return Hint::Impossible,
        Poll::Ready(None) => match complete(&base, &[], VERDICT).await {
            Poll::Pending => return Hint::Unknown,
            Poll::Ready(None) => return Hint::Hopeless,
            Poll::Ready(Some(any)) => nearest(&base, &queens, any).await,
        },
    };
    let (kept, lift): (Vec<Square>, _) = queens.iter().partition(|&&at| solution.contains(at));
    if stage == Stage::Reason && !lift.is_empty() {
        return Hint::Lift { fault: fault(&base, &queens, &lift), queens: lift };
    }
    // The row with least room is the one a player would look at next.
    let free = with(&base, &kept).map(|problem| problem.free()).unwrap_or_default();
    let missing = solution.queens().into_iter().filter(|&square| free.contains(square));
    match missing.min_by_key(|square| free.row(square.row()).count_ones()) {
        Some(square) => Hint::Place { square, lift, solution },
        None if lift.is_empty() => Hint::Possible(Some(1)),
        None => Hint::Lift { fault: fault(&base, &queens, &lift), queens: lift },
    }
}

/// The problem with the player's queens given too, unless they attack.
fn with(base: &Problem, queens: &[Square]) -> Result<Problem, ProblemError> {
    Problem::new(base.size(), &[base.queens(), queens].concat(), &base.blocked().to_vec())
}

async fn complete(base: &Problem, queens: &[Square], slices: u32) -> Poll<Option<Solution>> {
    match with(base, queens) {
        Ok(problem) => solve_within(slices, Solver::new(&problem)).await,
        Err(_) => {
            pause().await;
            Poll::Ready(None)
        }
    }
}

async fn ways(base: &Problem, queens: &[Square]) -> Option<u64> {
    let problem = with(base, queens).ok()?;
    if problem.size().get() - problem.queens().len() > MOST_COUNTED_ROWS {
        return None;
    }
    let mut count = Completions::new(&problem);
    for _ in 0..COUNT {
        if let Some(total) = count.advance() {
            return Some(total);
        }
        pause().await;
    }
    None
}

/// A solution that keeps all the queens but one, or failing that as many of the older as it can.
async fn nearest(base: &Problem, queens: &[Square], mut solution: Solution) -> Solution {
    for lifted in (0..queens.len()).rev().take(base.size().get() + 1) {
        let rest = [&queens[..lifted], &queens[lifted + 1..]].concat();
        if let Poll::Ready(Some(solution)) = complete(base, &rest, TRIAL).await {
            return solution;
        }
    }
    let mut kept = Vec::new();
    for &queen in queens {
        kept.push(queen);
        if !solution.contains(queen) {
            match complete(base, &kept, TRIAL).await {
                Poll::Ready(Some(nearer)) => solution = nearer,
                _ => _ = kept.pop(),
            }
        }
    }
    solution
}

fn fault(base: &Problem, queens: &[Square], lift: &[Square]) -> Option<Fault> {
    let Ok(problem) = with(base, queens) else {
        // Name an attack that the advice will end.
        return lift.iter().rev().find_map(|&queen| {
            let other = base.queens().iter().chain(queens).find(|other| other.attacks(queen))?;
            Some(Fault::Attack(queen.min(*other), queen.max(*other)))
        });
    };
    let (mut room, n) = (problem.free(), problem.size().get());
    problem.queens().iter().for_each(|&queen| room.insert(queen));
    let full_row = (0..n).find(|&row| room.row(row) == 0).map(Fault::Row);
    let is_full = |&col: &usize| (0..n).all(|row| !room.contains(Square::new(row, col)));
    full_row.or_else(|| (0..n).find(is_full).map(Fault::Column))
}
