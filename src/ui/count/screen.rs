//! What `count` puts on the stage.

use super::{Count, Phase, chart, tables};
use crate::browser::workers::{Status, cores};
use crate::count::{LARGEST, Ladder, duration, published, roughly, seconds_left};
use crate::figure::Scene;
use crate::settings::Part;
use crate::ui::board::illustration;
use crate::ui::mode::View;
use crate::ui::widgets::{
    Stage, button, facts, log_chart, narration, problem_picker, progress, row, select, tag, text,
    when,
};
use crate::words::{counted, grouped};
use yew::{Html, html};

const ABOUT: &str = "No known formula gives the number of solutions, so they have to be counted. \
    The work grows about sevenfold with each extra row, and the method matters far more than the \
    machine or the language.";

pub fn view(count: &Count, view: &View) -> Html {
    let mut stage = Stage {
        about: ABOUT,
        setup: row([problem_picker(view), worker_picker(count, view)]),
        narration: narration(&sentence(count), true),
        controls: controls(count, view),
        ..Stage::default()
    };
    if let Phase::Comparing(ladder) = &count.phase {
        stage.figure = log_chart(&chart::of(ladder));
        stage.aside = view.shows(Part::Counters).then(|| tables::times(ladder));
    } else {
        let (size, scene) =
            (count.problem.size(), Scene::of_problem(&count.problem, view.settings.labels));
        let label = format!(
            "The {size} × {size} board, with {}",
            counted(count.problem.queens().len() as u64, "given queen")
        );
        stage.figure = illustration(&scene, label);
        stage.overlay = answer(count);
        stage.counters = results(count);
        stage.aside = too_large(count).then(|| tables::beyond(size));
    }
    stage.view(view)
}

/// The total, set large over the board. The sentence and the counters say it for a screen reader.
fn answer(count: &Count) -> Html {
    let found = count.status().and_then(|status| status.count);
    let card = |total| html! { <div class="count-answer" aria-hidden="true"><span>{grouped(total)}</span></div> };
    found.map(|found| card(found.total)).unwrap_or_default()
}

fn too_large(count: &Count) -> bool {
    count.problem.size().get() > LARGEST
}

fn sentence(count: &Count) -> String {
    let size = count.problem.size();
    let what = if count.problem.is_plain() { "solution" } else { "completion" };
    match &count.phase {
        Phase::Comparing(ladder) => comparison(ladder, count.running.is_some()),
        _ if too_large(count) => format!(
            "{size} × {size} is too large to count here: the limit is {LARGEST} × {LARGEST}. \
            This page has published counts up to 27 × 27."
        ),
        Phase::Ready => format!("How many {what}s does this {size} × {size} board have?"),
        Phase::Cancelled => "The count was cancelled.".into(),
        Phase::Warning(seconds) => format!(
            "This is a long count: about {} on a desktop computer, and longer on a phone.",
            roughly(f64::from(*seconds) / count.workers.min(cores()) as f64)
        ),
        Phase::Counting(Status { count: None, .. }) => format!("Counting the {what}s…"),
        Phase::Counting(Status { count: Some(found), .. }) => {
            let total = format!("This {size} × {size} board has {}", counted(found.total, what));
            match found.distinct.filter(|_| found.total > 1) {
                Some(distinct) => format!(
                    "{total}, or {} if turns and flips count as the same.",
                    grouped(distinct)
                ),
                None => total + ".",
            }
        }
    }
}

fn comparison(ladder: &Ladder, running: bool) -> String {
    match ladder.lead().filter(|&(_, times)| times > 1) {
        _ if running => {
            "Timing each method on ever larger empty boards, until it gets slow…".into()
        }
        Some((n, times)) => format!(
            "At {n} × {n}, fast was {} times as quick as rows, in the same language on the same machine.",
            grouped(times)
        ),
        None => "The comparison was cancelled.".into(),
    }
}

fn worker_picker(count: &Count, view: &View) -> Html {
    let options: Vec<String> =
        (1..=cores()).map(|workers| counted(workers as u64, "worker")).collect();
    let choose = view.with(|count: &mut Count, _, index: usize| count.workers = index + 1);
    select("Workers", &options, count.workers - 1, choose)
}

fn controls(count: &Count, view: &View) -> Html {
    let (running, warned) = (count.running.is_some(), matches!(count.phase, Phase::Warning(_)));
    let buttons = row([
        button(if warned { "Count anyway" } else { "Count" }, view.on(Count::start))
            .primary()
            .enabled(!running && !too_large(count))
            .view(),
        // Always in this place, so that the focus stays on it from start to end.
        if running || warned {
            button("Cancel", view.on(Count::cancel)).class("second").view()
        } else {
            button("Compare methods", view.on(Count::compare)).class("second").view()
        },
    ]);
    let under_way = || {
        let (done, doing) = match &count.phase {
            Phase::Counting(status) => {
                let left = seconds_left(status.done, status.ms).map(roughly);
                (Some(status.done.into()), left.map(|left| format!("About {left} left")))
            }
            Phase::Comparing(ladder) => {
                (None, ladder.next().map(|(method, n)| format!("{}, {n} × {n}", method.name())))
            }
            _ => (None, None),
        };
        Html::from_iter([
            progress("Progress", done),
            text("span", "note", &doing.unwrap_or_default()),
        ])
    };
    Html::from_iter([buttons, tag("div", "count-progress", [when(running, under_way)])])
}

fn results(count: &Count) -> Html {
    let status = count.status().filter(|status| status.count.is_some());
    let found = status.and_then(|status| status.count);
    let shown = |value: Option<String>| value.unwrap_or_else(|| "–".into());
    let computed = facts(&[
        ("Solutions", shown(found.map(|found| grouped(found.total)))),
        ("Distinct", shown(found.and_then(|found| found.distinct).map(grouped))),
        // A browser's clock may be too coarse to see a small count at all.
        (
            "Time",
            shown(status.map(|status| {
                if status.ms < 1.0 { "under 1 ms".into() } else { duration(status.ms) }
            })),
        ),
    ]);
    let known = published(count.problem.size())
        .filter(|_| count.problem.is_plain() && (found.is_some() || too_large(count)))
        .map(|known| {
            format!(
                "Published: {}, with {} distinct.",
                counted(known.total, "solution"),
                grouped(known.distinct)
            )
        });
    Html::from_iter([computed, text("p", "note count-published", &known.unwrap_or_default())])
}
