//! The table of marks, by learner and task.

use super::hooks::Shared;
use super::parts::{nothing, typed, use_more};
use super::results::Replay;
use super::use_site;
use crate::engine::text::folded_name;
use crate::i18n::Lang;
use crate::model::play::words::percent;
use crate::pages::marking::{Class, Learner, Score, Standing, words};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: Shared<Class>,
    pub replay: Callback<Replay>,
}

#[component]
pub fn Marks(Props { class, replay }: &Props) -> Html {
    let (lang, search) = (use_site().lang, use_state(String::new));
    let (shown, more) = use_more(lang);
    let listed =
        class.learners.iter().filter(|learner| learner.person.is_some() || learner.standing() == Standing::Marked);
    if listed.clone().next().is_none() {
        return nothing();
    }
    let wanted = folded_name(&search);
    let is_wanted =
        |learner: &&Learner| wanted.is_empty() || folded_name(&class.label(learner, lang)).contains(&wanted);
    let mut found = listed.filter(is_wanted).flat_map(|learner| rows(class, learner, replay, lang));
    let rows: Vec<Html> = found.by_ref().take(shown).collect();
    let has_more = found.next().is_some();
    let heading = |heading: String| html! { <th scope="col" title={heading.clone()}>{ heading }</th> };
    let (value, oninput) = ((*search).clone(), move |event: InputEvent| search.set(typed(&event)));
    html! {
        <section class="card">
            <input type="text" placeholder={words::find(lang)} aria-label={words::find(lang)} {value} {oninput} />
            <p class="note">{ words::about_replay(lang) }</p>
            <div class="wide">
                <table class="marks">
                    <thead><tr>{ for class.headings(lang).into_iter().map(heading) }</tr></thead>
                    <tbody>{ rows }</tbody>
                </table>
            </div>
            { more(shown + usize::from(has_more)) }
        </section>
    }
}

/// Their best scores, and then each of their hand-ins, if several count.
fn rows(class: &Class, learner: &Learner, replay: &Callback<Replay>, lang: Lang) -> Vec<Html> {
    let figure = |share: Option<f64>| share.map_or("–".into(), percent);
    let row = |style: &'static str, heading: String, whose: String, scores: &[Option<Score>]| {
        let cell = |(task, score): (usize, &Option<Score>)| {
            let Some(Score { entry, share }) = *score else {
                return html! { <td class="not-set">{ words::absent(lang) }</td> };
            };
            let label = format!("{whose}, {}: {}", class.pile.task_title(task, lang), figure(share));
            let (style, shown) =
                (if share == Some(1.0) { "good" } else { "lacking" }, Replay { whose: whose.clone(), entry, task });
            let onclick = replay.reform(move |_| shown.clone());
            html! { <td><button type="button" class={classes!("button", "small", style)} aria-label={label} {onclick}>{ figure(share) }</button></td> }
        };
        html! {
            <tr class={style}>
                <th scope="row" title={heading.clone()}>{ heading }</th>
                if scores.is_empty() {
                    <td class="not-set" colspan={(class.pile.set.length() + 1).to_string()}>{ words::standing(learner.standing(), lang) }</td>
                } else {
                    <td><b>{ figure(class.total(scores)) }</b></td>
                    { for scores.iter().enumerate().map(cell) }
                }
            </tr>
        }
    };
    let mut rows = vec![row("", class.label(learner, lang), learner.name.clone(), &learner.scores)];
    let counted: Vec<usize> =
        learner.entries.iter().copied().filter(|&entry| class.objection(entry, lang).is_none()).collect();
    if counted.len() > 1 {
        rows.extend(counted.into_iter().map(|entry| {
            let heading = words::hand_in_number(lang, entry + 1);
            row("hand-in", heading.clone(), format!("{}, {heading}", learner.name), &class.scores_of(entry))
        }));
    }
    rows
}
