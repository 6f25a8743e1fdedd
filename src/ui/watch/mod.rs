//! The `watch` mode: one search, step by step, forwards and backwards.

mod screen;

use crate::browser::clock::{self, Slice};
use crate::figure::Scene;
use crate::search::{Command, Machine, Run, Speed};
use crate::settings::Settings;
use crate::ui::mode::{Activity, Context, Key, Mode, Report, View};
use crate::ui::transport::Deck;
use crate::words::{counted, grouped};
use yew::Html;

/// How often a screen reader is told how a fast search is getting on.
const SUMMARY_MS: f64 = 5_000.0;

struct Watch {
    deck: Deck<Run>,
    seed: u32,
    summary: String,
    summarised_at: f64,
}

pub fn open(cx: &mut Context) -> Box<dyn Mode> {
    Box::new(Watch::new(cx.settings))
}

impl Watch {
    fn new(settings: &Settings) -> Watch {
        Watch {
            deck: Deck::new(Run::new(settings.algo(), &settings.problem, settings.seed)),
            seed: settings.seed,
            summary: String::new(),
            summarised_at: clock::now(),
        }
    }

    fn summarise(&mut self) {
        let now = clock::now();
        if self.deck.is_speakable() {
            self.summary.clear();
            self.summarised_at = now;
        } else if now - self.summarised_at > SUMMARY_MS {
            let run = self.deck.now();
            let solutions = counted(run.counters().solutions, "solution");
            self.summary = format!("Step {}: {solutions} so far.", grouped(run.step()));
            self.summarised_at = now;
        }
    }
}

impl Mode for Watch {
    fn configure(&mut self, cx: &mut Context) {
        let (settings, run) = (cx.settings, self.deck.now());
        if (run.algo(), run.problem(), self.seed)
            != (settings.algo(), &settings.problem, settings.seed)
        {
            *self = Watch::new(settings);
        }
        self.deck.configure(
            settings,
            settings.speed.unwrap_or(Speed::DEFAULT),
            settings.stop_at_solution,
        );
    }

    fn record(&self, settings: &mut Settings) {
        self.deck.record(settings);
    }

    fn leave(&mut self) {
        self.deck.command(Command::Pause);
    }

    fn view(&self, view: &View) -> Html {
        screen::view(self, view)
    }

    fn scene(&self, settings: &Settings) -> Option<Scene> {
        Some(Scene::of_run(self.deck.now(), settings.labels, settings.attacks))
    }

    fn run(&self) -> Option<&Run> {
        Some(self.deck.now())
    }

    fn report(&self) -> Report {
        Report { playing: self.deck.player.is_playing(), ..Report::of_run(self.deck.now()) }
    }

    fn activity(&self) -> Activity {
        self.deck.activity()
    }

    fn tick(&mut self, elapsed_ms: f64, slice: Slice, _: &mut Context) -> bool {
        let changed = self.deck.tick(elapsed_ms, slice);
        self.summarise();
        changed
    }

    fn command(&mut self, command: Command, _: &mut Context) {
        self.deck.command(command);
        self.summarise();
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        self.deck.command_for(key).map(|command| self.command(command, cx)).is_some()
    }
}
