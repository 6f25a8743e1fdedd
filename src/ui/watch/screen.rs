//! What `watch` puts on the stage.

use super::{Watch, panels};
use crate::browser::clock;
use crate::figure::Scene;
use crate::search::{Run, narrate};
use crate::settings::Part;
use crate::ui::board::Board;
use crate::ui::mode::{Mode, View};
use crate::ui::transport::Bar;
use crate::ui::widgets::{
    Stage, algorithm_picker, button, checkbox, facts, narration, problem_picker, row,
    shading_switch, tag, when,
};
use crate::words::grouped;
use std::rc::Rc;
use yew::prelude::*;

const ABOUT: &str = "Place N queens on an N × N board so that no two share a row, a column or a \
    diagonal. Backtracking places them one at a time and, at a dead end, lifts the last queen and \
    tries its next square.";

/// At speed the panels cannot be read anyway, so they are redrawn only this often.
const PANEL_MS: f64 = 125.0;

pub fn view(watch: &Watch, view: &View) -> Html {
    let (transport, run, settings) = (&watch.transport, watch.transport.now(), view.settings);
    let on_command = view.with(|watch: &mut Watch, cx, command| watch.command(command, cx));
    let scene = Rc::new(Scene::of_run(run, settings.labels, settings.attacks));
    let next_backtrack =
        Some(if run.algo().is_complete() { "Next backtrack" } else { "Next restart" });
    let has_panels = !panels::open(view, run).is_empty();
    Stage {
        about: ABOUT,
        setup: row([
            problem_picker(view),
            algorithm_picker(view, |_| true),
            panels::switches(watch, view),
        ]),
        figure: html! { <Board {scene} still={transport.is_blurred()} /> },
        overlay: transport.overlay(&on_command),
        narration: html! {<>
            {narration(&narrate(run, settings.labels), transport.is_speakable())}
            <p class="unseen" aria-live="polite">{&watch.summary}</p>
        </>},
        controls: Bar { next_backtrack, ..transport.bar(on_command) }.view(view),
        counters: counters(run),
        aside: (has_panels || view.shows(Part::Modes)).then(|| aside(watch, view)),
        wide_aside: has_panels,
    }
    .view(view)
}

fn counters(run: &Run) -> Html {
    let ([tries, placed, backtracks], counters) = (run.algo().about().counters, run.counters());
    facts(&[
        (tries, grouped(counters.tries)),
        (placed, grouped(counters.placed)),
        (backtracks, grouped(counters.backtracks)),
        ("Solutions", grouped(counters.solutions)),
    ])
}

fn aside(watch: &Watch, view: &View) -> Html {
    let (mut drawn, now) = (watch.drawn_panels.borrow_mut(), clock::now());
    if !watch.transport.is_blurred() || now - drawn.1 > PANEL_MS {
        *drawn = (panels::view(watch, view), now);
    }
    let options = when(view.shows(Part::Modes), || options(view));
    tag("div", "column", [panels::tabs(watch, view), drawn.0.clone(), options])
}

fn options(view: &View) -> Html {
    let settings = view.settings;
    let take_over = view.on(|watch: &mut Watch, cx| cx.take_over(watch.transport.now().queens()));
    tag(
        "div",
        "options",
        [
            checkbox(
                "Stop at each solution",
                settings.stop_at_solution,
                view.setting(|it, on| it.stop_at_solution = on),
            ),
            shading_switch(view),
            row([button("Take over from here", take_over).view()]),
        ],
    )
}
