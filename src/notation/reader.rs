//! The reader: a text's boards, found a millisecond at a time.

use super::build::Builder;
use super::candidate::{Body, Candidate, SMALLEST_LIKELY};
use super::plan::{ReadingPlan, reconsider};
use super::scan::Scanner;
use super::survey::Survey;
use super::text::EncodedText;
use super::{Choices, ReadError, Reading};
use std::rc::Rc;
use std::task::Poll;

pub const MAX_BYTES: usize = 32 << 20;
/// About a millisecond, in the scanner's units.
const WORK_IN_A_STEP: usize = 20_000;

/// Lets a caller refuse a file before loading it.
pub fn refuse_if_too_long(bytes: usize) -> Result<(), ReadError> {
    let cause = "the text is over 32 MB. Check it in smaller parts";
    if bytes > MAX_BYTES { Err(ReadError::new(None, cause.to_owned())) } else { Ok(()) }
}

/// Reads a whole text at once. A page uses a [`Reader`], so as never to wait.
///
/// ```
/// use n_queens::notation::{Choices, read};
/// let reading = read(b"Solution 1: [1, 3, 0, 2]", Choices::default()).unwrap();
/// assert_eq!(reading.how, "a list of columns, one for each row, counted from 0");
/// assert!(reading.boards.position(0).is_solution());
/// ```
pub fn read(bytes: &[u8], choices: Choices) -> Result<Reading, ReadError> {
    let mut reader = Reader::new(Rc::new(bytes.to_vec()), choices);
    loop {
        if let Poll::Ready(result) = reader.work() {
            return result;
        }
    }
}

pub struct Reader {
    bytes: Rc<Vec<u8>>,
    choices: Choices,
    scanner: Scanner,
    pass: Pass,
}

enum Pass {
    Survey(Box<Survey>),
    Build(Box<Builder>),
}

impl Reader {
    pub fn new(bytes: Rc<Vec<u8>>, choices: Choices) -> Reader {
        let (scanner, pass) = (Scanner::new(&choices), Pass::Survey(Box::new(Survey::new())));
        Reader { bytes, choices, scanner, pass }
    }

    /// From 0 to 100.
    pub fn percent(&self) -> usize {
        let earlier = if matches!(self.pass, Pass::Build(_)) { 50 } else { 0 };
        earlier + self.scanner.bytes_read() * 50 / self.bytes.len().max(1)
    }

    /// Works for about a millisecond. Once it has given the result, the reader is spent.
    pub fn work(&mut self) -> Poll<Result<Reading, ReadError>> {
        self.read_on().transpose().map_or(Poll::Pending, Poll::Ready)
    }

    fn read_on(&mut self) -> Result<Option<Reading>, ReadError> {
        refuse_if_too_long(self.bytes.len())?;
        let text = EncodedText::new(&self.bytes);
        if self.scanner.bytes_read() == 0 && text.is_binary() {
            let cause =
                "this is not plain text. Save it as text or CSV, or copy and paste the cells";
            return Err(ReadError::new(None, cause.to_owned()));
        }
        self.scanner.work = 0;
        while !self.scanner.is_done() {
            if self.scanner.work > WORK_IN_A_STEP {
                return Ok(None);
            }
            let Some(mut candidate) = self.scanner.advance(text) else { continue };
            self.scanner.work += candidate.weight();
            if self.choices.numbered == Some(true) {
                drop_numbering(&mut candidate);
            }
            match &mut self.pass {
                Pass::Survey(survey) => survey.add(candidate),
                Pass::Build(builder) => builder.add(&candidate)?,
            }
        }
        match &mut self.pass {
            Pass::Build(builder) => {
                return builder.finish(self.scanner.statements().names_squares).map(Some);
            }
            Pass::Survey(survey) => {
                if reconsider(survey, &self.scanner, &mut self.choices) {
                    **survey = Survey::new();
                } else {
                    let plan = ReadingPlan::new(survey, &self.scanner, &self.choices);
                    self.pass = Pass::Build(Box::new(Builder::new(plan)));
                }
            }
        }
        self.scanner = Scanner::new(&self.choices);
        Ok(None)
    }
}

fn drop_numbering(candidate: &mut Candidate) {
    if let Body::List { columns, bare: true } = &mut candidate.body
        && columns.len() > SMALLEST_LIKELY
    {
        columns.remove(0);
    }
}
