//! The benchmark's baseline: the `bitmask` method, native, on one thread.
//!
//! `cargo run --profile bench --example baseline -- 16` prints the number of solutions.

use n_queens::board::{Problem, Size};
use n_queens::count::{Method, Runner, Task};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let n = std::env::args().nth(1).ok_or("usage: baseline N")?;
    let task = Task::new(&Problem::empty(Size::new(n.parse()?)?), Method::Bitmask)?;
    let jobs: Vec<_> = task.jobs().into_iter().map(|(job, _)| job).collect();
    println!("{}", Runner::new(task).run(&jobs).solutions);
    Ok(())
}
