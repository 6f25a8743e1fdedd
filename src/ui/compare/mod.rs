//! The `compare` mode: two to four algorithms on one clock.

mod screen;

use crate::browser::clock::Slice;
use crate::figure::Scene;
use crate::search::{Algo, Command, Machine, Race, Search, Speed};
use crate::settings::Settings;
use crate::ui::mode::{Activity, Context, Key, Mode, Report, View};
use crate::ui::transport::Transport;
use yew::Html;

/// Several boards share the steps, so they come faster than in `watch`.
const DEFAULT_SPEED: Speed = Speed::per_second(16);

struct Compare {
    transport: Transport<Race>,
    rivals: Vec<Algo>,
    search: Search,
}

pub fn open(cx: &mut Context) -> Box<dyn Mode> {
    Box::new(Compare::new(cx.settings))
}

impl Compare {
    fn new(settings: &Settings) -> Compare {
        let race = Race::new(settings.rivals(), &settings.search(), settings.stop_at_solution);
        Compare {
            transport: Transport::new(race),
            rivals: settings.rivals().to_vec(),
            search: settings.search(),
        }
    }

    fn runs(&self, settings: &Settings) -> bool {
        (&self.rivals[..], &self.search, self.transport.now().is_to_first_solution())
            == (settings.rivals(), &settings.search(), settings.stop_at_solution)
    }
}

impl Mode for Compare {
    fn configure(&mut self, cx: &mut Context) {
        if !self.runs(cx.settings) {
            *self = Compare::new(cx.settings);
        }
        self.transport.configure(cx.settings, cx.settings.speed.unwrap_or(DEFAULT_SPEED), false);
    }

    fn record(&self, settings: &mut Settings) {
        self.transport.record(settings);
    }

    fn leave(&mut self) {
        self.transport.command(Command::Pause);
    }

    fn view(&self, view: &View) -> Html {
        screen::view(&self.transport, view)
    }

    fn scene(&self, settings: &Settings) -> Option<Scene> {
        Some(Scene::of_run(&self.transport.now().mover().run, settings.labels, settings.attacks))
    }

    /// The race's own step, with the board and counters of the algorithm that took it.
    fn report(&self) -> Report {
        let race = self.transport.now();
        let playing = self.transport.player.is_playing();
        Report {
            step: race.step(),
            playing,
            finished: race.is_over(),
            ..Report::of_run(&race.mover().run)
        }
    }

    fn activity(&self) -> Activity {
        self.transport.activity()
    }

    fn tick(&mut self, elapsed_ms: f64, slice: Slice, _: &mut Context) -> bool {
        self.transport.tick(elapsed_ms, slice)
    }

    fn command(&mut self, command: Command, _: &mut Context) {
        self.transport.command(command);
    }

    fn key(&mut self, key: &Key, _: &mut Context) -> bool {
        self.transport.command_for(key).map(|command| self.transport.command(command)).is_some()
    }
}
