//! The Yew app that draws an instance.

use super::Instance;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsValue;
use web_sys::{Element, Node};
use yew::prelude::*;

type App = (Element, AppHandle<Root>);

thread_local! {
    /// Yew never frees an app's container or its listeners, so an emptied app waits here for the next element.
    static SPARE_APPS: RefCell<Vec<App>> = const { RefCell::new(Vec::new()) };
}

/// Dropping it removes everything that it drew.
pub struct Mounted(Option<App>);

impl Mounted {
    pub fn new(parent: &Node, instance: Rc<dyn Instance>) -> Result<Self, JsValue> {
        let (container, mut app) = SPARE_APPS.with_borrow_mut(Vec::pop).map_or_else(|| new_app(parent), Ok)?;
        parent.append_child(&container)?;
        app.update(RootProps { instance: Some(instance) });
        Ok(Mounted(Some((container, app))))
    }
}

fn new_app(parent: &Node) -> Result<App, JsValue> {
    let container = parent.owner_document().ok_or(JsValue::NULL)?.create_element("div")?;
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

#[derive(Default, Properties)]
struct RootProps {
    instance: Option<Rc<dyn Instance>>,
}

impl PartialEq for RootProps {
    /// They are only ever replaced by others.
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

struct Root;

impl Component for Root {
    type Message = ();
    type Properties = RootProps;

    fn create(_: &Context<Self>) -> Self {
        Root
    }

    fn changed(&mut self, context: &Context<Self>, _old: &RootProps) -> bool {
        context.props().instance.iter().for_each(|instance| instance.connect(context.link().callback(|()| ())));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        context.props().instance.as_ref().map(|instance| instance.view()).unwrap_or_default()
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        // What is drawn first is the empty app, though an instance may have arrived since.
        context.props().instance.iter().filter(|_| !first).for_each(|instance| instance.rendered());
    }
}
