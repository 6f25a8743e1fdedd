//! Numbers and lists as they are written in sentences.

/// A whole number with a comma between thousands.
///
/// ```
/// assert_eq!(n_queens::words::grouped(10_974_256), "10,974,256");
/// ```
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A number and its noun, which takes a regular plural.
///
/// ```
/// use n_queens::words::counted;
/// assert_eq!(counted(1, "try"), "1 try");
/// assert_eq!(counted(15_720, "try"), "15,720 tries");
/// assert_eq!(counted(0, "way"), "0 ways");
/// ```
pub fn counted(number: u64, noun: &str) -> String {
    let digits = grouped(number);
    match noun.strip_suffix('y') {
        _ if number == 1 => format!("{digits} {noun}"),
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{digits} {stem}ies"),
        _ => format!("{digits} {noun}s"),
    }
}

/// Items joined by commas, with `last` before the final one.
///
/// ```
/// assert_eq!(n_queens::words::listed(&["a", "b", "c"], "or"), "a, b or c");
/// ```
pub fn listed(items: &[impl AsRef<str>], last: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        match index {
            0 => {}
            _ if index + 1 == items.len() => text += &format!(" {last} "),
            _ => text += ", ",
        }
        text += item.as_ref();
    }
    text
}

/// The text with its first letter in upper case, to open a sentence.
pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// Someone's text in quotation marks, cut short enough for a message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("“{}…”", &text[..end]),
        None => format!("“{text}”"),
    }
}
