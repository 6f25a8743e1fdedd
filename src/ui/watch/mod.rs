//! The `watch` mode: one search, step by step, forwards and backwards.

mod code;
mod panels;
mod plot;
mod reading;
mod screen;
mod stack;
mod subject;
mod tree;

use crate::browser::clock::{self, Slice};
use crate::figure::Scene;
use crate::search::{Command, Machine, Run, Speed};
use crate::settings::{Part, Settings};
use crate::ui::mode::{Activity, Context, Key, Mode, Report, View};
use crate::ui::transport::Transport;
use crate::words::{counted, grouped};
use reading::Reading;
use std::cell::RefCell;
use yew::Html;

/// How often a screen reader is told how a fast search is getting on.
const SUMMARY_MS: f64 = 5_000.0;

struct Watch {
    transport: Transport<Run>,
    seed: u32,
    summary: String,
    summarised_at: f64,
    reading: Reading,
    /// The step of the tree node under the pointer or the focus.
    previewed: Option<u64>,
    tab: Part,
    /// The panels as last drawn, and when. At speed they are redrawn less often than the board.
    drawn_panels: RefCell<(Html, f64)>,
}

pub fn open(cx: &mut Context) -> Box<dyn Mode> {
    Box::new(Watch::new(cx.settings))
}

impl Watch {
    fn new(settings: &Settings) -> Watch {
        Watch {
            transport: Transport::new(Run::new(settings.algo(), &settings.problem, settings.seed)),
            seed: settings.seed,
            summary: String::new(),
            summarised_at: clock::now(),
            reading: Reading::START,
            previewed: None,
            tab: Part::Code,
            drawn_panels: RefCell::new((Html::default(), f64::MIN)),
        }
    }

    fn leave_line_if_moved(&mut self, from_step: u64) {
        if self.transport.now().step() != from_step {
            self.reading.lines_ahead = 0;
        }
    }

    fn summarise(&mut self) {
        let now = clock::now();
        if self.transport.is_speakable() {
            self.summary.clear();
            self.summarised_at = now;
        } else if now - self.summarised_at > SUMMARY_MS {
            let run = self.transport.now();
            let solutions = counted(run.counters().solutions, "solution");
            self.summary = format!("Step {}: {solutions} so far.", grouped(run.step()));
            self.summarised_at = now;
        }
    }
}

impl Mode for Watch {
    fn configure(&mut self, cx: &mut Context) {
        self.drawn_panels.get_mut().1 = f64::MIN;
        let (settings, run) = (cx.settings, self.transport.now());
        if (run.algo(), run.problem(), self.seed)
            != (settings.algo(), &settings.problem, settings.seed)
        {
            let reading = Reading { lines_ahead: 0, ..self.reading };
            *self = Watch { reading, tab: self.tab, ..Watch::new(settings) };
        }
        let step = self.transport.now().step();
        self.transport.configure(
            settings,
            settings.speed.unwrap_or(Speed::DEFAULT),
            settings.stop_at_solution,
        );
        self.leave_line_if_moved(step);
    }

    fn record(&self, settings: &mut Settings) {
        self.transport.record(settings);
    }

    fn leave(&mut self) {
        self.transport.command(Command::Pause);
    }

    fn view(&self, view: &View) -> Html {
        screen::view(self, view)
    }

    fn scene(&self, settings: &Settings) -> Option<Scene> {
        Some(Scene::of_run(self.transport.now(), settings.labels, settings.attacks))
    }

    fn run(&self) -> Option<&Run> {
        Some(self.transport.now())
    }

    fn report(&self) -> Report {
        Report {
            playing: self.transport.player.is_playing(),
            ..Report::of_run(self.transport.now())
        }
    }

    fn activity(&self) -> Activity {
        self.transport.activity()
    }

    fn tick(&mut self, elapsed_ms: f64, slice: Slice, _: &mut Context) -> bool {
        let step = self.transport.now().step();
        let changed = self.transport.tick(elapsed_ms, slice);
        self.leave_line_if_moved(step);
        self.summarise();
        changed
    }

    fn command(&mut self, command: Command, _: &mut Context) {
        self.transport.command(command);
        self.reading.lines_ahead = 0;
        self.summarise();
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        self.transport.command_for(key).map(|command| self.command(command, cx)).is_some()
    }
}
