//! The code panel: the listing with its running line lit, and the variables' values.

use super::reading::Read;
use super::subject::Subject;
use crate::board::Labels;
use crate::search::{Language, Machine};
use crate::ui::widgets::{CopyButton, Icon, button, row, select, tag, text, when};
use yew::prelude::*;

const PASSED_OVER: &str = "The listing solves the plain puzzle. This search also passes over blocked \
    squares, and over each line that holds a given queen.";

pub fn tools(subject: &Subject) -> Html {
    let Subject { run, listing, on_read, .. } = subject;
    let languages = Language::of(run.algo());
    let names: Vec<_> = languages.iter().map(|language| language.name()).collect();
    let chosen = languages.iter().position(|&it| it == listing.language).unwrap_or(0);
    let choose = on_read.reform(Read::In);
    row([
        when(names.len() > 1, || {
            select("Language", &names, chosen, choose.reform(move |index: usize| languages[index]))
        }),
        button("Previous line", on_read.reform(|()| Read::PreviousLine))
            .icon(Icon::UP)
            .repeats()
            .enabled(run.step() > 0 || subject.lines_ahead > 0)
            .view(),
        button("Next line", on_read.reform(|()| Read::NextLine))
            .icon(Icon::DOWN)
            .repeats()
            .enabled(!run.is_over())
            .view(),
    ])
}

pub fn view(subject: &Subject) -> Html {
    let Subject { view, run, listing, moment, .. } = subject;
    let line = |(tag, code): (&str, String)| {
        let lit = tag == moment.tag;
        html! { <li class={lit.then_some("lit")} aria-current={lit.then_some("step")}>{code}</li> }
    };
    let lines: Vec<Html> = listing.lines().into_iter().map(line).collect();
    let variable = |(name, value)| text("code", "", &format!("{name} = {value}"));
    let variables: Html = moment.variables(run).into_iter().map(variable).collect();
    let from_zero = when(view.settings.labels != Labels::Zero, || text("span", "note", "(from 0)"));
    let copy = || html! { <CopyButton label="Copy the program" text={listing.text()} /> };
    tag(
        "div",
        "column",
        [
            subject.follow("Listing", tag("ol", "listing", lines)),
            tag("p", subject.variables_class(), [variables, from_zero]),
            when(!run.problem().is_plain(), || text("p", "note", PASSED_OVER)),
            when(listing.language != Language::Pseudocode, copy),
        ],
    )
}
