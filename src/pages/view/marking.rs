//! The marking page: the set's link, and the place where files and lines go in. The tab keeps them.

use super::hooks::{Held, Shared, in_slices, use_held, use_work};
use super::parts::{button, complaint, teachers_page, text_input};
use super::results::{Results, progress_bar};
use super::{Site, Visit, use_site};
use crate::engine::Options;
use crate::engine::work::{Task, finish};
use crate::i18n::{Lang, Phrase, Say, grouped};
use crate::model::share::Form;
use crate::pages::building::newest_draft;
use crate::pages::marking::{Answers, Delivery, Item, MOST_FILES, MOST_MEGABYTES, Pile, Roster, pasted_items, words};
use crate::pages::set_in;
use crate::pages::storage::Area;
use crate::pages::teachers::{sample_class, sample_set};
use crate::teaching::sets::TaskSet;
use crate::ui::components::text::field;
use js_sys::Array;
use serde::Serialize;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ClipboardEvent, File, FileList, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

const SET: &str = "marked set";
const PASTED: &str = "pasted hand-ins";
const DROPPED: &str = "dropped hand-ins";
const ROSTER: &str = "class list";
const ANSWERS: &str = "answers";
const GIVEN: &str = "set in the gradebook";
/// More than this would make the box slow, so it is held as a file is.
const LONGEST_SHOWN: usize = 50_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
}

struct Desk {
    site: Site,
    /// The made-up class, of which nothing is kept.
    is_sample: bool,
    link: String,
    set: Option<Shared<TaskSet>>,
    pasted: Shared<String>,
    dropped: Shared<Vec<Item>>,
    roster: Option<Shared<Roster>>,
    answers: Answers,
    /// How many drops are being opened.
    opening: usize,
    link_complaint: Option<Phrase>,
    file_complaint: Option<Phrase>,
}

impl Desk {
    fn open(site: Site, options: &Options) -> Self {
        let (storage, is_sample) = (site.storage(), options.get("sample").is_some());
        let set = match options.iter().next() {
            _ if is_sample => sample_set(site.lang),
            Some(_) => options.clone(),
            None => storage.load::<Option<Options>>(Area::Tab, SET).unwrap_or_else(|| newest_draft(&storage)),
        };
        let has_tasks = set.get("1.puzzle").is_some();
        let mut desk = Desk {
            link: if has_tasks { site.host.snippet(Form::Link, &set) } else { String::new() },
            site,
            is_sample,
            set: None,
            pasted: Shared::new(storage.load(Area::Tab, PASTED)),
            dropped: Shared::new(storage.load(Area::Tab, DROPPED)),
            roster: storage.load::<Option<Roster>>(Area::Tab, ROSTER).map(Shared::new),
            answers: storage.load(Area::Tab, ANSWERS),
            opening: 0,
            link_complaint: None,
            file_complaint: None,
        };
        desk.site.host.set_address(options);
        desk.read_link();
        if let Some(set) = desk.set.clone().filter(|_| is_sample) {
            let documents = sample_class(&set, &desk.site.host, desk.site.lang);
            (desk.pasted, desk.dropped) = Default::default();
            desk.receive(finish(Delivery::sort(documents.into_iter(), &desk.site.host)));
        }
        desk
    }

    fn keep(&self, key: &str, value: &impl Serialize) {
        if !self.is_sample {
            self.site.storage().save(Area::Tab, key, value);
        }
    }

    fn read_link(&mut self) {
        let set = set_in(&self.site.host.options_in(&self.link));
        self.link_complaint = set.as_ref().err().cloned();
        let options = set.as_ref().ok().map(TaskSet::to_options);
        self.set = set.ok().map(Shared::new);
        if let Some(options) = options.filter(|_| !self.is_sample) {
            self.site.host.set_address(&options);
            self.keep(SET, &options);
            if self.site.storage().load::<Option<Options>>(Area::Tab, GIVEN).is_some_and(|given| given != options) {
                self.clear_files();
            }
        }
    }

    /// The list lacks the marks that were downloaded, so importing it again would erase them.
    fn clear_files(&mut self) {
        self.hold(Vec::new());
        self.enrol(None);
        self.file_complaint = Some(Phrase::new(words::cleared));
    }

    fn note_download(&mut self) {
        self.keep(GIVEN, &self.set.as_ref().map(|set| set.to_options()));
    }

    fn about_link(&self, lang: Lang) -> Option<String> {
        if self.link.trim().is_empty() {
            return (!self.pasted.is_empty() || !self.dropped.is_empty()).then(|| words::needs_link(lang).into());
        }
        self.link_complaint.as_ref().map(|complaint| complaint.say(lang))
    }

    fn receive(&mut self, delivery: Delivery) {
        if !delivery.items.is_empty() {
            self.hold(delivery.added_to(&self.dropped));
        }
        if delivery.roster.is_some() {
            self.enrol(delivery.roster);
        }
        self.file_complaint = delivery.complaint;
    }

    fn hold(&mut self, items: Vec<Item>) {
        self.keep(DROPPED, &items);
        self.dropped = Shared::new(items);
    }

    fn enrol(&mut self, roster: Option<Roster>) {
        self.keep(ROSTER, &roster);
        self.keep(GIVEN, &None::<Options>);
        self.roster = roster.map(Shared::new);
        self.answer(Answers::default());
    }

    fn answer(&mut self, answers: Answers) {
        self.keep(ANSWERS, &answers);
        self.answers = answers;
    }
}

