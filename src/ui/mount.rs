//! The Yew app that draws a store.

use super::components::{ElementRoot, RootProps};
use super::store::Store;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsValue;
use web_sys::{Element, Node};
use yew::prelude::*;

type App = (Element, AppHandle<ElementRoot>);

thread_local! {
    /// Yew never frees an app's container or its listeners, so an emptied app waits here for the next element.
    static SPARE_APPS: RefCell<Vec<App>> = const { RefCell::new(Vec::new()) };
}

/// Dropping it removes everything that it drew.
pub struct Mounted(Option<App>);

impl Mounted {
    pub fn new(parent: &Node, store: Rc<Store>) -> Result<Self, JsValue> {
        let (container, mut app) = SPARE_APPS.with_borrow_mut(Vec::pop).map_or_else(|| new_app(parent), Ok)?;
        parent.append_child(&container)?;
        app.update(RootProps { store: Some(store) });
        Ok(Mounted(Some((container, app))))
    }
}

fn new_app(parent: &Node) -> Result<App, JsValue> {
    let container = parent.owner_document().ok_or(JsValue::NULL)?.create_element("div")?;
    container.set_class_name("app");
    Ok((container.clone(), yew::Renderer::with_root(container).render()))
}

impl Drop for Mounted {
    fn drop(&mut self) {
        if let Some((container, mut app)) = self.0.take() {
            container.remove();
            app.update(RootProps::default());
            SPARE_APPS.with_borrow_mut(|spare| spare.push((container, app)));
        }
    }
}
