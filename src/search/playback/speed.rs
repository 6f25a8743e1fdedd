//! How fast a search plays.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Speed {
    /// Thousandths of a step a second, so that a speed is written back exactly as it was read.
    Milli(u64),
    /// As fast as the machine goes.
    Max,
}

impl Speed {
    /// Slow enough to follow.
    pub const DEFAULT: Speed = Speed::per_second(4);

    pub const fn per_second(steps: u64) -> Speed {
        Speed::Milli(steps * 1000)
    }

    /// Reads `max`, or a decimal number of steps a second from 0.001 up.
    pub fn parse(text: &str) -> Option<Speed> {
        if text == "max" {
            return Some(Speed::Max);
        }
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        if !whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let milli: u64 = format!("{whole}{}", &format!("{fraction}000")[..3]).parse().ok()?;
        (milli > 0).then_some(Speed::Milli(milli))
    }

    /// Whether single steps can be made out, so that motion and rests help.
    pub fn is_watchable(self) -> bool {
        self <= Speed::per_second(100)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Speed::Milli(milli) = self else { return f.write_str("max") };
        let text = format!("{}.{:03}", milli / 1000, milli % 1000);
        f.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}
