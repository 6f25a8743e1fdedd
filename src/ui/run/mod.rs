//! The `run` mode: the reader's own program or log, played and judged.

mod editor;
mod keeping;
mod logging;
mod panels;
mod screen;
mod state;

use crate::browser::clock::Slice;
use crate::figure::Scene;
use crate::search::{Command, Run};
use crate::settings::{Save, Settings};
use crate::ui::mode::{Activity, Context, Key, Mode, Report, View};
use keeping::Keeping;
use state::RunMode;
use std::rc::Rc;
use web_sys::HtmlElement;
use yew::Html;

pub fn open(cx: &mut Context, element: Option<&HtmlElement>) -> Box<dyn Mode> {
    // What the page's own element holds is its loading message.
    let starter = element.filter(|element| !element.has_attribute("data-page"));
    let starter = starter.and_then(|element| element.text_content()).unwrap_or_default();
    let kept = element.filter(|_| cx.settings.save != Save::Off);
    let keeping = kept.and_then(|element| Keeping::of(element, &starter));
    Box::new(RunMode::new(&starter, keeping))
}

impl Mode for RunMode {
    fn configure(&mut self, cx: &mut Context) {
        if let Some(memo) = &cx.memo {
            self.change_text(|desk| desk.take_up(memo));
        }
        self.keep_pace(cx.settings);
    }

    fn memo(&self) -> Option<Rc<str>> {
        self.memo.clone()
    }

    fn leave(&mut self) {
        self.stop();
        self.obey(Command::Pause);
    }

    fn view(&self, view: &View) -> Html {
        screen::view(self, view)
    }

    fn scene(&self, settings: &Settings) -> Option<Scene> {
        Some(self.shown()?.scene(settings))
    }

    fn run(&self) -> Option<&Run> {
        Some(self.transport()?.now())
    }

    fn report(&self) -> Report {
        self.transport().map_or_else(Report::default, |transport| Report {
            playing: transport.player.is_playing(),
            ..Report::of_run(transport.now())
        })
    }

    fn activity(&self) -> Activity {
        self.transport().map_or(Activity::Idle, |transport| transport.activity())
    }

    fn idle_ms(&self) -> f64 {
        self.transport().map_or(0.0, |transport| transport.player.idle_ms())
    }

    fn tick(&mut self, elapsed_ms: f64, slice: Slice, _: &mut Context) -> bool {
        self.transport_mut().is_some_and(|transport| transport.tick(elapsed_ms, slice))
    }

    fn command(&mut self, command: Command, _: &mut Context) {
        self.obey(command);
    }

    fn key(&mut self, key: &Key, _: &mut Context) -> bool {
        let command = self.transport().and_then(|transport| transport.command_for(key));
        command.map(|command| self.obey(command)).is_some()
    }
}
