//! Every position as a point and every move as a line: Sierpiński's triangle.

use crate::engine::Puzzle;
use crate::model::Action;
use crate::model::geometry::{Point, distance};
use crate::puzzles::hanoi::play::{Edit, Graph, words};
use crate::puzzles::hanoi::{Hanoi, Move, Peg, Stacks};
use crate::ui::{svg, use_ui};
use std::rc::Rc;
use yew::prelude::*;

const SIZE: Point = [340.0, 300.0];
/// The towers on A, B and C.
const CORNERS: [Point; 3] = [[20.0, 276.0], [170.0, 24.0], [320.0, 276.0]];
/// A press further than this from every point chooses none.
const REACH: f64 = 30.0;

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

#[derive(PartialEq, Properties)]
pub struct Props {
    pub graph: Rc<Graph>,
}

#[component]
pub fn PositionGraph(Props { graph }: &Props) -> Html {
    let ui = use_ui();
    let (hanoi, discs) = (graph.hanoi, graph.hanoi.discs());
    let lattice = use_memo((discs, hanoi.rule()), |_| lattice(&hanoi));
    let trail = |class, path: &[Stacks]| svg::path(class, svg::through(path.iter().map(|stacks| point(stacks, discs))));
    let label = |peg: u8| {
        let [x, y] = CORNERS[usize::from(peg)];
        svg::text("", [x, if peg == 1 { y - 16.0 } else { y + 16.0 }], 13.0, Peg(peg).to_string())
    };
    let shapes = [
        Html::clone(&lattice),
        trail("shortest", &graph.shortest),
        trail("yours", &graph.taken),
        svg::circle("goal", point(hanoi.goal(), discs), 7.0),
        svg::circle("here", point(hanoi.stacks(), discs), 5.0),
        svg::all([0, 1, 2].map(label)),
    ];
    let choose = ui.on(move |event: MouseEvent| {
        let pressed = svg::locate(&event, SIZE)?;
        let away = |stacks: &Stacks| distance(pressed, point(stacks, discs));
        let nearest = positions(discs).min_by(|one, other| away(one).total_cmp(&away(other)))?;
        (away(&nearest) < REACH).then(|| Action::edit(Edit::Start(nearest)))
    });
    html! {
        <div class={graph.can_arrange.then_some("choosable")} onclick={graph.can_arrange.then_some(choose)}>
            { svg::figure("graph", SIZE, words::all_positions(ui.lang), svg::all(shapes)) }
        </div>
    }
}

fn lattice(hanoi: &Hanoi) -> Html {
    let discs = hanoi.discs();
    let (mut edges, mut nodes) = (String::new(), String::new());
    for position in positions(discs).filter_map(|stacks| hanoi.at(stacks)) {
        let here = point(position.stacks(), discs);
        nodes += &svg::through([here; 2]);
        for from in (0..3).map(Peg) {
            let mut next = position;
            if next.play(Move { from, to: Peg((from.0 + 1) % 3) }).is_ok() {
                edges += &svg::through([here, point(next.stacks(), discs)]);
            }
        }
    }
    svg::all([svg::path("edges", edges), svg::path(if discs > 4 { "nodes fine" } else { "nodes" }, nodes)])
}
