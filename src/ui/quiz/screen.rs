//! What `quiz` puts on the stage.

use super::QuizMode;
use crate::search::{Algo, Answer, Machine, Quiz, narrate};
use crate::settings::{ModeName, Part, Settings};
use crate::ui::board::{Board, Gesture};
use crate::ui::mode::{Mode, View};
use crate::ui::widgets::{
    Icon, Stage, algorithm_picker, button, icon, link, narration, problem_picker, row, tag, text,
    when,
};
use crate::words::grouped;
use std::rc::Rc;
use yew::prelude::*;

const ABOUT: &str = "Be the algorithm. Press the square where its next queen will stand, or \
    Backtrack if it has to lift the newest one first.";

pub fn view(mode: &QuizMode, view: &View) -> Html {
    let on_gesture = view.with(|mode: &mut QuizMode, cx, gesture| {
        if let Gesture::Press(square) | Gesture::Mark(square) = gesture {
            mode.answer(cx, Answer::Place(square));
        }
    });
    let board = |scene| html! { <Board scene={Rc::new(scene)} on_gesture={on_gesture} /> };
    let idea =
        || text("p", "note", &view.settings.axis().turn_words(view.settings.algo().about().idea));
    let mut stage = Stage {
        about: ABOUT,
        setup: row([problem_picker(view), algorithm_picker(view, Algo::is_complete)]),
        figure: mode.scene(view.settings).map(board).unwrap_or_default(),
        overlay: mode
            .transport
            .overlay(&view.with(|mode: &mut QuizMode, cx, command| mode.command(command, cx))),
        aside: view.shows(Part::Modes).then(idea),
        ..Stage::default()
    };
    if let Some(quiz) = &mode.quiz {
        stage.narration = narration(&sentence(quiz, view.settings), true);
        stage.controls = when(quiz.questions() > 0, || controls(mode, quiz, view));
        stage.counters = results(quiz);
    }
    stage.view(view)
}

fn sentence(quiz: &Quiz, settings: &Settings) -> String {
    let latest = narrate(quiz.run(), settings.labels);
    match (quiz.mistake(), quiz.results().last()) {
        (Some(mistake), _) => format!("Not quite. {}", quiz.explain(mistake, settings.labels)),
        _ if quiz.questions() == 0 => {
            format!(
                "There is nothing to ask: the search makes no move after step {}.",
                grouped(quiz.run().step())
            )
        }
        _ if quiz.is_over() => format!("You scored {} out of {}.", quiz.score(), quiz.questions()),
        (_, Some(true)) => format!("Correct. {latest} What next?"),
        _ => format!("{latest} Press the next queen’s square, or Backtrack."),
    }
}

/// One button in one place throughout, so that the focus never has to move.
fn controls(mode: &QuizMode, quiz: &Quiz, view: &View) -> Html {
    let asked = quiz.results().len();
    let next = if quiz.mistake().is_some() {
        let label = if asked == quiz.questions() { "See the score" } else { "Next question" };
        button(label, view.on(|mode: &mut QuizMode, _| mode.carry_on())).primary()
    } else if !quiz.is_over() {
        button("Backtrack", view.on(|mode: &mut QuizMode, cx| mode.answer(cx, Answer::Backtrack)))
    } else if mode.fixed_step.is_some() {
        button("Try again", view.on(|mode: &mut QuizMode, _| mode.begin_if_there())).primary()
    } else {
        button(
            "Another quiz",
            view.setting(|settings, ()| settings.seed = settings.seed.wrapping_add(1)),
        )
        .primary()
    };
    let replay = || {
        let (step, to) = (Some(mode.transport.now().step()), Some(quiz.run().step()));
        let algos = view.settings.algos.clone();
        link(
            view,
            "Watch this stretch",
            Settings { step, to, algos, ..view.in_mode(ModeName::Watch) },
        )
    };
    row([next.view(), when(quiz.is_over() && view.shows(Part::Modes), replay)])
}

fn results(quiz: &Quiz) -> Html {
    let (results, of) = (quiz.results(), quiz.questions());
    let mark = |index: usize| match results.get(index) {
        Some(true) => tag("span", "right", [icon(Icon::TICK)]),
        Some(false) => tag("span", "wrong", [icon(Icon::CLOSE)]),
        None => tag("span", "", []),
    };
    let question = (results.len() + usize::from(quiz.mistake().is_none())).min(of);
    let progress = format!("Question {question} of {of}. Score: {}.", quiz.score());
    when(of > 0, || {
        tag(
            "div",
            "quiz-results",
            [
                tag("div", "quiz-marks", (0..of).map(mark).collect::<Vec<_>>()),
                text("p", "note", &progress),
            ],
        )
    })
}
