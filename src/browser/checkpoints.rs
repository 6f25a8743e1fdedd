//! Long counts' checkpoints in local storage, one for each board.

use super::storage::local;
use crate::count::{Checkpoint, Workload};

pub fn load(workload: &Workload) -> Option<Checkpoint> {
    Checkpoint::from_text(&local()?.get_item(&Checkpoint::key(workload)).ok()??)
}

/// Says whether it, or one that another tab has taken further, is now stored.
pub fn save(workload: &Workload, checkpoint: &Checkpoint) -> bool {
    let (Some(storage), key) = (local(), Checkpoint::key(workload)) else { return false };
    let stored = storage.get_item(&key).ok().flatten().unwrap_or_default();
    !checkpoint.may_replace(&stored) || storage.set_item(&key, &checkpoint.to_text()).is_ok()
}

/// Removes the record, unless another tab has taken it further than `checkpoint`.
pub fn forget(workload: &Workload, checkpoint: &Checkpoint) {
    let (Some(storage), key) = (local(), Checkpoint::key(workload)) else { return };
    if storage.get_item(&key).ok().flatten().is_some_and(|stored| checkpoint.may_replace(&stored)) {
        let _ = storage.remove_item(&key);
    }
}
