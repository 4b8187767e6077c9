//! Words, numbers, lists and tables.

use crate::model::Tone;
use crate::model::blocks::{Cell, ListStyle, Span, Table};
use crate::ui::svg::all;
use yew::prelude::*;

pub fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Good => "good",
        Tone::Bad => "bad",
    }
}

pub fn division(class: &'static str, contents: Html) -> Html {
    html! { <div {class}>{ contents }</div> }
}

pub fn paragraph(class: &'static str, text: &str) -> Html {
    html! { <p {class}>{ text }</p> }
}

pub fn inline(class: &'static str, contents: Html) -> Html {
    html! { <span {class}>{ contents }</span> }
}

/// A control with its label around it.
pub fn field(label: &'static str, control: Html) -> Html {
    html! { <label class="field">{ inline("label", label.into()) }{ control }</label> }
}

pub fn spans(spans: &[Span]) -> Html {
    all(spans.iter().map(span))
}

fn span(span: &Span) -> Html {
    match span {
        Span::Text(text) => text.into(),
        Span::Quiet(text) => inline("note", text.into()),
        Span::Strong(text) => inline("strong", text.into()),
        Span::Marked(text) => html! { <mark>{ text }</mark> },
        Span::Number(digits) => number(digits),
        Span::Language(lang) => html! { <span lang={lang.tag()}>{ lang.name() }</span> },
        &Span::Swatch { class, mark, name } => {
            html! { <span class={classes!("swatch", class)} role="img" aria-label={name}>{ mark }</span> }
        }
    }
}

/// Digits in threes. Only the style sets them apart, so they copy as one number.
pub fn number(digits: &str) -> Html {
    if digits.len() <= 4 {
        return inline("number", digits.into());
    }
    let group = |group: &[u8]| inline("thousands", String::from_utf8_lossy(group).as_ref().into());
    inline("number", all(digits.as_bytes().rchunks(3).rev().map(group)))
}

pub fn list(style: ListStyle, items: &[Vec<Span>]) -> Html {
    let (class, part) = match style {
        ListStyle::Variables => ("variables", None),
        ListStyle::Stack => ("stack", Some("frame")),
        ListStyle::Output => ("skipped", None),
    };
    html! { <ul {class}>{ all(items.iter().map(|item| html! { <li {part}>{ spans(item) }</li> })) }</ul> }
}

pub fn table(table: &Table) -> Html {
    let heading = |scope: &'static str, cell: &Cell| html! { <th {scope}>{ spans(cell) }</th> };
    let row = |class: &'static str, cells: Html| html! { <tr {class}>{ cells }</tr> };
    let mut rows = Vec::new();
    if !table.headings.is_empty() {
        rows.push(row("", all(table.headings.iter().map(|cell| heading("col", cell)))));
    }
    for (index, cells) in table.rows.iter().enumerate() {
        let cell = |(place, cell): (usize, &Cell)| match place {
            0 => heading("row", cell),
            _ => html! { <td>{ spans(cell) }</td> },
        };
        rows.push(row(
            if table.chosen == Some(index) { "chosen" } else { "" },
            all(cells.iter().enumerate().map(cell)),
        ));
    }
    html! { <table><tbody>{ all(rows) }</tbody></table> }
}
