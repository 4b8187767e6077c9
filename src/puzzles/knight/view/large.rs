//! A board of up to a million squares, on a canvas. The cost of drawing follows the pixels, not the squares.

use super::{Chessboard, KNIGHT, culprits, describe_board};
use crate::engine::{Camera, Place, Puzzle};
use crate::puzzles::knight::{Goal, Knight, Square};
use crate::ui::canvas::{Inks, Pen, Rgb, legible_on, mix, ramp};
use crate::ui::play::{Play, Scene};
use crate::ui::svg;
use crate::ui::viewport::{Gesture, Viewport};
use crate::ui::{Env, Ui};
use yew::prelude::*;

/// From the first square of a tour to the last.
const TOUR_COLOURS: [u32; 5] = [0x5b7fe8, 0x3fb6c4, 0x8fd07a, 0xf6d365, 0xf0897a];
const SHADES: usize = 256;
/// Pixels to a square, from which the path is drawn, and from which its numbers are.
const PATH_SCALE: f64 = 12.0;
const NUMBER_SCALE: f64 = 44.0;

#[derive(Default)]
pub struct LargeBoard {
    viewport: Viewport,
    /// The board's sides and the view's size when it was last fitted.
    fitted: Option<([u16; 2], [f64; 2])>,
    painted: Option<Picture>,
}

/// Everything that decides the pixels.
#[derive(PartialEq)]
struct Picture {
    knight: Knight,
    camera: Camera,
    culprits: Vec<Square>,
    hint: Option<Square>,
    dark: bool,
    ratio: f64,
}

impl LargeBoard {
    pub fn settle(&mut self, scene: &Scene<Chessboard>) {
        let (board, viewport) = (scene.position().board(), &mut self.viewport);
        let (sides, size) =
            ([board.width, board.height], [scene.room[0], scene.room[1].min(scene.room[0])].map(f64::floor));
        let corner = Place::from_halves(2 * i128::from(board.width), 2 * i128::from(board.height));
        if self.fitted.replace((sides, size)) != Some((sides, size)) {
            let scale = (size[0] / f64::from(board.width)).min(size[1] / f64::from(board.height)) * 0.98;
            viewport.camera =
                Camera { centre: Place::from_halves(board.width.into(), board.height.into()), scale, size };
            viewport.scales = scale..=scale.max(90.0);
        }
        viewport.camera.confine(Place::default(), corner);
        self.painted.take_if(|_| scene.position().is_for_hand());
    }

    pub fn view(&self, scene: &Scene<Chessboard>, ui: &Ui<Play<Chessboard>>) -> Html {
        let obey = ui.on(|play, gesture| {
            let large = &mut play.board.large;
            large.fitted.take_if(|_| matches!(gesture, Gesture::Reset));
            if let Some(square) = large.viewport.obey(gesture).and_then(|place| square_at(play.scene.position(), place))
            {
                play.tap(square);
            }
        });
        self.viewport.view(ui, describe_board(scene.position(), ui.lang), obey, Callback::from(|_| false))
    }

    pub fn paint(&mut self, scene: &Scene<Chessboard>, env: &Env) {
        let (knight, camera, ratio) = (scene.position().clone(), self.viewport.camera, env.around.pixel_ratio);
        let picture =
            Picture { knight, camera, culprits: culprits(scene).to_vec(), hint: scene.hint, dark: env.dark, ratio };
        if self.painted.as_ref() != Some(&picture)
            && let Some(pen) = Pen::on(&self.viewport.node, camera.size, ratio)
        {
            picture.squares(&pen);
            picture.path(&pen);
            picture.marks(&pen);
            self.painted = Some(picture);
        }
    }
}

fn square_at(knight: &Knight, place: Place) -> Option<Square> {
    let [x, down] = place.halves().map(|halves| halves.div_euclid(2));
    let square = Square::new(x.try_into().ok()?, (i128::from(knight.board().height) - 1 - down).try_into().ok()?);
    knight.board().holds(square).then_some(square)
}

impl Picture {
    fn centre(&self, square: Square) -> svg::Point {
        let down = i128::from(self.knight.board().height) - 1 - i128::from(square.y);
        self.camera.pixel_of(Place::from_halves(2 * i128::from(square.x) + 1, 2 * down + 1))
    }

    fn shade(&self, place: usize) -> usize {
        let squares = if let Goal::Reach(_) = self.knight.board().goal {
            self.knight.path().len()
        } else {
            self.knight.board().area()
        };
        place * (SHADES - 1) / squares.max(1)
    }

