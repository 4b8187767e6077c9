//! Ways to choose among a few things, and the text around them.

use crate::engine::Choice;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

/// Buttons side by side, of which one is pressed.
pub fn segments(label: &'static str, names: Vec<Html>, chosen: Option<usize>, choose: Callback<usize>) -> Html {
    let segment = |(index, name): (usize, Html)| {
        let pressed = (Some(index) == chosen).to_string();
        html! { <button type="button" aria-pressed={pressed} onclick={choose.reform(move |_| index)}>{ name }</button> }
    };
    html! {
        <div class="field choice" role="group" aria-label={label}>
            <span class="label" aria-hidden="true">{ label }</span>
            <div class="segments">{ for names.into_iter().enumerate().map(segment) }</div>
        </div>
    }
}

/// [`segments`] for every value of an option.
pub fn choice<C: Choice>(
    label: &'static str,
    name: impl Fn(C) -> &'static str,
    chosen: C,
    choose: Callback<C>,
) -> Html {
    let names = C::NAMED.iter().map(|&(_, value)| name(value).into()).collect();
    let chosen = C::NAMED.iter().position(|&(_, value)| value == chosen);
    segments(label, names, chosen, choose.reform(|index: usize| C::NAMED[index].1))
}

pub fn dropdown(label: &'static str, names: Vec<AttrValue>, chosen: usize, choose: Callback<usize>) -> Html {
    html! { <Dropdown {label} {names} {chosen} {choose} /> }
}

#[derive(PartialEq, Properties)]
struct DropdownProps {
    label: &'static str,
    names: Vec<AttrValue>,
    chosen: usize,
    choose: Callback<usize>,
}

#[component]
fn Dropdown(DropdownProps { label, names, chosen, choose }: &DropdownProps) -> Html {
    let select = use_node_ref();
    // Once the user has chosen, a browser ignores the `selected` attribute.
    use_effect_with((select.clone(), *chosen), |(select, chosen)| {
        select.cast::<HtmlSelectElement>().inspect(|select| select.set_selected_index(*chosen as i32));
    });
    let index = |event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize;
    html! {
        <label class="field menu">
            <span class="label">{ *label }</span>
            <select ref={select} aria-label={*label} onchange={choose.reform(index)}>
                { for names.iter().map(|name| html! { <option>{name}</option> }) }
            </select>
        </label>
    }
}

pub fn checkbox(label: &'static str, checked: bool, set: Callback<bool>) -> Html {
    html! {
        <label class="checkbox">
            <input type="checkbox" {checked} onchange={set.reform(move |_| !checked)} />
            { label }
        </label>
    }
}

pub fn section(heading: &'static str, contents: Html) -> Html {
    html! {
        <div class="section" role="group" aria-label={heading}>
            <p class="heading" aria-hidden="true">{ heading }</p>
            { contents }
        </div>
    }
}

/// A quiet paragraph.
pub fn note(text: impl Into<AttrValue>) -> Html {
    html! { <p class="note">{ text.into() }</p> }
}
