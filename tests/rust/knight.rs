use crate::{best, distances, laws, position};
use algoplay::engine::work::finish;
use algoplay::engine::{Budget, Puzzle, Review, Verdict};
use algoplay::puzzles::knight::{Board, Goal, Knight, Method, Square};
use fastrand::Rng;
use std::collections::HashSet;

fn is_jump(from: Square, to: Square) -> bool {
    from.x.abs_diff(to.x) * from.y.abs_diff(to.y) == 2
}

/// Tries every way on, and remembers the dead ends. It shares nothing with the solver.
fn has_tour(board: &Board, path: &[Square]) -> bool {
    fn goes_on(here: usize, left: u64, jumps: &[u64], ends: u64, dead: &mut HashSet<(usize, u64)>) -> bool {
        if left == 0 {
            return ends >> here & 1 == 1;
        }
        let mut exits = (0..jumps.len()).filter(|&next| (jumps[here] & left) >> next & 1 == 1);
        dead.insert((here, left)) && exits.any(|next| goes_on(next, left & !(1 << next), jumps, ends, dead))
    }
    let here = path[path.len() - 1];
    let squares: Vec<Square> = [here]
        .into_iter()
        .chain(board.squares().filter(|square| !board.blocked.contains(square) && !path.contains(square)))
        .collect();
    let near = |from: Square| (0..).zip(&squares).map(|(bit, &to)| u64::from(is_jump(from, to)) << bit).sum();
    let jumps: Vec<u64> = squares.iter().map(|&from| near(from)).collect();
    let ends = if board.goal == Goal::ClosedTour { near(path[0]) } else { u64::MAX };
    goes_on(0, (1 << squares.len()) - 2, &jumps, ends, &mut HashSet::new())
}

/// The solver's verdict. A tour is checked square by square, and "undecided" fails.
fn finds_tour(board: &Board, path: &[Square]) -> bool {
    let mut knight = Knight::new(board.clone(), Some(path[0])).unwrap();
    path[1..].iter().for_each(|&to| knight.play(to).unwrap());
    let rest = match finish(knight.search(Budget::STANDARD)) {
        Verdict::Solved(rest) => rest,
        Verdict::Impossible(_) => return false,
        _ => panic!("undecided: {board:?} after {path:?}"),
    };
    let tour = [path, &rest].concat();
    let visited: HashSet<Square> =
        tour.iter().chain(&board.blocked).copied().filter(|&square| board.holds(square)).collect();
    assert_eq!([visited.len(), tour.len() + board.blocked.len()], [board.area(); 2]);
    assert!(tour.windows(2).all(|pair| is_jump(pair[0], pair[1])));
    assert!(board.goal != Goal::ClosedTour || is_jump(tour[0], tour[tour.len() - 1]));
    true
}

fn random_board(rng: &mut Rng, longest: u16, most_blocked: usize) -> (Board, Square) {
    let mut board = Board::empty(
        rng.u16(3..=longest),
        rng.u16(3..=longest),
        [Goal::OpenTour, Goal::OpenTour, Goal::ClosedTour][rng.usize(..3)],
    );
    let mut squares: Vec<Square> = board.squares().collect();
    rng.shuffle(&mut squares);
    board.blocked = squares[1..=rng.usize(..=most_blocked)].to_vec();
    (board, squares[0])
}

/// A path that mostly follows Warnsdorff's rule, so that it often has a tour left.
fn wander(rng: &mut Rng, board: &Board, start: Square, leaving: usize) -> Vec<Square> {
    let mut knight = Knight::new(board.clone(), Some(start)).unwrap();
    while let Some(to) =
        knight.exits(knight.here().unwrap()).min_by_key(|&to| 4 * knight.exits(to).count() + rng.usize(..7))
        && knight.squares_left() > leaving
    {
        knight.play(to).unwrap();
    }
    knight.path().to_vec()
}

#[test]
fn every_start_on_small_boards_agrees_with_brute_force() {
    for (width, height) in (1..=9)
        .flat_map(|width| (1..=9).map(move |height| (width, height)))
        .filter(|(width, height)| width * height <= 25)
    {
        for board in [Goal::OpenTour, Goal::ClosedTour].map(|goal| Board::empty(width, height, goal)) {
            board.squares().for_each(|start| {
                assert_eq!(finds_tour(&board, &[start]), has_tour(&board, &[start]), "{board:?} from {start}")
            });
        }
    }
}

#[test]
fn blocked_boards_and_begun_paths_agree_with_brute_force_mirrored_and_transposed_too() {
    let (rng, mut outcomes) = (&mut Rng::with_seed(3), [0; 2]);
    for _ in 0..2500 {
        let (board, start) = random_board(rng, 8, 3);
        let leaving = rng.usize(4..25);
        let path = wander(rng, &board, start, leaving);
        if board.area() - path.len() > 28 {
            continue;
        }
        let expected = has_tour(&board, &path);
        outcomes[usize::from(expected)] += 1;
        let changes: [&dyn Fn(Square) -> Square; 3] =
            [&|same| same, &|old| Square::new(board.width - 1 - old.x, old.y), &|old| Square::new(old.y, old.x)];
        for (change, [width, height]) in changes.into_iter().zip([
            [board.width, board.height],
            [board.width, board.height],
            [board.height, board.width],
        ]) {
            let changed = |squares: &[Square]| squares.iter().copied().map(change).collect::<Vec<_>>();
            let image = Board { width, height, blocked: changed(&board.blocked), goal: board.goal };
            assert_eq!(finds_tour(&image, &changed(&path)), expected, "{image:?} after {:?}", changed(&path));
        }
    }
    assert!(outcomes.iter().all(|&count| count > 300), "both verdicts are well tried: {outcomes:?}");
}

