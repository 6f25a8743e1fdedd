//! Finding solutions: one, all in order, and by number or family.

mod common;

use common::published::{DISTINCT, FIRST_SOLUTION, TOTAL};
use common::{clash, completions, plain, problem, problems, seeded};
use n_queens::board::{Problem, Square};
use n_queens::game::{Found, Solver, Walk};
use proptest::prelude::*;
use std::task::Poll;

fn finish<T>(mut work: impl FnMut() -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(answer) = work() {
            return answer;
        }
    }
}

fn solve(problem: &Problem) -> Option<Vec<Square>> {
    let mut solver = Solver::new(problem);
    finish(|| solver.work()).map(|solution| solution.queens())
}

fn rest(mut walk: Walk) -> impl Iterator<Item = Found> {
    std::iter::from_fn(move || finish(|| walk.work()))
}

fn all(problem: &Problem) -> Vec<Found> {
    rest(Walk::new(problem)).collect()
}

fn from_one(found: &Found) -> Vec<usize> {
    found.solution.columns().iter().map(|&col| usize::from(col) + 1).collect()
}

#[test]
fn the_solver_fills_every_empty_board_but_two_and_three() {
    for n in 1..=64 {
        let Some(queens) = solve(&plain(n)) else {
            assert!(n == 2 || n == 3, "n={n}");
            continue;
        };
        assert_eq!(queens.len(), n);
        assert!(queens.iter().all(|queen| queen.col() < n));
        assert!((0..n).all(|a| (0..a).all(|b| !clash(queens[a], queens[b]))), "n={n}");
    }
}

#[test]
fn solutions_and_families_match_the_published_counts() {
    for n in 1..=12 {
        let found = all(&plain(n));
        let firsts = found.iter().filter(|found| found.solution.is_first_of_family());
        let sizes: Vec<usize> = firsts.map(|found| found.solution.family().len()).collect();
        assert_eq!(found.len() as u64, TOTAL[n - 1]);
        assert_eq!(sizes.len() as u64, DISTINCT[n - 1]);
        assert_eq!(sizes.iter().sum::<usize>(), found.len());
        assert!(found.first().is_none_or(|first| from_one(first) == FIRST_SOLUTION[n - 1]));
    }
}

#[test]
fn eight_queens_run_from_15863724_to_84136275() {
    let found = all(&plain(8));
    assert_eq!(from_one(&found[0]), [1, 5, 8, 6, 3, 7, 2, 4]);
    assert_eq!(from_one(&found[91]), [8, 4, 1, 3, 6, 2, 7, 5]);
}

#[test]
fn first_solutions_come_at_the_promised_steps() {
    assert_eq!(all(&plain(4))[0].step, 31);
    assert_eq!(all(&plain(8))[0].step, 982);
    assert_eq!(all(&problem(8, "b4,d5", ""))[0].step, 211);
    assert_eq!(all(&problem(4, "b4,d3,a2,c1", ""))[0].step, 1);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_solver_finds_a_completion_exactly_when_there_is_one(problem in problems(1..=9)) {
        let expected = completions(&problem);
        match solve(&problem) {
            Some(queens) => prop_assert!(expected.contains(&queens)),
            None => prop_assert!(expected.is_empty()),
        }
    }

    #[test]
    fn a_walk_lists_every_completion_in_order(problem in problems(1..=9)) {
        let walked: Vec<_> = all(&problem).iter().map(|found| found.solution.queens()).collect();
        prop_assert_eq!(walked, completions(&problem));
    }

    #[test]
    fn a_walk_can_resume_from_any_solution(problem in problems(4..=8)) {
        let found = all(&problem);
        for (index, after) in found.iter().enumerate() {
            let mut walk = Walk::new(&problem);
            walk.resume(after);
            prop_assert_eq!(&rest(walk).collect::<Vec<_>>(), &found[index + 1..]);
        }
    }
}
