//! What the `solutions` mode says about the board on show, and about a family.

use super::{Halt, Solution, Tour, Wanted, out_of};
use crate::board::{Labels, Problem, Symmetry};
use crate::search::{Algo, Machine, Run, narrate};
use crate::words::{capitalised, counted, grouped};

/// A longer list of columns would not fit the sentence's room.
const LARGEST_SPELLED_OUT: usize = 16;

pub fn caption(tour: &Tour, labels: Labels) -> String {
    let name = |wanted| match wanted {
        Wanted::Number(number) => format!("solution {}", grouped(number)),
        Wanted::Family(number) => format!("family {}", grouped(number)),
        Wanted::Board(_) => "this solution".into(),
    };
    if tour.total(false) == Some(0) {
        return why_none(tour.catalogue().problem(), labels);
    }
    match (tour.goal().map(name), tour.halt()) {
        (Some(goal), None) => return format!("Looking for {goal}…"),
        (Some(goal), Some(Halt::Cancelled)) => return format!("Stopped looking for {goal}."),
        (Some(goal), Some(Halt::OutOfReach)) => {
            return capitalised(&format!(
                "{goal} is out of reach: the search in order is too long."
            ));
        }
        (None, _) => {}
    }
    let Some(shown) = tour.shown() else { return String::new() };
    let mut sentence = match shown.found {
        Some(found) => format!("solution {}", out_of(found.number, tour.total(false))),
        None if tour.is_small() => "another solution".into(),
        None => "a solution too far on to number".into(),
    };
    if let Some(family) = shown.family {
        sentence += &format!(", family {}", out_of(family, tour.total(true)));
    }
    let turned = tour.turned().map(|(symmetry, changed)| {
        (if symmetry == Symmetry::QuarterTurn { "A quarter turn" } else { "A flip" }, changed)
    });
    match (turned, tour.overshot()) {
        (Some((turn, false)), _) => return format!("{turn} gives the same board: {sentence}."),
        (Some((turn, true)), _) => sentence = format!("{turn} gives {sentence}"),
        (_, Some(wanted)) => return format!("There is no {}. This is {sentence}.", name(wanted)),
        (None, None) => {}
    }
    if shown.solution.size().get() <= LARGEST_SPELLED_OUT {
        sentence += &format!(": {}", shown.solution.written(labels, ' '));
    }
    capitalised(&sentence) + "."
}

/// A family's size, and why it is short of eight if it is.
pub fn family_caption(member: &Solution) -> String {
    let members = member.family().len();
    let why = match members {
        4 => ", each the same after a half turn",
        2 => ", each the same after a quarter turn",
        _ => "",
    };
    counted(members as u64, "solution") + why
}

fn why_none(problem: &Problem, labels: Labels) -> String {
    if !problem.is_plain() {
        return "There is no solution with these given queens and blocked squares.".into();
    }
    // Only N=2 and N=3 come here, and the end of their short search gives the reason.
    let mut run = Run::new(Algo::Rows, problem, 0);
    run.advance(u64::MAX, 0);
    narrate(&run, labels)
}
