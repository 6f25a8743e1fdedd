//! The text in the editor, and the reader's own text while something else has taken its place.

use std::rc::Rc;

/// Parts the two texts in a memo. No program or log holds one.
const DIVIDER: char = '\0';

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Desk {
    text: Rc<str>,
    set_aside: Rc<str>,
    /// Whether the text was typed or pasted, and so could not be had again.
    is_own: bool,
}

impl Desk {
    /// With a teacher's starter, less the indentation that it has in their page.
    pub fn starting_with(starter: &str) -> Desk {
        let lines = || starter.trim_end().lines().skip_while(|line| line.trim().is_empty());
        let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
        let least = lines().filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
        let text: String =
            lines().flat_map(|line| [line.get(least..).unwrap_or(""), "\n"]).collect();
        Desk { text: text.into(), ..Desk::default() }
    }

    pub fn text(&self) -> &Rc<str> {
        &self.text
    }

    pub fn has_text_set_aside(&self) -> bool {
        !self.set_aside.is_empty()
    }

    pub fn edit(&mut self, text: &str) {
        (self.text, self.is_own) = (text.replace(DIVIDER, "").into(), true);
    }

    /// Shows an example. Of two texts of the reader's own, the earlier is the one set aside.
    pub fn show(&mut self, example: &str) {
        if self.is_own && !self.has_text_set_aside() && !self.text.trim().is_empty() {
            self.set_aside = self.text.clone();
        }
        (self.text, self.is_own) = (example.into(), false);
    }

    /// Brings back the text that was set aside, in exchange for this one if it has been edited.
    pub fn bring_back(&mut self) {
        let shown = std::mem::replace(&mut self.text, std::mem::take(&mut self.set_aside));
        if std::mem::replace(&mut self.is_own, true) {
            self.set_aside = shown;
        }
    }

    pub fn memo(&self) -> Rc<str> {
        format!("{}{DIVIDER}{}{DIVIDER}{}", self.text, self.set_aside, u8::from(self.is_own)).into()
    }

    /// Takes up a memo, or a plain text that another mode has handed over.
    pub fn take_up(&mut self, memo: &str) {
        if let [text, set_aside, is_own] = memo.split(DIVIDER).collect::<Vec<_>>()[..] {
            *self = Desk { text: text.into(), set_aside: set_aside.into(), is_own: is_own == "1" };
        } else {
            self.show("");
            self.edit(memo);
        }
    }
}
