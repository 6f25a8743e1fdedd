//! Times as they are shown: measured, and guessed.

use crate::words::counted;

/// A measured time, to two or three figures.
///
/// ```
/// use n_queens::count::duration;
/// let shown = [0.042, 3.26, 9.97, 420.0, 999.7, 61_000.0].map(duration);
/// assert_eq!(shown, ["42 µs", "3.3 ms", "10 ms", "420 ms", "1.0 s", "61 s"]);
/// ```
pub fn duration(ms: f64) -> String {
    let (amount, unit) = match ms {
        ..0.9995 => return format!("{} µs", (ms * 1000.0 + 0.5) as u64),
        ..999.5 => (ms, "ms"),
        _ => (ms / 1000.0, "s"),
    };
    match (amount * 10.0 + 0.5) as u64 {
        tenths @ ..100 => format!("{}.{} {unit}", tenths / 10, tenths % 10),
        _ => format!("{} {unit}", (amount + 0.5) as u64),
    }
}

/// A guess, no more exact than it deserves.
///
/// ```
/// use n_queens::count::roughly;
/// let shown = [0.2, 3.2, 22.0, 170.0].map(roughly);
/// assert_eq!(shown, ["1 second", "4 seconds", "25 seconds", "3 minutes"]);
/// ```
pub fn roughly(seconds: f64) -> String {
    match seconds as u64 + 1 {
        seconds @ ..=15 => counted(seconds, "second"),
        seconds @ ..=90 => counted(seconds.next_multiple_of(5), "second"),
        seconds => counted((seconds + 30) / 60, "minute"),
    }
}

/// The seconds left at the pace so far, once there has been enough to judge by.
///
/// ```
/// use n_queens::count::seconds_left;
/// assert_eq!(seconds_left(0.25, 2_000.0), Some(6.0));
/// assert_eq!(seconds_left(0.0, 2_000.0), None);
/// ```
pub fn seconds_left(done: f32, ms: f64) -> Option<f64> {
    (done >= 0.02).then(|| ms / 1000.0 * f64::from((1.0 - done) / done))
}
