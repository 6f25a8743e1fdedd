//! Choosing the problem and the algorithm.

use super::{button, select, when};
use crate::board::{Problem, Size};
use crate::search::Algo;
use crate::ui::mode::View;
use crate::words::{counted, listed};
use yew::prelude::*;

/// Chooses N, and offers to clear any given queens and blocked squares.
pub fn problem_picker(view: &View) -> Html {
    let sizes: Vec<String> = (1..=Size::MAX).map(|n| format!("{n} × {n}")).collect();
    let resize = view.setting(|settings, index: usize| {
        if let Ok(size) = Size::new(index + 1) {
            settings.set_problem(Problem::empty(size));
        }
    });
    let problem = &view.settings.problem;
    let clear = || {
        let extras =
            [(problem.queens().len(), "given queen"), (problem.blocked().len(), "blocked square")];
        let extras = extras.iter().filter(|(count, _)| *count > 0);
        let extras: Vec<_> = extras.map(|&(count, noun)| counted(count as u64, noun)).collect();
        let clear =
            view.setting(|settings, ()| settings.set_problem(Problem::empty(settings.size())));
        button(format!("Clear {}", listed(&extras, "and")), clear)
            .class("link clear-problem")
            .view()
    };
    html! {<>
        {select("Board size", &sizes, problem.size().get() - 1, resize)}
        {when(!problem.is_plain(), clear)}
    </>}
}

/// Chooses one of `algos`.
pub fn algorithm_picker(view: &View, algos: &'static [Algo]) -> Html {
    let choose = view.setting(|settings, algo| {
        settings.algos = vec![algo];
        (settings.step, settings.to) = (None, None);
    });
    let titles: Vec<_> = algos.iter().map(|algo| algo.about().title).collect();
    let chosen = algos.iter().position(|&algo| algo == view.settings.algo()).unwrap_or(0);
    select("Algorithm", &titles, chosen, choose.reform(|index: usize| algos[index]))
}
