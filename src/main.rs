//! The program that Trunk builds. Its work is done through the exports of `n_queens::api`.

/// Smaller and quicker than the standard allocator, and every frame allocates a tree of nodes.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    #[cfg(target_arch = "wasm32")]
    n_queens::browser::runtime::report_panics();

    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("N-Queens runs in a browser. Start it with scripts/serve.");
}
