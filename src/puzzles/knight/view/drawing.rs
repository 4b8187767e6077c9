//! A hand-played board in three layers, of which only the last is drawn again while the knight is dragged.

use super::layout::{Layout, MARGIN};
use super::{Chessboard, KNIGHT, culprits, describe_board};
use crate::engine::Puzzle;
use crate::puzzles::knight::{Board, Goal, Knight, Method, Square};
use crate::ui::Ui;
use crate::ui::play::{Play, Scene, surface};
use crate::ui::svg::{self, px};
use web_sys::Element;
use yew::prelude::*;

pub fn board(view: &Chessboard, scene: &Scene<Chessboard>, ui: &Ui<Play<Chessboard>>) -> Html {
    let (knight, layout) = (scene.position(), Layout::of(scene));
    let (side, here) = (layout.side, knight.here());
    let frame = |class, square| svg::tile(class, layout.centre(square), [side - 4.0; 2], 4.0);
    let shows_exits = view.shows_exits || (scene.game.method() == Method::Warnsdorff && scene.game.exercise.is_none());
    let jump = |to: Square| {
        let (centre, exits) = (layout.centre(to), knight.exits(to).count());
        html! {
            <g class="jump">
                { svg::circle("", centre, if shows_exits { (0.26 * side).max(9.0) } else { 0.14 * side }) }
                if shows_exits { { svg::text("", centre, (0.32 * side).max(12.0), exits.to_string()) } }
            </g>
        }
    };
    let is_racing = scene.playback.is_playing() && scene.playback.steps_per_second() > 2.0;
    let jumps = here
        .filter(|_| !scene.arranging && !is_racing && !knight.is_solved())
        .into_iter()
        .flat_map(|here| knight.board().jumps(here));
    let arrow = |class, to: Square| {
        let [from, to] = [here.unwrap_or(to), to].map(|square| layout.centre(square));
        svg::arrow(class, svg::between(from, to, 0.2), svg::between(from, to, 0.5), svg::between(from, to, 0.88))
    };
    let aim = scene
        .hand
        .aim()
        .filter(|&square| knight.board().holds(square))
        .map(|square| frame("aim", square))
        .unwrap_or_default();
    let contents = html! {
        <>
            <Squares board={knight.board().clone()} {layout} />
            <g class="over">
                <Trail knight={knight.clone()} {layout} />
                <g>{ for culprits(scene).iter().map(|&square| frame("culprit", square)) }</g>
                <g>{ for jumps.filter(|&to| knight.check(to).is_ok()).map(jump) }</g>
                { aim }
                { scene.mistake.map(|to| arrow("arrow mistake", to)).unwrap_or_default() }
                { scene.hint.map(|to| arrow("arrow hint", to)).unwrap_or_default() }
                { here.map(|here| pieces(scene, &layout, here)).unwrap_or_default() }
            </g>
        </>
    };
    html! { <div class="scroller">{ surface(scene, ui, layout.size, describe_board(knight, ui.lang), contents) }</div> }
}

fn pieces(scene: &Scene<Chessboard>, layout: &Layout, here: Square) -> Html {
    let (home, hand) = (layout.centre(here), &scene.hand);
    let piece = |class: &'static str, centre, scale: f64| {
        let side = scale * layout.side;
        let transform =
            format!("{} scale({:.3})", svg::translate(svg::shifted(centre, [-side / 2.0; 2])), side / 100.0);
        html! {
            <g {class} {transform}>
                { svg::rect("reach", [0.0; 2], [100.0; 2], 0.0) }
                { svg::path("piece", KNIGHT) }
                { svg::circle("eye", [37.0, 35.0], 3.0) }
            </g>
        }
    };
    let (class, centre, scale) = match (hand.drag(), hand.piece(), scene.glide) {
        (Some((_, offset)), ..) => ("grab flying", svg::shifted(home, offset), 1.15),
        (_, Some(_), _) => {
            ("grab flying", svg::shifted(home, [0.0, -0.1 * layout.side * hand.lift()]), 1.0 + 0.15 * hand.lift())
        }
        (.., Some(glide)) => {
            let share = glide.share();
            (
                "grab",
                svg::between(glide.origin(layout.centre(glide.from)), home, share),
                1.0 + 0.7 * share * (1.0 - share),
            )
        }
        _ => ("grab", home, 1.0),
    };
    html! { <>{ hand.drag().map(|_| piece("ghost", home, 1.0)).unwrap_or_default() }{ piece(class, centre, scale) }</> }
}

