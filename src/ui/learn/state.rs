//! Where the reader is in the lesson, and which of its tasks they have done.

use crate::lesson::Chapter;
use crate::ui::mode::Context;

pub struct Learn {
    pub chapters: Vec<Chapter>,
    pub at: usize,
    /// One bit for each chapter.
    pub done: u32,
}

impl Learn {
    pub fn new() -> Learn {
        Learn { chapters: Chapter::all(), at: 0, done: 0 }
    }

    /// The last chapter that is shown here. The one after it is the quiz, which is a mode of its own.
    pub fn last(&self) -> usize {
        self.chapters.len() - 2
    }

    pub fn is_done(&self) -> bool {
        self.done >> self.at & 1 == 1
    }

    /// The chapter's board has come to this step or, with none, has been solved.
    pub fn hear(&mut self, _: &mut Context, step: Option<u64>) {
        self.done |= u32::from(step >= self.chapters[self.at].until) << self.at;
    }

    pub fn next(&mut self, cx: &mut Context) {
        if self.at == self.last() {
            return cx.go(self.chapters[self.at + 1].settings().looking_like(cx.settings));
        }
        cx.change(|settings| settings.step = Some(self.at as u64 + 1));
    }

    pub fn previous(&mut self, cx: &mut Context) {
        cx.change(|settings| settings.step = (self.at as u64).checked_sub(1).filter(|&at| at > 0));
    }
}
