//! An experiment's figures are those of the searches themselves, and a race says how it stands.

mod common;

use common::*;
use n_queens::board::Labels;
use n_queens::experiment::{Design, Experiment, Finding, Measure};
use n_queens::figure::Figure;
use n_queens::search::{Algo, Machine, Race, Search};

fn finished(design: Design) -> Experiment {
    let mut experiment = Experiment::new(design);
    while experiment.work().is_pending() {}
    experiment
}

fn nodes(experiment: &Experiment, algo: Algo, n: usize) -> String {
    experiment.cell(algo, n, Measure::Nodes)
}

#[test]
fn nodes_are_those_of_the_textbooks() {
    let design = Design::new(&[Algo::Brute, Algo::Rows, Algo::Arc], 4..=6);
    let whole = finished(design.clone());
    assert_eq!(
        [Algo::Brute, Algo::Rows, Algo::Arc].map(|it| nodes(&whole, it, 4)),
        ["340", "16", "10"]
    );
    let first = finished(Design { to_first_solution: true, ..design });
    assert_eq!([nodes(&first, Algo::Brute, 4), nodes(&first, Algo::Rows, 6)], ["154", "31"]);
    assert!(whole.csv().contains("\r\nrows,6,end,exact,152,,"));
}

#[test]
fn a_cancelled_experiment_can_be_brought_back_and_finished() {
    let design = Design::new(&[Algo::Rows, Algo::Hill], 4..=8);
    let mut cancelled = Experiment::new(design.clone());
    while cancelled.next() != Some((Algo::Hill, 6)) {
        assert!(cancelled.work().is_pending());
    }
    cancelled.cancel();
    cancelled.redesign(design.clone());
    assert!(cancelled.work().is_ready());

    let mut again = Experiment::new(design.clone());
    again.cancel_at(cancelled.cancelled_at().unwrap());
    while again.work().is_pending() {}
    assert_eq!((again.csv(), again.is_done()), (cancelled.csv(), false));
    again.go_on();
    while again.work().is_pending() {}
    assert_eq!(again.csv(), finished(design.clone()).csv());

    cancelled.redesign(Design { seeds: 5, ..design });
    assert!(cancelled.is_running());
}

#[test]
fn checks_are_those_of_a_race() {
    let algos = [Algo::Rows, Algo::Mrv, Algo::Arc, Algo::MinConflicts];
    let experiment = finished(Design { seeds: 1, ..Design::new(&algos, 7..=7) });
    for (algo, lane) in algos.into_iter().zip(raced(&algos, 7, false, u64::MAX).lanes()) {
        let point = experiment
            .chart(Measure::Checks)
            .series
            .into_iter()
            .find(|it| it.name == algo.about().title);
        assert_eq!(point.unwrap().points[0].value, lane.checks as f64);
    }
}

#[test]
fn a_tree_out_of_reach_is_estimated_and_marked() {
    let experiment = finished(Design::new(&[Algo::Rows], 13..=16));
    // The queens that a plain backtracking search places on these boards.
    for (n, exact) in [(13, 4_674_889.0), (16, 1_141_190_302.0)] {
        let Some(Finding::Estimated { nodes, .. }) = experiment.finding(Algo::Rows, n) else {
            panic!("n={n}")
        };
        assert!((nodes.value - exact).abs() < 3.0 * nodes.error && nodes.error < 0.1 * exact);
    }
    assert!(nodes(&experiment, Algo::Rows, 16).starts_with("about "));
    assert!(experiment.chart(Measure::Nodes).has_estimates());
    assert!(experiment.caveat().unwrap().contains("Knuth"));
    assert_eq!(finished(Design::new(&[Algo::Rows], 4..=6)).caveat(), None);
    let csv = experiment.csv();
    let last: Vec<&str> = csv.lines().last().unwrap().split(',').collect();
    assert_eq!(last[..4], ["rows", "16", "end", "estimate"]);
    assert!((1e9..1.3e9).contains(&last[4].parse::<f64>().unwrap()));
}

