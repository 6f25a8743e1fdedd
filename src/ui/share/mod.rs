//! The Share panel: snippets that embed what is on show, and figures of it.

mod choices;
mod downloads;
mod exporter;
mod offstage;
mod panel;
mod preview;
mod snippets;

pub use panel::panel;
