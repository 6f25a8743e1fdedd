//! The `learn` mode.

use crate::figure::Scene;
use crate::settings::Settings;
use crate::ui::mode::{Context, Mode, Report, View};
use yew::Html;

struct LearnMode;

pub fn open(_: &mut Context) -> Box<dyn Mode> {
    Box::new(LearnMode)
}

impl Mode for LearnMode {
    fn configure(&mut self, _: &mut Context) {}

    fn view(&self, _: &View) -> Html {
        Html::default()
    }

    fn scene(&self, _: &Settings) -> Option<Scene> {
        None
    }

    fn report(&self) -> Report {
        Report::default()
    }
}
