//! Counting agrees with published figures and with a plain solver.

mod common;

use common::*;
use n_queens::board::Problem;
use n_queens::count::Completions;
use proptest::prelude::*;

fn completions_of(problem: &Problem) -> u64 {
    let mut count = Completions::new(problem);
    std::iter::repeat_with(|| count.advance()).flatten().next().unwrap()
}

#[test]
fn completions_of_an_empty_board_are_the_published_totals() {
    for n in 1..=12 {
        assert_eq!(completions_of(&plain(n)), published::TOTAL[n - 1], "n={n}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn completions_agree_with_a_plain_solver(problem in problems(1..=8)) {
        prop_assert_eq!(completions_of(&problem), completions(&problem).len() as u64);
    }
}
