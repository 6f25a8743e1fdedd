//! The settings that a teacher is preparing to share.

use crate::figure::{Role, Scene};
use crate::settings::{ModeName, Pairs, Part, Parts, Settings};

pub struct Draft {
    /// As typed, good or bad.
    pairs: Pairs,
    /// What the pairs gave when they last made sense.
    settings: Settings,
    fault: Option<String>,
}

impl Draft {
    /// Free play is shared as its board stands. A puzzle is shared unsolved.
    pub fn new(settings: &Settings, scene: Option<&Scene>) -> Draft {
        let mut settings = settings.clone();
        if let (ModeName::Play, None, Some(scene)) = (settings.mode, settings.level, scene) {
            let moved = scene.queens.iter().filter(|queen| queen.role != Role::Given);
            settings.position = moved.map(|queen| queen.square).collect();
        }
        Draft { pairs: settings.pairs(), settings, fault: None }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Why the latest change has not been taken up.
    pub fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    pub fn text(&self, name: &str) -> &str {
        self.pairs.get(name).unwrap_or_default()
    }

    /// Changes one setting, by its public name. No text means its default.
    pub fn set(&mut self, name: &str, text: &str) {
        self.pairs.set(name, Some(text).filter(|text| !text.trim().is_empty()));
        let (settings, errors) = Settings::read(&self.pairs);
        self.fault = errors.first().map(ToString::to_string);
        if settings.to.is_some_and(|to| to < settings.step.unwrap_or(0)) {
            self.fault.get_or_insert("The range ends before it starts.".into());
        }
        if self.fault.is_none() {
            self.settings = settings;
        }
    }

    pub fn shows(&self, part: Part) -> bool {
        self.parts().has(part)
    }

    pub fn show(&mut self, part: Part, shown: bool) {
        let show = Some(self.parts().with(part, shown));
        self.set(
            "show",
            Settings { show, ..Settings::default() }.pairs().get("show").unwrap_or(""),
        );
    }

    /// The parts that this mode has.
    pub fn offered_parts(&self) -> &'static [Part] {
        if self.settings.mode == ModeName::Watch { &Part::ALL } else { &Part::ALL[..4] }
    }

    /// Whether this mode has steps that play by themselves.
    pub fn plays(&self) -> bool {
        matches!(self.settings.mode, ModeName::Watch | ModeName::Compare)
    }

    fn parts(&self) -> Parts {
        Settings::read(&self.pairs).0.show.unwrap_or(Parts::EMBEDDED)
    }
}
