//! What a native test sees and does. The `.test.mjs` files hold the browsers to the same.

use bonk13::prelude::*;

#[derive(Default)]
struct Page {
    device: Device,
    button: Button,
}

impl Game for Page {
    const TITLE: &str = "";
    const STORAGE_PREFIX: &str = "";
    const BACKGROUND: Color = Color::BLACK;
    const SIZE: Vec2 = vec2(100.0, 50.0);

    fn new() -> Self {
        Self::default()
    }

    fn update(&mut self, input: &Input) {
        (self.device, self.button) = (input.device(), input.pointer().button);
        self.button |= input.right_button();
        if input.key(Key::ENTER).pressed() {
            save("count", load("count").unwrap_or(0.0) as usize + 1);
            let plucked = Sound::new(Wave::Sine, 1.0);
            plucked.jingle("C4 Bb4 . F#9 H4 c4 C10 - H4", 1.0);
            plucked.sustain(0.1).jingle("C4 - E", 1.0);
        }
    }

    fn draw(&self, canvas: &Canvas) {
        let (at, color) = (vec2(10.0, 20.0), Color(7));
        canvas.ring(at, 4.0, 2.0, color);
        canvas.rounded_rect(at, vec2(6.0, 2.0), 1.0, color);
        canvas.line(at, at + vec2(10.0, 0.0), 2.0, color);
        canvas.stretched(at, PI / 2.0, vec2(-2.0, 3.0), || canvas.circle(vec2(1.0, 0.0), 1.0, color));
        canvas.sprite(&["é0"], at, 2.0, &[color]);
        canvas.transformed(at, 0.0, 2.0, || canvas.aligned_text(("\nLives ", 3), Vec2::ZERO, 1.0, Align::Left, color));
        canvas.text((Thousands(999), " ", Thousands(1_002_030), (" ", 1.0 / 3.0, " ", -0.001)), at, 3.0, color);
    }
}

#[test]
fn a_frame_has_each_shape_and_line_of_text_in_css_pixels() {
    let mut player = Player::<Page>::new(1);
    player.resize(vec2(1000.0, 700.0));
    let frame = player.draw();
    let boxed = |mark: &frame::Mark| [mark.centre.x, mark.centre.y, mark.size.x, mark.size.y].map(|n| round(n) as i32);
    assert_eq!(
        frame.shapes().map(boxed).collect::<Vec<_>>(),
        [[100, 300, 100, 100], [100, 300, 60, 20], [150, 300, 120, 20], [100, 280, 60, 40], [130, 310, 20, 20]]
    );
    assert_eq!(frame.texts().map(|mark| &mark.text).collect::<Vec<_>>(), ["Lives 3", "999 1,002,030 0.33 0"]);
    assert_eq!(frame.find("Lives").map(boxed), Some([142, 335, 84, 20]));
    assert_eq!((frame.to_game(vec2(100.0, 300.0)), frame.marks[0].color), (vec2(10.0, 20.0), Color(7)));
    assert_eq!(player.draw(), frame);
}

#[test]
fn the_device_is_the_one_used_last() {
    let mut player = Player::<Page>::new(1);
    let mut after = |act: fn(&mut Player<Page>)| {
        act(&mut player);
        player.step();
        player.game.device
    };
    assert_eq!(after(|player| player.tap(Vec2::ZERO)), Device::Mouse);
    assert_eq!(after(|player| player.pad(Pad::A, true)), Device::Gamepad);
    assert_eq!(after(|player| player.use_device(Device::Touch)), Device::Touch);
    assert_eq!(after(|player| player.tap_key(Key::UP)), Device::Keys);
    assert_eq!(after(|player| player.tap(Vec2::ZERO)), Device::Touch);
}

#[test]
fn resizing_or_leaving_cancels_what_is_down() {
    let presses: [fn(&mut Player<Page>); 2] = [|p| p.pointer(0, Vec2::ZERO, true), |p| p.right_button(true)];
    let cancels: [fn(&mut Player<Page>); 2] = [|p| p.resize(vec2(390.0, 664.0)), Player::lose_focus];
    for (press, cancel) in presses.into_iter().flat_map(|press| cancels.map(|cancel| (press, cancel))) {
        let mut player = Player::<Page>::new(1);
        press(&mut player);
        player.step();
        assert!(player.game.button.pressed());
        cancel(&mut player);
        player.step();
        assert!(player.game.button.cancelled());
    }
}

#[test]
fn storage_is_shared_with_the_test() {
    let mut player = Player::<Page>::new(1);
    player.store("count", 41.0);
    player.tap_key(Key::ENTER);
    assert_eq!((player.stored("count"), player.stored("other")), (Some(42.0), None));
}

#[test]
fn each_bad_note_is_named_once() {
    // The log goes to a test's output, so this reads that of the test above.
    let arguments = ["storage_is_shared", "--nocapture", "--quiet"];
    let output = std::process::Command::new(std::env::current_exe().unwrap()).args(arguments).output().unwrap();
    let log = String::from_utf8(output.stdout).unwrap();
    assert_eq!(log.split('"').skip(1).step_by(2).collect::<Vec<_>>(), ["H4", "c4", "C10", "-", "E"], "{log}");
}

#[test]
fn a_reload_paints_layers_anew() {
    struct Backdrop(Color);
    impl Game for Backdrop {
        const TITLE: &str = "";
        const STORAGE_PREFIX: &str = "";
        const BACKGROUND: Color = Color::BLACK;
        const SIZE: Vec2 = vec2(10.0, 10.0);

        fn new() -> Self {
            Self(Color(load("color").unwrap_or(1.0) as u32))
        }

        fn update(&mut self, _: &Input) {}

        fn draw(&self, canvas: &Canvas) {
            canvas.layer(0, 0, Self::SIZE / 2.0, Self::SIZE, || canvas.circle(Self::SIZE / 2.0, 1.0, self.0));
        }
    }
    let mut player = Player::<Backdrop>::new(1);
    assert_eq!(player.draw().marks[0].color, Color(1));
    player.store("color", 2.0);
    player.reload();
    assert_eq!(player.draw().marks[0].color, Color(2));
}
