//! The buttons for figures and ranges of steps, and what comes of pressing them.

use super::{Exports, Job, Request};
use crate::figure::StepFormat;
use crate::search::Machine;
use crate::ui::share::panel::{Subject, step_field};
use crate::ui::widgets::{alert, progress, row, tag, text, when};
use crate::words::grouped;
use yew::prelude::*;

pub fn view(exports: &Exports, subject: &Subject) -> Html {
    let run = subject.run.as_ref();
    let figures = || {
        let heading = match run {
            Some(run) => format!("Figures of step {}", grouped(run.step())),
            None => "Figures of this board".into(),
        };
        let has_tree = run.is_some_and(|run| run.about().is_complete());
        let buttons = row([
            exports.button("SVG", Request::Svg),
            exports.button("PNG", Request::Png),
            exports.button("TikZ", Request::Tikz),
            when(has_tree, || exports.button("Search tree (SVG)", Request::Tree)),
        ]);
        section(&heading, [buttons].into())
    };
    let steps = || {
        let field = |end: usize, label, empty| {
            let report = exports.send.reform(move |text| Request::Range(end, text));
            step_field(label, &exports.range[end], empty, report)
        };
        let buttons = row([
            exports.button("Sheet to print", Request::Steps(StepFormat::Sheet, None)),
            exports.button("CSV", Request::Steps(StepFormat::Csv, None)),
        ]);
        let range = row([field(0, "First step", "0"), field(1, "Last step", "end")]);
        section("A range of steps", [range, buttons].into())
    };
    let working = |job: &Job| {
        let bar = progress("Export", job.export.approach());
        tag("div", "share-progress", [bar, exports.button("Cancel", Request::Cancel)])
    };
    let offer =
        |(label, request): &(String, Request)| row([exports.button(label, request.clone())]);
    let outcome = [
        exports.job.as_ref().map(working).unwrap_or_default(),
        exports.fault.as_deref().map(alert).unwrap_or_default(),
        exports.offer.as_ref().map(offer).unwrap_or_default(),
    ];
    let outcome = tag("div", "share-section share-outcome", outcome);
    tag(
        "div",
        "column",
        [when(subject.scene.is_some(), figures), when(run.is_some(), steps), outcome],
    )
}

fn section(heading: &str, mut content: Vec<Html>) -> Html {
    content.insert(0, text("h3", "", heading));
    tag("div", "share-section", content)
}
