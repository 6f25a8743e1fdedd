//! Keeps the text for as long as the tab is open, since an embedded element has no history of its own.

use std::hash::{DefaultHasher, Hash, Hasher};
use web_sys::{HtmlElement, Storage};

pub struct Keeping {
    storage: Storage,
    key: String,
}

impl Keeping {
    /// Each element of each page has its own text, which a new starter replaces.
    pub fn of(element: &HtmlElement, starter: &str) -> Option<Keeping> {
        let window = web_sys::window()?;
        let all = window.document()?.query_selector_all("n-queens").ok()?;
        let index =
            (0..all.length()).position(|index| element.is_same_node(all.get(index).as_ref()));
        let index = index.filter(|_| element.id().is_empty());
        let mut hash = DefaultHasher::new();
        (window.location().pathname().ok()?, element.id(), index, starter).hash(&mut hash);
        let key = format!("n-queens:run:{}", hash.finish());
        Some(Keeping { storage: window.session_storage().ok()??, key })
    }

    pub fn read(&self) -> Option<String> {
        self.storage.get_item(&self.key).ok()?
    }

    pub fn write(&self, memo: &str) {
        let _ = self.storage.set_item(&self.key, memo);
    }
}
