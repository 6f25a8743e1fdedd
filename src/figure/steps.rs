//! A range of steps as a file, written a little at a time: a sheet to print, or CSV.

use super::{Figure, Scene, escaped};
use crate::board::{Labels, Square};
use crate::search::{Event, Machine, Run, narrate};
use crate::words::grouped;
use std::fmt::Write;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepFormat {
    /// A web page of boards, each with its sentence.
    Sheet,
    Csv,
}

impl StepFormat {
    /// The most steps in one file: eight printed pages, or what a spreadsheet opens with ease.
    pub fn limit(self) -> u64 {
        match self {
            StepFormat::Sheet => 120,
            StepFormat::Csv => 100_000,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    Working,
    /// The next part of the file.
    Text(String),
    /// The last part, and the step that the file ends on.
    Done(String, u64),
    /// Nothing was written, because the range is too long. It would fit if it ended on this step.
    TooLarge(u64),
    /// Nothing was written, because the search ends on this step, before the range starts.
    PastTheEnd(u64),
}

pub struct StepExport {
    format: StepFormat,
    labels: Labels,
    attacks: bool,
    first: u64,
    last: u64,
    run: Run,
    /// A copy that runs on from `first`, to see whether the range fits.
    scout: Option<Run>,
    writing: bool,
}

impl StepExport {
    /// Steps `first` to `last` of a search that has not passed `first`. Past the end means the end.
    pub fn new(
        format: StepFormat,
        run: Run,
        [first, last]: [u64; 2],
        labels: Labels,
        attacks: bool,
    ) -> StepExport {
        StepExport { format, labels, attacks, first, last, run, scout: None, writing: false }
    }

    /// How much of the way to the range's first step has been covered, from 0 to 1.
    pub fn approach(&self) -> Option<f64> {
        (self.run.step() < self.first).then(|| self.run.step() as f64 / self.first as f64)
    }

    /// Works for about a millisecond. Do not call it again once it has ended.
    pub fn work(&mut self) -> Progress {
        if self.writing {
            return self.write();
        }
        if !reach(&mut self.run, self.first) {
            return Progress::Working;
        }
        if self.run.step() < self.first {
            return Progress::PastTheEnd(self.run.step());
        }
        let beyond = self.first.saturating_add(self.format.limit());
        if self.last >= beyond {
            let scout = self.scout.get_or_insert_with(|| self.run.clone());
            if !reach(scout, beyond) {
                return Progress::Working;
            }
            if scout.step() == beyond {
                return Progress::TooLarge(beyond - 1);
            }
        }
        self.writing = true;
        Progress::Text(match self.format {
            StepFormat::Sheet => sheet_head(&self.run),
            StepFormat::Csv => CSV_HEAD.into(),
        })
    }

    fn write(&mut self) -> Progress {
        let (batch, foot) = match self.format {
            StepFormat::Sheet => (1, "</main>\n</body>\n</html>\n"),
            StepFormat::Csv => (1024 / self.run.size().get(), ""),
        };
        let mut text = String::new();
        for _ in 0..batch {
            match self.format {
                StepFormat::Sheet => sheet_figure(&self.run, self.labels, self.attacks, &mut text),
                StepFormat::Csv => csv_line(&self.run, self.labels, &mut text),
            }
            if self.run.step() >= self.last || self.run.next().is_none() {
                return Progress::Done(text + foot, self.run.step());
            }
        }
        Progress::Text(text)
    }
}

/// Goes one stride towards `step`, and says whether there is no further to go.
fn reach(run: &mut Run, step: u64) -> bool {
    let until = step.min(run.step() + run.stride());
    while run.step() < until && !run.is_over() {
        run.advance(until, 0);
    }
    run.step() >= step || run.is_over()
}

fn sheet_head(run: &Run) -> String {
    let title = format!("{}, {n} × {n}", escaped(&run.title()), n = run.size());
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<title>N-Queens: {title}</title>\n\
        <style>\n\
        body {{ max-width: 190mm; margin: auto; font: 9pt/1.25 Georgia, serif; }}\n\
        h1 {{ font-size: 14pt; font-weight: normal; }}\n\
        main {{ display: grid; grid-template-columns: repeat(3, 1fr); gap: 2mm 6mm; }}\n\
        figure {{ margin: 0; break-inside: avoid; }}\n\
        svg {{ display: block; width: 43mm; height: auto; }}\n\
        </style>\n</head>\n<body>\n<h1>N-Queens: {title}</h1>\n<main>\n"
    )
}

fn sheet_figure(run: &Run, labels: Labels, attacks: bool, out: &mut String) {
    let board = Figure::of_scene(&Scene::of_run(run, labels, attacks)).svg();
    let (step, sentence) = (grouped(run.step()), escaped(&narrate(run, labels)));
    let _ = writeln!(
        out,
        "<figure>{board}<figcaption><b>Step {step}.</b> {sentence}</figcaption></figure>"
    );
}

const CSV_HEAD: &str =
    "step,event,row,column,attacker_row,attacker_column,tries,placed,backtracks,solutions,board\n";

/// Step 0 is no event, so it has no line.
fn csv_line(run: &Run, labels: Labels, out: &mut String) {
    let Some(event) = run.event() else { return };
    let cells = |square: Option<Square>| match square {
        Some(at) => format!("{},{}", labels.row(at.row(), run.size()), labels.col(at.col())),
        None => ",".into(),
    };
    let [square, attacker] = match event {
        Event::Reject { square, by } | Event::Test { clash: Some((by, square)) } => {
            [Some(square), Some(by)]
        }
        _ => [event.square(), None],
    };
    let _ = write!(out, "{},{},{},{},", run.step(), event.name(), cells(square), cells(attacker));
    let counters = run.counters();
    for count in [counters.tries, counters.placed, counters.backtracks, counters.solutions] {
        let _ = write!(out, "{count},");
    }
    // A spreadsheet would take a leading dash for a formula, so an empty row is a dot.
    let mut board = vec![".".to_owned(); run.size().get()];
    for queen in run.queens() {
        board[queen.row()] = labels.col(queen.col());
    }
    let _ = writeln!(out, "{}", board.join(" "));
}
