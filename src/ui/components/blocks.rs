//! A panel's blocks, each by the component or the markup that draws it.

use super::answer::Answer;
use super::button::{Role, button, pressable};
use super::chart::ReviewChart;
use super::copy::CopyButton;
use super::field::TextField;
use super::inputs::{Dropdown, checkbox, segments};
use super::text::{self, division, paragraph, spans, tone_class};
use crate::model::{Action, Block, words};
use crate::object::object_from;
use crate::ui::Ui;
use crate::ui::svg::all;
use yew::prelude::*;

/// Keyed by place, so that a list which grows at its end leaves the nodes before that as they are.
pub fn blocks(ui: &Ui, blocks: &[Block]) -> Html {
    all(blocks.iter().enumerate().map(|(place, each)| html! { <key={place}>{ block(ui, each) }</> }))
}

fn block(ui: &Ui, block: &Block) -> Html {
    match block {
        Block::Paragraph(text) => paragraph("", text),
        Block::Note(text) => paragraph("note", text),
        Block::Verdict(text, tone) => {
            html! { <p class={classes!("verdict", tone_class(*tone))} aria-live="polite">{ text }</p> }
        }
        Block::Alert(text) => html! { <p class="complaint" role="alert">{ text }</p> },
        Block::Equation(parts) => html! { <p class="equation">{ spans(parts) }</p> },
        Block::Row(inner) => division("row", blocks(ui, inner)),
        Block::Findings(inner) => division("findings", blocks(ui, inner)),
        Block::Section(heading, inner) => html! {
            <div class="section" role="group" aria-label={*heading}>{ paragraph("heading", heading) }{ blocks(ui, inner) }</div>
        },
        Block::More(inner) => {
            html! { <details><summary>{ words::more(ui.lang) }</summary>{ blocks(ui, inner) }</details> }
        }
        Block::Button(control) => button(ui, control),
        Block::Checkbox(control) => checkbox(ui, control),
        Block::Segments(label, choices) => segments(ui, label, choices),
        Block::Dropdown(label, choices) => html! { <Dropdown label={*label} choices={choices.clone()} /> },
        Block::Field(field) => html! { <TextField key={field.name} field={field.clone()} /> },
        Block::Answer(question, field) => html! { <Answer question={question.clone()} field={field.clone()} /> },
        Block::Progress(share) => {
            let percent = share.map(|share| ((share * 100.0) as u8).to_string());
            html! { <progress max="100" value={percent} aria-label={words::progress(ui.lang)} /> }
        }
        Block::List(style, items) => text::list(*style, items),
        Block::Table(table) => text::table(table),
        Block::Figure(figure) | Block::Widget(figure, _) => ui.draw(figure),
        Block::Chart(chart) => html! { <ReviewChart chart={chart.clone()} /> },
        Block::MoveList(moves) => {
            division("moves", all(moves.iter().map(|step| pressable(step, Role::Steps, ui.on_click(&step.action)))))
        }
        Block::Copy(label, text) => {
            let fallback = ui.on(|()| Some(Action::SaveValue));
            html! { <CopyButton lang={ui.lang} label={*label} text={text.clone()} {fallback} instead={words::saved_instead(ui.lang)} /> }
        }
        Block::Link { label, puzzle, options } => match ui.host.link_to(puzzle, &object_from(options)) {
            Some(href) => {
                let target = (!href.starts_with('#')).then_some("_blank");
                html! { <a {href} {target} rel="noopener">{ label }</a> }
            }
            None => Html::default(),
        },
    }
}
