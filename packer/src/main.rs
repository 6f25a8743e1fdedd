//! Packs standard input with LZMA, which makes wasm a sixth smaller than gzip does.

use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::io::{self, Read, Write};

fn main() -> io::Result<()> {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    // Code has no alignment to model, and the browser must hold a dictionary of this size.
    let options = LzmaOptions {
        dict_size: 1 << 21,
        lc: 4,
        pb: 0,
        nice_len: 273,
        ..LzmaOptions::with_preset(9)
    };
    let mut writer =
        LzmaWriter::new_use_header(io::stdout().lock(), &options, Some(input.len() as u64))?;
    writer.write_all(&input)?;
    writer.finish()?.flush()
}
