//! What `play` puts on the stage.

use super::{Play, album, controls, scene};
use crate::board::{Problem, Size};
use crate::game::{Announcement, Level, PUZZLE_SIZES, nauck};
use crate::search::Algo;
use crate::settings::{ModeName, Part, Settings};
use crate::ui::board::Board;
use crate::ui::mode::{Context, View};
use crate::ui::widgets::{
    Stage, busy, button, narration, number_field, problem_picker, row, select, shading_switch, tag,
    text, when,
};
use std::rc::Rc;
use yew::prelude::*;

const ABOUT: &str = "Press a square to place or lift a queen, or drag one to move it. To cross out \
    a square, right-click it, hold it or press X.";

const GAMES: [&str; 5] =
    ["Free play", "Easy puzzle", "Medium puzzle", "Hard puzzle", "Nauck, 1850"];

/// Row by row can take hours to finish a board with more open rows than this.
const MOST_ROWS_FOR_ROWS: usize = 12;

/// Whether a hint is taking long enough for a way out to be offered.
pub fn is_slow(play: &Play) -> bool {
    *play.session.announcement() == Announcement::Thinking && play.waited_ms > 300.0
}

pub fn view(play: &Play, view: &View) -> Html {
    let (session, settings) = (&play.session, view.settings);
    let sentence = match play.making {
        Some(_) => "Making a puzzle…".into(),
        None => session.announcement().describe(session.game(), settings.labels),
    };
    let trouble = session.trouble().map_or("", |trouble| trouble.describe());
    let scene = Rc::new(scene::of(play, settings));
    let cancel = view.on(|play: &mut Play, _| play.session.cancel());

    Stage {
        about: ABOUT,
        setup: row([problem_picker(view), game_picker(view)]),
        figure: html! { <Board {scene} on_gesture={view.with(Play::gesture)} draggable=true /> },
        overlay: when(is_slow(play), || busy("Working out a hint", None, cancel)),
        narration: tag(
            "div",
            if play.is_solved() { "won" } else { "" },
            [
                narration(&sentence, true),
                html! { <p class="note trouble" aria-live="polite">{trouble}</p> },
            ],
        ),
        controls: controls::view(play, view),
        counters: album::counters(session),
        aside: view.shows(Part::Modes).then(|| aside(play, view)),
        wide_aside: false,
    }
    .view(view)
}

fn game_picker(view: &View) -> Html {
    let chosen = match view.settings.level {
        Some(level) => 1 + level as usize,
        None if view.settings.problem == nauck() => GAMES.len() - 1,
        _ => 0,
    };
    let choose = view.setting(|settings, index: usize| {
        settings.level = index.checked_sub(1).and_then(|level| Level::ALL.get(level).copied());
        let fitting = settings.size().get().clamp(*PUZZLE_SIZES.start(), *PUZZLE_SIZES.end());
        settings.set_problem(match (settings.level, Size::new(fitting)) {
            (Some(_), Ok(size)) => Problem::empty(size),
            _ if index == 0 => Problem::empty(settings.size()),
            _ => nauck(),
        });
    });
    select("Game", &GAMES, chosen, choose)
}

fn aside(play: &Play, view: &View) -> Html {
    let game = play.session.game();
    let can_watch = game.attacks().is_empty() && !play.is_solved();
    let watch = button("Watch the solver finish", view.on(watch_the_solver)).enabled(can_watch);
    tag(
        "div",
        "column",
        [
            puzzle_note(play, view),
            shading_switch(view),
            row([watch.view()]),
            album::view(&play.session, view),
        ],
    )
}

fn puzzle_note(play: &Play, view: &View) -> Html {
    if view.settings.level.is_none() && view.settings.problem == nauck() {
        let solutions = play.session.collection().solutions();
        let given = view.settings.problem.queens();
        let found = solutions.filter(|it| given.iter().all(|&queen| it.contains(queen))).count();
        let story =
            format!("Franz Nauck set this in 1850. You have found {found} of its 2 solutions.");
        return text("p", "note", &story);
    }
    let Some(level) = view.settings.level else { return Html::default() };
    let needs = match level {
        Level::Easy => "One solution. Some row or column always has just one free square.",
        Level::Medium => {
            "One solution. Cross out squares where a queen would leave a row or column no room."
        }
        Level::Hard => {
            "One solution. Try a square, follow the forced moves, and cross it out if they fail."
        }
    };
    let choose = view.setting(|settings, seed: u64| controls::go_to_puzzle(settings, seed as u32));
    let number = number_field("Puzzle", view.settings.seed.into(), [0, u32::MAX.into()], choose);
    let another = button("Another", view.setting(controls::next_puzzle)).view();
    tag("div", "column puzzle", [row([number, another]), text("p", "note", needs)])
}

fn watch_the_solver(play: &mut Play, cx: &mut Context) {
    let Some(problem) = play.session.game().as_problem() else { return };
    let open_rows = problem.size().get() - problem.queens().len();
    cx.go(Settings {
        problem,
        algos: if open_rows > MOST_ROWS_FOR_ROWS { vec![Algo::Mrv] } else { Vec::new() },
        autoplay: true,
        stop_at_solution: true,
        ..cx.settings.for_mode(ModeName::Watch)
    });
}
