//! The small wasm module that unpacks the large one, a piece at a time. `loader.js` drives it.

use lzma_rust2::LzmaReader;
use std::cell::RefCell;
use std::io::{Cursor, Read};

/// Two or three milliseconds' worth.
const PIECE: usize = 1 << 15;

#[derive(Default)]
struct Unpacking {
    packed: Vec<u8>,
    reader: Option<LzmaReader<Cursor<Vec<u8>>>>,
    piece: Vec<u8>,
}

thread_local!(static UNPACKING: RefCell<Unpacking> = RefCell::default());

/// Starts afresh, and gives the address where so many packed bytes are to be put.
#[unsafe(no_mangle)]
pub extern "C" fn begin(length: usize) -> *mut u8 {
    UNPACKING.with_borrow_mut(|state| {
        *state = Unpacking { packed: vec![0; length], reader: None, piece: vec![0; PIECE] };
        state.packed.as_mut_ptr()
    })
}

/// Unpacks the next piece, and gives its length: 0 at the end, and -1 if the bytes are damaged.
#[unsafe(no_mangle)]
pub extern "C" fn next() -> isize {
    UNPACKING.with_borrow_mut(|Unpacking { packed, reader, piece }| {
        if reader.is_none() {
            *reader =
                LzmaReader::new_mem_limit(Cursor::new(std::mem::take(packed)), u32::MAX, None).ok();
        }
        reader
            .as_mut()
            .and_then(|reader| reader.read(piece).ok())
            .map_or(-1, |length| length as isize)
    })
}

/// The address of the latest piece.
#[unsafe(no_mangle)]
pub extern "C" fn piece() -> *const u8 {
    UNPACKING.with_borrow(|state| state.piece.as_ptr())
}
