//! Every position as a point and every move as a line: Sierpiński's triangle.

use super::{Pegs, words};
use crate::engine::{Count, Puzzle, Trace};
use crate::puzzles::hanoi::{Hanoi, Move, Peg, Rule, Stacks};
use crate::ui::Ui;
use crate::ui::parts::note;
use crate::ui::play::{Play, Scene};
use crate::ui::svg::{self, Point};
use std::ops::Range;
use yew::prelude::*;

pub const MOST_DISCS: u8 = 6;
const SIZE: Point = [340.0, 312.0];
/// The towers on A, B and C.
const CORNERS: [Point; 3] = [[20.0, 288.0], [170.0, 28.0], [320.0, 288.0]];
/// The longest shortest path has 728 moves.
const LONGEST_PATH: Count = 800;

fn positions(discs: u8) -> impl Iterator<Item = Stacks> {
    (0..3u32.pow(discs.into()))
        .map(move |code| Stacks::from_pegs((0..discs).map(|disc| Peg((code / 3u32.pow(disc.into()) % 3) as u8))))
}

/// The largest disc picks a third of the triangle, in which the other two corners change places; and so on down.
fn point(stacks: &Stacks, discs: u8) -> Point {
    let (mut corners, mut sum) = (CORNERS, [0.0; 2]);
    for disc in (1..=discs).rev() {
        let peg = usize::from(stacks.peg_of(disc).0);
        sum = [0, 1].map(|axis| 2.0 * sum[axis] + corners[peg][axis]);
        corners.swap((peg + 1) % 3, (peg + 2) % 3);
    }
    sum.map(|total| total / f64::from((1 << discs) - 1))
}

pub fn figure(scene: &Scene<Pegs>, ui: &Ui<Play<Pegs>>) -> Html {
    let (game, &hanoi, lang) = (&scene.game, scene.position(), ui.lang);
    let trail = |class, trace: &dyn Trace<Hanoi>, steps: Range<Count>| {
        svg::path(class, svg::through(steps.map(|step| point(&trace.position_at(step).stacks, hanoi.discs))))
    };
    let (shortest, cursor) =
        (game.setup_answer().and_then(|answer| answer.clone().solution()), game.timeline().cursor());
    let label = |(corner, peg): (Point, u8)| {
        svg::text("", [corner[0], corner[1] + if peg == 1 { -16.0 } else { 16.0 }], 13.0, Peg(peg).to_string())
    };
    let contents = html! {
        <>
            <Edges discs={hanoi.discs} rule={hanoi.rule} />
            { shortest.map(|plan| trail("shortest", &*plan, 0..plan.length() + 1)).unwrap_or_default() }
            { trail("yours", game.timeline(), cursor.saturating_sub(LONGEST_PATH)..cursor + 1) }
            { svg::circle("goal", point(&hanoi.goal, hanoi.discs), 7.0) }
            { svg::circle("here", point(&hanoi.stacks, hanoi.discs), 5.0) }
            { for CORNERS.into_iter().zip(0..).map(label) }
        </>
    };
    let can_arrange = game.exercise.is_none();
    let choose = ui.on(move |play, event: MouseEvent| {
        let Some(at) = svg::locate_on_target(&event, SIZE) else { return };
        let distance = |stacks: &Stacks| (100.0 * svg::distance(at, point(stacks, hanoi.discs))) as u32;
        if let Some(stacks) = positions(hanoi.discs).min_by_key(distance).filter(|stacks| distance(stacks) < 3000) {
            drop(play.arrange(Hanoi { stacks, ..hanoi }));
        }
    });
    html! {
        <>
            <div class={can_arrange.then_some("choosable")} onclick={can_arrange.then_some(choose)}>
                { svg::figure("graph", SIZE, words::all_positions(lang), contents) }
            </div>
            { note(lang.paragraph(&[words::graph_legend(lang), if can_arrange { words::graph_invitation(lang) } else { "" }])) }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct EdgesProps {
    discs: u8,
    rule: Rule,
}

/// A component, so that it is not drawn again at every move.
#[component]
fn Edges(&EdgesProps { discs, rule }: &EdgesProps) -> Html {
    let (mut edges, mut nodes) = (String::new(), String::new());
    for stacks in positions(discs) {
        nodes += &svg::through([point(&stacks, discs); 2]);
        for from in (0..3).map(Peg) {
            let to = Peg((from.0 + 1) % 3);
            let mut next = Hanoi { stacks, goal: stacks, discs, pegs: 3, rule };
            if next.play(Move { from, to }).is_ok() {
                edges += &svg::through([stacks, next.stacks].map(|stacks| point(&stacks, discs)));
            }
        }
    }
    html! { <>{ svg::path("edges", edges) }{ svg::path(if discs > 4 { "nodes fine" } else { "nodes" }, nodes) }</> }
}
