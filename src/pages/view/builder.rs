//! Building a set: arrange a puzzle, add it, and put the list in order. The address holds the draft.

use super::bench::Bench;
use super::handout::{Preview, Sharing};
use super::hooks::{Held, use_held, use_work};
use super::parts::{button, checkbox, complaint, dropdown, focus, single_click, teachers_page, text_input, typed};
use super::{Site, Visit, use_site};
use crate::engine::work::Task;
use crate::engine::{Options, TITLE_LENGTH, TaskMode};
use crate::i18n::{Lang, Phrase, Say};
use crate::pages::building::{Draft, Edit, Survey, describe, earlier_drafts, survey};
use crate::pages::{mode_of, set_in, topic_of};
use crate::teaching::sets::vary::Variation;
use crate::teaching::sets::{MOST_WEIGHT, frame};
use crate::ui::components::text::field;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
}

#[derive(Clone, Copy, PartialEq)]
enum Handout {
    Preview,
    Sharing,
}

struct State {
    site: Site,
    visit: String,
    draft: Draft,
    complaint: Option<Phrase>,
    handout: Option<Handout>,
    link: String,
    /// The list's heading, which takes the focus from a button that has gone.
    heading: NodeRef,
}

impl State {
    fn open(site: Site, visit: &Visit) -> Self {
        let (draft, complaint) = match Draft::open(&visit.options, &visit.key, &site.storage()) {
            Ok(draft) => (draft, None),
            Err(complaint) => (Draft::for_visit(&visit.key), Some(complaint)),
        };
        // A link that cannot be read stays in the address, to be mended there.
        site.host.set_address(&if complaint.is_some() { visit.options.clone() } else { draft.to_options() });
        let (handout, link, heading) = Default::default();
        State { site, visit: visit.key.clone(), draft, complaint, handout, link, heading }
    }

    fn change(&mut self, change: impl FnOnce(&mut Draft)) {
        change(&mut self.draft);
        self.complaint = None;
        self.draft.keep(&self.visit, &self.site.storage());
        self.site.host.set_address(&self.draft.to_options());
    }

    fn try_edit(&mut self, edit: Edit) -> Result<(), Phrase> {
        self.draft.edit(edit)?;
        self.change(|_| {});
        Ok(())
    }

    fn edit(&mut self, edit: Edit) {
        self.complaint = self.try_edit(edit).err();
    }
}

#[component]
pub fn Builder(Props { visit }: &Props) -> Html {
    let site = use_site();
    let held = use_held(|| State::open(site.clone(), visit));
    let (lang, state) = (site.lang, held.get());
    let set = state.draft.to_options();
    let editing = state.draft.edited().map(|(index, task)| (index, task.clone()));
    let kept_as = state.draft.bench_key();
    let take = {
        let held = held.clone();
        Callback::from(move |task| {
            held.update(|state| match state.draft.edited() {
                Some((index, _)) => state.try_edit(Edit::Rework(index, task)).map(|()| focus(&state.heading)),
                None => state.try_edit(Edit::Add(task)),
            })
        })
    };
    let cancel = held.on_input(|state, ()| {
        state.change(Draft::stop_editing);
        focus(&state.heading);
    });
    let closed = Callback::from(held.on_input(|state, ()| state.handout = None));
    let surveys = use_surveys(&state.draft);
    let contents = html! {
        <>
            <p class="lead">{ about(lang) }</p>
            <div class="columns">
                <Bench key={kept_as.clone()} kept_as={kept_as.clone()} {editing} {take} {cancel} />
                { list(&held, &surveys, lang) }
            </div>
            if state.handout == Some(Handout::Preview) { <Preview set={set.clone()} closed={closed.clone()} /> }
            if state.handout == Some(Handout::Sharing) { <Sharing set={set.clone()} {closed} /> }
        </>
    };
    teachers_page(&site, "build", &set, contents)
}

/// One for each task, once it is known.
#[hook]
fn use_surveys(draft: &Draft) -> Vec<Survey> {
    let asked: Vec<Options> =
        draft.tasks().iter().map(|task| task.clone().without("title").without("weight")).collect();
    let set = draft.to_options();
    let work = use_work(asked.clone(), move |asked| {
        Task::new(async move {
            let mut surveys = Vec::new();
            if let Ok(set) = set_in(&set) {
                for (index, task) in asked.into_iter().enumerate() {
                    surveys.push((task, survey(&set, index).await));
                }
            }
            surveys
        })
    });
    let known = |task| work.latest.as_ref()?.iter().find(|(known, _)| known == task).map(|&(_, survey)| survey);
    asked.iter().map(|task| known(task).unwrap_or_default()).collect()
}

