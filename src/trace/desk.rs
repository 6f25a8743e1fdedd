//! The text in the editor, and the reader's own texts while something else has taken their place.

use std::rc::Rc;

/// Parts the texts in a memo. No program or log holds one.
const DIVIDER: char = '\0';

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Desk {
    text: Rc<str>,
    /// The next to come back is last.
    set_aside: Vec<Rc<str>>,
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

    pub fn texts_set_aside(&self) -> usize {
        self.set_aside.len()
    }

    pub fn edit(&mut self, text: &str) {
        (self.text, self.is_own) = (text.replace(DIVIDER, "").into(), true);
    }

    fn own_text(&self) -> Option<Rc<str>> {
        (self.is_own && !self.text.trim().is_empty()).then(|| self.text.clone())
    }

    /// Shows an example, and sets aside whatever the reader has written.
    pub fn show(&mut self, example: &str) {
        self.set_aside.extend(self.own_text());
        (self.text, self.is_own) = (example.into(), false);
    }

    /// Brings back the latest text set aside. Any in the editor goes to the end of the queue.
    pub fn bring_back(&mut self) {
        let Some(text) = self.set_aside.pop() else { return };
        if let Some(own) = self.own_text() {
            self.set_aside.insert(0, own);
        }
        (self.text, self.is_own) = (text, true);
    }

    pub fn memo(&self) -> Rc<str> {
        let mut memo = format!("{}{DIVIDER}{}", u8::from(self.is_own), self.text);
        for text in &self.set_aside {
            memo.push(DIVIDER);
            memo += text;
        }
        memo.into()
    }

    /// Takes up a memo, or a plain text that another mode has handed over.
    pub fn take_up(&mut self, memo: &str) {
        if let [is_own @ ("0" | "1"), text, ref set_aside @ ..] =
            memo.split(DIVIDER).collect::<Vec<_>>()[..]
        {
            let set_aside = set_aside.iter().map(|&text| text.into()).collect();
            *self = Desk { text: text.into(), set_aside, is_own: is_own == "1" };
        } else {
            self.show("");
            self.edit(memo);
        }
    }
}
