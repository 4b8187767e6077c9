//! The controls that the pages have in common.

use yew::prelude::*;

/// `style` has classes besides `button`.
pub fn button(label: impl Into<AttrValue>, style: &'static str, press: impl Fn() + 'static) -> Html {
    html! { <button type="button" class={classes!("button", style)} onclick={move |_| press()}>{ label.into() }</button> }
}
