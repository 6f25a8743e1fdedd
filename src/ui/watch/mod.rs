//! The `watch` mode: one search, step by step, forwards and backwards.

mod code;
mod follow;
mod panels;
mod plot;
mod screen;
mod stack;
mod tree;

use crate::browser::clock::{self, Slice};
use crate::figure::Scene;
use crate::search::{Command, Language, Listing, Machine, Moment, Run, Speed};
use crate::settings::{Part, Settings};
use crate::ui::mode::{Activity, Context, Key, Mode, Report, View};
use crate::ui::transport::Transport;
use crate::words::{counted, grouped};
use std::cell::RefCell;
use yew::Html;

/// How often a screen reader is told how a fast search is getting on.
const SUMMARY_MS: f64 = 5_000.0;

struct Watch {
    transport: Transport<Run>,
    seed: u32,
    summary: String,
    summarised_at: f64,
    language: Language,
    /// How many lines the code has been walked past the latest step.
    lines_ahead: usize,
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
            language: Language::Pseudocode,
            lines_ahead: 0,
            previewed: None,
            tab: Part::Code,
            drawn_panels: RefCell::new((Html::default(), f64::MIN)),
        }
    }

    fn listing(&self) -> Listing {
        Listing::new(self.transport.now().algo(), self.language, self.transport.now().size())
    }

    fn lines_to_next_step(&self) -> Vec<Moment> {
        Moment::before_next_step(self.transport.now(), self.listing())
    }

    fn moment(&self) -> Moment {
        let walked = self
            .lines_ahead
            .checked_sub(1)
            .and_then(|at| self.lines_to_next_step().get(at).cloned());
        walked.unwrap_or_else(|| Moment::at_rest(self.transport.now()))
    }

    fn set_language(&mut self, language: Language) {
        (self.language, self.lines_ahead) = (language, 0);
    }

    fn next_line(&mut self) {
        self.transport.command(Command::Pause);
        self.lines_ahead += 1;
        if self.lines_ahead > self.lines_to_next_step().len() {
            self.transport.command(Command::Forward);
            self.lines_ahead = 0;
        }
    }

    fn previous_line(&mut self) {
        self.transport.command(Command::Pause);
        if self.lines_ahead > 0 {
            self.lines_ahead -= 1;
        } else if self.transport.now().step() > 0 {
            self.transport.command(Command::Back);
            self.lines_ahead = self.lines_to_next_step().len();
        }
    }

    fn leave_line_if_moved(&mut self, from_step: u64) {
        if self.transport.now().step() != from_step {
            self.lines_ahead = 0;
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
            *self = Watch { language: self.language, tab: self.tab, ..Watch::new(settings) };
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
        Report { playing: self.transport.player.is_playing(), ..Report::of_run(self.transport.now()) }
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
        self.lines_ahead = 0;
        self.summarise();
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        self.transport.command_for(key).map(|command| self.command(command, cx)).is_some()
    }
}
