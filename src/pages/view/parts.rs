//! The controls that the pages have in common.

use super::Site;
use crate::engine::Options;
use crate::i18n::Lang;
use crate::pages::Words;
use crate::ui::keys::on_enter;
use web_sys::{HtmlElement, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

/// `style` has classes besides `button`.
pub fn button(label: impl Into<AttrValue>, style: &'static str, press: impl Fn() + 'static) -> Html {
    html! { <button type="button" class={classes!("button", style)} onclick={move |_| press()}>{ label.into() }</button> }
}

/// For a press that changes what stands under the pointer, or that must not be made twice by a double click.
pub fn single_click(press: impl Fn() + 'static) -> Callback<MouseEvent> {
    Callback::from(move |event: MouseEvent| {
        if event.detail() < 2 {
            press();
        }
    })
}

pub fn checkbox(label: &'static str, checked: bool, change: impl Fn(bool) + 'static) -> Html {
    html! { <label class="checkbox"><input type="checkbox" {checked} onchange={move |_| change(!checked)} />{ label }</label> }
}

pub fn typed(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

pub fn text_input(value: &str, change: impl Fn(String) + 'static, enter: impl Fn() + 'static) -> Html {
    let (oninput, onkeydown) =
        (move |event: InputEvent| change(typed(&event)), on_enter(Callback::from(move |()| enter())));
    html! { <input type="text" autocomplete="off" value={value.to_owned()} {oninput} {onkeydown} /> }
}

pub fn dropdown(names: impl IntoIterator<Item = String>, chosen: usize, choose: impl Fn(usize) + 'static) -> Html {
    let names: Vec<String> = names.into_iter().collect();
    let onchange =
        move |event: Event| choose(event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize);
    // An option that the user has touched no longer heeds its attribute, so each is made anew when that changes.
    let option = |(index, name): (usize, &String)| {
        html! { <option key={format!("{index} {}", index == chosen)} selected={index == chosen}>{ name }</option> }
    };
    html! { <select {onchange}>{ for names.iter().enumerate().map(option) }</select> }
}

pub fn segments<T: Copy + PartialEq + 'static>(
    label: &'static str,
    choices: impl IntoIterator<Item = (T, impl Into<AttrValue>)>,
    chosen: T,
    choose: Callback<T>,
) -> Html {
    let segment = |(choice, name): (T, AttrValue)| {
        let is_chosen = (choice == chosen).to_string();
        html! { <button type="button" aria-pressed={is_chosen} onclick={choose.reform(move |_| choice)}>{ name }</button> }
    };
    let segments = choices.into_iter().map(|(choice, name)| segment((choice, name.into())));
    html! { <div class="segments" role="group" aria-label={label}>{ for segments }</div> }
}

/// What a component draws when it has nothing to show. Yew loses the place of one with no node, when its neighbours change.
pub fn nothing() -> Html {
    html! { <div hidden=true /> }
}

pub fn focus(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>() {
        let _ = element.focus();
    }
}

pub fn complaint(text: Option<String>) -> Html {
    html! { <p class="complaint" role="alert">{ text }</p> }
}

/// One of the teacher's three pages, under the links to them all. `set` goes along to the others.
pub fn teachers_page(site: &Site, current: &str, set: &Options, contents: Html) -> Html {
    let pages: [(&str, Words); 3] = [("teachers", for_teachers), ("build", build_a_set), ("mark", mark_a_class)];
    let tab = |(page, name): (&str, Words)| {
        if page == current {
            return html! { <h2>{ name(site.lang) }</h2> };
        }
        let href = if page == "teachers" { site.link(page, &Options::default()) } else { site.link(page, set) };
        html! { <a {href}>{ name(site.lang) }</a> }
    };
    html! { <div class="page"><div class="page-tabs">{ for pages.map(tab) }</div>{ contents }</div> }
}

/// More rows than this at once are slow to lay out.
const ROWS_AT_ONCE: usize = 30;

/// How many of a long list to draw, and a button for more if there are so many as it is given.
#[hook]
pub fn use_more(lang: Lang) -> (usize, Box<dyn Fn(usize) -> Html>) {
    let shown = use_state(|| ROWS_AT_ONCE);
    let count = *shown;
    let more = move |all: usize| {
        let shown = shown.setter();
        html! { if all > count { { button(show_more(lang), "small", move || shown.set(count + ROWS_AT_ONCE)) } } }
    };
    (count, Box::new(more))
}

crate::i18n::sentences! {
    for_teachers: "For teachers", "教师专区", "教師專區";
    build_a_set: "Build a set", "编排题组", "編排題組";
    mark_a_class: "Mark a class", "批改全班", "批改全班";
    show_more: "Show more", "显示更多", "顯示更多";
    no_python:
        "Python cannot be loaded here. It needs the folder python/ on a web server.",
        "这里无法载入 Python，它需要网站服务器上的 python/ 文件夹。",
        "這裡無法載入 Python，它需要網站伺服器上的 python/ 資料夾。";
}
