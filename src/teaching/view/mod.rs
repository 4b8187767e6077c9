//! The lessons' own components.

mod code;
mod editor;
mod file;
mod pasteboard;
pub mod set;

use super::checker::Pasteboard;
use super::code::CodeView;
use super::python::{Editor, FileOpener, ProgramAction, ReadOnly, words};
use crate::model::Erased;
use crate::ui::Ui;
use yew::prelude::*;

pub(crate) fn draw(ui: &Ui, widget: &Erased) -> Option<Html> {
    if let Some(view) = widget.get::<CodeView>() {
        Some(html! { <code::Code {view} /> })
    } else if let Some(pasteboard) = widget.get::<Pasteboard>() {
        Some(html! { <pasteboard::PasteBox {pasteboard} /> })
    } else if let Some(editor) = widget.get::<Editor>() {
        Some(html! { <editor::EditorBox {editor} /> })
    } else if let Some(source) = widget.get::<ReadOnly>() {
        Some(editor::source(ui, &source.0))
    } else {
        widget.get::<FileOpener>().map(|_| {
            let opened = ui.on(|text| Some(ProgramAction::Open(text).into()));
            html! { <file::FileButton label={words::open_python(ui.lang)} {opened} /> }
        })
    }
}
