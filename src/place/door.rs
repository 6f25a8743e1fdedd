//! The five ways into the app, and the modes behind each.

use crate::settings::ModeName;

pub struct Door {
    pub title: &'static str,
    /// Each with the name of its tab.
    pub modes: &'static [(ModeName, &'static str)],
}

impl Door {
    pub const ALL: [Door; 5] = {
        use ModeName::*;
        [
            Door { title: "Learn", modes: &[(Learn, "Lesson"), (Quiz, "Quiz")] },
            Door { title: "Watch", modes: &[(Watch, "One search"), (Compare, "Race")] },
            Door { title: "Play", modes: &[(Play, "Puzzles"), (Solutions, "Solutions")] },
            Door { title: "Count", modes: &[(Count, "Count")] },
            Door { title: "Your code", modes: &[(Run, "Run"), (Check, "Check")] },
        ]
    };

    pub fn has(&self, mode: ModeName) -> bool {
        self.modes.iter().any(|entry| entry.0 == mode)
    }
}
