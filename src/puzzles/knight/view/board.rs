//! A hand-played board in three layers, of which only the last is drawn again while the knight is dragged.

use super::{KNIGHT, culprits};
use crate::engine::Puzzle;
use crate::model::geometry::{Point, Within, between, shifted};
use crate::model::play::Scene;
use crate::puzzles::knight::play::describe_board;
use crate::puzzles::knight::play::layout::{Layout, MARGIN};
use crate::puzzles::knight::{Board, Goal, Knight, Method, Square};
use crate::ui::components::surface;
use crate::ui::svg::{self, px};
use crate::ui::{once, use_ui};
use std::rc::Rc;
use yew::prelude::*;

/// A route can wander for ever; its latest jumps are enough.
const LONGEST_TRAIL: usize = 1000;
/// A jump draws only the last group again.
const STOPS_IN_A_GROUP: usize = 30;
/// More numbers than this are slow to lay out at once, so the rest follow in the next frames.
const NEW_STOPS_IN_A_FRAME: usize = 70;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub(crate) scene: Rc<Scene<Knight>>,
}

#[component]
pub fn Chessboard(Props { scene }: &Props) -> Html {
    let lang = use_ui().lang;
    let (knight, layout) = (&scene.position, Layout::of(scene));
    let frame = |class, square| svg::tile(class, layout.centre(square), [layout.side - 4.0; 2], 4.0);
    let arrow = |class, to: Square| {
        let [from, to] = [knight.here().unwrap_or(to), to].map(|square| layout.centre(square));
        svg::arrow(class, between(from, to, 0.2), between(from, to, 0.5), between(from, to, 0.88))
    };
    let aim = scene.motion.aim.filter(|&square| knight.board().holds(square));
    let marks = [
        html! { <Trail knight={knight.clone()} {layout} /> },
        svg::group("", culprits(scene).iter().map(|&square| frame("culprit", square))),
        svg::group("", scene.pointed.iter().map(|&square| frame("pointed", square))),
        jumps(scene, &layout),
        aim.map(|square| frame("aim", square)).unwrap_or_default(),
        scene.mistake.map(|to| arrow("arrow mistake", to)).unwrap_or_default(),
        scene.hint.map(|to| arrow("arrow hint", to)).unwrap_or_default(),
        knight.here().map(|here| pieces(scene, &layout, here)).unwrap_or_default(),
    ];
    let shapes = [html! { <Squares board={knight.board().clone()} {layout} /> }, svg::group("over", marks)];
    let focus = aim.filter(|_| scene.motion.drag.is_none()).or(knight.here());
    let reach = 2.5 * layout.side;
    let around = focus.map(|square| [-reach, reach].map(|by| shifted(layout.centre(square), [by; 2])));
    surface(&scene.stage, layout.size, describe_board(knight, lang), around, svg::all(shapes))
}

/// A dot on each square that the knight may jump to. It may hold the square's onward exits, or its turn in backtracking.
fn jumps(scene: &Scene<Knight>, layout: &Layout) -> Html {
    let (knight, side) = (&scene.position, layout.side);
    let is_still = !scene.stage.arranging && scene.stage.rate <= 2.0 && !knight.is_solved();
    let Some(here) = knight.here().filter(|_| is_still) else { return Html::default() };
    let is_tour = !matches!(knight.board().goal, Goal::Reach(_));
    let shows_exits = scene.editor.shows_exits || scene.method == Method::Warnsdorff;
    let squares: Vec<Square> = knight.board().jumps(here).filter(|&to| knight.check(to).is_ok()).collect();
    let tried = squares.iter().position(|&square| scene.frame == Some(square));
    let jump = |(turn, &to): (usize, &Square)| {
        let centre = layout.centre(to);
        let label = match scene.method {
            _ if is_tour && scene.stage.hint.is_some() && !scene.stage.is_followed => {
                knight.exits(to).count().to_string()
            }
            Method::Backtrack if Some(turn) <= tried => "×".into(),
            Method::Backtrack => (turn + 1).to_string(),
            _ if shows_exits => knight.exits(to).count().to_string(),
            _ => return svg::group("jump", [svg::circle("", centre, 0.14 * side)]),
        };
        let shapes =
            [svg::circle("", centre, (0.26 * side).max(8.0)), svg::text("", centre, (0.32 * side).max(12.0), label)];
        svg::group(if Some(turn) <= tried { "jump tried" } else { "jump" }, shapes)
    };
    svg::group("", squares.iter().enumerate().map(jump))
}

