//! Taking in a file or a long string, a piece at a time, since all at once would stop the page.

use super::js;
use js_sys::{Array, JsString, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

const PIECE: u32 = 1 << 18;

/// The first file of a file input, a paste or a drop.
pub fn first_file(holder: &JsValue) -> Option<JsValue> {
    Some(js::field(&js::field(holder, "files"), "0")).filter(JsValue::is_object)
}

/// The bytes in a file, or the characters in a string, which never outnumber its bytes.
pub fn length(source: &JsValue) -> usize {
    match source.dyn_ref::<JsString>() {
        Some(text) => text.length() as usize,
        None => source.unchecked_ref::<Blob>().size() as usize,
    }
}

/// The bytes of a file, or of a string as UTF-8. Check its length first.
pub async fn bytes(source: &JsValue) -> Result<Vec<u8>, JsValue> {
    let length = length(source);
    let (mut bytes, mut start) = (Vec::with_capacity(length), 0);
    while (start as usize) < length {
        let mut end = start + PIECE;
        let piece = match source.dyn_ref::<JsString>() {
            Some(text) => {
                // Never between the two halves of a crown emoji.
                end += u32::from((0xDC00..0xE000).contains(&(text.char_code_at(end) as u32)));
                Blob::new_with_str_sequence(&Array::of1(&text.slice(start, end)))?
            }
            None => {
                source.unchecked_ref::<Blob>().slice_with_i32_and_i32(start as i32, end as i32)?
            }
        };
        bytes.append(&mut Uint8Array::new(&JsFuture::from(piece.array_buffer()).await?).to_vec());
        start = end;
    }
    Ok(bytes)
}
