//! The scripts in `runtime/`, the folder beside `n-queens.js` that only the Run mode needs.

use super::js::field;
use super::runtime::runtime;
use js_sys::Promise;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, HtmlElement, Url};

thread_local! {
    /// Each script that has been asked for, and a promise that settles once it has run or failed.
    static SCRIPTS: RefCell<Vec<(&'static str, Element, Promise)>> = const { RefCell::new(Vec::new()) };
}

/// Whether `n-queens.js` has an address. It has none if it is inline, or part of a host's bundle.
pub fn is_beside_script() -> bool {
    runtime().is_some_and(|runtime| !runtime.script_url().is_empty())
}

/// What the script exports, or why it cannot be had. After a failure, the next call tries again.
pub async fn load(name: &'static str) -> Result<JsValue, String> {
    let known = SCRIPTS.with_borrow(|all| all.iter().find(|it| it.0 == name).cloned());
    let (_, script, settled) = match known {
        Some(known) => known,
        None => request(name).ok_or("this copy of N-Queens has no runtime folder beside it")?,
    };
    let _ = JsFuture::from(settled).await;
    script.remove();
    let exports = field(&script, "exports");
    if exports.is_object() {
        return Ok(exports);
    }
    SCRIPTS.with_borrow_mut(|all| all.retain(|it| it.0 != name));
    Err(format!("{} could not be fetched", script.get_attribute("src").unwrap_or_default()))
}

fn request(name: &'static str) -> Option<(&'static str, Element, Promise)> {
    let document = web_sys::window()?.document()?;
    let base = match is_beside_script() {
        true => runtime()?.script_url(),
        false => document.base_uri().ok()?.filter(|page| page.starts_with("http"))?,
    };
    let address = Url::new_with_base(&format!("runtime/{name}"), &base).ok()?;
    let script: HtmlElement = document.create_element("script").ok()?.unchecked_into();
    script.set_attribute("src", &address.href()).ok()?;
    script.set_attribute("charset", "utf-8").ok()?;
    let settled = Promise::new(&mut |resolve, _| {
        script.set_onload(Some(&resolve));
        script.set_onerror(Some(&resolve));
    });
    document.document_element()?.append_child(&script).ok()?;
    let entry = (name, Element::from(script), settled);
    SCRIPTS.with_borrow_mut(|all| all.push(entry.clone()));
    Some(entry)
}
