//! The `count` mode: count every solution, or time the methods against each other.

mod chart;
mod comparison;
mod jobs;
mod screen;
mod sitting;
mod tables;

use crate::board::{Problem, Size, Square};
use crate::browser::clock::Slice;
use crate::browser::workers::{Counting, cores};
use crate::count::{Ledger, Method, Workload};
use crate::figure::{Figure, Gesture, Scene};
use crate::search::{Command, Counters};
use crate::settings::Settings;
use crate::share::Export;
use crate::ui::mode::{Activity, Context, Mode, Report, View};
use comparison::Comparison;
use sitting::Sitting;
use std::rc::Rc;
use yew::Html;

struct CountMode {
    sitting: Sitting,
    workers: usize,
    /// It is of empty boards of every size, so it outlasts a change of problem.
    comparison: Option<Comparison>,
    shows_comparison: bool,
    /// A square that was pressed and cannot take a queen.
    refused: Option<Square>,
    /// The problem that a press on the board has asked for, to be counted on arrival.
    asked_for: Option<Problem>,
    warming_up: Option<Counting>,
}

pub fn open(cx: &mut Context) -> Box<dyn Mode> {
    Box::new(CountMode {
        sitting: Sitting::new(cx.settings),
        workers: cores(),
        comparison: None,
        shows_comparison: false,
        refused: None,
        asked_for: None,
        warming_up: warm_up(cx),
    })
}

/// A browser compiles wasm as it is first run, which takes longer than a small count does. So one
/// such count is run, and thrown away, while the viewer is still reading.
fn warm_up(cx: &mut Context) -> Option<Counting> {
    let workload = Workload::new(&Problem::empty(Size::new(12).ok()?), Method::Fast).ok()?;
    let handle = cx.handle.clone();
    let end = move |_| handle.update(|mode: &mut CountMode, _| mode.warming_up = None);
    Some(Counting::start(Ledger::new(workload, 1), 1, end))
}

impl CountMode {
    fn start(&mut self, cx: &mut Context) {
        self.stop_comparing();
        (self.shows_comparison, self.refused) = (false, None);
        self.sitting.start(self.workers, self.listener(cx));
    }

    fn listener(&self, cx: &Context) -> sitting::Listener {
        let handle = cx.handle.clone();
        Box::new(move |status| handle.update(|mode: &mut CountMode, _| mode.sitting.hear(status)))
    }

    fn set_workers(&mut self, cx: &mut Context, workers: usize) {
        self.workers = workers;
        if self.sitting.is_running() {
            self.sitting.pause();
            self.sitting.run(workers, self.listener(cx));
        }
    }

    fn compare(&mut self, cx: &mut Context) {
        (self.comparison, self.shows_comparison) = (Some(Comparison::default()), true);
        self.time_next(cx);
    }

    fn time_next(&mut self, cx: &mut Context) {
        let Some(comparison) = &mut self.comparison else { return };
        let handle = cx.handle.clone();
        comparison.time_next(move |ms| {
            handle.update(|mode: &mut CountMode, cx| {
                mode.comparison.iter_mut().for_each(|it| it.ladder.record(ms));
                mode.time_next(cx);
            });
        });
    }

    fn shown_comparison(&self) -> Option<&Comparison> {
        self.comparison.as_ref().filter(|_| self.shows_comparison)
    }

    fn is_comparing(&self) -> bool {
        self.comparison.as_ref().is_some_and(Comparison::is_running)
    }

    /// A comparison that is cut short keeps the times it has.
    fn stop_comparing(&mut self) {
        self.comparison.iter_mut().for_each(Comparison::stop);
    }

    fn cancel(&mut self, _: &mut Context) {
        if self.is_comparing() { self.stop_comparing() } else { self.sitting.cancel() }
    }

