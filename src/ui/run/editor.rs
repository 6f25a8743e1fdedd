//! The editor: a plain text box, which CodeMirror replaces if the runtime folder can be loaded.

use crate::browser::{runtime_folder, scroll};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

const HINT: &str = "Paste your Python, or a log.";

#[wasm_bindgen]
extern "C" {
    /// What `runtime/editor.js` exports.
    type Library;
    type CodeMirror;

    #[wasm_bindgen(method)]
    fn replace(
        this: &Library,
        plain: &Element,
        parent: &Element,
        on_input: JsValue,
        on_run: JsValue,
    ) -> CodeMirror;

    #[wasm_bindgen(method, js_name = setText)]
    fn set_text(this: &CodeMirror, text: &str);

    #[wasm_bindgen(method)]
    fn light(this: &CodeMirror, line: u32, class: &str);

    #[wasm_bindgen(method)]
    fn destroy(this: &CodeMirror);
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// It is shown only when `revision` changes, so that a redraw never fights with typing.
    pub text: Rc<str>,
    pub revision: u64,
    /// A line, its class, and a number that is changed to scroll to it again.
    pub lit: Option<(u32, &'static str, u64)>,
    pub on_input: Callback<String>,
    pub on_run: Callback<()>,
}

#[derive(Default)]
pub struct CodeEditor {
    plain: NodeRef,
    parent: NodeRef,
    rich: Option<CodeMirror>,
    revision: Option<u64>,
    lit: Option<(u32, &'static str, u64)>,
}

impl Component for CodeEditor {
    /// The library, once it has loaded.
    type Message = JsValue;
    type Properties = Props;

    fn create(_: &Context<Self>) -> CodeEditor {
        CodeEditor::default()
    }

    fn update(&mut self, cx: &Context<Self>, library: JsValue) -> bool {
        let (Some(plain), Some(parent)) = (self.plain.cast(), self.parent.cast()) else {
            return false;
        };
        let (on_input, on_run) = (cx.props().on_input.clone(), cx.props().on_run.clone());
        let on_input =
            Closure::<dyn Fn(String)>::new(move |text| on_input.emit(text)).into_js_value();
        let on_run = Closure::<dyn Fn()>::new(move || on_run.emit(())).into_js_value();
        self.rich =
            Some(library.unchecked_ref::<Library>().replace(&plain, &parent, on_input, on_run));
        true
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let Props { on_input, on_run, .. } = cx.props();
        let oninput = on_input.reform(|event: InputEvent| {
            event.target_unchecked_into::<HtmlTextAreaElement>().value()
        });
        let onkeydown = {
            let on_run = on_run.clone();
            move |key: KeyboardEvent| {
                if key.key() == "Enter" && (key.ctrl_key() || key.meta_key()) {
                    on_run.emit(());
                }
            }
        };
        html! {
            <div class="code-editor" translate="no" data-repeats="">
                <div ref={&self.parent} />
                if self.rich.is_none() {
                    <textarea ref={&self.plain} aria-label="Your program" placeholder={HINT} wrap="off"
                        spellcheck="false" autocapitalize="off" autocorrect="off" {oninput} {onkeydown} />
                }
            </div>
        }
    }

    fn rendered(&mut self, cx: &Context<Self>, is_first: bool) {
        let Props { text, revision, lit, .. } = cx.props();
        let is_replaced = self.revision.replace(*revision) != Some(*revision);
        let asked = |lit: Option<(u32, &str, u64)>| lit.map(|(_, _, times)| times);
        if asked(self.lit).zip(asked(*lit)).is_some_and(|(before, now)| before != now) {
            scroll::reveal(&self.parent, ".cm-editor");
        }
        if let Some(rich) = &self.rich {
            if is_replaced {
                rich.set_text(text);
            }
            if std::mem::replace(&mut self.lit, *lit) != *lit {
                let (line, class, _) = lit.unwrap_or_default();
                rich.light(line, class);
            }
        } else if let Some(plain) = self.plain.cast::<HtmlTextAreaElement>().filter(|_| is_replaced)
        {
            plain.set_value(text);
        }
        if is_first && runtime_folder::is_beside_script() {
            let link = cx.link().clone();
            wasm_bindgen_futures::spawn_local(async move {
                if let Ok(library) = runtime_folder::load("editor.js").await {
                    link.send_message(library);
                }
            });
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        if let Some(rich) = self.rich.take() {
            rich.destroy();
        }
    }
}
