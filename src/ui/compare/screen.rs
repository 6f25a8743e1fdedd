//! What `compare` puts on the stage.

use super::Compare;
use crate::figure::Scene;
use crate::search::{Algo, Event, Lane, Machine, Race};
use crate::settings::{Part, Settings};
use crate::ui::board::illustration;
use crate::ui::mode::View;
use crate::ui::transport::Transport;
use crate::ui::widgets::{
    Stage, button, narration, problem_picker, row, select, table, table_row, tag, text, when,
};
use crate::words::{counted, grouped};
use yew::Html;

const ABOUT: &str = "Different algorithms solve the same puzzle on one clock. Looking ahead makes \
    each step dearer, but can save many steps.";

const UNIT: &str = "Work is counted in checks: one check asks whether one queen attacks one \
    square, and looking ahead is paid for too. The algorithm with the fewest checks so far takes \
    the next step.";

pub fn view(transport: &Transport<Race>, view: &View) -> Html {
    let race = transport.now();
    let on_command =
        view.with(|compare: &mut Compare, _, command| compare.transport.command(command));
    let lanes: Vec<Html> = race.lanes().iter().map(|it| lane(it, view.settings)).collect();
    let class = ["lanes two", "lanes three", "lanes four"][lanes.len().clamp(2, 4) - 2];
    let aside = || {
        let work = || tag("div", "column", [work_table(race, view), text("p", "note", UNIT)]);
        tag(
            "div",
            "column",
            [
                when(view.shows(Part::Modes), || rivals(view)),
                when(view.shows(Part::Counters), work),
            ],
        )
    };
    Stage {
        about: ABOUT,
        setup: row([problem_picker(view), goal(view)]),
        figure: tag("div", class, lanes),
        overlay: transport.overlay(&on_command),
        narration: narration(&race.commentary(view.settings.labels), transport.is_speakable()),
        controls: transport.bar(on_command).view(view),
        aside: (view.shows(Part::Modes) || view.shows(Part::Counters)).then(aside),
        ..Stage::default()
    }
    .view(view)
}

fn lane(lane: &Lane, settings: &Settings) -> Html {
    let (run, title) = (&lane.run, lane.run.title());
    let scene = Scene::of_run(run, settings.labels, settings.attacks);
    let label = format!("{title}: {} on the board", counted(run.queens().len() as u64, "queen"));
    let status = match (lane.finished, run.event()) {
        (true, Some(Event::GiveUp)) => "Gave up: ",
        (true, _) => "Done: ",
        _ => "",
    };
    tag(
        "div",
        if lane.finished { "lane done" } else { "lane" },
        [
            text("p", "lane-title", &title),
            illustration(&scene, label),
            text("p", "note", &format!("{status}{}", counted(lane.checks, "check"))),
        ],
    )
}

fn restart(settings: &mut Settings) {
    (settings.step, settings.to) = (None, None);
}

fn goal(view: &View) -> Html {
    let choose = view.setting(|settings, index: usize| {
        settings.stop_at_solution = index == 0;
        restart(settings);
    });
    select(
        "Race",
        &["To the first solution", "To the end"],
        usize::from(!view.settings.stop_at_solution),
        choose,
    )
}

/// A switch for each algorithm. Those that would leave fewer than two or more than four are off limits.
fn rivals(view: &View) -> Html {
    let chosen = view.settings.rivals();
    let toggle = view.setting(|settings, algo: Algo| {
        let chosen = settings.rivals();
        settings.algos =
            Algo::ALL.into_iter().filter(|it| chosen.contains(it) != (*it == algo)).collect();
        restart(settings);
    });
    let switch = |algo: Algo| {
        let on = chosen.contains(&algo);
        let allowed = if on { chosen.len() > 2 } else { chosen.len() < 4 };
        button(algo.about().title, toggle.reform(move |()| algo))
            .pressed(on)
            .enabled(allowed)
            .view()
    };
    tag(
        "div",
        "row rivals",
        [text("p", "note", "Choose two to four:"), Algo::ALL.into_iter().map(switch).collect()],
    )
}

fn work_table(race: &Race, view: &View) -> Html {
    let line = |lane: &Lane| {
        let figures = [lane.checks, lane.run.step(), lane.run.counters().solutions];
        table_row("", &lane.run.title(), &figures.map(grouped))
    };
    table(
        if view.settings.size().get() > 10 { "work large" } else { "work" },
        if race.is_over() { "Work done" } else { "Work so far" },
        "Algorithm",
        &["Checks", "Steps", "Solutions"],
        race.lanes().iter().map(line).collect(),
    )
}