    /// Gives a queen on the square, or takes back the one that is there, and counts again.
    fn press(&mut self, cx: &mut Context, gesture: Gesture) {
        let Gesture::Press(square) = gesture else { return };
        let problem = &self.sitting.problem;
        let mut queens = problem.queens().to_vec();
        queens.retain(|&queen| queen != square);
        if queens.len() == problem.queens().len() {
            queens.push(square);
        }
        self.asked_for = Problem::new(problem.size(), &queens, &problem.blocked().to_vec()).ok();
        self.refused = self.asked_for.is_none().then_some(square);
        if let Some(problem) = self.asked_for.clone() {
            cx.change(|settings| settings.set_problem(problem));
        }
    }

    /// Takes up what [`Mode::memo`] wrote: a line for the count, and one for any comparison.
    fn recall(&mut self, memo: &str, cx: &mut Context) {
        let (count, comparison) = memo.split_once('\n').unwrap_or((memo, ""));
        if self.sitting.recall(count) {
            self.sitting.run(self.workers, self.listener(cx));
        }
        if self.comparison.is_none()
            && let Some((place, times)) = comparison.split_once(' ')
        {
            self.comparison = Comparison::from_text(times);
            self.shows_comparison = place == "shown";
        }
    }
}

impl Mode for CountMode {
    fn configure(&mut self, cx: &mut Context) {
        if !self.sitting.is_for(cx.settings) {
            self.sitting.pause();
            (self.sitting, self.refused) = (Sitting::new(cx.settings), None);
        }
        if let Some(memo) = cx.memo.take() {
            self.recall(&memo, cx);
        }
        if self.asked_for.take().as_ref() == Some(&cx.settings.problem) {
            self.start(cx);
        }
    }

    fn memo(&self) -> Option<Rc<str>> {
        let mut memo = self.sitting.memo();
        if let Some(comparison) = &self.comparison {
            let place = if self.shows_comparison { "shown" } else { "kept" };
            memo += &format!("\n{place} {}", comparison.ladder.to_text());
        }
        (!memo.is_empty()).then(|| memo.into())
    }

    fn view(&self, view: &View) -> Html {
        screen::view(self, view)
    }

    fn scene(&self, settings: &Settings) -> Option<Scene> {
        let mut scene = Scene::of_problem(&self.sitting.problem, settings.labels);
        if let Some(numbers) = self.sitting.heat().filter(|numbers| !numbers.is_empty()) {
            (scene.numbers, scene.unit, scene.heat) = (numbers.to_vec(), self.sitting.noun(), true);
        }
        Some(scene)
    }

    fn exports<'a>(&'a self, _: &'a Settings) -> Vec<Export<'a>> {
        let Some(Comparison { ladder, .. }) = &self.comparison else { return Vec::new() };
        let figure = || Figure::of_chart(&chart::of(ladder));
        vec![
            Export::new("Chart (SVG)", "times.svg", move || figure().svg()),
            Export::new("Chart (TikZ)", "times.tex", move || figure().tikz()),
            Export::new("Times (CSV)", "times.csv", || ladder.csv()),
        ]
    }

    fn report(&self) -> Report {
        let count =
            self.sitting.answer().filter(|_| !self.shows_comparison).map(|(count, _)| count);
        Report {
            queens: self.sitting.problem.queens().to_vec(),
            playing: self.sitting.is_running() || self.is_comparing(),
            finished: count.is_some(),
            counters: Counters { solutions: count.map_or(0, |it| it.total), ..Counters::default() },
            ..Report::default()
        }
    }

    fn activity(&self) -> Activity {
        if self.sitting.is_mapping() { Activity::Working } else { Activity::Idle }
    }

    fn tick(&mut self, _: f64, slice: Slice, _: &mut Context) -> bool {
        slice.work(|| self.sitting.work()).is_ready()
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Play if !self.report().playing => self.start(cx),
            Command::Pause if self.sitting.can_pause() => self.sitting.pause(),
            Command::Pause if !self.sitting.is_paused() => self.cancel(cx),
            _ => {}
        }
    }
}
