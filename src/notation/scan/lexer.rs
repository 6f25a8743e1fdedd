//! Characters to tokens. Everything that only decorates a text ends here.

use super::chunk;
use super::token::{Kind, Token, Word};
use crate::notation::text::Text;

/// Longer than a 64 × 64 board written without a space.
const LONGEST_CHUNK: usize = 4400;

#[derive(Default)]
pub struct Lexer {
    pub at: usize,
    /// Line ends passed so far.
    lines: u32,
    quoting: bool,
    spaced: bool,
    chunk: Vec<char>,
}

enum Class {
    Token(Kind),
    Space,
    Quote,
    Invisible,
    Part(char),
}

#[inline(always)]
fn class(c: char) -> Class {
    match c {
        '0'..='9' | 'A'..='Z' | '.' => Class::Part(c),
        ' ' => Class::Space,
        ',' => Class::Token(Kind::Delimiter(c)),
        _ => rarer_class(c),
    }
}

fn rarer_class(c: char) -> Class {
    Class::Token(match c {
        '\n' | '\r' | '\x0B' | '\x0C' | '\u{85}' | '\u{2028}' | '\u{2029}' => Kind::LineEnd,
        ';' | '\t' | '|' | '&' => Kind::Delimiter(c),
        '、' => Kind::Delimiter(','),
        '│' | '┃' | '║' | '¦' | '┆' | '┊' => Kind::Delimiter('|'),
        '(' | '[' | '{' | '⟨' => Kind::Open,
        ')' | ']' | '}' | '⟩' => Kind::Close,
        ':' | '=' | '→' | '\u{2500}'..='\u{257F}' => Kind::Colon,
        '"' | '\'' | '‘' | '’' | '“' | '”' => return Class::Quote,
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{AD}' => {
            return Class::Invisible;
        }
        '\0'..=' ' | '`' | '<' | '>' | '\\' | '$' | '%' | '!' => return Class::Space,
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => return Class::Space,
        '\u{2010}'..='\u{2015}' | '−' => return Class::Part('-'),
        // The full-width forms of ASCII.
        '\u{FF01}'..='\u{FF5E}' => return class(char::from((c as u32 - 0xFEE0) as u8)),
        _ => return Class::Part(c.to_ascii_uppercase()),
    })
}

impl Lexer {
    /// Adds the tokens of the next sign or word, if it has any. False at the end of the text.
    pub fn advance(&mut self, text: Text, tokens: &mut Vec<Token>) -> bool {
        let start = self.at;
        let Some((c, next)) = text.get(start) else { return false };
        self.at = next;
        let spaced = std::mem::take(&mut self.spaced);
        let token = Token::new(self.lines + 1, start, spaced);
        let kind = match class(c) {
            Class::Token(Kind::LineEnd) => {
                // A file converted twice ends its lines with CR CR LF.
                if c == '\r' && !self.skip(text, "\r\n") {
                    self.skip(text, "\n");
                }
                self.lines += 1;
                self.quoting = false;
                Kind::LineEnd
            }
            Class::Token(kind) => kind,
            Class::Quote => {
                self.quoting = !self.quoting;
                if self.quoting { Kind::Quote } else { Kind::Close }
            }
            Class::Part('-') if self.skip(text, ">") || self.skip(text, "->") => Kind::Colon,
            Class::Part(_) => {
                self.at = gather(text, start, &mut self.chunk);
                if !(matches!(text.get(self.at), Some((':', _))) && self.skip_clock(text)) {
                    chunk::tokens(&self.chunk, token, tokens);
                    return true;
                }
                Kind::Word(Word::Other, 0)
            }
            Class::Space if c == '<' && self.skip(text, "- ") => Kind::Colon,
            // A line end inside a printed string.
            Class::Space if c == '\\' && self.skip(text, "n") => Kind::LineEnd,
            Class::Space if c == '\x1B' => {
                self.skip_colour_code(text);
                self.spaced = spaced;
                return true;
            }
            other => {
                self.spaced = spaced || matches!(other, Class::Space);
                return true;
            }
        };
        tokens.push(Token { kind, ..token });
        true
    }

    /// Passes the minutes and seconds of a time of day, whose hour has just been read.
    fn skip_clock(&mut self, text: Text) -> bool {
        let is_clock = self.skip(text, ":##:##");
        if is_clock && (self.skip(text, ",###") || self.skip(text, ".#")) {
            self.at = gather(text, self.at, &mut self.chunk);
        }
        is_clock
    }

    /// Passes what comes next if it is `wanted`, where `#` stands for any digit.
    fn skip(&mut self, text: Text, wanted: &str) -> bool {
        let is = |found: char, c| if c == '#' { found.is_ascii_digit() } else { found == c };
        let step = |at, c| text.get(at).filter(|found| is(found.0, c)).map(|found| found.1);
        wanted.chars().try_fold(self.at, step).map(|end| self.at = end).is_some()
    }

    fn skip_colour_code(&mut self, text: Text) {
        for _ in 0..40 {
            match text.get(self.at) {
                Some(('[' | ';' | '0'..='9', next)) => self.at = next,
                Some(('A'..='z', next)) => return self.at = next,
                _ => return,
            }
        }
    }
}

/// Collects the characters from `at` to the next space or sign, in upper case. Returns their end.
pub fn gather(text: Text, mut at: usize, chunk: &mut Vec<char>) -> usize {
    chunk.clear();
    for _ in 0..LONGEST_CHUNK {
        let Some((c, next)) = text.get(at) else { break };
        match class(c) {
            Class::Part('-') if !chunk.is_empty() && matches!(text.get(next), Some(('>', _))) => {
                break;
            }
            Class::Part(part) => chunk.push(part),
            Class::Invisible => {}
            _ => break,
        }
        at = next;
    }
    at
}
