use algoplay::engine::{Camera, Choice, ErrorCode};
use algoplay::numbers::{Residues, UBig, binomial, fibonacci, pascal_row};
use algoplay::puzzles::pascal::{Cell, LAST_ROW, Palette, Pattern, Raster};
use fastrand::Rng;

/// By addition alone.
fn triangle(rows: usize) -> Vec<Vec<UBig>> {
    let next = |row: &Vec<UBig>| {
        Some([UBig::ONE].into_iter().chain(row.windows(2).map(|pair| &pair[0] + &pair[1])).chain([UBig::ONE]).collect())
    };
    std::iter::successors(Some(vec![UBig::ONE]), next).take(rows).collect()
}

#[test]
fn binomials_and_residues_agree_with_addition() {
    let moduli = [1, 2, 4, 6, 8, 9, 16, 27, 360, 997, 1000, 65_536, 531_441, 1_000_000]
        .map(|modulus| Residues::new(modulus).unwrap());
    for (n, row) in (0..).zip(triangle(200)) {
        assert_eq!(pascal_row(n).unwrap(), row);
        assert_eq!(binomial(n, n + 1).unwrap(), UBig::ZERO);
        for (k, value) in (0..).zip(&row) {
            assert_eq!(&binomial(n, k).unwrap(), value);
            moduli
                .iter()
                .for_each(|residues| assert_eq!(residues.binomial(n, k), value % residues.modulus(), "C({n}, {k})"));
        }
    }
}

#[test]
fn far_down_residues_agree_with_the_exact_value() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..300 {
        let (n, k, modulus) = (rng.u64(1 << 20..), rng.u64(..60), rng.u64(2..=1000));
        let exact = (0..k).fold(UBig::ONE, |value, index| value * (n - index) / (index + 1));
        assert_eq!(binomial(n, n - k).unwrap(), exact);
        assert_eq!(Residues::new(modulus).unwrap().binomial(n, n - k), exact % modulus);
    }
}

#[test]
fn limits_are_kept() {
    let refusals = [binomial(100_000_000, 50_000_000).err(), pascal_row(10_001).err(), Residues::new(1_000_001).err()];
    assert_eq!(refusals.map(|error| error.map(|error| error.code)), [Some(ErrorCode::Limit); 3]);
}

#[test]
fn every_pattern_adds_up() {
    let value = |cell: Cell| binomial(cell.row, cell.col).unwrap();
    for cell in (0..300).map(Cell::with_index) {
        for &(name, pattern) in &Pattern::NAMED[1..] {
            let terms = pattern.terms(cell).unwrap();
            let total = match pattern {
                Pattern::RowSum => UBig::ONE << cell.row as usize,
                Pattern::Fibonacci => fibonacci(cell.row + cell.col + 1).unwrap(),
                _ => value(pattern.total_cell(cell).unwrap()),
            };
            assert_eq!(terms.cells().map(value).sum::<UBig>(), total, "{name} at {cell:?}");
            assert!(terms.cells().all(|term| terms.in_row(term.row).is_some_and(|cols| cols.contains(&term.col))));
            assert!(pattern.equation(cell).contains(&format!("= {total}")));
        }
    }
}

#[test]
fn the_triangular_numbers_are_the_cells_that_are_lit() {
    let lit = Pattern::Triangular.lit(Cell { row: 6, col: 4 }).unwrap();
    let values: Vec<String> = lit.cells().map(|cell| binomial(cell.row, cell.col).unwrap().to_string()).collect();
    assert_eq!(values, ["1", "3", "6", "10", "15"]);
}

#[test]
fn each_pixel_has_the_residue_of_the_cell_under_it_at_any_depth() {
    let rng = &mut Rng::with_seed(2);
    for row in [0, 9, 1000, 1_000_000_000_000, LAST_ROW] {
        for scale in [1.0, 3.0, 11.0] {
            let residues = Residues::new(rng.u64(2..200)).unwrap();
            let palette = Palette {
                background: [255; 3],
                residues: (0..residues.modulus()).map(|residue| [residue as u8, 0, 0]).collect(),
            };
            let col = [0, row, rng.u64(..=row)][rng.usize(..3)];
            let mut camera = Camera { centre: Cell { row, col }.centre(), scale, size: [60.0, 40.0] };
            // So that no pixel's centre is on a joint.
            camera.pan([0.25, 0.25]);
            let (mut raster, mut pixels) = (Raster::new(camera, &residues, &palette, u128::MAX), Vec::new());
            raster.paint(40, &mut pixels);
            for (index, pixel) in pixels.iter().enumerate() {
                let cell = Cell::at(camera.place_at([(index % 60) as f64 + 0.5, (index / 60) as f64 + 0.5]));
                assert_eq!(
                    u64::from(pixel[0]),
                    cell.map_or(255, |cell| residues.binomial(cell.row, cell.col)),
                    "{cell:?} at scale {scale}"
                );
            }
        }
    }
}
