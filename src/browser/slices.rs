//! Long work on the main thread, with pauses for the page to draw.

use super::clock::Slice;
use js_sys::Promise;
use std::task::Poll;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, MessageChannel};

/// Calls `work` until it has a result, or fails with the signal's reason once that is aborted.
pub async fn in_slices<T>(
    signal: Option<&AbortSignal>,
    mut work: impl FnMut() -> Poll<T>,
) -> Result<T, JsValue> {
    loop {
        if let Some(signal) = signal.filter(|signal| signal.aborted()) {
            return Err(signal.reason());
        }
        if let Poll::Ready(result) = Slice::start().work(&mut work) {
            return Ok(result);
        }
        next_turn().await?;
    }
}

/// Waits for a message rather than a timer, which a hidden tab would hold back for a second.
async fn next_turn() -> Result<(), JsValue> {
    let channel = MessageChannel::new()?;
    let received = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    channel.port2().post_message(&JsValue::NULL)?;
    JsFuture::from(received).await?;
    channel.port1().close();
    Ok(())
}
