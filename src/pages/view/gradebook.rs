//! The way from a marked class to a file: the doubtful matches, and then where the marks go.

use super::hooks::{Shared, use_held};
use super::parts::{button, checkbox, complaint, dropdown, focus, nothing, segments, single_click, text_input};
use super::use_site;
use crate::i18n::Say;
use crate::pages::marking::{Answers, Class, Export, Lacking, Question, Roster, Standing, words};
use crate::pages::storage::Area;
use crate::ui::components::text::field;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct QuestionsProps {
    pub class: Shared<Class>,
    pub answer: Callback<Answers>,
}

/// One at a time, and below it those that were answered.
#[component]
pub fn Questions(QuestionsProps { class, answer }: &QuestionsProps) -> Html {
    let (lang, picked, card) = (use_site().lang, use_state(|| 0), use_node_ref());
    let Some(roster) = class.roster.as_ref().filter(|_| !class.questions.is_empty()) else { return nothing() };
    let choice = |label: String, style: &'static str, change: &dyn Fn(&mut Answers)| {
        let (answer, picked, card, mut answers) =
            (answer.clone(), picked.setter(), card.clone(), class.answers.clone());
        change(&mut answers);
        let onclick = single_click(move || {
            picked.set(0);
            focus(&card);
            answer.emit(answers.clone());
        });
        html! { <button type="button" class={classes!("button", style)} {onclick}>{ label }</button> }
    };
    let asking = class.open_questions().next().map(|Question { key, entry, candidates }| {
        let is = |label, style, person| choice(label, style, &|answers| answers.matches.extend([(key.clone(), person)]));
        let names = [String::new()].into_iter().chain(roster.people.iter().map(|person| person.label()));
        let (pick, left) = (picked.setter(), class.open_questions().count());
        let leave_all = |answers: &mut Answers| answers.matches.extend(class.open_questions().map(|open| (open.key.clone(), None)));
        html! {
            <>
                <h3 aria-live="polite">{ words::who_is(lang, &class.pile.entries[*entry].marked.name) }</h3>
                <p class="note">{ class.pile.item_of(*entry).label(lang) }</p>
                <div class="row">
                    { for candidates.iter().map(|&person| is(roster.people[person].label(), "candidate", Some(person))) }
                    { is(words::not_listed(lang).into(), "", None) }
                </div>
                <div class="row adding">
                    { field(words::someone_else(lang), dropdown(names, *picked, move |index| pick.set(index))) }
                    if *picked > 0 { { is(words::choose(lang).into(), "primary", Some(*picked - 1)) } }
                </div>
                <div class="row">
                    <p class="note">{ words::questions_left(lang, left) }</p>
                    if left > 1 { { choice(words::leave_rest(lang).into(), "small", &leave_all) } }
                </div>
            </>
        }
    });
    let answered = |question: &Question| {
        let person = class.answers.matches.get(&question.key)?.and_then(|person| roster.people.get(person));
        let said = format!(
            "{} → {} ",
            class.pile.source_of(question.entry, lang),
            person.map_or(words::not_listed(lang).into(), |person| person.label())
        );
        let ask_again = choice(words::change(lang).into(), "small", &|answers| {
            answers.matches.retain(|key, _| *key != question.key)
        });
        Some(html! { <li>{ said }{ ask_again }</li> })
    };
    let answered: Vec<Html> = class.questions.iter().filter_map(answered).collect();
    html! {
        <section ref={card} tabindex="-1" class={classes!("card", asking.is_some().then_some("asking"))}>
            { asking }
            if !answered.is_empty() {
                <details><summary>{ words::your_matches(lang, answered.len()) }</summary><ul class="remarks">{ answered }</ul></details>
            }
        </section>
    }
}

