//! The plan: how to read a text, decided from its survey, and the other ways it could be read.

use super::candidate::{Body, Confidence, Notation, SMALLEST_LIKELY, Whereabouts};
use super::scan::Scanner;
use super::survey::Survey;
use super::symbols::{self, Meaning};
use super::{Alternative, Choices};
use crate::board::Size;
use crate::words::listed;

pub struct ReadingPlan {
    /// The side of every board. It may be out of range, which the first board then reports.
    pub side: usize,
    /// The surest kind of candidate in the text, and the first one of the right size.
    pub top: Confidence,
    pub model: Whereabouts,
    /// The size comes from outside the boards, so a board that shows a smaller one is partial.
    pub imposed: bool,
    /// The first number in lists, and in pairs.
    pub lists_from: i32,
    pub pairs_from: i32,
    pub transposed: bool,
    pub meanings: Vec<(char, Meaning)>,
    pub alternatives: Vec<Alternative>,
    /// Where the size of a board of squares comes from, if not from the text.
    guessed: Option<&'static str>,
    zero_is_hole: bool,
    numbered: bool,
    named_axes: bool,
}

impl ReadingPlan {
    pub fn new(survey: &Survey, scanner: &Scanner, choices: &Choices) -> ReadingPlan {
        let (shown, model) = survey.commonest();
        let (said, reach) = (scanner.statements(), survey.reach);
        let hint = choices.hint.map(Size::get);
        let mut plan = ReadingPlan {
            side: shown,
            top: survey.top,
            model,
            imposed: false,
            lists_from: 0,
            pairs_from: 0,
            transposed: choices.transposed,
            meanings: survey.census.meanings(&[&said.key[..], &choices.symbols].concat()),
            alternatives: Vec::new(),
            guessed: None,
            zero_is_hole: false,
            numbered: choices.numbered == Some(true),
            named_axes: !reach.has_unnamed,
        };
        let mut others = Vec::new();
        let mut offer = |label: String, change: &dyn Fn(&mut Choices)| {
            let mut choices = choices.clone();
            change(&mut choices);
            others.push(Alternative { label, choices });
        };

        // The size.
        let reach_from =
            |first: i32| (reach.pairs.saturating_add(1 - first)).max(reach.chess) as usize;
        let smallest = reach_from(i32::from(!reach.has_zero)).max(1);
        let of_squares = survey.top.is_of_squares();
        let mut other_size = None;
        if of_squares {
            let mentioned = scanner
                .mentioned_size()
                .map(|n| n as usize)
                .filter(|n| (smallest..=Size::MAX).contains(n));
            let stated = reach.stated.or(said.size);
            let told = stated.or(choices.size.map(Size::get));
            plan.imposed = told.is_some();
            plan.side = told.or((shown > 0).then_some(shown)).or(mentioned).unwrap_or_else(|| {
                let chess = (!reach.has_pairs && smallest <= 8).then_some(8);
                plan.guessed = Some(if hint.or(chess).is_some() {
                    "as the text gives no size"
                } else {
                    "the smallest that holds them"
                });
                hint.or(chess).unwrap_or(smallest.min(Size::MAX))
            });
            let roomy = hint.filter(|&hint| hint >= smallest && hint != plan.side);
            other_size = roomy.or(Some(smallest)).filter(|_| stated.is_none());
        } else if survey.top == Confidence::Noise {
            plan.side = said.size.or(choices.size.map(Size::get)).unwrap_or(0);
            // A lone list with numbers too great for its length may be the first rows of a board.
            if let Some((candidate, 1)) = &survey.overlong
                && let Body::List { columns, .. } = &candidate.body
            {
                let most = columns.iter().copied().max().unwrap_or(0) as usize;
                other_size = hint.filter(|&hint| most <= hint && columns.len() < hint);
                plan.lists_from = (most == plan.side).into();
            }
            plan.imposed = plan.side > 0;
        }
        if let Some(size) =
            other_size.and_then(|n| Size::new(n).ok()).filter(|size| size.get() != plan.side)
        {
            offer(format!("Use a board of {size} × {size}"), &|choices| choices.size = Some(size));
        }

        // Where counting starts.
        let lists = survey.lists.get(plan.side).copied().unwrap_or_default();
        let [zero, one] = lists.from;
        let has_lists =
            survey.has_lists || plan.imposed && !of_squares && survey.overlong.is_some();
        let likely = plan.lists_from == 1 || one > zero || zero == 0 && lists.both > 0;
        plan.lists_from = choices.first.unwrap_or(likely.into());
        plan.zero_is_hole = plan.lists_from == 1 && zero + lists.both > 0;
        let [zero_pairs, one_pairs] = survey.pairs_from;
        let must_be_one = reach_from(0) > plan.side;
        let likely = match zero_pairs + one_pairs {
            0 => !reach.has_zero && (must_be_one || said.customarily_from_one),
            _ => {
                one_pairs > zero_pairs
                    && (must_be_one || !plan.imposed || said.customarily_from_one)
            }
        };
        plan.pairs_from = choices.first.unwrap_or(likely.into());
        let (first, open) = match (has_lists, plan.lists_from) {
            (true, 0) => (0, zero == 0 || lists.repeated_zero || one + lists.both > 0),
            (true, _) => (1, one + lists.both == 0),
            _ => (plan.pairs_from, reach.has_pairs && !reach.has_zero && !must_be_one),
        };
        if open || choices.first.is_some() {
            offer(format!("Count from {}", 1 - first), &|choices| choices.first = Some(1 - first));
        }

        if has_lists || reach.has_unnamed && of_squares {
            offer("Swap rows and columns".to_owned(), &|choices| choices.transposed ^= true);
        }
        if plan.numbered || survey.numbered_lists() > 0 {
            let label =
                if plan.numbered { "Keep each first number" } else { "Drop each first number" };
            offer(label.to_owned(), &|choices| choices.numbered = Some(!plan.numbered));
        }
        let wrapped = choices.wrapped == Some(true);
        if wrapped
            || scanner.cut_at_line_end && reach.boards > 1 && survey.top == Confidence::SomeSquares
        {
            let label = if wrapped { "Read each line as a board" } else { "Join the lines" };
            offer(label.to_owned(), &|choices| choices.wrapped = Some(!wrapped));
        }
        if choices.no_matrices || scanner.saw_matrix() {
            let label =
                if choices.no_matrices { "Read as a matrix" } else { "Read each row as a list" };
            offer(label.to_owned(), &|choices| choices.no_matrices ^= true);
        }
        for symbol in survey.census.doubtful() {
            for meaning in
                Meaning::ALL.into_iter().filter(|&meaning| plan.meaning(symbol) != Some(meaning))
            {
                let label = format!("Read {} as {}", symbols::name(symbol), meaning.name());
                offer(label, &|choices| choices.symbols.push((symbol, meaning)));
            }
        }
        plan.alternatives = others;
        plan
    }