fn list(held: &Held<State>, surveys: &[Survey], lang: Lang) -> Html {
    let state = held.get();
    let undo = held.on_press(|state| {
        state.change(Draft::undo);
        if !state.draft.can_undo() {
            focus(&state.heading);
        }
    });
    let retitle = held.on_input(|state, title: String| state.change(|draft| draft.retitle(None, &title)));
    let show = |handout| held.on_press(move |state| state.handout = Some(handout));
    let open = || {
        held.on_press(|state| {
            state.edit(Edit::Open(state.site.host.options_in(&state.link)));
            state.link.retain(|_| state.complaint.is_some());
        })
    };
    let clear = held.on_press(|state| {
        state.edit(Edit::Clear);
        focus(&state.heading);
    });
    let (is_empty, is_editing) = (state.draft.tasks().is_empty(), state.draft.edited().is_some());
    html! {
        <section class="card draft">
            <h3 ref={state.heading.clone()} tabindex="-1">
                { the_set(lang) }
                if state.draft.can_undo() { { button(take_back(lang), "small", undo) } }
            </h3>
            { field(set_title(lang), text_input(state.draft.title(), retitle, || {})) }
            if is_empty { <p class="note">{ no_tasks(lang) }</p> }
            <ol class="tasks">{ for surveys.iter().enumerate().map(|(index, survey)| task(held, index, survey, lang)) }</ol>
            { complaint(state.complaint.as_ref().map(|complaint| complaint.say(lang))) }
            if !is_empty && !is_editing {
                <div class="row">
                    { button(share(lang), "primary", show(Handout::Sharing)) }
                    { button(preview(lang), "", show(Handout::Preview)) }
                    { button(new_set(lang), "", clear) }
                </div>
            }
            if !is_editing {
                <div class="row opener">
                    { field(link_to_edit(lang), text_input(&state.link, held.on_input(|state, link| state.link = link), open())) }
                    { button(open_link(lang), "", open()) }
                </div>
                { shelf(held, lang) }
            }
        </section>
    }
}

fn shelf(held: &Held<State>, lang: Lang) -> Html {
    let drafts = earlier_drafts(&held.get().site.storage());
    if drafts.is_empty() {
        return Html::default();
    }
    let name = |draft: &Options| {
        let tasks = draft.iter().filter(|(name, _)| name.ends_with(".puzzle")).count();
        format!("{} · {}", draft.given("title").unwrap_or(the_set(lang)), frame::count(lang, tasks))
    };
    let names: Vec<String> = [String::new()].into_iter().chain(drafts.iter().map(name)).collect();
    let key = format!("{drafts:?}");
    let open = held.on_input(move |state, place: usize| {
        if let Some(draft) = drafts.get(place.wrapping_sub(1)) {
            state.edit(Edit::Open(draft.clone()));
            focus(&state.heading);
        }
    });
    // Made anew after a choice, so that it shows none.
    html! { <div><div {key}>{ field(earlier_draft(lang), dropdown(names, 0, open)) }</div></div> }
}

