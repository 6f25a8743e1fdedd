//! The `learn` mode: the lesson, one chapter at a time. `step` is the chapter, from 0.

mod screen;
mod state;

use crate::figure::Scene;
use crate::search::Command;
use crate::settings::Settings;
use crate::ui::mode::{Context, Key, Mode, Report, View};
use state::Learn;
use std::rc::Rc;
use yew::Html;

pub fn open(_: &mut Context) -> Box<dyn Mode> {
    Box::new(Learn::new())
}

impl Mode for Learn {
    fn configure(&mut self, cx: &mut Context) {
        self.at = (cx.settings.step.unwrap_or(0)).min(self.last() as u64) as usize;
        self.done = cx.memo.as_ref().and_then(|memo| memo.parse().ok()).unwrap_or(self.done);
    }

    fn memo(&self) -> Option<Rc<str>> {
        Some(self.done.to_string().into())
    }

    fn view(&self, view: &View) -> Html {
        screen::view(self, view)
    }

    fn scene(&self, _: &Settings) -> Option<Scene> {
        None
    }

    fn report(&self) -> Report {
        Report { step: self.at as u64, ..Report::default() }
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Forward => self.next(cx),
            Command::Back => self.previous(cx),
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        match key.name.as_str() {
            "PageDown" if !key.control => self.next(cx),
            "PageUp" if !key.control => self.previous(cx),
            _ => return false,
        }
        true
    }
}