/// Brings `square` into view on a board that is wider than the page. The page itself never scrolls.
pub fn scroll_to(scene: &Scene<Chessboard>, square: Square) {
    let layout = Layout::of(scene);
    if let Some(scroller) = scene
        .surface
        .cast::<Element>()
        .filter(|_| layout.size[0] > scene.room[0])
        .and_then(|board| board.parent_element())
    {
        let (x, reach) = (layout.centre(square)[0], 2.5 * layout.side);
        scroller
            .set_scroll_left(f64::from(scroller.scroll_left()).min(x - reach).max(x + reach - scene.room[0]) as i32);
    }
}

#[derive(PartialEq, Properties)]
struct SquaresProps {
    board: Board,
    layout: Layout,
}

#[component]
fn Squares(SquaresProps { board, layout }: &SquaresProps) -> Html {
    let side = layout.side;
    let square = |square: Square| {
        let [x, y] = svg::shifted(layout.centre(square), [-side / 2.0; 2]).map(px);
        let class = if square.is_dark() { "square shaded" } else { "square" };
        html! {
            <rect {class} part="square" data-square={square.to_string()} {x} {y} width={px(side)} height={px(side)} />
        }
    };
    let blocked = |&square: &Square| {
        let (centre, arm) = (layout.centre(square), 0.18 * side);
        let cross =
            [arm, -arm].map(|tilt| svg::through([[-arm, -tilt], [arm, tilt]].map(|end| svg::shifted(centre, end))));
        html! { <>{ svg::tile("blocked", centre, [side - 3.0; 2], 3.0) }{ svg::path("cross", cross.concat()) }</> }
    };
    let size = (side / 4.0).clamp(11.0, 14.0);
    let file = |x| {
        svg::text(
            "caption",
            [layout.centre(Square::new(x, 0))[0], layout.size[1] - 9.0],
            size,
            Square::new(x, 0).file(),
        )
    };
    let rank = |y| svg::text("caption", [9.0, layout.centre(Square::new(0, y))[1]], size, (y + 1).to_string());
    let target = if let Goal::Reach(target) = board.goal { Some(layout.centre(target)) } else { None };
    let rings =
        target.iter().flat_map(|&centre| [0.38, 0.22, 0.05].map(|radius| svg::circle("target", centre, radius * side)));
    html! {
        <>
            <g>{ for board.squares().map(square) }</g>
            <g class="over">
                { svg::rect("rim", [MARGIN, 3.0], [board.width, board.height].map(|count| f64::from(count) * side), 2.0) }
                { for board.blocked.iter().map(blocked) }
                { for (0..board.width).map(file) }
                { for (0..board.height).map(rank) }
                { for rings }
            </g>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct TrailProps {
    knight: Knight,
    layout: Layout,
}

#[component]
fn Trail(TrailProps { knight, layout }: &TrailProps) -> Html {
    let (path, is_closed) = (knight.path(), knight.board().goal == Goal::ClosedTour);
    // A route may come back to a square, which keeps its first number.
    let is_stop =
        |&(place, square): &(usize, Square)| knight.place_of(square) == Some(place) && knight.here() != Some(square);
    let stops: Vec<_> = path.iter().copied().enumerate().filter(is_stop).collect();
    let closing =
        (is_closed && knight.is_solved()).then(|| [path[path.len() - 1], path[0]].map(|square| layout.centre(square)));
    // A route can wander for ever; its latest jumps are enough.
    let recent = &path[path.len().saturating_sub(1000)..];
    // Yew matches a list from its end, so the newest goes first.
    let groups =
        stops.chunks(STOPS_IN_A_GROUP).rev().map(|stops| html! { <Stops stops={stops.to_vec()} layout={*layout} /> });
    html! {
        <>
            { svg::path("trail", svg::through(recent.iter().map(|&square| layout.centre(square)))) }
            { closing.map(|ends| svg::path("trail closing", svg::through(ends))).unwrap_or_default() }
            <g>
                { for groups }
            </g>
        </>
    }
}

/// A jump draws only the last group again.
const STOPS_IN_A_GROUP: usize = 30;

#[derive(PartialEq, Properties)]
struct StopsProps {
    /// Each square with its number.
    stops: Vec<(usize, Square)>,
    layout: Layout,
}

#[component]
fn Stops(StopsProps { stops, layout }: &StopsProps) -> Html {
    let stop = |&(place, square): &(usize, Square)| {
        let (centre, side) = (layout.centre(square), layout.side);
        let size = (0.3 * side).max(if place > 99 { 9.5 } else { 11.0 });
        html! {
            <>
                { svg::circle(if place == 0 { "stop first" } else { "stop" }, centre, (0.27 * side).max(10.0)) }
                { svg::text("count", centre, size, place.to_string()) }
            </>
        }
    };
    html! { <g>{ for stops.iter().rev().map(stop) }</g> }
}
