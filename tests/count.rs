//! Counting agrees with published figures and with a plain solver, however the work is split.

mod common;

use common::published::{DISTINCT, HALF_TURN, QUARTER_TURN, TOTAL};
use common::*;
use n_queens::board::{Problem, Square};
use n_queens::count::{
    self, Completions, Count, Job, Ledger, Method, Runner, Tally, Task, TooLarge,
};
use proptest::prelude::*;

fn task(problem: &Problem, method: Method) -> Task {
    Task::new(problem, method).unwrap()
}

fn jobs(task: &Task) -> Vec<Job> {
    task.jobs().into_iter().map(|(job, _)| job).collect()
}

fn count(problem: &Problem, method: Method) -> Count {
    let task = task(problem, method);
    task.count(Runner::new(task.clone()).run(&jobs(&task)))
}

fn published_count(n: usize) -> Count {
    Count { total: TOTAL[n - 1], distinct: Some(DISTINCT[n - 1]) }
}

fn completions_of(problem: &Problem) -> u64 {
    let mut count = Completions::new(problem);
    std::iter::repeat_with(|| count.advance()).flatten().next().unwrap()
}

/// A solution for any even N that does not leave 2 when divided by 6, by a classic formula.
fn staircase(n: usize) -> Vec<Square> {
    (0..n)
        .map(|row| Square::new(row, if row < n / 2 { 2 * row + 1 } else { 2 * row - n }))
        .collect()
}

#[test]
fn every_method_finds_the_published_total_and_distinct_counts() {
    for (method, largest) in Method::ALL.into_iter().zip([11, 11, 13, 16]) {
        for n in 1..=largest {
            assert_eq!(count(&plain(n), method), published_count(n), "{method:?}, n={n}");
        }
    }
}

#[test]
fn the_solutions_unchanged_by_a_turn_are_as_published() {
    for n in 1..=20 {
        let task = task(&plain(n), Method::Fast);
        let mut turns = jobs(&task);
        turns.retain(|job| matches!(job, Job::Turns(_)));
        let unchanged = Runner::new(task).run(&turns).unchanged;
        assert_eq!(unchanged, HALF_TURN[n - 1] + 2 * QUARTER_TURN[n - 1], "n={n}");
    }
}

#[test]
fn naucks_puzzle_has_two_completions_and_no_distinct_count() {
    for method in Method::ALL {
        assert_eq!(count(&problem(8, "b4,d5", ""), method), Count { total: 2, distinct: None });
    }
}

#[test]
fn a_full_board_has_one_completion_and_a_blocked_row_none() {
    let full = Problem::new(size(18), &staircase(18), &[]).unwrap();
    let row: Vec<Square> = (0..20).map(|col| Square::new(19, col)).collect();
    let walled = Problem::new(size(20), &[], &row).unwrap();
    assert_eq!(count(&walled, Method::Fast).total, 0);
    for method in Method::ALL {
        assert_eq!(count(&full, method).total, 1);
        assert_eq!(count(&problem(1, "", "a1"), method).total, 0);
    }
}

#[test]
fn completions_are_counted_on_the_largest_board() {
    let nearly_full = Problem::new(size(64), &staircase(64)[1..], &[]).unwrap();
    assert_eq!(completions_of(&nearly_full), 1);
}

#[test]
fn boards_beyond_twenty_are_refused() {
    assert_eq!(Task::new(&plain(21), Method::Fast), Err(TooLarge));
}

#[test]
fn published_counts_run_to_twenty_seven_and_are_exact() {
    for n in 1..=20 {
        let shown = count::published(size(n)).unwrap();
        assert_eq!((shown.total, shown.distinct), (TOTAL[n - 1], DISTINCT[n - 1]));
    }
    assert_eq!(count::published(size(27)).unwrap().total.to_string(), "234907967154122528");
    assert_eq!(count::published(size(28)), None);
}

#[test]
fn methods_are_named_in_any_case() {
    assert_eq!(Method::named(" BitMask "), Some(Method::Bitmask));
    assert_eq!(Method::named("quick"), None);
}

#[test]
fn a_runner_that_is_interrupted_keeps_nothing_of_the_old_jobs() {
    for method in Method::ALL {
        let task = task(&plain(10), method);
        let mut runner = Runner::new(task.clone());
        runner.start(&jobs(&task));
        (0..25).for_each(|_| assert_eq!(runner.advance(), None));
        assert_eq!(task.count(runner.run(&jobs(&task))), published_count(10));
    }
}

