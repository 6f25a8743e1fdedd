//! Exporting progress to a file, and importing it.

use super::Play;
use crate::browser::clock::DeviceClock;
use crate::browser::{files, js, upload};
use crate::game::{Clock, ImportError, LARGEST_IMPORT};
use crate::ui::mode::{Context, View};
use crate::ui::widgets::{alert, button};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub fn view(play: &Play, view: &View) -> Html {
    let received = view.with(import);
    let onchange = Callback::from(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let (file, received) = (js::field(&js::field(&input, "files"), "0"), received.clone());
        if !file.is_undefined() {
            spawn_local(async move { received.emit(read(&file).await) });
        }
        // The same file, once mended, can then be opened again.
        input.set_value("");
    });
    html! {
        <div class="transfer">
            <div class="row">
                {button("Export progress", view.on(export)).class("link").view()}
                <label class="file-link">{"Import progress"}<input type="file" class="unseen" {onchange} /></label>
            </div>
            <p class="note" role="status">if let Some(Ok(outcome)) = &play.transfer { {outcome} }</p>
            if let Some(Err(cause)) = &play.transfer { {alert(cause)} }
        </div>
    }
}

fn export(play: &mut Play, _: &mut Context) {
    let name = format!("n-queens-progress-{}.txt", DeviceClock.today());
    let saved = files::download(&name, "text/plain", &play.saves.export());
    play.transfer = saved.err().map(|_| Err("This browser did not let the file be saved.".into()));
}

async fn read(file: &JsValue) -> Result<Vec<u8>, String> {
    if upload::length(file) > LARGEST_IMPORT {
        return Err(ImportError::TooLarge.to_string());
    }
    upload::bytes(file).await.map_err(|_| "This file could not be read.".into())
}

fn import(play: &mut Play, _: &mut Context, file: Result<Vec<u8>, String>) {
    let imported = file.and_then(|file| play.saves.import(&file).map_err(|why| why.to_string()));
    play.transfer = Some(match imported {
        Ok(imported) => Ok(imported.to_string()),
        Err(cause) => Err(format!("{cause} Nothing was imported.")),
    });
    play.refresh();
    play.watcher.tell_others();
}
