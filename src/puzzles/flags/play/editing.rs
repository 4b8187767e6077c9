//! The Arrange panel, and the edits that it and the board make.

use super::{swatch, words};
use crate::engine::{InputError, Options, Puzzle};
use crate::i18n::Phrase;
use crate::model::blocks::{Example, field, note, stepper};
use crate::model::play::{self, Edited, Editing};
use crate::model::{Action, Block, Control, Env, Icon};
use crate::puzzles::flags::{Colour, MOST_FLAGS_ON_PAGE, Rope, Rule, Swap, notation};
use fastrand::Rng;

/// What a tap on a flag does while arranging.
#[derive(Clone, Copy, PartialEq)]
pub enum Brush {
    Paint(Colour),
    Remove,
}

impl Default for Brush {
    fn default() -> Self {
        Brush::Paint(Colour::Blue)
    }
}

#[derive(PartialEq)]
pub enum Edit {
    Take(Brush),
    Paint(usize),
    Swap(Swap),
    Shuffle,
    Colours(usize),
    Order(Vec<Colour>),
    Rule(Rule),
}

impl Editing for Rope {
    type Editor = Brush;
    type Edit = Edit;

    const EXAMPLES: &'static [Example] = &[
        Example { name: words::standard_rope, options: &[] },
        Example { name: words::three_cycle, options: &[("flags", "wwrrbb")] },
        Example { name: words::watch_dijkstra, options: &[("flags", "rwbrbwwrb"), ("method", "dijkstra")] },
        Example { name: words::four_colours, options: &[("flags", "wrgbgbwrrgwb")] },
    ];

    fn form(&self, in_hand: &Brush, env: &Env) -> Vec<Block> {
        let lang = env.lang;
        let brush = |label: &str, brush| Control::new(label, Action::edit(Edit::Take(brush))).on(brush == *in_hand);
        let paint = |colour| brush(words::colour(colour, lang), Brush::Paint(colour)).face(vec![swatch(colour, lang)]);
        let mut brushes: Vec<Control> = Colour::ALL.into_iter().map(paint).collect();
        brushes.push(brush(words::remove(lang), Brush::Remove));
        let colours = |count: usize| {
            Control::new(count.to_string(), Action::edit(Edit::Colours(count))).on(count == self.order().len())
        };
        let order = |order: Vec<Colour>| {
            let is_on = order == self.order();
            Control::new(words::colours(&order, lang), Action::edit(Edit::Order(order))).on(is_on)
        };
        let in_use: Vec<Colour> = Colour::ALL.into_iter().filter(|colour| self.order().contains(colour)).collect();
        let rule = |label: &str, rule| Control::new(label, Action::edit(Edit::Rule(rule))).on(rule == self.rule());
        let rules = vec![rule(words::any_two(lang), Rule::Any), rule(words::neighbours(lang), Rule::Adjacent)];
        let shuffle = Control::new(play::words::shuffle(lang), Action::edit(Edit::Shuffle)).icon(Icon::Shuffle);
        let count = stepper(env, "count", words::count(lang), self.flags().len() as u64, 1..=MOST_FLAGS_ON_PAGE as u64);
        vec![
            Block::Segments(words::brush(lang), brushes),
            Block::Row(vec![count, Block::Button(shuffle)]),
            field(env, "flags", words::typed(lang), self.position_text()),
            note(words::notation(lang)),
            Block::Row(vec![
                Block::Segments(words::colour_count(lang), vec![colours(2), colours(3), colours(4)]),
                Block::Dropdown(words::order(lang), permutations(&in_use).into_iter().map(order).collect()),
            ]),
            Block::Segments(play::words::rule(lang), rules),
        ]
    }

    fn edit(&self, edit: &Edit, brush: &mut Brush, rng: &mut Rng) -> Result<Edited<Rope>, InputError> {
        let (mut flags, mut order, mut rule) = (self.flags().to_vec(), self.order().to_vec(), self.rule());
        match (edit, *brush) {
            (&Edit::Take(taken), _) => *brush = taken,
            (&Edit::Paint(place) | &Edit::Swap(Swap { right: place, .. }), _) if place >= flags.len() => {}
            (&Edit::Paint(place), Brush::Paint(colour)) => flags[place] = colour,
            (&Edit::Paint(place), Brush::Remove) => drop(flags.remove(place)),
            (&Edit::Swap(swap), _) => flags.swap(swap.left, swap.right),
            (Edit::Shuffle, _) => rng.shuffle(&mut flags),
            (&Edit::Colours(count), _) => recolour(&mut flags, &mut order, count, rng),
            (Edit::Order(wanted), _) => order.clone_from(wanted),
            (&Edit::Rule(chosen), _) => rule = chosen,
        }
        // The brush may take a colour's last flag on the way to another rope, so only the order's last colour leaves.
        let fourth = order.get(3).copied().filter(|_| matches!(edit, Edit::Paint(_)));
        with_fitting_order(flags, order, rule, fourth.as_slice())
    }

    fn submit(&self, field: &str, text: &str, _: &mut Brush, rng: &mut Rng) -> Result<Edited<Rope>, InputError> {
        let order = self.order().to_vec();
        let flags = if field == "count" {
            let count = Options::from([(field, text)]).number(field, 1..=MOST_FLAGS_ON_PAGE as u64)?;
            let count = count.ok_or_else(|| InputError::missing(field))?;
            let mut flags = self.flags().to_vec();
            flags.resize_with(count as usize, || order[rng.usize(..order.len())]);
            flags
        } else {
            // Digits take the colours of the wanted order, and then any others.
            let others = Colour::ALL.into_iter().filter(|colour| !order.contains(colour));
            let palette: Vec<Colour> = order.iter().copied().chain(others).collect();
            notation::colours(field, text, &palette)?
        };
        with_fitting_order(flags, order, self.rule(), &Colour::ALL)
    }
}

