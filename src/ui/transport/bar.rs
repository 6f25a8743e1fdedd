//! The transport bar: its buttons, the step box and the speed.

use super::timeline;
use crate::search::{Command, Speed};
use crate::ui::mode::View;
use crate::ui::widgets::{Icon, button, number_field, select, tag, text};
use crate::words::grouped;
use yew::prelude::*;

const SPEEDS: [u64; 11] = [
    500,
    1_000,
    2_000,
    4_000,
    8_000,
    16_000,
    40_000,
    100_000,
    1_000_000,
    10_000_000,
    1_000_000_000,
];

pub struct Bar<'a> {
    pub step: u64,
    pub length: Option<u64>,
    pub furthest: u64,
    pub marks: &'a [u64],
    pub playing: bool,
    pub speed: Speed,
    pub has_previous_solution: bool,
    /// The name of the button for the next backtrack, where there is one.
    pub next_backtrack: Option<&'static str>,
    pub on_command: Callback<Command>,
}

impl Bar<'_> {
    pub fn view(&self, view: &View) -> Html {
        let length = match self.length {
            Some(length) => format!("of {}", grouped(length)),
            None => "end not yet known".into(),
        };
        let go_to = self.on_command.reform(Command::Seek);
        let position =
            [number_field("Step", self.step, [0, u64::MAX], go_to), text("span", "note", &length)];
        tag(
            "div",
            "transport",
            [
                timeline::view(self),
                self.buttons(),
                tag("div", "position", position),
                self.speeds(view),
            ],
        )
    }

    fn buttons(&self) -> Html {
        let (back, on) = (self.step > 0, self.length != Some(self.step));
        let key = |label: &'static str, icon, command, enabled| {
            button(label, self.on_command.reform(move |()| command)).icon(icon).enabled(enabled)
        };
        let (label, icon) =
            if self.playing { ("Pause", Icon::PAUSE) } else { ("Play", Icon::PLAY) };
        let backtrack = |label| key(label, Icon::BACKTRACK, Command::NEXT_BACKTRACK, on).view();
        let previous = self.has_previous_solution;
        tag(
            "div",
            "buttons",
            [
                key("Restart", Icon::RESTART, Command::RESTART, back || self.playing).view(),
                key("Step back", Icon::BACK, Command::Back, back).view(),
                key(label, icon, Command::Toggle, true).primary().view(),
                key("Step forward", Icon::FORWARD, Command::Forward, on).view(),
                key("Go to the end", Icon::END, Command::End, on).view(),
                key(
                    "Previous solution",
                    Icon::PREVIOUS_SOLUTION,
                    Command::PreviousSolution,
                    previous,
                )
                .class("jump first")
                .view(),
                key("Next solution", Icon::NEXT_SOLUTION, Command::NextSolution, on)
                    .class("jump")
                    .view(),
                self.next_backtrack.map(backtrack).unwrap_or_default(),
            ],
        )
    }

    /// The usual speeds, with the current one among them even if a link chose another.
    fn speeds(&self, view: &View) -> Html {
        let mut speeds: Vec<Speed> =
            SPEEDS.into_iter().map(Speed::Milli).chain([Speed::Max]).collect();
        let chosen = speeds.binary_search(&self.speed).unwrap_or_else(|index| {
            speeds.insert(index, self.speed);
            index
        });
        let name = |speed: &Speed| match speed {
            Speed::Max => "Max".into(),
            Speed::Milli(milli) if milli % 1000 == 0 => format!("{}/s", grouped(milli / 1000)),
            _ => format!("{speed}/s"),
        };
        let names: Vec<String> = speeds.iter().map(name).collect();
        let set = view.setting(|settings, speed| settings.speed = Some(speed));
        tag(
            "div",
            "speed",
            [select("Speed", &names, chosen, set.reform(move |index: usize| speeds[index]))],
        )
    }
}
