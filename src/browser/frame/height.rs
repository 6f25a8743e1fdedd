//! Telling the parent page how tall this frame would like to be.
//!
//! The page fits whatever height it is given, so its own height says nothing. What it wants is
//! the height of an embedded element of the same width, which is measured on a hidden copy.

use crate::browser::js;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, window};

/// A playing search changes on every frame, and its height hardly ever.
const QUIET_MS: u32 = 250;

#[wasm_bindgen]
extern "C" {
    type MutationObserver;

    #[wasm_bindgen(constructor)]
    fn new(changed: &Closure<dyn Fn()>) -> MutationObserver;

    #[wasm_bindgen(method)]
    fn observe(this: &MutationObserver, target: &Element, options: JsValue);

    #[wasm_bindgen(method)]
    fn disconnect(this: &MutationObserver);
}

/// Posts `lti.frameResize` whenever the wanted height changes, until dropped.
pub struct HeightReport {
    observer: MutationObserver,
    _on_change: Closure<dyn Fn()>,
    _on_resize: EventListener,
}

struct Ruler {
    mount: Element,
    posted: Cell<i32>,
    timer: Cell<Option<Timeout>>,
}

impl HeightReport {
    /// `mount` holds the app.
    pub fn start(mount: &Element) -> Option<HeightReport> {
        let ruler = Rc::new(Ruler { mount: mount.clone(), posted: 0.into(), timer: None.into() });
        let on_resize = ruler.clone();
        let on_resize =
            EventListener::new(&window()?.into(), "resize", move |_| on_resize.look_soon());
        let on_change = Closure::<dyn Fn()>::new(move || ruler.look_soon());
        let observer = MutationObserver::new(&on_change);
        let everything = ["subtree", "childList", "attributes"].map(|it| (it, JsValue::TRUE));
        observer.observe(mount, js::object(&everything));
        Some(HeightReport { observer, _on_change: on_change, _on_resize: on_resize })
    }
}

impl Drop for HeightReport {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

impl Ruler {
    fn look_soon(self: &Rc<Ruler>) {
        let (me, wait) = (Rc::downgrade(self), if self.posted.get() == 0 { 0 } else { QUIET_MS });
        let look = move || me.upgrade().as_deref().map_or((), Ruler::look);
        self.timer.set(self.timer.take().or_else(|| Some(Timeout::new(wait, look))));
    }

    fn look(&self) {
        self.timer.take();
        if let Some(height) = self.measure().filter(|&height| self.posted.replace(height) != height)
        {
            super::post(&js::object(&[
                ("subject", "lti.frameResize".into()),
                ("height", height.into()),
            ]));
        }
    }

    fn measure(&self) -> Option<i32> {
        let copy: HtmlElement = self.mount.clone_node_with_deep(true).ok()?.unchecked_into();
        copy.set_class_name("mount ruler");
        copy.first_element_child()?.class_list().remove_1("page").ok()?;
        self.mount.after_with_node_1(&copy).ok()?;
        let size = copy.get_bounding_client_rect();
        copy.remove();
        // A frame that is not displayed has no width to go by.
        (size.width() > 0.0).then(|| size.height().ceil() as i32)
    }
}
