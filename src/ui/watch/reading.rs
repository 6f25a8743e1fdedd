//! Where the viewer is in the listing: its language, and the lines walked between two steps.

use crate::search::{Command, Language, Listing, Machine, Moment, Run};
use crate::ui::transport::Transport;

/// What the code panel can ask for.
#[derive(Clone, Copy)]
pub enum Read {
    In(Language),
    NextLine,
    PreviousLine,
}

#[derive(Clone, Copy)]
pub struct Reading {
    pub language: Language,
    /// How many lines the code has been walked past the latest step.
    pub lines_ahead: usize,
}

impl Reading {
    pub const START: Reading = Reading { language: Language::Pseudocode, lines_ahead: 0 };

    pub fn listing(self, run: &Run) -> Listing {
        Listing::new(run.algo(), self.language, run.size())
    }

    pub fn moment(self, run: &Run) -> Moment {
        let walked = self.lines_ahead.checked_sub(1);
        let walked = walked.and_then(|at| self.lines_to_next_step(run).get(at).cloned());
        walked.unwrap_or_else(|| Moment::at_rest(run))
    }

    pub fn obey(&mut self, read: Read, transport: &mut Transport<Run>) {
        match read {
            Read::In(language) => *self = Reading { language, lines_ahead: 0 },
            Read::NextLine => self.next_line(transport),
            Read::PreviousLine => self.previous_line(transport),
        }
    }

    fn lines_to_next_step(self, run: &Run) -> Vec<Moment> {
        Moment::before_next_step(run, self.listing(run))
    }

    fn next_line(&mut self, transport: &mut Transport<Run>) {
        transport.command(Command::Pause);
        self.lines_ahead += 1;
        if self.lines_ahead > self.lines_to_next_step(transport.now()).len() {
            transport.command(Command::Forward);
            self.lines_ahead = 0;
        }
    }

    fn previous_line(&mut self, transport: &mut Transport<Run>) {
        transport.command(Command::Pause);
        if self.lines_ahead > 0 {
            self.lines_ahead -= 1;
        } else if transport.now().step() > 0 {
            transport.command(Command::Back);
            self.lines_ahead = self.lines_to_next_step(transport.now()).len();
        }
    }
}
