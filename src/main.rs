//! The program that Trunk builds. Its work is done through the exports of `n_queens::api`.

fn main() {
    #[cfg(target_arch = "wasm32")]
    n_queens::browser::runtime::report_panics();

    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("N-Queens runs in a browser. Start it with scripts/serve.");
}
