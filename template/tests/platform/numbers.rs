use bonk13::prelude::*;

#[test]
fn a_vectors_angle_is_its_arctangent_at_any_length() {
    let mut random = Random::new(1);
    let axes = [vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(0.0, -1.0), vec2(-1.0, -1e-9), Vec2::ZERO];
    let others = (0..20_000).map(|n| vec2(random.range(-1.0, 1.0), random.range(-1.0, 1.0)) * [1e-6, 1.0, 1e6][n % 3]);
    for v in others.chain(axes) {
        let exact = f64::from(v.y).atan2(v.x.into());
        assert!((f64::from(v.angle()) - exact).abs() < 1e-5, "{v:?} gives {}", v.angle());
    }
}

#[test]
fn lerp_blends_numbers_vectors_and_each_channel_of_a_colour() {
    assert_eq!([0.0, 0.25, 1.0, 2.0].map(|share| 2.0.lerp(6.0, share)), [2.0, 3.0, 6.0, 10.0]);
    assert_eq!(vec2(0.0, 8.0).lerp(vec2(4.0, 0.0), 0.25), vec2(1.0, 6.0));
    let (from, to) = (Color(0x00_ff0010), Color(0xff_00ff20));
    assert_eq!([0.0, 0.5, 1.0].map(|share| from.lerp(to, share)), [from, Color(0x80_808018), to]);
    assert_eq!(from.lerp(to, 2.0), Color(0xff_00ff30), "no channel spills into the next");
}

/// Natively the methods are `std`'s, and a release has the trait's.
#[test]
fn a_release_rounds_and_raises_to_the_same_bits_as_std() {
    let mut random = Random::new(2);
    let edges = [0.0, 0.5f32.next_down(), 0.5, 1.5, 2.5, 8_388_607.5, 8_388_609.0, f32::MAX, f32::INFINITY];
    for x in (0..5000).map(|_| random.range(0.0, 9.0)).chain(edges).flat_map(|x| [x, -x]) {
        let power = (x.to_bits() % 41) as i32 - 20;
        let pairs = [
            (round(x), x.round()),
            (round_ties_even(x), x.round_ties_even()),
            (Float::fract(x), x.fract()),
            (Float::powi(x, power), x.powi(power)),
            (Float::rem_euclid(x, -1.3), x.rem_euclid(-1.3)),
        ];
        for (index, (ours, stds)) in pairs.into_iter().enumerate() {
            assert!(ours.to_bits() == stds.to_bits() || ours.is_nan() && stds.is_nan(), "{index}: {x} gives {ours}");
        }
    }
}

#[test]
fn sort_agrees_with_the_librarys_stable_sort_and_loses_nothing_to_nan() {
    let mut random = Random::new(3);
    for length in 0..40 {
        let mut items: Vec<_> = (0..length).map(|index| (random.below(8), index)).collect();
        let mut wanted = items.clone();
        wanted.sort_by_key(|item| item.0);
        sort(&mut items, |item| item.0 as f32);
        assert_eq!(items, wanted);
        sort(&mut items, |item| if item.1 % 3 == 0 { f32::NAN } else { -(item.0 as f32) });
        items.sort();
        assert_eq!(items, wanted);
    }
}

#[test]
fn hues_are_those_of_css() {
    let wheel = [0xff0000, 0xff8000, 0xffff00, 0x80ff00, 0x00ff00, 0x00ff80, 0x00ffff, 0x0080ff, 0x0000ff, 0x8000ff];
    for (step, rgb) in wheel.into_iter().enumerate() {
        for turns in [0.0, 360.0, -720.0] {
            let channels = Color::hsl(30.0 * step as f32 + turns, 1.0, 0.5).0.to_be_bytes();
            // 127.5 may round either way.
            assert_eq!(u32::from_be_bytes(channels.map(|level| level + u8::from(level == 127))), rgb);
        }
    }
    assert_eq!([Color::hsl(210.0, 0.5, 0.4), Color::hsl(270.0, 0.5, 0.4)], [Color(0x336699), Color(0x663399)]);
    assert_eq!([Color::hsl(9.0, 7.0, 2.0), Color::hsl(f32::NAN, -1.0, f32::NAN)], [Color::WHITE, Color::BLACK]);
}
