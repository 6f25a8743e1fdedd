//! The choices that several modes offer: the problem, the algorithm and the shading.

use super::{button, checkbox, select, when};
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

/// Chooses among the algorithms that are `offered`.
pub fn algorithm_picker(view: &View, offered: fn(Algo) -> bool) -> Html {
    let algos: Vec<Algo> = Algo::ALL.into_iter().filter(|&algo| offered(algo)).collect();
    let choose = view.setting(|settings, algo| {
        settings.algos = vec![algo];
        (settings.step, settings.to) = (None, None);
    });
    let titles: Vec<_> = algos.iter().map(|algo| algo.about().title).collect();
    let chosen = algos.iter().position(|&algo| algo == view.settings.algo()).unwrap_or(0);
    select("Algorithm", &titles, chosen, choose.reform(move |index: usize| algos[index]))
}

pub fn shading_switch(view: &View) -> Html {
    let shade = view.setting(|settings, on| settings.attacks = on);
    checkbox("Shade attacked squares", view.settings.attacks, shade)
}