/// Asks what becomes of tasks that some hand-ins lack.
#[component]
pub fn Gaps(QuestionsProps { class, answer }: &QuestionsProps) -> Html {
    let lang = use_site().lang;
    let Some(gaps) = class.gaps(lang) else { return nothing() };
    let choices = [(Some(Lacking::LeftOut), words::left_out(lang)), (Some(Lacking::Zero), words::as_zero(lang))];
    let asked = class.clone();
    let choose = answer.reform(move |lacking: Option<Lacking>| {
        let mut answers = asked.answers.clone();
        answers.lacking.extend(lacking.map(|lacking| (asked.set_id.clone(), lacking)));
        answers
    });
    html! {
        <section class={classes!("card", class.lacking().is_none().then_some("asking"))}>
            <p>{ gaps }</p>
            { segments(words::missing_task(lang), choices, class.lacking(), choose) }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: Shared<Class>,
    /// The teacher's own list was, with the marks in it.
    pub downloaded: Callback<()>,
}

#[component]
pub fn Gradebook(Props { class, downloaded }: &Props) -> Html {
    let site = use_site();
    let (lang, marked) = (site.lang, class.clone());
    let save = move || site.host.save_csv(&format!("{}.csv", marked.title()), &marked.csv(lang));
    match &class.roster {
        Some(roster) => {
            // Another list has other columns.
            let key = format!("{:p} {}", *roster, class.title());
            html! { <Columns {key} class={class.clone()} roster={Shared(roster.clone())} {downloaded}>{ button(words::download_csv(lang), "", save) }</Columns> }
        }
        None => html! {
            <section class="card">
                <div class="row">{ button(words::download_csv(lang), "primary", save) }</div>
                <p class="note">{ words::no_list(lang) }</p>
            </section>
        },
    }
}

#[derive(PartialEq, Properties)]
struct ColumnsProps {
    class: Shared<Class>,
    roster: Shared<Roster>,
    downloaded: Callback<()>,
    children: Html,
}

#[component]
fn Columns(ColumnsProps { class, roster, downloaded, children }: &ColumnsProps) -> Html {
    let site = use_site();
    let key = format!("export {} {:?}", class.title(), roster.table.rows[roster.heading_row]);
    let kept = || site.storage().load::<Option<Export>>(Area::Tab, &key);
    let held = use_held(|| kept().unwrap_or_else(|| Export::suggested(roster, class.title())));
    let storage = site.storage();
    use_effect_with((held.get().clone(), key), move |(export, key)| storage.save(Area::Tab, key, export));
    let (lang, export) = (site.lang, held.get().clone());
    let new = roster.takes_new_column().then(|| words::new_column(lang, class.title()));
    let columns = roster.targets.iter().map(|target| target.heading.clone()).chain(new);
    let known = roster.clone();
    let choose = held.on_input(move |export, index| {
        *export = export.clone().into_target(&known, (index < known.targets.len()).then_some(index));
    });
    let save = {
        let (class, roster, export, downloaded) = (class.clone(), roster.clone(), export.clone(), downloaded.clone());
        move || {
            if let Ok(text) = class.gradebook(&roster, &export) {
                site.host.save_csv(&roster.file_name(), &text);
                downloaded.emit(());
            }
        }
    };
    html! {
        <section class="card">
            <div class="row adding">
                { field(words::column(lang), dropdown(columns, export.target.unwrap_or(roster.targets.len()), choose)) }
                { field(words::points(lang), text_input(&export.points, held.on_input(|export, points| export.points = points), save.clone())) }
            </div>
            { complaint(export.checked_points(roster).err().map(|complaint| complaint.say(lang))) }
            if let Some(caution) = class.caution(roster, &export, lang) { <p class="caution">{ caution }</p> }
            if class.count(Standing::NotHandedIn) > 0 {
                { checkbox(words::give_zeros(lang), export.gives_zeros, held.on_input(|export, is_on| export.gives_zeros = is_on)) }
            }
            <div class="row">{ button(words::download_gradebook(lang), "primary", save) }{ children.clone() }</div>
            <p class="note">{ words::about_gradebook(lang) }</p>
        </section>
    }
}
