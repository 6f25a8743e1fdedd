//! What JavaScript can call: the element's methods, and the functions of `NQueens`.

mod arguments;
mod complete;
mod count;
mod element;
mod read;
mod run;