    /// Each pixel takes the colour of the square under it: its place in the tour, if it has been visited.
    fn squares(&self, pen: &Pen) {
        let (inks, fine, board) = (Inks::of(self.dark), self.camera.magnified(self.ratio), self.knight.board());
        let opaque = |[red, green, blue]: Rgb| [red, green, blue, u8::MAX];
        let shades: Vec<_> = (0..SHADES).map(|shade| opaque(tour_colour(shade))).collect();
        let contrast = if fine.scale < 3.0 { [0.1; 2] } else { [0.03, 0.17] };
        let free = contrast.map(|share| opaque(mix(inks.quiet, inks.text, share)));
        let along = |axis: usize, count: u16| -> Vec<Option<u16>> {
            let corner = fine.pixel_of(Place::default())[axis];
            let index = |pixel: usize| {
                Some((pixel as f64 + 0.5 - corner) / fine.scale).filter(|index| (0.0..f64::from(count)).contains(index))
            };
            (0..fine.size[axis] as usize).map(|pixel| index(pixel).map(|index| index as u16)).collect()
        };
        let (files, rows) = (along(0, board.width), along(1, board.height));
        let mut pixels = Vec::with_capacity(files.len() * rows.len());
        for same_row in rows.chunk_by(PartialEq::eq) {
            for same_file in files.chunk_by(PartialEq::eq) {
                let square = same_file[0].zip(same_row[0]).map(|(x, down)| Square::new(x, board.height - 1 - down));
                let colour = square.map_or(opaque(inks.paper), |square| match self.knight.place_of(square) {
                    Some(place) => shades[self.shade(place)],
                    None if self.knight.is_blocked(square) => opaque(inks.text),
                    None => free[usize::from(square.is_dark())],
                });
                pixels.resize(pixels.len() + same_file.len(), colour);
            }
            (1..same_row.len()).for_each(|_| pixels.extend_from_within(pixels.len() - files.len()..));
        }
        pen.pixels(0, files.len(), &pixels);
    }

    fn path(&self, pen: &Pen) {
        let (knight, scale, inks) = (&self.knight, self.camera.scale, Inks::of(self.dark));
        let (path, board) = (knight.path(), knight.board());
        let jump = |place: usize| Some([self.centre(path[place]), self.centre(*path.get(place + 1)?)]);
        if let Goal::Reach(_) = board.goal {
            return pen.lines(inks.accent, 2.0, &mut (0..path.len()).filter_map(jump));
        } else if scale < PATH_SCALE {
            return;
        }
        // Two squares beyond the view, for the jumps that cross its edge.
        let [first, last] = [[-2.0 * scale; 2], self.camera.size.map(|side| side + 2.0 * scale)]
            .map(|pixel| self.camera.place_at(pixel).halves());
        let range = |axis: usize, count: u16| {
            (first[axis] / 2).max(0) as u16..(last[axis] / 2 + 1).clamp(0, count.into()) as u16
        };
        let in_view = range(1, board.height)
            .flat_map(|down| range(0, board.width).map(move |x| Square::new(x, board.height - 1 - down)));
        let places: Vec<usize> = in_view.filter_map(|square| knight.place_of(square)).collect();
        let closing = (board.goal == Goal::ClosedTour && knight.is_solved())
            .then(|| [path[0], path[path.len() - 1]].map(|square| self.centre(square)));
        pen.lines([0x30, 0x38, 0x4c], 1.0, &mut places.iter().copied().filter_map(jump).chain(closing));
        if scale >= NUMBER_SCALE {
            let ground = |place: usize| tour_colour(self.shade(place));
            let label = [0.9 * scale, 0.3 * scale];
            places.iter().for_each(|&place| {
                pen.fill(ground(place), svg::shifted(self.centre(path[place]), label.map(|side| -side / 2.0)), label)
            });
            pen.texts(
                0.24 * scale,
                &mut places
                    .iter()
                    .map(|&place| (self.centre(path[place]), legible_on(ground(place)), place.to_string())),
            );
        }
    }

    /// These keep a size that can be seen, however small the squares are.
    fn marks(&self, pen: &Pen) {
        let (inks, scale) = (Inks::of(self.dark), self.camera.scale);
        let corner = |square: Square, side: f64| svg::shifted(self.centre(square), [-side / 2.0; 2]);
        let ring =
            |colour: Rgb, square: Square| pen.outline(colour, 2.5, corner(square, scale.max(9.0)), [scale.max(9.0); 2]);
        self.culprits.iter().for_each(|&square| ring(inks.bad, square));
        self.hint.into_iter().for_each(|square| ring(inks.accent, square));
        if let Goal::Reach(target) = self.knight.board().goal {
            ring(inks.warm, target);
        }
        if let Some(here) = self.knight.here() {
            let side = scale.max(20.0);
            pen.fill(inks.paper, corner(here, side), [side; 2]);
            pen.shape(inks.text, KNIGHT, corner(here, side), side);
        }
    }
}

fn tour_colour(shade: usize) -> Rgb {
    ramp(&TOUR_COLOURS, shade as f64 / SHADES as f64)
}
