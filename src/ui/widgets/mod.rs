//! The controls and the layout that every mode is built from, so that they all look alike.

mod after_render;
mod buttons;
mod chart;
mod copy;
mod dialog;
mod fields;
mod file_link;
mod follow;
mod icons;
mod inner_element;
mod markup;
mod pickers;
mod stage;
mod table;

pub use after_render::{after_render, after_render_of_new_value};
pub use buttons::{Button, button, link, plain_click};
pub use chart::log_chart;
pub use copy::CopyButton;
pub use dialog::Dialog;
pub use fields::{
    checkbox, common_or_other, field, grouped_select, number_field, segments, select,
};
pub use file_link::file_link;
pub use follow::follow;
pub use icons::{Icon, icon};
pub use inner_element::inner_element;
pub use markup::{alert, progress, row, tag, text, when};
pub use pickers::{
    algorithm_picker, axis_picker, hill_climbing_fields, problem_picker, shading_switch,
};
pub use stage::{Stage, busy, facts, narration};
pub use table::{table, table_row};
