//! Prints how a file is read, and its boards as lists: `cargo run --example read -- FILE [N]`.

use n_queens::board::Size;
use n_queens::notation::{Choices, Format, read};
use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;
use std::{env, fs};

fn run() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let path = arguments.next().ok_or("Usage: read FILE [N]")?;
    let hint = arguments.next().map(|n| Size::new(n.parse().unwrap_or(0))).transpose()?;
    let bytes = fs::read(&path).map_err(|error| format!("{path}: {error}"))?;
    let reading = read(&bytes, Choices::with_hint(hint))?;
    let mut out = io::stdout().lock();
    writeln!(out, "Read as {}", reading.in_full())?;
    for index in 0..reading.boards.len() {
        writeln!(out, "{}", Format::List.write(&reading.boards.position(index)))?;
    }
    Ok(())
}

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
