//! Where the teacher arranges a puzzle, and chooses what kind of task to make of it.

use super::board::{Board, Setup};
use super::hooks::use_held;
use super::host::{Embedded, Offer};
use super::parts::{button, dropdown, focus, segments, single_click, text_input};
use super::use_site;
use crate::engine::Options;
use crate::i18n::{Phrase, Say};
use crate::pages::building::{ask_alike, for_arranging};
use crate::pages::{TOPICS, topic_of};
use crate::ui::components::text::field;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The task that is being edited, and its place.
    pub editing: Option<(usize, Options)>,
    pub take: Callback<Options, Result<(), Phrase>>,
    pub cancel: Callback<()>,
}

#[derive(Default)]
struct State {
    puzzle: &'static str,
    /// With what it offered when it opened.
    board: Option<(Embedded, Vec<Offer>)>,
    kind: usize,
    title: String,
    outcome: Option<Result<(), Phrase>>,
}

impl State {
    fn meet(&mut self, board: Embedded, edited: Option<&Options>) {
        let offers = board.offers();
        let is_alike =
            |offer: &Offer| edited.zip(offer.task.as_ref().ok()).is_some_and(|(one, other)| ask_alike(one, other));
        self.kind = offers.iter().position(is_alike).unwrap_or(0);
        self.board = Some((board, offers));
    }

    fn task(&self, edited: Option<&Options>) -> Option<Result<Options, Phrase>> {
        let (board, first_offers) = self.board.as_ref()?;
        let offered = board.offers().get(self.kind)?.task.clone();
        let is_untouched = first_offers.get(self.kind)?.task == offered;
        let task =
            offered.map(|task| task.with("puzzle", self.puzzle)).map_err(|objection| Phrase::new(|_| &objection));
        Some(task.map(|task| match edited {
            // A link can say more than the bench, such as any cells to hide.
            Some(edited) if is_untouched && topic_of(edited).name == self.puzzle && ask_alike(edited, &task) => {
                edited.clone()
            }
            _ if self.title.trim().is_empty() => task,
            _ => task.with("title", self.title.trim()),
        }))
    }
}

#[component]
pub fn Bench(Props { editing, take, cancel }: &Props) -> Html {
    let (lang, section) = (use_site().lang, use_node_ref());
    let edited = editing.as_ref().map(|(_, task)| task.clone());
    let held = use_held(|| State { puzzle: topic_of(&edited.clone().unwrap_or_default()).name, ..State::default() });
    use_effect_with((section.clone(), editing.is_some()), |(section, is_editing)| {
        if *is_editing {
            focus(section);
        }
    });
    let state = held.get();
    let setup = match edited.as_ref().filter(|task| topic_of(task).name == state.puzzle) {
        Some(task) => Setup { options: for_arranging(task), ..Setup::default() },
        None => Setup {
            options: for_arranging(&Options::from([("puzzle", state.puzzle)])),
            kept_as: Some([format!("bench {}", state.puzzle), String::new()]),
            ..Setup::default()
        },
    };
    let onchange = {
        let (held, edited) = (held.clone(), edited.clone());
        move |(board, _): (Embedded, _)| {
            if held.get().board.as_ref().is_none_or(|(known, _)| *known != board) {
                held.update(|state| state.meet(board, edited.as_ref()));
            }
        }
    };
    let add = {
        let (held, take) = (held.clone(), take.clone());
        move || {
            let outcome = held.get().task(edited.as_ref()).map(|task| take.emit(task?));
            held.update(|state| {
                if matches!(outcome, Some(Ok(()))) {
                    state.title.clear();
                }
                state.outcome = outcome;
            });
        }
    };
    let choose = held.on_input(|state, puzzle| {
        if puzzle != state.puzzle {
            *state = State { puzzle, title: std::mem::take(&mut state.title), ..State::default() };
        }
    });
    let tabs = TOPICS.map(|topic| (topic.name, (topic.short_title)(lang)));
    let kinds = state.board.iter().flat_map(|(board, _)| board.offers()).map(|offer| offer.title);
    let label = editing.as_ref().map_or(add_to_set(lang).into(), |(index, _)| save_task(lang, index + 1));
    let (class, outcome) = match &state.outcome {
        Some(Err(complaint)) => ("complaint", complaint.say(lang)),
        outcome => ("note good", outcome.as_ref().map_or("", |_| added(lang)).into()),
    };
    let cancel = cancel.clone();
    html! {
        <section ref={section} class={classes!("card", "bench", editing.is_some().then_some("editing"))} tabindex="-1">
            { segments(puzzle(lang), tabs, state.puzzle, choose.into()) }
            <Board setup={Setup { puzzle: state.puzzle.into(), ..setup }} {onchange} />
            <div class="row adding">
                { field(kind(lang), dropdown(kinds, state.kind, held.on_input(|state, kind| (state.kind, state.outcome) = (kind, None)))) }
                if editing.is_none() {
                    { field(task_title(lang), text_input(&state.title, held.on_input(|state, title| state.title = title), add.clone())) }
                }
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
