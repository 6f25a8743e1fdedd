//! The interface, in Yew: one shell, one board, some widgets, and a folder for each mode.

pub mod board;

pub mod mode;

pub mod widgets;

mod transport;
mod tree;

mod check;
mod compare;
mod count;
mod learn;
mod play;
mod quiz;
mod run;
mod solutions;
mod watch;

mod share;

mod shell;

pub use shell::{Bridge, Mounted};
