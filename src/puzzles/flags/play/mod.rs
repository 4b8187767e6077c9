//! The flag rope as it is played: edits, gestures and narration, with no browser in them.

mod dealing;
mod editing;
pub mod layout;
#[cfg(any(feature = "teaching", test))]
pub(super) mod lessons;
mod narration;
mod steps;
pub mod words;

use super::{Colour, Frame, Rope, Swap};
use crate::i18n::Lang;
use crate::model::Kind;
use crate::model::Point;
use crate::model::blocks::Span;
use crate::model::play::{Dealer, Gestures, Intent, Playable, Scene, Spot, Stage};
use editing::Edit;
use layout::Layout;

pub const KIND: Kind = Kind {
    #[cfg(any(feature = "teaching", test))]
    lessons: lessons::ALL,
    ..Kind::played::<Rope>()
};

impl Playable for Rope {
    const TITLES: [fn(Lang) -> &'static str; 2] = [words::title, words::short_title];
    const DEALER: Option<Dealer<Rope>> = Some(dealing::DEALER);
}

/// A place on the rope, from 0.
#[derive(Clone, Copy, PartialEq)]
pub struct Place(pub usize);

impl From<Place> for Spot {
    fn from(Place(place): Place) -> Self {
        Spot(place as u16, 0)
    }
}

impl From<Spot> for Place {
    fn from(Spot(place, _): Spot) -> Self {
        Place(place.into())
    }
}

impl Gestures for Rope {
    type Spot = Place;

    fn spot_at(scene: &Scene<Rope>, point: Point) -> Option<Place> {
        Layout::of(scene).place_at(point).map(Place)
    }

    fn neighbour(scene: &Scene<Rope>, spot: Option<Place>, [right, down]: [i32; 2]) -> Place {
        let last = scene.position.flags().len() - 1;
        let place = spot.map_or(0, |Place(place)| place.min(last));
        let by = right as isize + down as isize * Layout::of(scene).per_row as isize;
        Place(place.checked_add_signed(by).filter(|&next| next <= last).unwrap_or(place))
    }

    fn can_lift(scene: &Scene<Rope>, Place(place): Place) -> bool {
        place < scene.position.flags().len()
    }

    fn tap(scene: &Scene<Rope>, Place(place): Place) -> Intent<Rope> {
        if scene.stage.arranging { Intent::Edit(Edit::Paint(place)) } else { Intent::Lift }
    }

    fn put(scene: &Scene<Rope>, Place(from): Place, Place(to): Place) -> Intent<Rope> {
        match Swap::new(from, to) {
            _ if from == to => Intent::Nothing,
            swap if scene.stage.arranging => Intent::Edit(Edit::Swap(swap)),
            swap => Intent::Move(swap),
        }
    }

    fn ends(&self, swap: Swap) -> [Place; 2] {
        [Place(swap.left), Place(swap.right)]
    }
}

/// The colour that belongs at each place.
pub fn wanted(rope: &Rope) -> Vec<Colour> {
    rope.order().iter().flat_map(|colour| rope.flags().iter().filter(move |&flag| flag == colour)).copied().collect()
}

/// A colour's name in the style sheet.
pub fn class_of(colour: Colour) -> &'static str {
    words::colour(colour, Lang::En)
}

fn swatch(colour: Colour, lang: Lang) -> Span {
    Span::Swatch { class: class_of(colour), mark: words::initial(colour, lang), name: words::colour(colour, lang) }
}

/// A place's number: from 1, or from 0 beside code, which counts so.
pub fn number(place: usize, stage: &Stage) -> usize {
    place + usize::from(!stage.shows_code)
}

/// The pointers to draw: the listing's own while one runs, since they move a line later than the flags do.
pub fn pointers(scene: &Scene<Rope>) -> Option<Frame> {
    let running = scene.stage.moment.as_ref().and_then(|moment| {
        let frame = moment.frames.last()?;
        let [left, i, end] = [frame.number("lo")?, frame.number("i")?, frame.number("hi")? + 1].map(|at| at as usize);
        Some(Frame { left, i, end })
    });
    running.or(scene.frame)
}