/// A colour that is new to the rope joins the end of the wanted order. Of four, one that has no flag leaves if it `may_leave`.
fn with_fitting_order(
    flags: Vec<Colour>,
    mut order: Vec<Colour>,
    rule: Rule,
    may_leave: &[Colour],
) -> Result<Edited<Rope>, InputError> {
    let mut remark = None;
    let unused = order.iter().rposition(|colour| may_leave.contains(colour) && !flags.contains(colour));
    if let Some(place) = unused.filter(|_| order.len() == Colour::ALL.len()) {
        let colour = order.remove(place);
        remark = Some(Phrase::new(|lang| words::colour_leaves(lang, words::colour(colour, lang))));
    }
    for colour in Colour::ALL {
        if flags.contains(&colour) && !order.contains(&colour) {
            order.push(colour);
            remark = Some(Phrase::new(|lang| words::colour_joins(lang, words::colour(colour, lang))));
        }
    }
    Ok(Edited { setup: Rope::new(flags, order, rule)?, remark })
}

/// Flags of a colour that goes take another, and a colour that comes takes its share. The others keep their order.
fn recolour(flags: &mut [Colour], order: &mut Vec<Colour>, count: usize, rng: &mut Rng) {
    let before = order.clone();
    for colour in Colour::ALL.into_iter().rev() {
        if order.len() > count {
            order.retain(|&kept| kept != colour);
        }
    }
    for colour in Colour::ALL {
        if order.len() < count && !order.contains(&colour) {
            order.push(colour);
        }
    }
    for flag in flags {
        let drawn = order[rng.usize(..order.len())];
        if !order.contains(flag) || !before.contains(&drawn) {
            *flag = drawn;
        }
    }
}

fn permutations(colours: &[Colour]) -> Vec<Vec<Colour>> {
    if colours.is_empty() {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for &first in colours {
        let rest: Vec<Colour> = colours.iter().copied().filter(|&other| other != first).collect();
        for mut order in permutations(&rest) {
            order.insert(0, first);
            all.push(order);
        }
    }
    all
}