#[test]
fn a_long_count_comes_in_enough_batches_for_smooth_progress() {
    let mut ledger = Ledger::new(task(&plain(20), Method::Fast), 2);
    while let Some((number, _)) = ledger.take() {
        let before = ledger.progress();
        ledger.record(number, Tally::default());
        assert!((0.0..0.02).contains(&(ledger.progress() - before)));
    }
    assert_eq!(ledger.progress(), 1.0);
}

#[test]
fn a_comparison_drops_each_method_once_it_is_slow_and_stops_at_twenty() {
    let mut ladder = count::Ladder::default();
    while let Some((method, size)) = ladder.next() {
        let growth = [100.0f64, 10.0, 5.0, 1.0][method as usize];
        ladder.record(0.25 * growth.powi(size.get() as i32 - 6));
    }
    assert_eq!(Method::ALL.map(|method| ladder.times(method).len()), [3, 5, 6, 15]);
    assert_eq!(ladder.lead(), Some((8, 10_000)));
    let csv = ladder.csv();
    let lines: Vec<&str> = csv.lines().collect();
    assert_eq!(lines[0], "n,rows_ms,marks_ms,bitmask_ms,fast_ms");
    assert_eq!(lines[2], "7,25.000,2.500,1.250,0.250");
    assert_eq!(lines[15..], ["20,,,,0.250"]);
}

fn methods() -> impl Strategy<Value = Method> {
    prop::sample::select(&Method::ALL[..])
}

fn plain_or_marked() -> impl Strategy<Value = Problem> {
    prop_oneof![(1..=10usize).prop_map(plain), problems(1..=10)]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_method_agrees_with_a_plain_solver(problem in problems(1..=8)) {
        let expected = completions(&problem).len() as u64;
        prop_assert_eq!(completions_of(&problem), expected);
        for method in Method::ALL {
            prop_assert_eq!(count(&problem, method).total, expected, "{:?}", method);
        }
    }

    #[test]
    fn fast_agrees_with_bitmask_on_given_queens_and_blocked_squares(problem in problems(1..=13)) {
        prop_assert_eq!(count(&problem, Method::Fast), count(&problem, Method::Bitmask));
    }

    #[test]
    fn any_split_into_jobs_in_any_order_gives_the_same_sum(
        problem in plain_or_marked(),
        method in methods(),
        draws in prop::collection::vec((any::<prop::sample::Index>(), 1..9usize, 0..3usize), 200),
    ) {
        let task = task(&problem, method);
        // Each runner gets the task and its jobs as a worker does.
        let posted = || Runner::new(Task::from_numbers(&task.to_numbers()).unwrap());
        let mut runners = [posted(), posted(), posted()];
        let (mut left, mut tally) = (jobs(&task), Tally::default());
        for (index, length, runner) in draws {
            let mut batch = Vec::new();
            while batch.len() < length && !left.is_empty() {
                batch.push(Job::from_number(left.swap_remove(index.index(left.len())).to_number()));
            }
            tally += runners[runner].run(&batch);
        }
        prop_assert_eq!(task.count(tally), count(&problem, Method::Bitmask));
    }

    #[test]
    fn a_batch_whose_worker_dies_is_redone_and_added_once(
        n in 4..=10usize,
        workers in 1..=8usize,
        fates in prop::collection::vec(0..3, 0..60),
    ) {
        let mut ledger = Ledger::new(task(&plain(n), Method::Fast), workers);
        let mut runner = Runner::new(ledger.task().clone());
        let (mut fates, mut late) = (fates.into_iter(), Vec::new());
        while let Some((number, jobs)) = ledger.take() {
            let tally = runner.run(jobs);
            prop_assert_eq!(ledger.count(), None);
            match fates.next() {
                Some(0) => ledger.give_back(number),
                // Given up for dead, yet it answers in the end.
                Some(1) => {
                    ledger.give_back(number);
                    late.push((number, tally));
                }
                _ => ledger.record(number, tally),
            }
        }
        for (number, tally) in late {
            ledger.record(number, tally);
            ledger.give_back(number);
        }
        prop_assert_eq!(ledger.count(), Some(published_count(n)));
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn fast_agrees_with_bitmask_on_large_boards_with_half_the_squares_blocked(
        n in 14..=15usize,
        open in prop::collection::vec(prop::bool::weighted(0.5), 400),
    ) {
        let blocked: Vec<Square> = size(n).squares().filter(|at| !open[at.row() * n + at.col()]).collect();
        let problem = Problem::new(size(n), &[], &blocked).unwrap();
        prop_assert_eq!(count(&problem, Method::Fast), count(&problem, Method::Bitmask));
    }
}