fn open_files(held: &Held<Desk>, files: Array) {
    let (held, host) = (held.clone(), held.get().site.host.clone());
    held.update(|desk| desk.opening += 1);
    spawn_local(async move {
        let lines = host.clone();
        let delivery = match host.open_files(files).await {
            Some(documents) => {
                in_slices(&host, Task::new(async move { Delivery::sort(documents, &lines).await }), |_| true).await
            }
            None => None,
        };
        let too_large = Phrase::new(|lang| words::too_large(lang, MOST_MEGABYTES, grouped(MOST_FILES)));
        held.update(|desk| {
            desk.opening -= 1;
            desk.receive(delivery.unwrap_or(Delivery { complaint: Some(too_large), ..Delivery::default() }));
        });
    });
}

fn list_of(files: Option<FileList>) -> Option<Array> {
    files.filter(|files| files.length() > 0).map(|files| Array::from(&files))
}

#[component]
pub fn Marking(Props { visit }: &Props) -> Html {
    let (site, chooser) = (use_site(), use_node_ref());
    let held = use_held(|| Desk::open(site.clone(), &visit.options));
    let (lang, desk, host) = (site.lang, held.get(), site.host.clone());
    let pile = use_work((desk.set.clone(), desk.pasted.clone(), desk.dropped.clone()), |(set, pasted, dropped)| {
        Task::new(async move {
            let items: Vec<Item> = pasted_items(&pasted, &host).into_iter().chain(dropped.iter().cloned()).collect();
            let set = set.filter(|_| !items.is_empty())?;
            Some(Shared::new(Pile::mark(set.0, items, &host).await))
        })
    });
    let results = match (pile.progress, pile.latest.and_then(|pile| (*pile).clone())) {
        _ if desk.opening > 0 => progress_bar(words::open_files(lang).into(), None),
        (Some(share), _) => progress_bar(words::marking(lang).into(), Some(share)),
        (None, Some(pile)) => {
            let (answer, downloaded) = (held.on_input(Desk::answer), held.on_input(|desk, ()| desk.note_download()));
            html! { <Results {pile} roster={desk.roster.clone()} answers={desk.answers.clone()} {answer} {downloaded} /> }
        }
        (None, None) => Html::default(),
    };
    let inputs = if desk.is_sample {
        let own = site.link("mark", &Options::default());
        html! { <p class="caution">{ words::made_up(lang) }{ " " }<a href={own}>{ words::mark_your_own(lang) }</a></p> }
    } else {
        html! { <><p class="lead">{ words::about(lang) }</p>{ inputs(&held, chooser, lang) }</> }
    };
    let dropped = held.clone();
    let ondrop = move |event: DragEvent| {
        if let Some(files) = list_of(event.data_transfer().and_then(|data| data.files())) {
            event.prevent_default();
            if !dropped.get().is_sample {
                open_files(&dropped, files);
            }
        }
    };
    let set = desk.set.as_ref().map(|set| set.to_options()).unwrap_or_default();
    let page = teachers_page(&site, "mark", &set, html! { <>{ inputs }{ results }</> });
    html! { <div class="drop-zone" ondragover={|event: DragEvent| event.prevent_default()} {ondrop}>{ page }</div> }
}

fn inputs(held: &Held<Desk>, chooser: NodeRef, lang: Lang) -> Html {
    let desk = held.get();
    let oninput = held.on_input(|desk, event: InputEvent| {
        desk.pasted = Shared::new(event.target_unchecked_into::<HtmlTextAreaElement>().value());
        desk.keep(PASTED, &*desk.pasted);
    });
    let (pasting, choosing, picker) = (held.clone(), held.clone(), chooser.clone());
    let onpaste = move |event: Event| {
        let text = event.unchecked_ref::<ClipboardEvent>().clipboard_data().and_then(|data| data.get_data("text").ok());
        let long = text.filter(|text| text.len() > LONGEST_SHOWN);
        if let Some(Ok(file)) =
            long.map(|text| File::new_with_str_sequence(&Array::of1(&text.into()), words::pasted_text(lang)))
        {
            event.prevent_default();
            open_files(&pasting, Array::of1(&file));
        }
    };
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        list_of(input.files()).into_iter().for_each(|files| open_files(&choosing, files));
        // So that the same file can be chosen again.
        input.set_value("");
    };
    let pick = move || picker.cast::<HtmlInputElement>().into_iter().for_each(|input| input.click());
    let relink = held.on_input(|desk, link| {
        desk.link = link;
        desk.read_link();
    });
    let lines = html! {
        <textarea rows="3" spellcheck="false" wrap="off" placeholder={words::about_files(lang)} value={(*desk.pasted).clone()} {oninput} {onpaste} />
    };
    html! {
        <section class="card inputs">
            { field(words::set_link(lang), text_input(&desk.link, relink, || {})) }
            { complaint(desk.about_link(lang)) }
            { field(words::hand_ins(lang), lines) }
            <div class="row">
                { button(words::open_files(lang), "primary", pick) }
                <input ref={chooser} type="file" multiple=true hidden=true {onchange} />
                if !desk.dropped.is_empty() {
                    <p class="note">{ words::held(lang, desk.dropped.len()) }</p>
                    { button(words::take_out(lang), "small", held.on_press(|desk| desk.hold(Vec::new()))) }
                }
            </div>
            { complaint(desk.file_complaint.as_ref().map(|complaint| complaint.say(lang))) }
            if let Some(roster) = &desk.roster {
                <div class="row">
                    <p class="note">{ words::class_list(lang, &roster.file, roster.people.len()) }</p>
                    { button(words::remove_list(lang), "small", held.on_press(|desk| desk.enrol(None))) }
                </div>
            }
        </section>
    }
}
