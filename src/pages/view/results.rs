//! What a marked class comes to: the summary, what needs a look, and what most went wrong.

use super::board::{Board, Setup};
use super::gradebook::{Gaps, Gradebook, Questions};
use super::hooks::{Shared, use_work};
use super::marks::Marks;
use super::parts::{button, no_python, nothing, use_more};
use super::use_site;
use crate::engine::work::Task;
use crate::i18n::Lang;
use crate::model::NextStep;
use crate::pages::marking::{Answers, Class, Hard, Pile, ProgramScores, Roster, Standing, hardest, program_key, words};
use crate::pages::storage::Area;
use crate::pages::topic_of;
use crate::ui::components::dialog::Dialog;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// They outlast a reload, since a class's programs take minutes.
const PROGRAM_SCORES: &str = "program scores";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pile: Shared<Pile>,
    pub roster: Option<Shared<Roster>>,
    pub answers: Answers,
    pub answer: Callback<Answers>,
    pub downloaded: Callback<()>,
}

/// One task of one hand-in.
#[derive(Clone, PartialEq)]
pub struct Replay {
    pub whose: String,
    pub entry: usize,
    pub task: usize,
}

pub fn progress_bar(label: String, share: Option<f32>) -> Html {
    html! { <progress aria-label={label} value={share.map(|share| share.to_string())} /> }
}