fn pieces(scene: &Scene<Knight>, layout: &Layout, here: Square) -> Html {
    let (home, motion) = (layout.centre(here), &scene.motion);
    let piece = |class: &'static str, centre: Point, scale: f64| {
        let side = scale * layout.side;
        let [x, y] = shifted(centre, [-side / 2.0; 2]).map(px);
        let transform = format!("translate({x} {y}) scale({}e-2)", px(side));
        let shapes = [
            svg::rect("reach", [0.0; 2], [100.0; 2], 0.0),
            svg::path("piece", KNIGHT),
            svg::circle("eye", [37.0, 35.0], 3.0),
        ];
        html! { <g {class} {transform}>{ svg::all(shapes) }</g> }
    };
    let knight = match (motion.drag, motion.piece, motion.glide) {
        (Some(offset), ..) => piece("grab flying", shifted(home, offset), 1.15),
        (_, Some(_), _) => {
            piece("grab flying", shifted(home, [0.0, -0.1 * layout.side * motion.lift]), 1.0 + 0.15 * motion.lift)
        }
        (.., Some(glide)) => {
            let share = glide.share();
            let centre = between(glide.origin(layout.centre(glide.from)), home, share);
            piece("grab", centre, 1.0 + 0.7 * share * (1.0 - share))
        }
        _ => piece("grab", home, 1.0),
    };
    svg::all([motion.drag.map(|_| piece("ghost", home, 1.0)).unwrap_or_default(), knight])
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
        let [x, y] = shifted(layout.centre(square), [-side / 2.0; 2]).map(px);
        let class = if square.is_dark() { "square shaded" } else { "square" };
        html! {
            <rect {class} part="square" data-square={square.to_string()} {x} {y} width={px(side)} height={px(side)} />
        }
    };
    let extent = [board.width, board.height].map(|count| f64::from(count) * side);
    let mut marks = vec![svg::rect("rim", [MARGIN, 3.0], extent, 2.0)];
    for &square in &board.blocked {
        let (centre, arm) = (layout.centre(square), 0.18 * side);
        let cross = [arm, -arm].map(|tilt| svg::through([[-arm, -tilt], [arm, tilt]].map(|end| shifted(centre, end))));
        marks.push(svg::tile("blocked", centre, [side - 3.0; 2], 3.0));
        marks.push(svg::path("cross", cross.concat()));
    }
    let size = (side / 4.0).within(11.0, 16.0);
    for foot in (0..board.width).map(|x| Square::new(x, 0)) {
        marks.push(svg::text("caption", [layout.centre(foot)[0], layout.size[1] - 9.0], size, foot.file()));
    }
    for y in 0..board.height {
        marks.push(svg::text("caption", [9.0, layout.centre(Square::new(0, y))[1]], size, (y + 1).to_string()));
    }
    if let Goal::Reach(target) = board.goal {
        marks.extend([0.38, 0.22, 0.05].map(|radius| svg::circle("target", layout.centre(target), radius * side)));
    }
    svg::all([svg::group("", board.squares().map(square)), svg::group("over", marks)])
}

#[derive(PartialEq, Properties)]
struct TrailProps {
    knight: Knight,
    layout: Layout,
}

#[component]
fn Trail(TrailProps { knight, layout }: &TrailProps) -> Html {
    let path = knight.path();
    let through = |squares: &[Square]| svg::through(squares.iter().map(|&square| layout.centre(square)));
    // A route may come back to a square, which keeps its first number.
    let is_stop =
        |&(place, square): &(usize, Square)| knight.place_of(square) == Some(place) && knight.here() != Some(square);
    let mut stops: Vec<_> = path.iter().copied().enumerate().filter(is_stop).collect();
    stops.truncate(use_gradual_count(stops.len()));
    let mut used = String::new();
    if !matches!(knight.board().goal, Goal::Reach(_)) {
        let side = px(layout.side - 1.0);
        for &square in path {
            let [x, y] = shifted(layout.centre(square), [0.5 - layout.side / 2.0; 2]).map(px);
            used += &format!("M{x} {y}h{side}v{side}h-{side}z");
        }
    }
    let is_closed = knight.board().goal == Goal::ClosedTour && knight.is_solved();
    let closing = is_closed.then(|| svg::path("trail closing", through(&[path[path.len() - 1], path[0]])));
    // Yew matches a list from its end, so the newest goes first.
    let groups = stops.chunks(STOPS_IN_A_GROUP).rev();
    svg::all([
        svg::path("used", used),
        svg::path("trail", through(&path[path.len().saturating_sub(LONGEST_TRAIL)..])),
        closing.unwrap_or_default(),
        svg::group("", groups.map(|stops| html! { <Stops stops={stops.to_vec()} layout={*layout} /> })),
    ])
}

/// Comes up to `wanted` a frame at a time.
#[hook]
fn use_gradual_count(wanted: usize) -> usize {
    let (host, redraw, drawn) = (use_ui().host.clone(), use_force_update(), use_mut_ref(|| 0));
    let count = wanted.min(*drawn.borrow() + NEW_STOPS_IN_A_FRAME);
    drawn.replace(count);
    if count < wanted {
        host.next_frame(&once(Box::new(move |_| redraw.force_update())));
    } else {
        host.painted();
    }
    count
}

#[derive(PartialEq, Properties)]
struct StopsProps {
    /// Each square with its place in the path.
    stops: Vec<(usize, Square)>,
    layout: Layout,
}

/// Numbered from 1, as tours are printed.
#[component]
fn Stops(StopsProps { stops, layout }: &StopsProps) -> Html {
    let radius = (0.26 * layout.side).max(7.5);
    let (mut grounds, mut shapes) = (String::new(), Vec::new());
    for &(place, square) in stops.iter().rev() {
        let centre = layout.centre(square);
        // One outline for them all is quicker to paint than a circle each.
        let ([x, y], radius_text) = (shifted(centre, [0.0, -radius]).map(px), px(radius));
        grounds += &format!("M{x} {y}a{radius_text} {radius_text} 0 1 0 .1 0");
        let size = (0.3 * layout.side).max(if place >= 99 { 9.0 } else { 11.0 });
        shapes.push(svg::text("count", centre, size, (place + 1).to_string()));
    }
    let first = stops.first().filter(|(place, _)| *place == 0);
    let ring = first.map(|&(_, square)| svg::circle("stop first", layout.centre(square), radius));
    svg::group("", [svg::path("stop", grounds), ring.unwrap_or_default(), svg::all(shapes)])
}
