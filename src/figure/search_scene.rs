//! The scene of a search at one step.

use super::{Queen, Role, Scene};
use crate::board::{Labels, Position, Square, SquareSet};
use crate::search::{Algo, Event, Focus, Machine, Run};

impl Scene {
    /// `attacks` shades attacked squares even for an algorithm that does not mark them itself.
    pub fn of_run(run: &Run, labels: Labels, attacks: bool) -> Scene {
        let (algo, event) = (run.algo(), run.event());
        let mut scene = Scene::of_problem(run.problem(), labels);
        scene.solved = run.is_on_solution();

        // Keyed by its line, the trial queen slides along it and then stays as the placed one.
        let mut add = |square, role| {
            scene.queens.push(Queen { square, role, key: algo.line_of(square).index() as u32 });
        };
        let tested = algo != Algo::Permutations || run.is_on_solution();
        for &square in run.placed() {
            add(square, if tested { Role::Placed } else { Role::Trying });
        }
        match event {
            Some(Event::Reject { square, by }) => {
                add(square, Role::Attacked);
                scene.lines.push((by, square));
            }
            Some(Event::Backtrack(square)) => add(square, Role::Lifted),
            Some(Event::Test { clash: Some((first, second)) }) => scene.add_attack(first, second),
            Some(Event::DeadEnd { row }) => scene.dead_line = Some(Focus::Row(row)),
            Some(Event::Pick(queen)) => scene.numbers = attackers_along(run, queen.row()),
            _ => {}
        }
        if algo == Algo::MinConflicts {
            for (first, second) in Position::new(run.size(), &run.queens(), &[]).attacks() {
                scene.add_attack(first, second);
            }
        }
        if !run.is_over() {
            scene.focus = event.and_then(Event::square).map(|square| algo.line_of(square));
        }
        let looks_ahead = matches!(algo, Algo::Forward | Algo::Mrv);
        if looks_ahead {
            scene.dotted = run.free();
        }
        if attacks || ((looks_ahead || algo == Algo::Marks) && !scene.solved) {
            scene.shaded = SquareSet::attacked_by(&run.queens(), run.size());
        }
        scene
    }
}

/// How many queens in other rows attack each unblocked square of `row`.
fn attackers_along(run: &Run, row: usize) -> Vec<(Square, u8)> {
    let queens = run.queens();
    let count =
        |at: Square| queens.iter().filter(|q| q.row() != row && q.attacks(at)).count() as u8;
    let squares = (0..run.size().get()).map(|col| Square::new(row, col));
    squares.filter(|&at| !run.problem().blocked().contains(at)).map(|at| (at, count(at))).collect()
}
