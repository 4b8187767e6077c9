//! Where the teacher arranges a puzzle, and chooses what kind of task to make of it.

use super::board::{Board, Setup};
use super::hooks::use_held;
use super::host::Embedded;
use super::parts::{button, dropdown, focus, segments, single_click, text_input};
use super::use_site;
use crate::engine::Options;
use crate::i18n::{Phrase, Say};
use crate::pages::building::{Choices, for_arranging};
use crate::pages::storage::{Area, Storage};
use crate::pages::{TOPICS, topic_of};
use crate::ui::components::text::field;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What the tab keeps the choices and the boards under.
    pub kept_as: String,
    /// The task that is being edited, and its place.
    pub editing: Option<(usize, Options)>,
    pub take: Callback<Options, Result<(), Phrase>>,
    pub cancel: Callback<()>,
}

struct State {
    storage: Rc<dyn Storage>,
    key: String,
    choices: Choices,
    board: Option<Embedded>,
    outcome: Option<Result<(), Phrase>>,
}

impl State {
    fn open(storage: Rc<dyn Storage>, key: &str, edited: Option<&Options>) -> Self {
        let choices = storage.load::<Option<Choices>>(Area::Tab, key).unwrap_or_else(|| Choices::new(edited));
        State { storage, key: key.into(), choices, board: None, outcome: None }
    }

    fn choose(&mut self, change: impl FnOnce(&mut Choices)) {
        change(&mut self.choices);
        self.outcome = None;
        self.storage.save(Area::Tab, &self.key, &self.choices);
    }

    fn task(&self, edited: Option<&Options>) -> Option<Result<Options, Phrase>> {
        self.choices.task(&self.board.as_ref()?.offers(), edited)
    }
}

#[component]
pub fn Bench(Props { kept_as, editing, take, cancel }: &Props) -> Html {
    let (site, section) = (use_site(), use_node_ref());
    let edited = editing.as_ref().map(|(_, task)| task.clone());
    let held = use_held(|| State::open(site.storage(), kept_as, edited.as_ref()));
    use_effect_with((section.clone(), editing.is_some()), |(section, is_editing)| {
        if *is_editing {
            focus(section);
        }
    });
    let (lang, state) = (site.lang, held.get());
    let blank = Options::from([("puzzle", state.choices.puzzle.as_str())]);
    let topic = topic_of(&blank);
    let first_task = edited.as_ref().filter(|task| topic_of(task).name == topic.name).unwrap_or(&blank);
    let setup = Setup {
        puzzle: topic.name.into(),
        options: for_arranging(first_task),
        kept_as: Some([format!("{kept_as} {}", topic.name), String::new()]),
        ..Setup::default()
    };
    let onchange = {
        let (held, edited) = (held.clone(), edited.clone());
        move |(board, _): (Embedded, _)| {
            if held.get().board.as_ref() != Some(&board) {
                held.update(|state| {
                    state.choose(|choices| choices.meet(&board.offers(), edited.as_ref()));
                    state.board = Some(board);
                });
            }
        }
    };
    let add = {
        let (held, take) = (held.clone(), take.clone());
        move || {
            let outcome = held.get().task(edited.as_ref()).map(|task| take.emit(task?));
            held.update(|state| {
                if matches!(outcome, Some(Ok(()))) {
                    state.choose(|choices| choices.title.clear());
                }
                state.outcome = outcome;
            });
        }
    };
    let choose_puzzle = held.on_input(|state, puzzle| {
        state.board.take_if(|_| puzzle != state.choices.puzzle);
        state.choose(|choices| choices.choose_puzzle(puzzle));
    });
    let choose_kind = held.on_input(|state, kind| state.choose(|choices| choices.kind = Some(kind)));
    let retitle = held.on_input(|state, title| state.choose(|choices| choices.title = title));
    let tabs = TOPICS.map(|topic| (topic.name, (topic.short_title)(lang)));
    let kinds = state.board.iter().flat_map(Embedded::offers).map(|offer| offer.title);
    let label = editing.as_ref().map_or(add_to_set(lang).into(), |(index, _)| save_task(lang, index + 1));
    let (class, outcome) = match &state.outcome {
        Some(Err(complaint)) => ("complaint", complaint.say(lang)),
        outcome => ("note good", outcome.as_ref().map_or("", |_| added(lang)).into()),
    };
    let cancel = cancel.clone();
    html! {
        <section ref={section} class={classes!("card", "bench", editing.is_some().then_some("editing"))} tabindex="-1">
            { segments(puzzle(lang), tabs, topic.name, choose_puzzle.into()) }
            <Board {setup} {onchange} />
            <div class="row adding">
                { field(kind(lang), dropdown(kinds, state.choices.kind.unwrap_or(0), choose_kind)) }
                if editing.is_none() { { field(task_title(lang), text_input(&state.choices.title, retitle, add.clone())) } }
                <button type="button" class="button primary" onclick={single_click(add)}>{ label }</button>
                if editing.is_some() { { button(stop_editing(lang), "", move || cancel.emit(())) } }
                <p {class} role="status">{ outcome }</p>
            </div>
        </section>
    }
}

crate::i18n::sentences! {
    puzzle: "Puzzle", "谜题", "謎題";
    kind: "What to ask", "题型", "題型";
    task_title: "Title of the task", "这道题的标题", "這道題的標題";
    add_to_set: "Add to the set", "加入题组", "加入題組";
    added: "Added.", "已加入。", "已加入。";
    save_task(number): "Save task {number}", "保存第 {number} 题", "儲存第 {number} 題";
    stop_editing: "Cancel", "取消", "取消";
}