#[test]
fn random_play_up_to_30_is_always_decided() {
    let rng = &mut Rng::with_seed(5);
    let tours = (0..400).filter(|_| {
        let (board, start) = random_board(rng, 30, 2);
        let leaving = rng.usize(..board.area());
        finds_tour(&board, &wander(rng, &board, start, leaving))
    });
    assert!(tours.count() > 40);
}

#[test]
fn large_empty_boards_follow_schwenk_and_the_colours() {
    let rng = &mut Rng::with_seed(9);
    for round in 0..120 {
        let (short, long) = (if round % 2 == 0 { rng.u16(5..=12) } else { rng.u16(5..=90) }, rng.u16(31..=120));
        let (width, height) = if rng.bool() { (short, long) } else { (long, short) };
        let (start, is_odd) = (Square::new(rng.u16(..width), rng.u16(..height)), width * height % 2 == 1);
        assert_eq!(
            finds_tour(&Board::empty(width, height, Goal::OpenTour), &[start]),
            !is_odd || start.is_dark(),
            "{width}x{height} from {start}"
        );
        assert_eq!(
            finds_tour(&Board::empty(width, height, Goal::ClosedTour), &[start]),
            !is_odd,
            "{width}x{height} from {start}"
        );
    }
    assert!(finds_tour(&Board::empty(1000, 1000, Goal::ClosedTour), &[Square::new(421, 77)]));
}

#[test]
fn large_boards_with_scattered_holes_or_a_long_path_have_tours() {
    let mut rng = Rng::with_seed(5);
    for (width, height, goal) in
        [(150, 121, Goal::OpenTour), (131, 131, Goal::OpenTour), (140, 200, Goal::ClosedTour), (7, 900, Goal::OpenTour)]
    {
        let mut blocked: Vec<Square> = Vec::new();
        while blocked.len() < 50 {
            let hole = Square::new(rng.u16(3..width - 3), rng.u16(3..height - 3));
            if hole.is_dark() == blocked.len().is_multiple_of(2) && !blocked.contains(&hole) {
                blocked.push(hole);
            }
        }
        assert!(finds_tour(&Board { width, height, blocked, goal }, &[Square::new(0, 0)]));
    }
    let diagonal: Vec<Square> = (0..90).map(|jump| Square::new(4 + 2 * jump, 4 + jump)).collect();
    assert!(finds_tour(&Board::empty(200, 120, Goal::OpenTour), &diagonal));
}

#[test]
fn long_narrow_boards_are_decided() {
    for (length, along) in [(31, 0), (40, 17), (101, 50), (1000, 333), (999, 998)] {
        for across in 0..4 {
            assert_eq!(
                finds_tour(&Board::empty(4, length, Goal::OpenTour), &[Square::new(across, along)]),
                across % 3 == 0
            );
        }
        for start in (0..3).map(|across| Square::new(along, across)) {
            assert_eq!(
                finds_tour(&Board::empty(length, 3, Goal::OpenTour), &[start]),
                length % 2 == 0 || start.is_dark(),
                "{length}x3 from {start}"
            );
        }
    }
}

#[test]
fn routes_are_shortest() {
    let rng = &mut Rng::with_seed(11);
    for _ in 0..150 {
        let (board, start) = random_board(rng, 9, 8);
        let free: Vec<Square> = board.squares().filter(|square| !board.blocked.contains(square)).collect();
        let reached = distances(start, |&from| free.iter().copied().filter(|&to| is_jump(from, to)).collect());
        for &target in &free {
            let knight = Knight::new(Board { goal: Goal::Reach(target), ..board.clone() }, Some(start)).unwrap();
            assert_eq!(finish(knight.solve(Budget::STANDARD)).remaining().moves(), reached.get(&target).copied());
        }
    }
}

#[test]
fn a_spent_budget_is_undecided_not_impossible() {
    assert_eq!(finish(position::<Knight>("size=30&start=a1").search(Budget(10))), Verdict::Undecided);
}

#[test]
fn warnsdorff_gets_stuck_from_f5_and_the_review_finds_where() {
    let knight: Knight = position("start=f5");
    let run = knight.run_method(Method::Warnsdorff).unwrap();
    assert!(run.length() < 63);
    let fatal = finish(Review::of(&knight, &run.list(0..63))).first_mistake().unwrap() as u128;
    assert_eq!(best(&run.position_at(fatal - 1)).length(), 64 - fatal);
    assert!(!has_tour(knight.board(), run.position_at(fatal).path()));
}

#[test]
fn laws_hold() {
    let start = |rng: &mut Rng| {
        let (mut board, start) = random_board(rng, 7, 1);
        if rng.u8(..4) == 0 {
            board = Board::empty(board.width, board.height, Goal::Reach(Square::new(0, 0)));
        }
        Knight::new(board, Some(start)).unwrap()
    };
    laws::check::<Knight>(start, |rng, knight| {
        let here = knight.here().unwrap();
        let jumps: Vec<Square> = knight.board().jumps(here).chain([here]).collect();
        jumps[rng.usize(..jumps.len())]
    });
}
