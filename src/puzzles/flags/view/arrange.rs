//! The Arrange panel, and the edits that it makes.

use super::drawing::class_of;
use super::{Bunting, words};
use crate::engine::{Options, Puzzle};
use crate::i18n::Lang;
use crate::puzzles::flags::{Colour, MOST_FLAGS_ON_PAGE, Rope, Rule};
use crate::ui::parts::{Button, Icon, choice, dropdown, field, note, refusal_of, segments, stepper};
use crate::ui::play::{self, Play, Preset, presets};
use crate::ui::{Ui, dice};
use yew::prelude::*;

const PRESETS: &[Preset] = &[
    Preset(words::standard_rope, &[]),
    Preset(words::three_cycle, &[("flags", "wwrrbb")]),
    Preset(words::watch_dijkstra, &[("flags", "rwbrbwwrb"), ("method", "dijkstra")]),
    Preset(words::four_colours, &[("flags", "wrgbgbwrrgwb")]),
];

pub fn swatch(colour: Colour, lang: Lang) -> Html {
    html! {
        <span class={classes!("swatch", class_of(colour))} role="img" aria-label={words::colour(colour, lang)}>
            { words::initial(colour, lang) }
        </span>
    }
}

pub fn panel(board: &Bunting, rope: &Rope, ui: &Ui<Play<Bunting>>) -> Html {
    let lang = ui.lang;
    let brushes =
        Colour::ALL.map(|colour| swatch(colour, lang)).into_iter().chain([words::remove(lang).into()]).collect();
    let set_brush = ui.on(|play, index: usize| play.set_board(Bunting { brush: Colour::ALL.get(index).copied() }));
    let set_count = ui.on(|play, text: String| {
        let mut rope = play.scene.position().clone();
        let count = Options::from([("flags", text.as_str())]).number("flags", 1..=MOST_FLAGS_ON_PAGE as u64);
        refusal_of(
            "flags",
            count.and_then(|count| {
                let (colours, mut dice) = (rope.order.clone(), dice());
                rope.flags.resize_with(count.map_or(rope.flags.len(), |count| count as usize), || {
                    colours[dice.usize(..colours.len())]
                });
                play.arrange(rope)
            }),
        )
    });
    let set_flags = ui.on(|play, text: String| {
        // Keep the wanted order if it has every colour that was typed.
        play.edit("flags", |options| options.with("flags", &text))
            .and_then(|_| play.edit("flags", |options| options.with("flags", &text).without("order")))
    });
    let orders =
        permutations(&Colour::ALL.into_iter().filter(|colour| rope.order.contains(colour)).collect::<Vec<_>>());
    let order_names = orders.iter().map(|order| words::colours(order, lang).into()).collect();
    let chosen = orders.iter().position(|order| *order == rope.order).unwrap_or(0);
    let set_order = edit(ui, move |rope, index: usize| rope.order = orders.get(index).unwrap_or(&rope.order).clone());
    let rule_name = |rule: Rule| [words::any_two, words::neighbours][rule as usize](lang);
    let shuffle = Button::new(play::words::shuffle(lang), edit(ui, |rope, ()| dice().shuffle(&mut rope.flags)))
        .icon(Icon::SHUFFLE)
        .view();
    html! {
        <>
            { segments(words::brush(lang), brushes, Some(board.brush.map_or(4, |colour| colour as usize)), set_brush) }
            <div class="row">
                { stepper(lang, words::count(lang), rope.flags.len() as u64, 1..=MOST_FLAGS_ON_PAGE as u64, set_count) }
                { shuffle }
            </div>
            <div class="row">
                { segments(words::colour_count(lang), ["2", "3", "4"].map(Html::from).into(), Some(rope.order.len() - 2), edit(ui, |rope, index: usize| recolour(rope, index + 2))) }
                { dropdown(words::order(lang), order_names, chosen, set_order) }
            </div>
            { choice(play::words::rule(lang), rule_name, rope.rule, edit(ui, |rope, rule| rope.rule = rule)) }
            { field(lang, words::typed(lang), rope.position_text(), set_flags) }
            { note(words::notation(lang)) }
            { presets(ui, PRESETS) }
        </>
    }
}

fn edit<T>(ui: &Ui<Play<Bunting>>, change: impl Fn(&mut Rope, T) + 'static) -> Callback<T> {
    ui.on(move |play, input| {
        let mut rope = play.scene.position().clone();
        change(&mut rope, input);
        drop(play.arrange(rope));
    })
}

/// The rope with one flag painted, or taken away. The last flag stays.
pub fn painted(rope: &Rope, place: usize, brush: Option<Colour>) -> Rope {
    let mut rope = rope.clone();
    match brush {
        Some(colour) => rope.flags[place] = colour,
        None if rope.flags.len() > 1 => drop(rope.flags.remove(place)),
        None => {}
    }
    rope.order.extend(brush.filter(|colour| !rope.order.contains(colour)));
    rope
}

/// Flags of a colour that goes take another; a colour that comes takes its share of the flags.
fn recolour(rope: &mut Rope, count: usize) {
    let (order, mut dice) = (&Colour::ALL[..count], dice());
    for flag in &mut rope.flags {
        let drawn = order[dice.usize(..count)];
        if !order.contains(flag) || !rope.order.contains(&drawn) {
            *flag = drawn;
        }
    }
    rope.order = order.to_vec();
}

fn permutations(colours: &[Colour]) -> Vec<Vec<Colour>> {
    let starting_with = |first: &Colour| {
        let rest: Vec<Colour> = colours.iter().copied().filter(|other| other != first).collect();
        permutations(&rest).into_iter().map(|order| [vec![*first], order].concat()).collect::<Vec<_>>()
    };
    if colours.is_empty() { vec![Vec::new()] } else { colours.iter().flat_map(starting_with).collect() }
}
