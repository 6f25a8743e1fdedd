//! The panels beside the board: side by side where there is room, and in tabs where there is not.

use super::subject::Subject;
use super::{Watch, code, plot, stack, tree};
use crate::search::Run;
use crate::settings::Part;
use crate::ui::mode::View;
use crate::ui::widgets::{button, tag, text, when};
use yew::prelude::*;

/// The panels that the algorithm has, with their names.
fn offered(run: &Run) -> &'static [(Part, &'static str)] {
    match run.algo().is_complete() {
        true => &[(Part::Code, "Code"), (Part::Stack, "Call stack"), (Part::Tree, "Search tree")],
        false => &[(Part::Code, "Code"), (Part::Tree, "Conflicts")],
    }
}

/// Local search has no stack, so asking for one shows its plot.
fn is_open(view: &View, run: &Run, part: Part) -> bool {
    view.shows(part) || (part == Part::Tree && !run.algo().is_complete() && view.shows(Part::Stack))
}

pub fn open(view: &View, run: &Run) -> Vec<(Part, &'static str)> {
    offered(run).iter().copied().filter(|&(part, _)| is_open(view, run, part)).collect()
}

/// The one panel that a narrow screen shows.
fn front(watch: &Watch, view: &View) -> Option<Part> {
    let open = open(view, watch.transport.now());
    open.iter().find(|(part, _)| *part == watch.tab).or(open.first()).map(|&(part, _)| part)
}

fn set_open(view: &View, run: &Run, part: Part, open: bool) -> Callback<()> {
    let plot = part == Part::Tree && !run.algo().is_complete();
    let parts = view.parts.with(part, open);
    let parts = if plot { parts.with(Part::Stack, false) } else { parts };
    let choose = view.with(|watch: &mut Watch, cx, (part, parts)| {
        watch.tab = part;
        cx.change(|settings| settings.show = Some(parts));
    });
    choose.reform(move |()| (part, parts))
}

/// On a wide screen, a switch for each panel.
pub fn switches(watch: &Watch, view: &View) -> Html {
    let run = watch.transport.now();
    let switch = |&(part, name): &(Part, &'static str)| {
        let open = is_open(view, run, part);
        button(name, set_open(view, run, part, !open)).pressed(open).view()
    };
    tag("div", "row switches", offered(run).iter().map(switch).collect::<Vec<_>>())
}

/// On a narrow one, tabs. With `modes`, a tab also opens its panel, or closes the one in front.
pub fn tabs(watch: &Watch, view: &View) -> Html {
    let (run, front, may_change) =
        (watch.transport.now(), front(watch, view), view.shows(Part::Modes));
    let tabs = if may_change { offered(run).to_vec() } else { open(view, run) };
    let tab = |&(part, name): &(Part, &'static str)| {
        let in_front = front == Some(part);
        button(name, set_open(view, run, part, !(in_front && may_change))).pressed(in_front).view()
    };
    when(tabs.len() > 1, || tag("div", "tabs", tabs.iter().map(tab).collect::<Vec<_>>()))
}

pub fn view(watch: &Watch, view: &View) -> Html {
    let (run, Some(tab)) = (watch.transport.now(), front(watch, view)) else {
        return Html::default();
    };
    let subject = Subject {
        view,
        run,
        listing: watch.reading.listing(run),
        moment: watch.reading.moment(run),
        lines_ahead: watch.reading.lines_ahead,
        on_read: view
            .with(|watch: &mut Watch, _, read| watch.reading.obey(read, &mut watch.transport)),
        previewed: watch.previewed,
        tab,
    };
    let panel = |(part, name): (Part, &'static str)| {
        let (tools, body) = match part {
            Part::Code => (code::tools(&subject), code::view(&subject)),
            Part::Stack => (Html::default(), stack::view(&subject)),
            _ if run.algo().is_complete() => (tree::tools(&subject), tree::view(&subject)),
            _ => (Html::default(), plot::view(run)),
        };
        let heading = if view.is_page { "h2" } else { "strong" };
        html! {
            <div key={name} class={classes!("panel", format!("panel-{}", part.name()), (part == tab).then_some("front"))}>
                {tag("div", "panel-title", [text(heading, "", name), tools])}
                {body}
            </div>
        }
    };
    tag("div", "panels", [open(view, run).into_iter().map(panel).collect()])
}
