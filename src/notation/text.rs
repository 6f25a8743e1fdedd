//! Bytes as characters, however they were saved.

/// A text in UTF-8, UTF-16 or a legacy code page, read one character at a time.
#[derive(Clone, Copy)]
pub struct EncodedText<'a> {
    bytes: &'a [u8],
    /// In UTF-16, which byte of a pair is the high one.
    high_byte: Option<usize>,
}

/// Enough of a file to tell its encoding.
const SAMPLE: usize = 512;
/// In characters: a list for a board of about 30.
const LONGEST_EXCERPT: usize = 120;

impl<'a> EncodedText<'a> {
    pub fn new(bytes: &'a [u8]) -> EncodedText<'a> {
        let sample = &bytes[..bytes.len().min(SAMPLE)];
        let zeros = |side| sample.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
        let high_byte = match bytes {
            [0xFF, 0xFE, ..] => Some(1),
            [0xFE, 0xFF, ..] => Some(0),
            // With no mark, UTF-16 shows in the zero byte beside each digit, space and line end.
            _ => (0..2).find(|&side| zeros(side) > 4 * zeros(1 - side) + sample.len() / 64),
        };
        EncodedText { bytes, high_byte }
    }

    /// Whether it opens as pictures, archives and workbooks do, with codes that no text holds.
    pub fn is_binary(self) -> bool {
        self.chars().take(SAMPLE).filter(|&c| c < '\x07').count() > 2
    }

    /// The characters from one byte up to another.
    pub fn between(self, start: usize, end: usize) -> String {
        EncodedText { bytes: &self.bytes[start..end], ..self }.chars().collect()
    }

    /// What stands from byte `start` up to `next` or the end of its line, with its own brackets.
    pub fn excerpt(self, start: usize, next: Option<usize>) -> String {
        let unit = if self.high_byte.is_some() { 2 } else { 1 };
        let opening = |at: usize| {
            let is_opener = |&at: &usize| self.get(at).is_some_and(|(c, _)| "([{\"'".contains(c));
            (1..=3)
                .map_while(|back| at.checked_sub(back * unit).filter(is_opener))
                .last()
                .unwrap_or(at)
        };
        let start = opening(start);
        let end = next.map_or(self.bytes.len(), opening).max(start);
        let rest = EncodedText { bytes: &self.bytes[start..end], ..self }.chars();
        let line: Vec<char> =
            rest.take_while(|c| !matches!(c, '\n' | '\r')).take(LONGEST_EXCERPT + 1).collect();
        if line.len() > LONGEST_EXCERPT {
            return line[..LONGEST_EXCERPT].iter().chain(&['…']).collect();
        }
        within_own_brackets(&line)
            .iter()
            .collect::<String>()
            .trim_end_matches([',', ';', ' ', '\t'])
            .to_owned()
    }

    /// Where a terminal's colour code ends, given the byte after its escape character.
    pub fn past_colour_code(self, mut at: usize) -> usize {
        for _ in 0..40 {
            match self.get(at) {
                Some(('[' | ';' | '0'..='9', next)) => at = next,
                Some(('A'..='z', next)) => return next,
                _ => break,
            }
        }
        at
    }

    fn chars(self) -> impl Iterator<Item = char> {
        std::iter::successors(self.get(0), move |&(_, next)| self.get(next)).map(|(c, _)| c)
    }

    /// The character that starts at a byte, and where the next one starts.
    #[inline(always)]
    pub fn get(self, at: usize) -> Option<(char, usize)> {
        match (*self.bytes.get(at)?, self.high_byte) {
            (byte @ ..0x80, None) => Some((byte.into(), at + 1)),
            (_, None) => Some(self.beyond_ascii(at)),
            (_, Some(high)) => self.utf16(at, high),
        }
    }

    fn beyond_ascii(self, at: usize) -> (char, usize) {
        let byte = self.bytes[at];
        let end = at + byte.leading_ones() as usize;
        let valid = self.bytes.get(at..end).and_then(|bytes| str::from_utf8(bytes).ok());
        valid.and_then(|text| text.chars().next()).map_or((legacy(byte), at + 1), |c| (c, end))
    }

    fn utf16(self, at: usize, high: usize) -> Option<(char, usize)> {
        let unit = |at: usize| {
            self.bytes.get(at..at + 2).map(|pair| u16::from_be_bytes([pair[high], pair[1 - high]]))
        };
        let c = char::decode_utf16([unit(at)?, unit(at + 2).unwrap_or(0)]).next()?;
        let c = c.unwrap_or(char::REPLACEMENT_CHARACTER);
        Some((c, at + 2 * c.len_utf16()))
    }
}

/// Leaves out the brackets of the list that a board stands in, and whatever follows that list.
fn within_own_brackets(line: &[char]) -> &[char] {
    let (mut open, mut start, mut end) = (Vec::new(), 0, line.len());
    for (at, c) in line.iter().enumerate() {
        if matches!(c, '(' | '[' | '{') {
            open.push(at);
        } else if matches!(c, ')' | ']' | '}') && open.pop().is_none() {
            end = at;
            break;
        }
    }
    while open.contains(&start) {
        start += 1;
    }
    &line[start..end]
}

/// A byte that is not UTF-8, as Windows-1252 has it, or as DOS does where boards are drawn with it.
fn legacy(byte: u8) -> char {
    match byte {
        0x91..=0x94 => '"',
        0x95 => '•',
        0x96 | 0x97 => '-',
        0xB3 | 0xBA => '│',
        0xB4 | 0xBF..=0xC5 | 0xCD | 0xD9 | 0xDA => '─',
        0xFA => '·',
        _ => byte.into(),
    }
}

/// The first characters of a file, to show it, and whether they are all of it.
///
/// ```
/// assert_eq!(n_queens::notation::opening(b"\xFF\xFEb\x004\x00", 9), ("b4".to_owned(), true));
/// ```
pub fn opening(bytes: &[u8], characters: usize) -> (String, bool) {
    let mut chars = EncodedText::new(bytes).chars();
    let start = chars.by_ref().take(characters).filter(|&c| c != '\u{FEFF}').collect();
    (start, chars.next().is_none())
}
