use algoplay::engine::{Playback, Transport};

fn seconds_to_finish(playback: &mut Playback, length: u128) -> f64 {
    let (mut cursor, mut frames) = (playback.apply(Transport::Toggle, 0, length), 0.0);
    while playback.is_playing() {
        cursor = playback.advance(1.0 / 60.0, cursor, length);
        frames += 1.0;
    }
    assert_eq!(cursor, length);
    frames / 60.0
}

#[test]
fn any_run_ends_within_ten_seconds_until_a_speed_is_chosen() {
    for length in [1, 15, 63, 1_000_000, u64::MAX.into(), 3u128.pow(64) - 1] {
        assert!(seconds_to_finish(&mut Playback::default(), length) <= 10.1, "{length}");
    }
    let mut slow = Playback::default();
    slow.apply(Transport::Speed(1), 0, 31);
    assert_eq!(seconds_to_finish(&mut slow, 31).round(), 30.0);
}

#[test]
fn stepping_pauses_and_stays_in_range() {
    let mut playback = Playback::default();
    assert_eq!((playback.apply(Transport::Toggle, 5, 5), playback.is_playing()), (0, true));
    assert_eq!((playback.apply(Transport::Back, 0, 5), playback.is_playing()), (0, false));
    assert_eq!([Transport::Forward, Transport::Seek(9)].map(|control| playback.apply(control, 5, 5)), [5, 5]);
}
