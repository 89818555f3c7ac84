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