#[test]
fn a_first_solution_out_of_reach_gives_a_lower_bound_and_no_point() {
    let experiment =
        finished(Design { to_first_solution: true, ..Design::new(&[Algo::Rows], 30..=30) });
    assert!(nodes(&experiment, Algo::Rows, 30).starts_with("over "));
    assert_eq!(experiment.chart(Measure::Nodes).series[0].points[0].value, 0.0);
}

#[test]
fn hill_climbing_solves_about_14_percent_in_about_4_moves_and_94_with_sideways_moves() {
    let sample = |sideways| {
        let experiment =
            finished(Design { seeds: 1000, sideways, ..Design::new(&[Algo::Hill], 8..=8) });
        [Measure::Solved, Measure::Moves].map(|it| experiment.chart(it).series[0].points[0].value)
    };
    let ([solved, moves], [with_sideways, _]) = (sample(0), sample(100));
    assert!(
        (11.0..17.0).contains(&solved)
            && (3.5..4.5).contains(&moves)
            && (91.0..97.5).contains(&with_sideways)
    );
}

#[test]
fn every_algorithm_ends_on_boards_with_no_solution_and_every_line_of_the_csv_is_whole() {
    let experiment = finished(Design { seeds: 3, ..Design::new(&Algo::ALL, 1..=4) });
    assert_eq!(experiment.progress(), 1.0);
    assert_eq!(
        [Measure::Solved, Measure::Moves].map(|it| experiment.cell(Algo::Hill, 3, it)),
        ["0.0%", "–"]
    );
    let fields: Vec<usize> = experiment.csv().lines().map(|line| line.split(',').count()).collect();
    assert_eq!(fields, [11; 1 + 4 * Algo::ALL.len()]);
}

#[test]
fn a_new_design_keeps_only_the_findings_that_still_hold() {
    let design = Design { seeds: 5, ..Design::new(&[Algo::Rows, Algo::Hill], 4..=6) };
    let mut experiment = finished(design.clone());
    let changed = Design { seeds: 6, sizes: 5..=7, ..design };
    experiment.redesign(changed.clone());
    assert_eq!(experiment.next(), Some((Algo::Hill, 5)));
    while experiment.work().is_pending() {}
    assert_eq!(experiment.csv(), finished(changed).csv());
}

/// Run until it is over, or has a winner after so many steps.
fn raced(algos: &[Algo], n: usize, to_first_solution: bool, least: u64) -> Race {
    let mut race = Race::new(algos, &Search::new(&plain(n), 1), to_first_solution);
    while !race.is_over()
        && (race.step() < least || !race.lanes().iter().any(|it| race.has_won(it)))
    {
        race.advance(race.step() + 1, 0);
    }
    race
}

#[test]
fn a_winner_is_marked_while_others_still_run_and_the_figure_names_every_lane() {
    let race = raced(&[Algo::Rows, Algo::Mrv, Algo::Permutations], 20, true, 0);
    let is_winner = |lane| race.standing(lane).starts_with("Winner");
    assert!(!race.is_over());
    assert_eq!(race.lanes().iter().map(is_winner).collect::<Vec<_>>(), [false, true, false]);
    let svg = Figure::of_race(&race, Labels::One, false).svg();
    for name in ["Row by row", "Fewest options first", "Generate and test"] {
        assert!(svg.contains(&format!(">{name}</text>")));
    }
}

#[test]
fn a_race_to_the_end_warns_of_a_large_board_and_of_a_local_search() {
    let caution = |algos: &[Algo], n, to_first| {
        Race::new(algos, &Search::new(&plain(n), 1), to_first).caution()
    };
    assert_eq!(caution(&[Algo::Rows, Algo::Mrv], 8, false), None);
    assert_eq!(caution(&[Algo::Rows, Algo::Hill], 20, true), None);
    assert!(caution(&[Algo::Rows, Algo::Mrv], 20, false).unwrap().contains("years"));
    assert!(caution(&[Algo::Rows, Algo::Hill], 8, false).unwrap().contains("stops at one"));
}
