//! The values of `day` and `save`, which only the `play` mode uses.

use crate::game::Day;
use std::fmt;

const LONGEST_NAME: usize = 60;

/// Which daily puzzle is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daily {
    /// Whatever the date is where the player is, which only a browser knows.
    Today,
    On(Day),
}

impl Daily {
    pub(super) fn parse(text: &str) -> Result<Daily, String> {
        match text {
            "today" => Ok(Daily::Today),
            _ => Day::parse(text)
                .map(Daily::On)
                .ok_or_else(|| "it takes today, or a real date written as 2026-08-10".into()),
        }
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Daily::Today => f.write_str("today"),
            Daily::On(day) => day.fmt(f),
        }
    }
}

/// Where a board keeps its game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Save {
    /// With every board that starts alike.
    #[default]
    Shared,
    /// With only those that also have this name.
    Named(String),
    /// Nowhere: stored progress is neither read nor written.
    Off,
}

impl Save {
    pub(super) fn parse(text: &str) -> Result<Save, String> {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte);
        match text {
            "off" => Ok(Save::Off),
            _ if (1..=LONGEST_NAME).contains(&text.len()) && text.bytes().all(is_plain) => {
                Ok(Save::Named(text.to_owned()))
            }
            _ => Err(format!(
                "it takes off, or a name of up to {LONGEST_NAME} letters from a to z, digits, \
                 hyphens, underscores and dots"
            )),
        }
    }

    pub(super) fn word(&self) -> Option<&str> {
        match self {
            Save::Shared => None,
            Save::Named(name) => Some(name),
            Save::Off => Some("off"),
        }
    }
}