    pub fn meaning(&self, symbol: char) -> Option<Meaning> {
        self.meanings.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1)
    }

    /// How boards in one notation are read, in words.
    pub fn describe(&self, notation: Notation, several: bool) -> String {
        let some = |noun: &str| if several { format!("{noun}s") } else { format!("a {noun}") };
        let (value, place) = if self.transposed { ("row", "column") } else { ("column", "row") };
        let n = self.side;
        let board = match self.guessed {
            Some(reason) => format!(", on a board of {n} × {n}, {reason}"),
            None => format!(", on a board of {n} × {n}"),
        };
        match notation {
            Notation::List | Notation::Digits => {
                let what = match notation {
                    Notation::List => format!("{} of {value}s, one", some("list")),
                    _ => format!("{} of digits, one {value}", some("string")),
                };
                let mut text = format!("{what} for each {place}, counted from {}", self.lists_from);
                if self.zero_is_hole {
                    text += &format!(", with 0 for an empty {place}");
                }
                if self.numbered {
                    text += ", after a number that counts the lines";
                }
                if self.imposed { text + &board } else { text }
            }
            Notation::Grid => {
                let entry = |&(symbol, meaning): &(char, Meaning)| {
                    format!("{} for {}", symbols::name(symbol), meaning.name())
                };
                let key: Vec<String> = self.meanings.iter().map(entry).collect();
                format!("{} with {}", some("grid"), listed(&key, "and"))
            }
            Notation::Fen => "FEN".to_owned(),
            Notation::Pairs if self.named_axes => {
                format!("named rows and columns, counted from {}{board}", self.pairs_from)
            }
            Notation::Pairs => {
                format!("({place}, {value}) pairs, counted from {}{board}", self.pairs_from)
            }
            Notation::Squares => format!("chess squares, with a1 at the bottom left{board}"),
        }
    }
}

/// Settles what changes how a text is cut up. True if that calls for a new survey.
pub fn reconsider(survey: &Survey, scanner: &Scanner, choices: &mut Choices) -> bool {
    let reach = survey.reach;
    let extent = (reach.pairs.saturating_add(reach.has_zero.into())).max(reach.chess) as usize;
    let one_board = reach.boards > 1 && reach.queens == extent && extent >= SMALLEST_LIKELY;
    if choices.numbered.is_none() && survey.numbered_lists() > 1 {
        choices.numbered = Some(true);
    } else if choices.wrapped.is_none() && scanner.cut_at_line_end && one_board {
        choices.wrapped = Some(true);
    } else {
        return false;
    }
    true
}