fn task(held: &Held<State>, index: usize, survey: &Survey, lang: Lang) -> Html {
    let (state, number) = (held.get(), index + 1);
    let task = &state.draft.tasks()[index];
    let tool = |face: &'static str, label: String, is_enabled: bool, change: fn(&mut State, usize)| {
        let onclick = single_click(held.on_press(move |state| {
            if is_enabled {
                change(state, index);
            }
        }));
        let class = if face.contains(char::is_alphabetic) { "button small" } else { "button bare" };
        let is_disabled = (!is_enabled).then_some("true");
        html! { <button type="button" {class} aria-label={label.clone()} title={label} aria-disabled={is_disabled} {onclick}>{ face }</button> }
    };
    let retitle =
        held.on_input(move |state, event: InputEvent| state.change(|draft| draft.retitle(Some(index), &typed(&event))));
    let weigh = held.on_input(move |state, event: Event| state.edit(Edit::Weigh(index, typed(&event))));
    html! {
        <li aria-current={state.draft.edited().is_some_and(|(edited, _)| edited == index).then_some("true")}>
            <div class="line">
                <b>{ number }</b>
                <input
                    type="text"
                    autocomplete="off"
                    maxlength={TITLE_LENGTH.to_string()}
                    aria-label={title_of(lang, number)}
                    placeholder={(topic_of(task).title)(lang)}
                    value={task.get("title").unwrap_or_default().to_owned()}
                    oninput={retitle}
                />
                { tool("↑", move_up(lang, number), index > 0, |state, index| state.edit(Edit::Swap(index - 1))) }
                { tool("↓", move_down(lang, number), number < state.draft.tasks().len(), |state, index| state.edit(Edit::Swap(index))) }
                { tool("×", remove(lang, number), true, |state, index| {
                    state.edit(Edit::Remove(index));
                    focus(&state.heading);
                }) }
            </div>
            <p class="setup">{ describe(task, survey.fewest, lang) }</p>
            <div class="row">
                { tool(edit(lang), edit_task(lang, number), state.draft.edited().is_none(), |state, index| state.change(|draft| draft.start_editing(index))) }
                { tool(copy(lang), copy_task(lang, number), true, |state, index| state.edit(Edit::Copy(index))) }
                <label class="weight">
                    { weight(lang) }
                    <input
                        type="number"
                        min="1"
                        max={MOST_WEIGHT.to_string()}
                        aria-label={weight_of(lang, number)}
                        value={task.get("weight").unwrap_or("1").to_owned()}
                        onchange={weigh}
                    />
                </label>
            </div>
            if mode_of(task) != TaskMode::Program { { variation(held, index, task, lang) } }
            if let Some(note) = survey.note(lang) { <p class="note">{ note }</p> }
        </li>
    }
}

fn variation(held: &Held<State>, index: usize, task: &Options, lang: Lang) -> Html {
    let variation = task.choice("vary").unwrap_or(Variation::None);
    let choose =
        |on, off| held.on_input(move |state, is_on| state.edit(Edit::Vary(index, if is_on { on } else { off })));
    let wider = if topic_of(task).name == "hanoi" { scatter(lang) } else { vary_widely(lang) };
    html! {
        <>
            { checkbox(vary(lang), variation != Variation::None, choose(Variation::Fair, Variation::None)) }
            if variation != Variation::None && topic_of(task).name != "fibonacci" {
                { checkbox(wider, variation == Variation::Wide, choose(Variation::Wide, Variation::Fair)) }
            }
        </>
    }
}

crate::i18n::sentences! {
    about:
        "Arrange a puzzle, choose what to ask, and add it. Then share the set. This device keeps your draft.",
        "摆好一个局面，选择题型，加入题组，再分享出去。草稿保存在这台设备上。",
        "擺好一個局面，選擇題型，加入題組，再分享出去。草稿儲存在這台裝置上。";
    the_set: "The set", "题组", "題組";
    set_title: "Title of the set", "题组标题", "題組標題";
    no_tasks: "No tasks yet.", "还没有题目。", "還沒有題目。";
    take_back: "Undo", "撤销", "復原";
    title_of(number): "Title of task {number}", "第 {number} 题的标题", "第 {number} 題的標題";
    move_up(number): "Move task {number} up", "上移第 {number} 题", "上移第 {number} 題";
    move_down(number): "Move task {number} down", "下移第 {number} 题", "下移第 {number} 題";
    remove(number): "Remove task {number}", "删除第 {number} 题", "刪除第 {number} 題";
    edit: "Edit", "修改", "修改";
    edit_task(number): "Edit task {number}", "修改第 {number} 题", "修改第 {number} 題";
    copy: "Copy", "复制", "複製";
    copy_task(number): "Copy task {number}", "复制第 {number} 题", "複製第 {number} 題";
    weight: "Weight", "权重", "權重";
    weight_of(number): "Weight of task {number}", "第 {number} 题的权重", "第 {number} 題的權重";
    vary: "Another position for each learner", "每位学生的局面不同", "每位學生的局面不同";
    scatter: "Scatter the discs too", "也可以把圆盘打散", "也可以把圓盤打散";
    vary_widely: "Also positions that may be harder or easier", "也包括可能更难或更易的局面", "也包括可能更難或更易的局面";
    share: "Share the set", "分享题组", "分享題組";
    preview: "Preview", "预览", "預覽";
    new_set: "New set", "新建题组", "新增題組";
    link_to_edit: "A set’s link, to edit it", "要修改的题组链接", "要修改的題組連結";
    earlier_draft: "Open an earlier draft", "打开之前的草稿", "開啟先前的草稿";
    open_link: "Open", "打开", "開啟";
}
