//! The buttons under the board.

use super::Play;
use crate::board::Problem;
use crate::browser::clock::Slice;
use crate::game::{Action, Announcement, HintDepth};
use crate::settings::{ModeName, Part, Settings};
use crate::ui::mode::View;
use crate::ui::widgets::{Button, Icon, button, link, row, shading_switch, tag, when};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

const UNDO: Icon = Icon("M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3");
const REDO: Icon = Icon("M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3");

pub fn view(play: &Play, view: &View) -> Html {
    let game = play.session.game();
    let does = |label, icon, action: Action, enabled| {
        acting(view, label, action).icon(icon).enabled(enabled).view()
    };
    let cross = button("Cross out", view.on(|play: &mut Play, _| play.crossing = !play.crossing));
    let buttons = row([
        does("Undo", UNDO, Action::Undo(1), game.can_undo()),
        does("Redo", REDO, Action::Redo, game.can_redo()),
        does("Clear the board", Icon::CLEAR, Action::Arrange(Vec::new()), !game.is_bare()),
        cross.pressed(play.crossing).view(),
        main_button(play, view).view(),
    ]);
    let offer = tag("div", "row offer", [offer(play, view)]);
    html! { <div ref={&play.controls}>{buttons}{offer}</div> }
}

pub fn go_to_puzzle(settings: &mut Settings, seed: u32) {
    settings.seed = seed;
    settings.position.clear();
}

pub fn next_puzzle(settings: &mut Settings, (): ()) {
    go_to_puzzle(settings, settings.seed.wrapping_add(1));
}

fn acting(view: &View, label: &'static str, action: Action) -> Button {
    button(label, view.with(Play::act).reform(move |()| action.clone()))
}

/// A hint while the game is on, and another go once it is won.
fn main_button(play: &Play, view: &View) -> Button {
    if play.is_solved() {
        let again = match view.settings.level {
            Some(_) => button("Next puzzle", view.setting(next_puzzle)),
            None => acting(view, "Play again", Action::Arrange(Vec::new())),
        };
        return again.class("main-button primary");
    }
    let ask = view.on(|play: &mut Play, cx| {
        play.waited_ms = 0.0;
        play.session.ask_hint();
        play.catch_up(cx.settings, Slice::start());
    });
    let stage = play.session.next_hint();
    let label =
        if stage.is_some_and(|stage| stage != HintDepth::Verdict) { "Next hint" } else { "Hint" };
    button(label, ask).class("main-button").enabled(stage.is_some())
}

/// Whatever the latest announcement makes worth offering.
fn offer(play: &Play, view: &View) -> Html {
    let session = &play.session;
    match session.announcement() {
        Announcement::Hint(hint) if hint.is_stuck() => {
            let retreat = view.on(|play: &mut Play, cx| {
                focus_main_button(play);
                play.session.retreat();
                play.catch_up(cx.settings, Slice::start());
            });
            button("Back to the last position that could be solved", retreat).class("link").view()
        }
        Announcement::Resumed if !session.start().is_empty() => {
            let restart = view.on(|play: &mut Play, cx| {
                focus_main_button(play);
                play.act(cx, Action::Arrange(play.session.start().to_vec()));
            });
            button("Start again", restart).class("link").view()
        }
        Announcement::Solved { rank: Some(rank), .. } if view.shows(Part::Modes) => {
            link(view, "See its family", family_of(view, rank.number))
        }
        // Without the side panel, this is the only place for it.
        _ => when(!view.shows(Part::Modes), || shading_switch(view)),
    }
}

/// An offer goes once it is taken, and must not take the keyboard's place with it.
fn focus_main_button(play: &Play) {
    let find = |controls: Element| controls.query_selector(".main-button").ok().flatten();
    if let Some(button) = play.controls.cast().and_then(find) {
        let _ = button.unchecked_into::<HtmlElement>().focus();
    }
}

/// The `solutions` mode, grouped into families, at this solution of the plain board.
pub fn family_of(view: &View, solution: u64) -> Settings {
    let problem = Problem::empty(view.settings.size());
    Settings { problem, solution, families: true, ..view.in_mode(ModeName::Solutions) }
}