#[component]
pub fn Results(Props { pile, roster, answers, answer, downloaded }: &Props) -> Html {
    let (lang, replayed) = (use_site().lang, use_state(|| None::<Replay>));
    let (scores, running) = use_program_scores(pile.clone(), lang);
    let gathering =
        use_work((pile.clone(), roster.clone(), answers.clone(), scores), |(pile, roster, answers, scores)| {
            Task::new(Class::gather(pile.0, roster.map(|roster| roster.0), answers, scores.0))
        });
    let worst = use_work(gathering.latest.clone(), |class| Task::new(async move { Some(hardest(&*class?).await) }));
    let Some(class) = gathering.latest else { return progress_bar(words::marking(lang).into(), gathering.progress) };
    let worst = worst.latest.filter(|_| worst.progress.is_none());
    let show = replayed.setter();
    let replay = Callback::from(move |replay| show.set(Some(replay)));
    html! {
        <div class="results">
            <p class="summary" role="status">{ summary(&class, lang) }</p>
            { running }
            <Gaps class={class.clone()} {answer} />
            <Questions class={class.clone()} {answer} />
            if class.is_settled() { <Gradebook class={class.clone()} {downloaded} /> }
            <Remarks heading={words::flagged(lang)} lines={remarks(&class, Class::objection, lang)} />
            <Remarks heading={words::look_at(lang)} lines={remarks(&class, Class::caveat, lang)} />
            <Remarks heading={words::empty(lang)} lines={empty_items(&class.pile, lang)} />
            { hardest_tasks(&class, worst.as_deref().and_then(Option::as_deref).unwrap_or_default(), &replay, lang) }
            <Marks class={class.clone()} {replay} />
            if let Some(Replay { whose, entry, task }) = (*replayed).clone() {
                <Dialog
                    {lang}
                    title={format!("{whose} · {}", class.pile.task_title(task, lang))}
                    class="share stage-dialog"
                    closed={move |()| replayed.set(None)}
                >
                    <Board setup={Setup {
                        puzzle: topic_of(&class.pile.set.task(task)).name.into(),
                        options: class.replay(entry, task),
                        next_step: NextStep::Replay,
                        ..Setup::default()
                    }} />
                </Dialog>
            }
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Running {
    Nothing,
    /// So many are done, of so many.
    Programs(usize, usize),
    WithoutPython,
}

/// Runs the programs that have no score. Gives the scores once all are in, and what to show until then.
#[hook]
fn use_program_scores(pile: Shared<Pile>, lang: Lang) -> (Shared<ProgramScores>, Html) {
    let (site, tries, running) = (use_site(), use_state(|| 0), use_state_eq(|| Running::Nothing));
    let scores = use_state(|| Shared::new(site.storage().load::<ProgramScores>(Area::Tab, PROGRAM_SCORES)));
    let (report, finish) = (running.setter(), scores.setter());
    use_effect_with((pile, *tries), move |(pile, _)| {
        let mut scores: ProgramScores = site.storage().load(Area::Tab, PROGRAM_SCORES);
        let (unrun, is_wanted) = (pile.unrun(&scores), Rc::new(Cell::new(true)));
        let wanted = is_wanted.clone();
        spawn_local(async move {
            for (done, program) in unrun.iter().enumerate().take_while(|_| wanted.get()) {
                report.set(Running::Programs(done, unrun.len()));
                let Some(score) = site.host.score_program(program).await else {
                    return report.set(Running::WithoutPython);
                };
                scores.insert(program_key(program), score);
                site.storage().save(Area::Tab, PROGRAM_SCORES, &scores);
            }
            if wanted.get() && !unrun.is_empty() {
                report.set(Running::Nothing);
                finish.set(Shared::new(scores));
            }
        });
        move || is_wanted.set(false)
    });
    let shown = match *running {
        Running::Nothing => Html::default(),
        Running::Programs(done, all) => {
            let said = words::running(lang, done, all);
            html! { <div><p class="note">{ &said }</p>{ progress_bar(said, Some(done as f32 / all as f32)) }</div> }
        }
        Running::WithoutPython => html! {
            <div class="row">
                <p class="complaint" role="alert">{ no_python(lang) }</p>
                { button(words::try_again(lang), "", move || tries.set(*tries + 1)) }
            </div>
        },
    };
    ((*scores).clone(), shown)
}

fn summary(class: &Class, lang: Lang) -> String {
    let (all, flagged) = (class.pile.entries.len(), class.pile.flagged());
    let (empty, missing) = (class.pile.empty_items().count(), class.count(Standing::NotHandedIn));
    let empty = if empty > 0 { words::count_empty(lang, empty) } else { String::new() };
    let missing = if class.roster.is_some() { words::count_missing(lang, missing) } else { String::new() };
    lang.paragraph(&[&words::summary(lang, all, all - flagged, flagged), &empty, &missing])
}

/// A name, and what is said of it.
type Remark = (String, String);

fn remarks(class: &Class, remark: fn(&Class, usize, Lang) -> Option<String>, lang: Lang) -> Vec<Remark> {
    let line = |entry| {
        remark(class, entry, lang).map(|said| (format!("#{} {}", entry + 1, class.pile.source_of(entry, lang)), said))
    };
    (0..class.pile.entries.len()).filter_map(line).collect()
}

fn empty_items(pile: &Pile, lang: Lang) -> Vec<Remark> {
    pile.empty_items()
        .map(|item| (item.label(lang), if item.is_unreadable { words::unreadable(lang) } else { "" }.into()))
        .collect()
}

#[derive(PartialEq, Properties)]
struct RemarksProps {
    heading: &'static str,
    lines: Vec<Remark>,
}

#[component]
fn Remarks(RemarksProps { heading, lines }: &RemarksProps) -> Html {
    let lang = use_site().lang;
    let (shown, more) = use_more(lang);
    let line = |(name, said): &Remark| html! { <li><b>{ name }</b>{ " " }{ said }</li> };
    if lines.is_empty() {
        return nothing();
    }
    html! {
        <section class="card">
            <h3 class="bad">{ *heading }</h3>
            <ul class="remarks">{ for lines.iter().take(shown).map(line) }</ul>
            { more(lines.len()) }
        </section>
    }
}

fn hardest_tasks(class: &Class, worst: &[Hard], replay: &Callback<Replay>, lang: Lang) -> Html {
    let line = |hard: &Hard| {
        let example = hard.mistake.as_ref().map(|(_, entries)| {
            let (replay, entry, task) = (replay.clone(), entries[0], hard.task);
            let whose = class.pile.entries[entry].marked.name.clone();
            button(words::see_one(lang), "small", move || replay.emit(Replay { whose: whose.clone(), entry, task }))
        });
        html! { <li><p><b>{ class.pile.task_title(hard.task, lang) }</b>{ " " }{ hard.summary(lang) }</p>{ example }</li> }
    };
    html! {
        if !worst.is_empty() {
            <section class="card"><h3>{ words::hardest(lang) }</h3><ul class="hardest">{ for worst.iter().map(line) }</ul></section>
        }
    }
}
