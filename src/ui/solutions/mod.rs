//! The `solutions` mode.

use crate::ui::mode::{Context, Mode};

pub fn open(cx: &mut Context) -> Box<dyn Mode> {
    super::watch::open(cx)
}
