//! The `count` mode: count every solution, or time the methods against each other.

mod chart;
mod screen;
mod tables;

use crate::board::{Problem, Size};
use crate::browser::workers::{Counting, Status, cores};
use crate::count::{Ladder, Ledger, Method, Task};
use crate::figure::Scene;
use crate::search::{Command, Counters};
use crate::settings::Settings;
use crate::ui::mode::{Context, Mode, Report, View};
use yew::Html;

/// A count that should take one core longer than this is asked about first.
const LONG_SECONDS: f32 = 4.0;

struct Count {
    problem: Problem,
    workers: usize,
    phase: Phase,
    /// Dropped to cancel.
    running: Option<Counting>,
    warming_up: Option<Counting>,
}

enum Phase {
    Ready,
    Cancelled,
    /// With the seconds that the count should take on one core.
    Warning(f32),
    /// Under way, or done once the status has its count.
    Counting(Status),
    Comparing(Ladder),
}

pub fn open(cx: &mut Context) -> Box<dyn Mode> {
    let problem = cx.settings.problem.clone();
    let warming_up = warm_up(cx);
    Box::new(Count { problem, workers: cores(), phase: Phase::Ready, running: None, warming_up })
}

/// A browser compiles wasm as it is first run, which takes longer than a small count does. So one
/// such count is run, and thrown away, while the viewer is still reading.
fn warm_up(cx: &mut Context) -> Option<Counting> {
    let task = Task::new(&Problem::empty(Size::new(12).ok()?), Method::Fast).ok()?;
    let handle = cx.handle.clone();
    let end = move |_| handle.update(|count: &mut Count, _| count.warming_up = None);
    Some(Counting::start(task, 1, Box::new(end)))
}

impl Count {
    fn start(&mut self, cx: &mut Context) {
        let Ok(task) = Task::new(&self.problem, Method::Fast) else { return };
        if !matches!(self.phase, Phase::Warning(_)) {
            let seconds = Ledger::new(task.clone(), 1).seconds();
            if seconds > LONG_SECONDS {
                return self.phase = Phase::Warning(seconds);
            }
        }
        self.phase = Phase::Counting(Status::default());
        self.run(task, self.workers, cx);
    }

    fn compare(&mut self, cx: &mut Context) {
        self.phase = Phase::Comparing(Ladder::default());
        self.time_next(cx);
    }

    /// One worker each, so that the times compare methods and not machines.
    fn time_next(&mut self, cx: &mut Context) {
        let Phase::Comparing(ladder) = &self.phase else { return };
        if let Some((method, size)) = ladder.next()
            && let Ok(task) = Task::new(&Problem::empty(size), method)
        {
            self.run(task, 1, cx);
        }
    }

    fn run(&mut self, task: Task, workers: usize, cx: &mut Context) {
        let handle = cx.handle.clone();
        let tell = move |status| handle.update(|count: &mut Count, cx| count.hear(status, cx));
        self.running = Some(Counting::start(task, workers, Box::new(tell)));
    }

    fn hear(&mut self, status: Status, cx: &mut Context) {
        if status.count.is_some() {
            self.running = None;
        }
        match &mut self.phase {
            Phase::Counting(shown) => *shown = status,
            Phase::Comparing(ladder) if status.count.is_some() => {
                ladder.record(status.busy_ms);
                self.time_next(cx);
            }
            _ => {}
        }
    }

    /// A comparison that is cut short keeps the times it has.
    fn cancel(&mut self, _: &mut Context) {
        match (self.running.take(), &self.phase) {
            (Some(_), Phase::Counting(_)) => self.phase = Phase::Cancelled,
            (_, Phase::Warning(_)) => self.phase = Phase::Ready,
            _ => {}
        }
    }

    fn status(&self) -> Option<Status> {
        if let Phase::Counting(status) = self.phase { Some(status) } else { None }
    }
}

impl Mode for Count {
    fn configure(&mut self, cx: &mut Context) {
        if self.problem != cx.settings.problem {
            self.problem = cx.settings.problem.clone();
            (self.phase, self.running) = (Phase::Ready, None);
        }
    }

    fn view(&self, view: &View) -> Html {
        screen::view(self, view)
    }

    fn scene(&self, settings: &Settings) -> Option<Scene> {
        Some(Scene::of_problem(&self.problem, settings.labels))
    }

    fn report(&self) -> Report {
        let count = self.status().and_then(|status| status.count);
        let solutions = count.map_or(0, |count| count.total);
        Report {
            queens: self.problem.queens().to_vec(),
            playing: self.running.is_some(),
            finished: count.is_some(),
            counters: Counters { solutions, ..Counters::default() },
            ..Report::default()
        }
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Play if self.running.is_none() => self.start(cx),
            Command::Pause => self.cancel(cx),
            _ => {}
        }
    }
}
