//! Where a search stands in its listing: the running line, the call stack and the variables.
//!
//! Each step comes to rest on one line. The lines run between one step and the next can be walked
//! through too, but have no step numbers.

use crate::board::Square;
use crate::search::{Algo, Event, Focus, Listing, Run};

/// One call of `solve`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    /// The line it fills. A call that has met a full board or a dead end has none.
    pub line: Option<Focus>,
    /// The square that its loop has reached.
    pub square: Option<Square>,
}

/// The program, paused on one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The tag of the line in the listing.
    pub tag: &'static str,
    /// The call stack, outermost first.
    pub calls: Vec<Call>,
}

impl Moment {
    /// The line that made the run's latest step.
    pub fn at_rest(run: &Run) -> Moment {
        let Some(event) = run.event() else { return Moment { tag: "start", calls: Vec::new() } };
        let tag = if let Event::Put(_) = event { "place" } else { event.name() };
        match event {
            Event::Place(_) | Event::Put(_) => Moment { tag, calls: callers(run) },
            _ => Moment::inside(run, tag, event.square()),
        }
    }

    /// The lines of `listing` that run after the latest step and before the next.
    pub fn before_next_step(run: &Run, listing: Listing) -> Vec<Moment> {
        let Some(next) = run.clone().next() else { return Vec::new() };
        let mut moments = Vec::new();
        let mut pass = |tags: &[&'static str], square| {
            moments.extend(tags.iter().map(|tag| Moment::inside(run, tag, square)));
        };
        let latest = run.event();
        let entering = matches!(latest, None | Some(Event::Place(_) | Event::Put(_)));
        if entering && run.algo().is_complete() {
            match next {
                Event::Solution | Event::Test { .. } => pass(&["call", "full"], None),
                Event::DeadEnd { .. } => pass(&["call", "full", "ahead"], None),
                _ => pass(&["call", "full", "ahead", "choose"], None),
            }
        }
        match (latest, next) {
            (_, Event::Reject { square, .. }) => pass(&["loop", "safe"], Some(square)),
            (_, Event::Place(at) | Event::Put(at)) => pass(&["loop", "safe", "mark"], Some(at)),
            (Some(Event::DeadEnd { .. }), _) => {}
            (Some(Event::Solution | Event::Test { .. }), Event::Backtrack(_)) => {
                pass(&["return"], None)
            }
            (_, Event::Backtrack(_)) => pass(&["loop", "end"], None),
            (_, Event::Solution) if !run.algo().is_complete() => pass(&["loop", "full"], None),
            (_, Event::Restart | Event::GiveUp) => pass(&["loop", "full", "stuck", "spent"], None),
            (_, Event::Pick(_)) => pass(&["loop", "full", "stuck"], None),
            _ => {}
        }
        if entering && latest.is_some() {
            moments.insert(0, Moment { tag: "recurse", calls: callers(run) });
        }
        moments.retain(|moment| listing.has(moment.tag));
        moments
    }

    /// A moment in the innermost call.
    fn inside(run: &Run, tag: &'static str, square: Option<Square>) -> Moment {
        let mut calls = callers(run);
        let chosen = run.algo() != Algo::Mrv || !matches!(tag, "call" | "full" | "ahead");
        let line = square.map(|square| run.algo().line_of(square)).or(run.focus());
        calls.push(Call { line: line.filter(|_| chosen), square });
        Moment { tag, calls }
    }

    /// The variables of the innermost call, as its listing names them. They count from 0.
    pub fn variables(&self, run: &Run) -> Vec<(&'static str, String)> {
        let mut variables = Vec::new();
        if let Some(call) = self.calls.last() {
            let (line, along) =
                if run.algo() == Algo::Marks { ("col", "row") } else { ("row", "col") };
            if let Some(index) = self.argument(run, self.calls.len() - 1) {
                variables.push((line, index.to_string()));
            }
            if let Some(index) = call.line.zip(call.square).and_then(|(line, at)| line.along(at)) {
                variables.push((along, index.to_string()));
            }
        }
        variables.push(("queens", array(run)));
        variables
    }

    /// The row (in `marks`, the column) that the call at `depth` has in hand.
    pub fn argument(&self, run: &Run, depth: usize) -> Option<usize> {
        if let Some(line) = self.calls.get(depth)?.line {
            return Some(line.index());
        }
        // With no line to fill, it is the next one that has no queen, or N on a full board.
        let taken = |index| run.queens().iter().any(|&q| run.algo().line_of(q).index() == index);
        let in_order = run.algo().is_complete() && run.algo() != Algo::Mrv;
        (0..=run.size().get()).find(|&index| in_order && !taken(index))
    }
}

/// The calls that have a queen on the board.
fn callers(run: &Run) -> Vec<Call> {
    let call = |&queen| Call { line: Some(run.algo().line_of(queen)), square: Some(queen) };
    if run.algo().is_complete() { run.placed().iter().map(call).collect() } else { Vec::new() }
}

/// The `queens` array: each line's queen by its place along that line, with `_` for a gap.
fn array(run: &Run) -> String {
    let mut places = Vec::new();
    for queen in run.queens() {
        let line = run.algo().line_of(queen);
        places.resize(places.len().max(line.index() + 1), "_".to_owned());
        places[line.index()] = line.across(queen).index().to_string();
    }
    format!("[{}]", places.join(", "))
}
